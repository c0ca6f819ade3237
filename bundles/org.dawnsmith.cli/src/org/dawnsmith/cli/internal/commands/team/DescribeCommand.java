package org.dawnsmith.cli.internal.commands.team;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.dawnsmith.team.internal.diff.ManifestListing;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Print a manifest as one line for each object. Git compares these in \"git diff\".")
public final class DescribeCommand extends BuiltInCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description = "A manifest or dawnsmith.json. Default: both of the project's.")
  @Nullable
  Path file;

  @Override
  protected void execute(CommandContext run) {
    if (file == null) {
      UnmergedFiles.requireMerged(run.projectFolder());
    }
    List<String> lines =
        file instanceof Path given
            ? ManifestListing.of(given)
            : ManifestListing.ofProject(run.projectFolder());
    run.print(JsonOutput.of(lines), lines);
  }
}
