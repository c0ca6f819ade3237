package org.dawnsmith.cli.internal.commands;

import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.editing.operations.Conversion;
import org.dawnsmith.model.ObjectEdit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description =
        "Find the objects that the project's byte deltas move, and store those moves as object edits instead.")
public final class ConvertCommand extends BuiltInCommand {
  @Mixin CollisionOption collision = new CollisionOption();

  @Override
  protected void execute(CommandContext run) {
    var conversion = new Conversion();
    run.perform(collision.whereStuck(conversion.operation()));
    var table = new AlignedColumns();
    conversion
        .converted()
        .forEach(
            (tag, edits) ->
                edits.forEach(
                    edit -> table.add("converted", tag, edit.key() + ": " + Wording.of(edit))));
    conversion.derived().forEach(tag -> table.add("dropped", tag, "a rule now writes this tag"));
    conversion
        .rebuilt()
        .forEach(tag -> table.add("rebuilt", tag, "a rule gives it other bytes than it had"));
    conversion.kept().forEach((tag, reason) -> table.add("kept", tag, reason));
    run.print(
        JsonOutput.object(
            "converted",
                conversion.converted().entrySet().stream()
                    .map(
                        delta ->
                            JsonOutput.object(
                                "tag",
                                delta.getKey(),
                                "edits",
                                delta.getValue().stream().map(ObjectEdit::key))),
            "dropped", conversion.derived(),
            "rebuilt", conversion.rebuilt(),
            "kept",
                conversion.kept().entrySet().stream()
                    .map(
                        delta ->
                            JsonOutput.object("tag", delta.getKey(), "reason", delta.getValue()))),
        table.lines().isEmpty() ? List.of("The project has no byte deltas.") : table.lines());
  }
}
