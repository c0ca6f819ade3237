package org.dawnsmith.ui.map.internal.objects;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Reverts;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.document.ObjectLooks;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.NamePrompt;

/** The handlers of the object menu, which the map editor and the Outline share. */
public final class ObjectCommands {
  /** The id of that menu. */
  public static final String MENU = "org.dawnsmith.ui.menus.object";

  /** The context of the keys of its commands. */
  public static final String KEYS = "org.dawnsmith.ui.map.objectsContext";

  private ObjectCommands() {}

  /** Asks for the name of a new group of these members. */
  public static void group(OpenProject project, Members members) {
    for (RowKey key : members.objects()) {
      if (ObjectLooks.traits(key).whyNotGrouped().orElse(null) instanceof String reason) {
        Messages.refused("New Group", Refusal.about(key, reason));
        return;
      }
    }
    NamePrompt.ask(
        project,
        "New Group",
        "Name of the group of "
            + Numbers.count(members.objects().size() + members.parts().size(), "member")
            + ":",
        Groups.defaultName(project.state().orElseThrow().manifest()),
        name ->
            Operation.all("Group", List.of(Groups.leave(members), Groups.create(name, members))));
  }

  /** Names the selected object, or several after a pattern. */
  public static final class Rename extends ObjectHandler {
    @Override
    boolean appliesTo(Target target) {
      return !target.members().objects().isEmpty();
    }

    @Override
    boolean mayApplyToMany() {
      return false;
    }

    @Override
    void run(Target target) {
      List<RowKey> keys = target.members().objects();
      RowKey key = keys.getFirst();
      if (keys.size() > 1) {
        String stem = target.manifest().nameOf(key).orElse("object").replaceFirst("[_ ]\\d+$", "");
        NamePrompt.ask(
            target.session(),
            "Rename Objects",
            "Names of " + keys.size() + " objects (## counts 01, 02... in the order of selection):",
            stem + "_##",
            pattern -> BatchNames.of(keys, pattern));
        return;
      }
      NamePrompt.ask(
          target.session(),
          "Rename Object",
          "Name of " + key + " (empty for the game's own):",
          target.manifest().nameOf(key).orElse(""),
          name -> ObjectEdits.name(key, name));
    }
  }

  /** Makes a group of the selection. */
  public static final class Group extends ObjectHandler {
    @Override
    boolean appliesTo(Target target) {
      return !target.members().equals(Members.of());
    }

    @Override
    void run(Target target) {
      group(target.session(), target.members());
    }
  }

  /** Takes the selection out of its groups. */
  public static final class Ungroup extends ObjectHandler {
    @Override
    boolean appliesTo(Target target) {
      return !Groups.holding(target.manifest(), target.members()).isEmpty();
    }

    @Override
    void run(Target target) {
      target.session().perform(Groups.leave(target.members()));
    }
  }

  /** Widens the selection to the whole of its groups. */
  public static final class SelectGroup extends ObjectHandler {
    @Override
    boolean appliesTo(Target target) {
      return !Groups.holding(target.manifest(), target.members()).isEmpty();
    }

    @Override
    void run(Target target) {
      Members all =
          Members.union(
              Stream.concat(
                      Stream.of(target.members()),
                      Groups.holding(target.manifest(), target.members()).stream().map(Members::of))
                  .toList());
      target.map().select(MapSelection.of(all, target.map().content().orElseThrow().scene()));
    }
  }

  /** Drops the edits of the selection. */
  public static final class Revert extends ObjectHandler {
    @Override
    boolean appliesTo(Target target) {
      return Reverts.applyTo(target.manifest(), target.members());
    }

    @Override
    void run(Target target) {
      target.session().perform(Reverts.of(target.members()));
    }
  }

  /** Copies the KEYs of the selection, one on each line. */
  public static final class CopyKey extends ObjectHandler {
    @Override
    boolean appliesTo(Target target) {
      return !target.members().equals(Members.of());
    }

    @Override
    void run(Target target) {
      Controls.copy(String.join(System.lineSeparator(), target.members().keys()));
    }
  }

  /** Opens the tag that holds the first selected row. */
  public static final class OpenTag extends ObjectHandler {
    @Override
    boolean appliesTo(Target target) {
      return !target.members().equals(Members.of());
    }

    @Override
    void run(Target target) {
      Members members = target.members();
      Navigation.openTag(
          target.session(),
          members.objects().isEmpty()
              ? members.parts().getFirst().shape()
              : members.objects().getFirst().source());
    }
  }
}
