package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Invocation;
import org.dawnsmith.cli.internal.Json;
import org.dawnsmith.mods.Mods;
import picocli.CommandLine.Command;

@Command(description = "Remove the project's mod from the game.")
public final class UninstallCommand extends BuiltInCommand {
  @Override
  protected void execute(Invocation run) {
    Path folder = Mods.LOCAL.uninstall(run.state());
    run.print(Json.object("path", folder), "Removed " + folder);
  }
}
