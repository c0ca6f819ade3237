package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.mods.Mods;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Build the mod as a zip archive for players. The same project gives the same bytes.")
public final class PackageCommand extends BuiltInCommand {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "The archive, or a folder for it. Default: <id>-<version>.zip in the project's build folder.")
  @Nullable
  Path out;

  @Override
  protected void execute(CommandContext run) {
    InstallCommand.report(run, "Packed", Mods.LOCAL.pack(run.state(), out, run.monitor()));
  }
}
