package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Remove installed objects, such as statics, or delete new ones. To restore one, revert the KEY that status lists for its removal.")
public final class RemoveCommand extends BuiltInCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "KEY",
      description = "The objects; all of them go, or none.")
  List<RowKey> keys = new ArrayList<>();

  @Mixin CollisionOption collision = new CollisionOption();

  @Override
  protected void execute(CommandContext run) {
    List<RowKey> distinct = keys.stream().distinct().toList();
    boolean changed =
        run.perform(
            collision.after(
                Additions.remove(distinct),
                manifest ->
                    distinct.stream()
                        .flatMap(key -> manifest.removalOf(key).stream())
                        .map(ObjectEdit::key)
                        .toList()));
    distinct.forEach(
        key -> Caveats.of(run.manifest(), key).forEach(caveat -> run.warn(key + ": " + caveat)));
    run.print(
        JsonOutput.object("removed", distinct, "changed", changed),
        distinct.stream().map(key -> "Removed " + key).toList());
  }
}
