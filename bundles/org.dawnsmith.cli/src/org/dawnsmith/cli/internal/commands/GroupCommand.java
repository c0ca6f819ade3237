package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.KeyArguments;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ObjectNames;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Make, change, move, copy and list groups of objects and collision parts.",
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {
      GroupCommand.Create.class,
      GroupCommand.Add.class,
      GroupCommand.Remove.class,
      GroupCommand.Move.class,
      GroupCommand.Copy.class,
      GroupCommand.Rename.class,
      GroupCommand.Delete.class,
      GroupCommand.ListAll.class
    })
public final class GroupCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    throw run.usage("Name an action: create, add, remove, move, copy, rename, delete or list");
  }

  static JsonObject json(ObjectGroup group) {
    return JsonOutput.object(
        "id",
        group.id(),
        "name",
        group.name(),
        "members",
        group.members().stream().map(RowRef::key),
        "collisionParts",
        group.parts());
  }

  static String size(ObjectGroup group) {
    return Numbers.count(group.members().size(), "object")
        + (group.parts().isEmpty()
            ? ""
            : ", " + Numbers.count(group.parts().size(), "collision part"));
  }

  /** An action on one group, which prints the group afterwards. */
  abstract static class Action extends BuiltInCommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "The group's name, or its id.")
    String name = "";

    abstract Operation operation(CommandContext run);

    String groupId(CommandContext run) {
      return Groups.find(run.manifest(), name).id();
    }

    @Override
    protected void execute(CommandContext run) {
      Operation operation = operation(run);
      String id = groupId(run);
      run.perform(operation);
      ObjectGroup group = run.manifest().groups().get(id);
      if (group == null) {
        run.print(
            JsonOutput.object("id", id, "name", name, "deleted", true),
            "Removed the group " + name);
      } else {
        run.print(json(group), group.name() + ": " + size(group));
      }
    }
  }

  abstract static class MembersAction extends Action {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "KEY",
        description = "Objects and collision parts.")
    List<String> keys = new ArrayList<>();

    Members members(CommandContext run) {
      var objects = new ArrayList<RowKey>();
      var parts = new ArrayList<PartKey>();
      var names = new ObjectNames(run.state(), run.monitor());
      for (String key : KeyArguments.withInput(run, keys)) {
        PartKey.parse(key)
            .ifPresentOrElse(parts::add, () -> objects.add(KeyArguments.find(run, names, key)));
      }
      return new Members(objects, parts);
    }
  }

  @Command(name = "create", description = "Make a group.")
  static final class Create extends MembersAction {
    private final String id = SafeFiles.randomHex(32);

    @Override
    Operation operation(CommandContext run) {
      return Groups.create(id, name, members(run));
    }

    @Override
    String groupId(CommandContext run) {
      return id;
    }
  }

  @Command(name = "add", description = "Add members to a group.")
  static final class Add extends MembersAction {
    @Override
    Operation operation(CommandContext run) {
      return Groups.add(name, members(run));
    }
  }

  @Command(
      name = "remove",
      description = "Take members out of a group. An emptied group is removed.")
  static final class Remove extends MembersAction {
    @Override
    Operation operation(CommandContext run) {
      return Groups.remove(name, members(run));
    }
  }

  @Command(
      name = "move",
      description = "Move, turn and scale a group in the world, about the centre of its members.")
  static final class Move extends Action {
    @Option(
        names = "--by",
        arity = "3",
        paramLabel = "X Y Z",
        hideParamSyntax = true,
        description = "Metres along the world's axes.")
    float[] by = {};

    @Option(
        names = "--rotate",
        arity = "3",
        paramLabel = "X Y Z",
        hideParamSyntax = true,
        description = "Degrees about the world's X, then Y, then Z.")
    float[] rotate = {};

    @Option(
        names = "--scale",
        paramLabel = "S",
        description = "A factor for distances and sizes, above zero.")
    @Nullable
    Float scale;

    private final List<String> notes = new ArrayList<>();

    @Override
    protected void execute(CommandContext run) {
      super.execute(run);
      notes.forEach(run::warn);
    }

    @Override
    Operation operation(CommandContext run) {
      if (by.length == 0 && rotate.length == 0 && scale == null) {
        throw run.usage("Give at least one of --by, --rotate and --scale");
      }
      return Groups.move(
          name,
          new Motion(
              ValueOptions.given(run, "--by", by, 3) ? ValueOptions.vector(by, 0) : Vec3.ZERO,
              ValueOptions.given(run, "--rotate", rotate, 3)
                  ? Quat.fromEuler(ValueOptions.vector(rotate, 0))
                  : Quat.IDENTITY,
              scale instanceof Float factor ? factor : 1,
              null),
          notes::add);
    }
  }

  @Command(name = "copy", description = "Copy all of a group's objects into a new group.")
  static final class Copy extends BuiltInCommand {
    @Parameters(paramLabel = "NAME", description = "The group's name, or its id.")
    String name = "";

    @Option(
        names = "--by",
        arity = "3",
        paramLabel = "X Y Z",
        hideParamSyntax = true,
        description = "How far the copy is from its source, in metres along the world's axes.")
    float[] by = {};

    @Override
    protected void execute(CommandContext run) {
      Vec3 shift = ValueOptions.given(run, "--by", by, 3) ? ValueOptions.vector(by, 0) : Vec3.ZERO;
      var made = new ArrayList<RowKey>();
      run.perform(Groups.duplicate(name, Motion.by(shift), made::add));
      ObjectGroup copy = Groups.holding(run.manifest(), made.getFirst()).orElseThrow();
      run.print(json(copy), copy.name() + ": " + size(copy));
    }
  }

  @Command(name = "rename", description = "Rename a group.")
  static final class Rename extends Action {
    @Parameters(index = "1", paramLabel = "NEW_NAME", description = "Up to 200 characters.")
    String newName = "";

    @Override
    Operation operation(CommandContext run) {
      return Groups.rename(name, newName);
    }
  }

  @Command(name = "delete", description = "Dissolve a group. Its members keep their edits.")
  static final class Delete extends Action {
    @Override
    Operation operation(CommandContext run) {
      return Groups.delete(name);
    }
  }

  @Command(name = "list", description = "List the groups and their members.")
  static final class ListAll extends BuiltInCommand {
    @Override
    protected void execute(CommandContext run) {
      Manifest manifest = run.manifest();
      List<ObjectGroup> groups =
          manifest.groups().values().stream()
              .sorted(Comparator.comparing(ObjectGroup::name))
              .toList();
      var lines = new ArrayList<String>();
      for (ObjectGroup group : groups) {
        lines.add(group.name() + ": " + size(group));
        group
            .members()
            .forEach(
                member ->
                    lines.add(
                        "  "
                            + member.key()
                            + manifest.nameOf(member.key()).map(name -> "  " + name).orElse("")));
        group.parts().forEach(part -> lines.add("  " + part));
      }
      run.print(
          JsonOutput.of(groups.stream().map(GroupCommand::json)),
          groups.isEmpty() ? List.of("No groups.") : lines);
    }
  }
}
