package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.doctor.internal.Checkup;
import org.dawnsmith.doctor.internal.Checkup.Finding;
import org.dawnsmith.doctor.internal.Doctor;
import picocli.CommandLine.Command;

@Command(
    description =
        "Try Dawnsmith's readers and writers on the game. It changes no file, and its report holds no game data.")
public final class DoctorCommand extends BuiltInCommand {
  private static final int MOST_SHOWN = 10;

  @Override
  protected void execute(CommandContext run) {
    List<Checkup> report = Doctor.examine(run.game(), Registry.installed(), run.monitor());
    int mismatches = report.stream().mapToInt(checkup -> checkup.mismatches().size()).sum();
    var table = new AlignedColumns().add("", "checked", "mismatches", "limits");
    report.forEach(
        checkup ->
            table.add(
                checkup.name(),
                checkup.checked(),
                checkup.mismatches().size(),
                checkup.limits().size()));
    var lines = new ArrayList<>(table.lines());
    report.forEach(checkup -> list("Limits of " + checkup.name(), checkup.limits(), lines));
    report.forEach(checkup -> list("Mismatches in " + checkup.name(), checkup.mismatches(), lines));
    lines.add("");
    lines.add(
        mismatches == 0
            ? "No mismatches."
            : "Mismatches: "
                + mismatches
                + ". This report holds no game data, so you can share it.");
    run.print(
        JsonOutput.object(
            "mismatches", mismatches, "checks", report.stream().map(DoctorCommand::json)),
        lines);
    if (mismatches > 0) {
      run.reportProblems();
    }
  }

  private static void list(String title, List<Finding> findings, List<String> lines) {
    if (!findings.isEmpty()) {
      lines.addAll(List.of("", title + ":"));
    }
    findings.stream()
        .limit(MOST_SHOWN)
        .forEach(finding -> lines.add("  " + finding.subject() + ": " + finding.cause()));
    if (findings.size() > MOST_SHOWN) {
      lines.add("  and " + (findings.size() - MOST_SHOWN) + " more; --json lists them all");
    }
  }

  private static JsonObject json(Checkup checkup) {
    return JsonOutput.object(
        "name",
        checkup.name(),
        "checked",
        checkup.checked(),
        "mismatches",
        json(checkup.mismatches()),
        "limits",
        json(checkup.limits()));
  }

  private static Stream<JsonObject> json(List<Finding> findings) {
    return findings.stream()
        .map(finding -> JsonOutput.object("subject", finding.subject(), "cause", finding.cause()));
  }
}
