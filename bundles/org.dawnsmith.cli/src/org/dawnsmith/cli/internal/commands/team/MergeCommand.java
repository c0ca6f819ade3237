package org.dawnsmith.cli.internal.commands.team;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.team.internal.merge.AllocationMerge;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.MergedLabels;
import org.dawnsmith.team.internal.resolve.Resolution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Merge three manifests, dawnsmith.json or allocation.json files, by meaning, into OURS. Git runs this as its merge driver.")
public final class MergeCommand extends BuiltInCommand {
  @Parameters(index = "0", paramLabel = "BASE", description = "The common ancestor.")
  Path base = Path.of("");

  @Parameters(index = "1", paramLabel = "OURS", description = "Our version, which is replaced.")
  Path ours = Path.of("");

  @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
  Path theirs = Path.of("");

  @Override
  protected void execute(CommandContext run) {
    Optional<AllocationMerge> numbers =
        AllocationMerge.run(
            base.toAbsolutePath(), ours.toAbsolutePath(), theirs.toAbsolutePath(), SafeFiles.LOCAL);
    numbers.ifPresent(merged -> merged.notes().forEach(run::warn));
    List<Conflict> conflicts =
        numbers.isPresent()
            ? List.of()
            : MergeDriver.run(
                base.toAbsolutePath(),
                ours.toAbsolutePath(),
                theirs.toAbsolutePath(),
                SafeFiles.LOCAL,
                MergedLabels.savedIn(run.projectFolder()),
                run.chosenGame());
    ResolveCommand.report(
        run, new Resolution(List.of(), conflicts, Map.of(), List.of()), List.of());
  }
}
