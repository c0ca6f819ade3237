package org.dawnsmith.ui.assets.internal.own;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.NamePrompt;
import org.dawnsmith.ui.internal.widgets.Question;
import org.dawnsmith.ui.internal.widgets.Tools;

/** What the browser and the asset editor both do with a whole model, material or texture. */
public final class OwnAssetActions {
  private final Supplier<ProjectSession> session;
  private final Supplier<Optional<Entry>> entry;

  /** The actions apply to the entry that the supplier has at that moment, or to its group. */
  public OwnAssetActions(Supplier<ProjectSession> session, Supplier<Optional<Entry>> entry) {
    this.session = session;
    this.entry = entry;
  }

  public void addTo(Tools tools) {
    tools.add(
        "Clone Material...",
        "duplicate",
        () -> entry.get().filter(chosen -> EntryKind.of(chosen) == EntryKind.MATERIAL).isPresent(),
        () -> cloneMaterial(session.get(), entry.get().orElseThrow().tag()));
    tools.add(
        "Import Again...",
        "model-import",
        () -> group().filter(group -> group.kind() != AssetGroup.Kind.MATERIAL).isPresent(),
        () -> importAgain(session.get(), group().orElseThrow()));
    tools.add(
        "Rename...",
        "rename",
        () -> group().isPresent(),
        () -> rename(session.get(), group().orElseThrow()));
    tools.add(
        "Delete",
        "discard",
        () -> group().isPresent(),
        () -> delete(session.get(), group().orElseThrow(), entry.get().orElseThrow().tag()));
  }

  /** Opens a group that has just been saved. */
  static void open(ProjectSession session, String name) {
    AssetGroups.find(session.shownManifest(), name)
        .ifPresent(group -> Navigation.openTag(session, group.tag()));
  }

  private Optional<AssetGroup> group() {
    return entry.get().flatMap(chosen -> session.get().shownManifest().assetGroup(chosen.tag()));
  }

  private static void cloneMaterial(ProjectSession session, Tag material) {
    NamePrompt.ask(
        session,
        "Clone Material",
        "Name of the new material:",
        "",
        name -> MaterialEdits.copy(material, name.strip()),
        name -> open(session, name.strip()));
  }

  private static void importAgain(ProjectSession session, AssetGroup group) {
    if (group.kind() == AssetGroup.Kind.MODEL) {
      new ImportModelDialog(session, Optional.of(group)).open();
    } else {
      new NewTextureDialog(session, Optional.of(group)).open();
    }
  }

  private static void rename(ProjectSession session, AssetGroup group) {
    NamePrompt.ask(
        session,
        "Rename",
        "New name of the " + group.kind().word() + ":",
        group.name(),
        name -> AssetGroups.rename(group.tag().toString(), name.strip()));
  }

  /** Asks only if more would go than what was chosen, since Undo brings the group back. */
  private static void delete(ProjectSession session, AssetGroup group, Tag chosen) {
    long placed =
        session.shownManifest().edits().values().stream()
            .filter(edit -> edit.model() instanceof Tag model && group.tags().contains(model))
            .count();
    Runnable deleting =
        () -> session.perform(AssetGroups.delete(group.tag().toString(), placed > 0));
    var more = new StringJoiner(" ");
    if (!chosen.equals(group.tag())) {
      more.add("This is a part of the " + group.label() + ", which can only be deleted whole.");
    }
    if (placed > 0) {
      more.add(
          "The "
              + group.label()
              + " is placed "
              + Numbers.count(placed, "time")
              + ". Deleting it removes "
              + (placed == 1 ? "that object" : "those objects")
              + " too.");
    }
    if (more.length() == 0) {
      deleting.run();
    } else {
      Question.ask("Delete", more.toString(), List.of(Map.entry("&Delete", deleting)));
    }
  }
}
