package org.dawnsmith.missions.internal.testing;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How one test went. A file that does not load, or has no test, counts as a test that failed.
 *
 * @param output the lines that it printed
 */
public record TestResult(
    Path file,
    int line,
    String name,
    Duration time,
    List<String> output,
    Optional<Failure> failure) {
  /**
   * @param stack the lines that led to it, innermost first; never empty
   * @param script the same for the error that has stopped the mission's script, if one has
   * @param trace what happened in the game up to there, or its last part
   * @param omitted how many entries came before that part
   */
  public record Failure(
      String message,
      List<CodePlace> stack,
      List<CodePlace> script,
      List<TraceLine> trace,
      int omitted) {
    public CodePlace place() {
      return stack.getFirst();
    }
  }

  /** A line of a test or a script. */
  public record CodePlace(Path file, int line) {
    /** As in {@code tests/fight.lua:12}. */
    public String from(Path project) {
      return TestReport.pathOf(file, project) + ":" + line;
    }
  }

  /** One thing that happened in the game, and the line that caused or handled it. */
  public record TraceLine(String text, Optional<CodePlace> place) {
    public String from(Path project) {
      return text + place.map(at -> "  (" + at.from(project) + ")").orElse("");
    }
  }

  public boolean passed() {
    return failure.isEmpty();
  }
}
