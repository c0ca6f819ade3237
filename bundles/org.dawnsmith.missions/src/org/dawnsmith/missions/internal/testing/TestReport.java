package org.dawnsmith.missions.internal.testing;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.internal.Numbers;

/**
 * The results of one run of a project's tests.
 *
 * @param coverage of each script that the mod ships
 */
public record TestReport(Path project, List<TestResult> results, List<ScriptCoverage> coverage) {
  /** A file's path in the project, with slashes; the whole path of one that is elsewhere. */
  public static String pathOf(Path file, Path project) {
    return file.startsWith(project)
        ? project.relativize(file).toString().replace(File.separatorChar, '/')
        : file.toString();
  }

  public long failures() {
    return results.stream().filter(result -> !result.passed()).count();
  }

  public String summary() {
    int reached = coverage.stream().mapToInt(script -> script.reached().size()).sum();
    int missed = coverage.stream().mapToInt(script -> script.missed().size()).sum();
    return "%s passed, %s failed. The tests reached %s of %s."
        .formatted(
            results.size() - failures(),
            failures(),
            reached,
            Numbers.count(reached + missed, "script line"));
  }

  /** The lines that tell a failure, with at most so many entries of its trace. */
  public List<String> explain(TestResult.Failure failure, int mostEntries) {
    var lines = new ArrayList<String>();
    lines.addAll((failure.place().from(project) + ": " + failure.message()).lines().toList());
    failure.stack().stream().skip(1).forEach(place -> lines.add("  from " + place.from(project)));
    failure.script().forEach(place -> lines.add("  in the script at " + place.from(project)));
    List<TestResult.TraceLine> trace = failure.trace();
    int skipped = Math.max(0, trace.size() - mostEntries);
    if (!trace.isEmpty()) {
      int earlier = skipped + failure.omitted();
      lines.add(earlier == 0 ? "Trace:" : "Trace, without the first " + earlier + " of its lines:");
      trace.stream().skip(skipped).forEach(entry -> lines.add("  " + entry.from(project)));
    }
    return lines;
  }
}
