package org.dawnsmith.cli.internal.commands.team;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.Pipes;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.dawnsmith.team.internal.diff.ManifestListing;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Print a manifest as one line for each object, or a .tft file as its text form. Git compares these in \"git diff\".")
public final class DescribeCommand extends BuiltInCommand implements Pipes.Piped {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A manifest, dawnsmith.json or a .tft file. Default: the project's manifest and dawnsmith.json.")
  @Nullable
  Path file;

  @Override
  protected void execute(CommandContext run) {
    if (file == null) {
      UnmergedFiles.requireMerged(run.projectFolder());
    }
    List<String> lines =
        file instanceof Path given
            ? listing(run, given)
            : ManifestListing.ofProject(run.projectFolder());
    run.print(JsonOutput.of(lines), lines);
  }

  private static List<String> listing(CommandContext run, Path file) {
    return Pipes.isDash(file)
        ? ManifestListing.of(
            Pipes.INPUT,
            SafeFiles.read(Pipes.INPUT, run.in(), ProjectFolder.LARGEST_PAYLOAD),
            run.projectFolder())
        : ManifestListing.of(file, run.projectFolder());
  }
}
