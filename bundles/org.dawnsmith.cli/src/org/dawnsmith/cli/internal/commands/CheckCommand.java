package org.dawnsmith.cli.internal.commands;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.cli.internal.commands.team.DriverWarning;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.mods.CheckReport;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.scene.internal.world.SharedCauses;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Check everything that a build and an install check, and write nothing.")
public final class CheckCommand extends BuiltInCommand {
  @Option(
      names = "--no-game",
      description = "Check only what needs no game, as on a hosted CI runner.")
  boolean noGame;

  @Option(names = "--strict", description = "Exit with 1 on warnings too.")
  boolean isStrict;

  @Override
  protected void execute(CommandContext run) {
    CheckReport report;
    try {
      ProjectState state =
          noGame ? Project.open(run.projectFolder(), ChosenGame.NONE).state() : run.state();
      CheckReport found = Mods.LOCAL.check(state, run.monitor());
      List<Problem> problems =
          SharedCauses.saidOnce(
              found.problems(), () -> state.editorResult(run.monitor()).catalog());
      report =
          new CheckReport(problems.stream().map(state.titles()::explain).toList(), found.skipped());
    } catch (Refusal e) {
      // A project that does not open is a finding like any other.
      report = new CheckReport(List.of(e.problem()), List.of());
    }
    long errors = report.problems().stream().filter(Problem::isError).count();
    long warnings = report.problems().size() - errors;
    var lines = new ArrayList<String>();
    report
        .problems()
        .forEach(
            problem ->
                lines.add((problem.isError() ? "error: " : "warning: ") + problem.message()));
    report.skipped().forEach(what -> lines.add("Not checked: " + what));
    lines.add(
        report.problems().isEmpty()
            ? "No problems."
            : Numbers.count(errors, "error") + ", " + Numbers.count(warnings, "warning"));
    run.print(
        JsonOutput.object(
            "problems",
            report.problems().stream().map(JsonOutput::problem),
            "skipped",
            report.skipped()),
        lines);
    if (report.hasErrors() || isStrict && warnings > 0) {
      run.reportProblems();
    }
    DriverWarning.print(run);
  }
}
