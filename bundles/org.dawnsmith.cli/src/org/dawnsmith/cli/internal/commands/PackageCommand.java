package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.cli.internal.TemporaryFolder;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Build the mod as a zip archive for players. The same project gives the same bytes.")
public final class PackageCommand extends BuiltInCommand implements Pipes.Piped {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      description =
          "The archive, a folder for it, or - for standard output. Default: <id>-<version>.zip in the project's build folder.")
  @Nullable
  Path out;

  @Override
  protected void execute(CommandContext run) {
    if (out instanceof Path file && Pipes.isDash(file)) {
      try (var folder = TemporaryFolder.create("package")) {
        Delivery packed = Mods.LOCAL.pack(run.state(), folder.path(), run.monitor());
        run.writeFile(file, stream -> SafeFiles.copy(packed.path(), stream));
        InstallCommand.report(
            run,
            "Packed",
            new Delivery(
                packed.mod(),
                file,
                packed.files(),
                packed.receipt(),
                packed.warnings(),
                packed.notes()));
      }
    } else {
      InstallCommand.report(run, "Packed", Mods.LOCAL.pack(run.state(), out, run.monitor()));
    }
  }
}
