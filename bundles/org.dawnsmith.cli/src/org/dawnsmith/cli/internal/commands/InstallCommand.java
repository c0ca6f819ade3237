package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import picocli.CommandLine.Command;

@Command(
    description = "Build the mod and put it in the game's mods folder, in place of an earlier one.")
public final class InstallCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    report(run, "Installed", Mods.LOCAL.install(run.state(), run.monitor()));
  }

  static void report(CommandContext run, String verb, Delivery delivery) {
    delivery.warnings().forEach(warning -> run.warn(warning.message()));
    ModDetails mod = delivery.mod();
    var lines =
        new ArrayList<>(
            List.of(
                verb
                    + " "
                    + mod.id()
                    + " "
                    + mod.version()
                    + " as "
                    + Pipes.nameOfOutput(delivery.path())));
    lines.addAll(BuildCommand.noteLines(delivery.notes()));
    run.print(
        JsonOutput.object(
            "id", mod.id(),
            "version", mod.version(),
            "path", Pipes.isDash(delivery.path()) ? null : delivery.path(),
            "files", delivery.files(),
            "notes", delivery.notes()),
        lines);
  }
}
