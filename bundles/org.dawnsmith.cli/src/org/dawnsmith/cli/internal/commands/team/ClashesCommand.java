package org.dawnsmith.cli.internal.commands.team;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.team.internal.clashes.Clash;
import org.dawnsmith.team.internal.clashes.ClashReport;
import org.dawnsmith.team.internal.clashes.Clashes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Report what other mods also change, and who wins in the load order.")
public final class ClashesCommand extends BuiltInCommand {
  @Parameters(
      arity = "0..*",
      paramLabel = "MOD",
      description =
          "A mod's folder, archive or project, or the id of an installed mod. Default: all that are installed.")
  List<String> mods = new ArrayList<>();

  @Override
  protected void execute(CommandContext run) {
    Optional<ProjectState> project = run.hasProject() ? Optional.of(run.state()) : Optional.empty();
    ClashReport report =
        new Clashes(run.chosenGame(), Registry.installed()).between(project, mods, run.monitor());
    Manifest names = project.map(ProjectState::manifest).orElse(Manifest.named(""));
    var table = new AlignedColumns();
    report
        .clashes()
        .forEach(
            clash ->
                table.add(
                    clash.kind(),
                    clash.key(),
                    String.join(", ", clash.mods()),
                    RowKey.parse(clash.key())
                            .flatMap(names::nameOf)
                            .map(name -> name + ": ")
                            .orElse("")
                        + clash.text()));
    var lines =
        new ArrayList<>(
            List.of(
                "Load order: "
                    + (report.order().isEmpty() ? "no mods" : String.join(", ", report.order()))));
    lines.addAll(report.clashes().isEmpty() ? List.of("No clashes.") : table.lines());
    run.print(
        JsonOutput.object(
            "order",
            report.order(),
            "clashes",
            report.clashes().stream()
                .map(
                    clash ->
                        JsonOutput.object(
                            "kind",
                            clash.kind(),
                            "key",
                            clash.key(),
                            "mods",
                            clash.mods(),
                            "winner",
                            clash.winner(),
                            "text",
                            clash.text()))),
        lines);
    if (report.clashes().stream().anyMatch(Clash::losesWork)) {
      run.reportProblems();
    }
  }
}
