package org.dawnsmith.cli.internal.commands;

import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Removal;
import picocli.CommandLine.Command;

@Command(description = "Remove the project's mod from the game.")
public final class UninstallCommand extends BuiltInCommand {
  @Override
  protected void execute(CommandContext run) {
    Removal removal = Mods.LOCAL.uninstall(run.state());
    removal.warnings().forEach(warning -> run.warn(warning.message()));
    run.print(
        JsonOutput.object("path", removal.folders().getFirst(), "paths", removal.folders()),
        removal.folders().stream().map(folder -> "Removed " + folder).toList());
  }
}
