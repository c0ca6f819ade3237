package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.References;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Copy a static, an entity, a light, a spawn point or a new object, and print the copy's KEY. Values that are not given are the source's.")
public final class CopyCommand extends BuiltInCommand {
  @Parameters(paramLabel = "KEY", description = "The object to copy.")
  RowKey key = new RowKey(Tag.NONE, "", 0);

  @Option(
      names = "--by",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description = "Put the copy so many metres from its source, along the world's axes.")
  float[] by = {};

  @Mixin ValueOptions options = new ValueOptions();

  @Option(
      names = "--set",
      paramLabel = "NAME",
      description =
          "The set of a copied spawn point, which may be a new one. Default: the source's.")
  @Nullable
  String set;

  @Mixin CollisionOption collision = new CollisionOption();

  @Override
  protected void execute(CommandContext run) {
    Values values = options.values(run);
    if (ValueOptions.given(run, "--by", by, 3) && values.position() != null) {
      throw run.usage("Give --position or --by, not both");
    }
    add(run, collision, made -> copying(values, made));
    if (set instanceof String name) {
      int hash = References.nameHash(name);
      run.err()
          .printf(
              "Scripts give the set %s as 0x%s (%s).%n",
              name, Numbers.hex(hash), Integer.toUnsignedString(hash));
    }
  }

  private Operation copying(Values values, Consumer<RowKey> made) {
    return new Operation(
        "Copy Object",
        draft -> {
          var copies = new ArrayList<RowKey>();
          draft.perform(
              Additions.add("", state -> List.of(copy(state, values)), made.andThen(copies::add)));
          if (by.length > 0) {
            Motion shift = Motion.by(ValueOptions.vector(by, 0));
            draft.perform(Transforms.move("", new Members(copies, List.of()), shift));
          }
        });
  }

  private Addition copy(ProjectState state, Values values) {
    Addition copy = Addition.copyOf(state, key).with(values);
    return set instanceof String name ? copy.inSet(name) : copy;
  }

  /** The KEY is the only output, so that a script can pass it on. */
  static void add(
      CommandContext run,
      CollisionOption collision,
      Function<Consumer<RowKey>, Operation> operation) {
    var made = new ArrayList<RowKey>();
    run.perform(
        collision.after(
            operation.apply(made::add), manifest -> List.of(made.getFirst().toString())));
    RowKey added = made.getFirst();
    Caveats.of(run.manifest(), added).forEach(run::warn);
    run.print(
        JsonOutput.with(
            JsonOutput.object("key", added, "name", run.manifest().nameOf(added)),
            ObjectInfo.of(run.state(), added).current()),
        added.toString());
  }
}
