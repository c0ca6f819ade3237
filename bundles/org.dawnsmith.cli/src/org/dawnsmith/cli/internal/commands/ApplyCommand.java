package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.Invocation;
import org.dawnsmith.cli.internal.Json;
import org.dawnsmith.cli.internal.Table;
import org.dawnsmith.interchange.Import;
import org.dawnsmith.interchange.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Save the changes in an exported CSV or .glb file, as one step, and list them.")
public final class ApplyCommand extends BuiltInCommand {
  @Parameters(
      paramLabel = "FILE",
      description = "In CSV, an empty or absent cell leaves its value alone.")
  Path file = Path.of("");

  @Option(names = "--dry-run", description = "Only list the changes.")
  boolean isDryRun;

  @Override
  protected void execute(Invocation run) {
    Import read = Import.read(file);
    var reports = new ArrayList<Report>();
    boolean changed = false;
    if (isDryRun) {
      reports.add(read.preview(run.state(), run.monitor()));
    } else {
      changed = run.perform(read.operation(reports::add));
      read.saved();
    }
    Report report = reports.getFirst();
    report.notes().forEach(run::warn);
    var table = new Table();
    report.changes().forEach(line -> table.add(line.subject(), line.name(), line.text()));
    report
        .skipped()
        .forEach(line -> table.add(line.subject(), line.name(), "not stored: " + line.text()));
    var lines = new ArrayList<>(table.lines());
    lines.add(report.summary() + (isDryRun ? ". Nothing was saved." : "."));
    run.print(
        Json.object(
            "changed",
            changed,
            "changes",
            json(report.changes()),
            "skipped",
            json(report.skipped()),
            "notes",
            report.notes()),
        lines);
  }

  private static Stream<JsonObject> json(List<Report.Line> lines) {
    return lines.stream()
        .map(
            line ->
                Json.object("subject", line.subject(), "name", line.name(), "text", line.text()));
  }
}
