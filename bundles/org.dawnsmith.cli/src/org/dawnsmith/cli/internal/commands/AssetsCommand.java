package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Converters;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "List, rename, renumber and delete the project's own models, materials and textures.",
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {
      AssetsCommand.ListAll.class,
      AssetsCommand.Show.class,
      AssetsCommand.Rename.class,
      AssetsCommand.Renumber.class,
      AssetsCommand.Delete.class
    })
public final class AssetsCommand extends BuiltInCommand {
  static final String NAME_OR_TAG = "Its name, or its tag.";

  @Override
  protected void execute(CommandContext run) {
    list(run);
  }

  static JsonObject json(AssetGroup group) {
    return JsonOutput.object(
        "name",
        group.name(),
        "kind",
        group.kind().word(),
        "tag",
        group.tag(),
        "size",
        group.size(),
        "entries",
        group.tags());
  }

  static AlignedColumns table(List<AssetGroup> groups, AlignedColumns table) {
    groups.forEach(
        group -> table.add(group.kind().word(), group.tag(), group.name(), group.extent()));
    return table;
  }

  static void print(CommandContext run, AssetGroup group) {
    run.print(json(group), table(List.of(group), new AlignedColumns()).lines());
  }

  /**
   * A tag in hex, or else the name of one. The project's groups, loose tags and assets come first.
   */
  public static Tag tagOf(CommandContext run, String text) {
    if (Tag.parse(text).orElse(null) instanceof Tag tag) {
      return tag;
    } else if (run.hasProject()
        && AssetGroups.find(run.manifest(), text).orElse(null) instanceof AssetGroup group) {
      return group.tag();
    }
    if (run.hasProject()
        && run.manifest().looseFiles().tagOf(text).orElse(null) instanceof Tag loose) {
      return loose;
    }
    List<Tag> own = run.hasProject() ? assetsNamed(run, text) : List.of();
    List<Tag> named = own.isEmpty() ? tagsNamed(run, text) : own;
    if (named.size() != 1) {
      throw new Refusal(
          named.isEmpty()
              ? Texts.quote(text) + " is neither the 8 hex digits of a tag nor the name of one"
              : "Several tags are named " + Texts.quote(text) + "; use one of " + named);
    }
    return named.getFirst();
  }

  private static List<Tag> assetsNamed(CommandContext run, String name) {
    return run.manifest().assets().stream()
        .filter(asset -> asset.name().equals(name))
        .flatMap(asset -> asset.tag().stream())
        .toList();
  }

  private static List<Tag> tagsNamed(CommandContext run, String name) {
    return (run.hasProject() ? run.state().baseline().catalog() : run.game())
        .names().entrySet().stream()
            .filter(entry -> entry.getValue().equals(name))
            .map(Map.Entry::getKey)
            .toList();
  }

  private static void list(CommandContext run) {
    List<AssetGroup> groups = run.manifest().assetGroups();
    run.print(
        JsonOutput.of(groups.stream().map(AssetsCommand::json)),
        groups.isEmpty()
            ? List.of("No models, materials or textures.")
            : table(groups, new AlignedColumns()).lines());
  }

  /** An action on one group. */
  abstract static class OnOne extends BuiltInCommand {
    @Parameters(index = "0", paramLabel = "NAME", description = NAME_OR_TAG)
    String name = "";

    AssetGroup group(CommandContext run) {
      return AssetGroups.require(run.manifest(), name);
    }

    /** Saves a change, and prints the group as it is then. */
    void change(CommandContext run, Operation operation) {
      String id = group(run).head().id();
      run.perform(operation);
      run.manifest().assetGroups().stream()
          .filter(group -> group.head().id().equals(id))
          .forEach(group -> print(run, group));
    }
  }

  @Command(name = "list", description = "List them. This is the default action.")
  static final class ListAll extends BuiltInCommand {
    @Override
    protected void execute(CommandContext run) {
      list(run);
    }
  }

  @Command(name = "show", description = "List the entries of one, and what uses it.")
  static final class Show extends OnOne {
    @Override
    protected void execute(CommandContext run) {
      AssetGroup group = group(run);
      List<String> users = AssetGroups.users(run.state(), group);
      JsonObject json = json(group);
      json.add("assets", JsonOutput.of(group.parts().stream().map(AddCommand::json)));
      json.add("usedBy", JsonOutput.of(users));
      var lines = new ArrayList<>(AddCommand.table(group.parts(), new AlignedColumns()).lines());
      lines.add(users.isEmpty() ? "Nothing uses it." : "Used by:");
      users.forEach(user -> lines.add("  " + user));
      run.print(json, lines);
    }
  }

  @Command(name = "rename", description = "Rename one. Its tags stay.")
  static final class Rename extends OnOne {
    @Parameters(
        index = "1",
        paramLabel = "NEW_NAME",
        description = "Letters, digits, spaces, _ and -.")
    String newName = "";

    @Override
    protected void execute(CommandContext run) {
      change(run, AssetGroups.rename(name, newName));
    }
  }

  @Command(
      name = "renumber",
      description =
          "Give one of them other tags. Its placed objects and the bytes that name it follow.")
  static final class Renumber extends OnOne {
    @Option(
        names = "--package",
        paramLabel = "ID",
        converter = Converters.Hex32.class,
        description = "A package id from 0100 to 0CFF, in hex. Default: the project's own.")
    @Nullable
    Integer packageId;

    @Override
    protected void execute(CommandContext run) {
      change(
          run,
          AssetGroups.renumber(
              name, packageId instanceof Integer id ? OptionalInt.of(id) : OptionalInt.empty()));
    }
  }

  @Command(name = "delete", description = "Delete one, unless something still uses it.")
  static final class Delete extends OnOne {
    @Option(
        names = "--with-placements",
        description = "Also remove every object that was placed with a model.")
    boolean withPlacements;

    @Override
    protected void execute(CommandContext run) {
      AssetGroup group = group(run);
      int edits = run.manifest().edits().size();
      run.perform(AssetGroups.delete(name, withPlacements));
      int placements = edits - run.manifest().edits().size();
      run.print(
          JsonOutput.object(
              "name", group.name(), "tag", group.tag(), "deleted", true, "placements", placements),
          "Deleted the "
              + group.label()
              + (placements > 0 ? " and " + Numbers.count(placements, "placed object") : ""));
    }
  }
}
