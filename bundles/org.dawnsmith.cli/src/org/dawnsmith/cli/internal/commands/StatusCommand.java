package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.editing.Overlap;
import org.dawnsmith.editing.PluginNeed;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import picocli.CommandLine.Command;

@Command(
    description = "List the project's changes. With a game, also where an edit overrides a delta.")
public final class StatusCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    Manifest manifest = run.manifest();
    List<Overlap> overlaps = overlaps(run);
    List<PluginNeed> needs =
        manifest.neededPlugins().isEmpty() ? List.of() : new PluginNeeds(run.state()).recorded();
    ObjectTitles titles = run.state().titles();
    if (run.wantsJson()) {
      run.print(json(manifest, titles, overlaps, needs));
    } else {
      text(manifest, titles, overlaps, needs).forEach(run::print);
    }
  }

  /** The game is opened only if an edit and a delta share a tag. */
  private static List<Overlap> overlaps(CommandContext run) {
    Manifest manifest = run.manifest();
    if (manifest.edits().values().stream()
        .noneMatch(edit -> manifest.changes().containsKey(edit.target().source()))) {
      return List.of();
    }
    try {
      return Overlap.in(run.state());
    } catch (Refusal e) {
      run.warn("overlaps of edits and deltas are not checked: " + e.getMessage());
      return List.of();
    }
  }

  private static JsonObject json(
      Manifest manifest, ObjectTitles titles, List<Overlap> overlaps, List<PluginNeed> needs) {
    return JsonOutput.object(
        "name",
        manifest.name(),
        "version",
        manifest.version(),
        "modId",
        manifest.mod().map(ModDetails::id),
        "edits",
        manifest.edits().values().stream().map(edit -> json(manifest, titles, edit)),
        "deltas",
        manifest.changes().values().stream().map(StatusCommand::json),
        "assets",
        manifest.assets().stream().map(AddCommand::json),
        "assetGroups",
        manifest.assetGroups().stream().map(AssetsCommand::json),
        "looseTags",
        manifest.looseFiles().tagFiles().stream().map(file -> json(manifest.looseFiles(), file)),
        "bindings",
        manifest.bindings().stream()
            .map(
                binding ->
                    JsonOutput.object(
                        "setting",
                        binding.key(),
                        "tag",
                        binding.tag(),
                        "site",
                        binding.site().name())),
        "groups",
        manifest.groups().values().stream().map(GroupCommand::json),
        "plugins",
        needs.stream().map(PluginsCommand::json),
        "overlaps",
        overlaps.stream()
            .map(
                overlap ->
                    JsonOutput.object("key", overlap.edit().key(), "tag", overlap.change().tag())));
  }

  private static JsonObject json(Manifest manifest, ObjectTitles titles, ObjectEdit edit) {
    return JsonOutput.with(
        JsonOutput.object(
            "key",
            edit.key(),
            "layout",
            edit.target().layout(),
            "kind",
            edit.kind(),
            "name",
            Wording.nameOf(manifest, edit),
            "title",
            titles.of(edit),
            "group",
            titles.groupOf(edit.object()),
            "map",
            titles.mapOf(edit.object())),
        edit.values());
  }

  private static JsonObject json(LooseFiles all, LooseFile file) {
    return JsonOutput.object(
        "name", file.name(), "tag", all.tagOf(file.name()), "path", file.path());
  }

  private static JsonObject json(Change change) {
    return JsonOutput.object(
        "tag",
        change.tag(),
        "package",
        change.packageName(),
        "originalSize",
        change.original().size(),
        "editedSize",
        change.result().size());
  }

  private static List<String> text(
      Manifest manifest, ObjectTitles titles, List<Overlap> overlaps, List<PluginNeed> needs) {
    var table = new AlignedColumns();
    manifest
        .edits()
        .values()
        .forEach(
            edit ->
                table.add(
                    "edit",
                    edit.key(),
                    titles.of(edit).orElse(""),
                    titles.deedOf(edit),
                    titles.placeOf(edit.object())));
    manifest
        .changes()
        .values()
        .forEach(
            change ->
                table.add(
                    "delta",
                    change.tag(),
                    change.packageName(),
                    Wording.of(change)
                        + titles.of(change.tag()).map(title -> " of " + title).orElse("")));
    AssetsCommand.table(manifest.assetGroups(), table);
    AddCommand.table(
        manifest.assets().stream()
            .filter(asset -> asset.tag().flatMap(manifest::assetGroup).isEmpty())
            .toList(),
        table);
    for (LooseFile file : manifest.looseFiles().tagFiles()) {
      table.add(
          "loose",
          manifest.looseFiles().tagOf(file.name()).map(Tag::toString).orElse("no number"),
          file.name(),
          file.path());
    }
    manifest
        .bindings()
        .forEach(
            binding -> table.add("binding", binding.tag(), binding.key(), binding.site().name()));
    for (Overlap overlap : overlaps) {
      table.add(
          "overlap",
          overlap.edit().key(),
          titles.of(overlap.edit()).orElse(""),
          "the edit wins over the delta of " + overlap.change().tag());
    }
    needs.forEach(need -> table.add("plugin", need.id(), need.version(), need.status()));
    var lines = new ArrayList<>(table.lines());
    if (lines.isEmpty()) {
      lines.add("No changes.");
    }
    String mod =
        manifest
            .mod()
            .map(details -> details.id() + " " + details.version())
            .orElse("no mod details");
    lines.addFirst(
        manifest.name()
            + " ("
            + mod
            + "), "
            + Numbers.count(manifest.names().size(), "name")
            + ", "
            + Numbers.count(manifest.groups().size(), "group"));
    return lines;
  }
}
