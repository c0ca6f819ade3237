package org.dawnsmith.lua.ui.internal.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.missions.internal.testing.ScriptCoverage;
import org.dawnsmith.missions.internal.testing.TestReport;
import org.dawnsmith.missions.internal.testing.TestResult;
import org.dawnsmith.missions.internal.testing.TestResult.CodePlace;

/** A row of the results view. Two rows with the same text are still two, so this is no record. */
final class ResultRow {
  private final String text;
  private final Optional<String> icon;
  private final Optional<CodePlace> place;
  private final List<ResultRow> children = new ArrayList<>();

  private ResultRow(String text, Optional<String> icon, Optional<CodePlace> place) {
    this.text = text;
    this.icon = icon;
    this.place = place;
  }

  /** The failed tests, the others, and then the scripts with lines that none reached. */
  static List<ResultRow> of(TestReport report) {
    var rows = new ArrayList<ResultRow>();
    for (boolean passed : List.of(false, true)) {
      report.results().stream()
          .filter(result -> result.passed() == passed)
          .forEach(result -> rows.add(test(result, report.project())));
    }
    report.coverage().stream()
        .filter(script -> !script.missed().isEmpty())
        .forEach(script -> rows.add(gaps(script, report.project())));
    return rows;
  }

  String text() {
    return text;
  }

  Optional<String> icon() {
    return icon;
  }

  Optional<CodePlace> place() {
    return place;
  }

  List<ResultRow> children() {
    return children;
  }

  private static ResultRow test(TestResult result, Path project) {
    var row =
        new ResultRow(
            result.name() + "  (" + TestReport.pathOf(result.file(), project) + ")",
            Optional.of(result.passed() ? "test-passed" : "test-failed"),
            result
                .failure()
                .map(TestResult.Failure::place)
                .or(() -> Optional.of(new CodePlace(result.file(), result.line()))));
    result.failure().ifPresent(failure -> row.explain(failure, project));
    result.output().forEach(line -> row.add("Printed: " + line, Optional.empty()));
    return row;
  }

  private static ResultRow gaps(ScriptCoverage script, Path project) {
    var row =
        new ResultRow(
            Numbers.count(script.missed().size(), "line")
                + " not reached in "
                + TestReport.pathOf(script.file(), project),
            Optional.of("line-missed"),
            Optional.of(new CodePlace(script.file(), script.missed().first())));
    script
        .gaps()
        .forEach(
            gap -> row.add(gap.toString(), Optional.of(new CodePlace(script.file(), gap.first()))));
    return row;
  }

  private void explain(TestResult.Failure failure, Path project) {
    add(
        failure.place().from(project) + ": " + failure.message().replace('\n', ' '),
        Optional.of(failure.place()));
    failure.stack().stream()
        .skip(1)
        .forEach(at -> add("from " + at.from(project), Optional.of(at)));
    failure.script().forEach(at -> add("in the script at " + at.from(project), Optional.of(at)));
    if (!failure.trace().isEmpty()) {
      ResultRow trace =
          add(
              failure.omitted() == 0
                  ? "Trace"
                  : "Trace, without the first " + failure.omitted() + " of its lines",
              Optional.empty());
      failure.trace().forEach(entry -> trace.add(entry.from(project), entry.place()));
    }
  }

  private ResultRow add(String childText, Optional<CodePlace> at) {
    children.add(new ResultRow(childText, Optional.empty(), at));
    return children.getLast();
  }
}
