package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Copy an object, such as a static or a new object, and print the copy's KEY. Values that are not given are the source's.")
public final class CopyCommand extends BuiltInCommand {
  @Parameters(paramLabel = "KEY", description = "The object to copy.")
  RowKey key = new RowKey(Tag.NONE, "", 0);

  @Mixin ValueOptions options = new ValueOptions();

  @Mixin CollisionOption collision = new CollisionOption();

  @Override
  protected void execute(CommandContext run) {
    add(run, collision, made -> Additions.copy(key, options.values(run), made));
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
