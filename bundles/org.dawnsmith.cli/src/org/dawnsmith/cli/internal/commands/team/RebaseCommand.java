package org.dawnsmith.cli.internal.commands.team;

import java.nio.file.Path;
import java.util.ArrayList;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.team.internal.rebase.Outcome;
import org.dawnsmith.team.internal.rebase.Rebase;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description =
        "Carry the project's changes over to changed game data, and list what does not fit.")
public final class RebaseCommand extends BuiltInCommand {
  @Option(
      names = "--from",
      required = true,
      paramLabel = "OLD_GAME",
      description = "The game that the project was made with.")
  Path from = Path.of("");

  @Option(names = "--dry-run", description = "Only report.")
  boolean dryRun;

  @Option(names = "--drop", description = "Take out of the project what cannot be carried over.")
  boolean drop;

  @Override
  protected void execute(CommandContext run) {
    var outcomes = new ArrayList<Outcome>();
    boolean saved =
        run.perform(new Rebase(run.gameAt(from), drop).operation(dryRun, outcomes::addAll));
    var table = new AlignedColumns();
    outcomes.stream()
        .filter(outcome -> outcome.status() != Outcome.Status.UNCHANGED)
        .forEach(
            outcome ->
                table.add(outcome.status(), outcome.key(), outcome.what() + ": " + outcome.text()));
    var lines = new ArrayList<>(table.lines());
    lines.add(
        Outcome.summary(outcomes)
            + (dryRun ? ". This was a dry run, and nothing was saved." : "."));
    if (outcomes.stream().anyMatch(outcome -> outcome.status() == Outcome.Status.LEFT)) {
      lines.add(
          "What could not be carried over stays in the project as it was. Revert it and make the change again, or run this command again with --drop.");
      run.reportProblems();
    } else if (!drop && outcomes.stream().anyMatch(Outcome::needsAttention)) {
      run.reportProblems();
    }
    run.print(
        JsonOutput.object(
            "saved",
            saved,
            "outcomes",
            outcomes.stream()
                .map(
                    one ->
                        JsonOutput.object(
                            "status",
                            one.status(),
                            "key",
                            one.key(),
                            "what",
                            one.what(),
                            "text",
                            one.text()))),
        lines);
  }
}
