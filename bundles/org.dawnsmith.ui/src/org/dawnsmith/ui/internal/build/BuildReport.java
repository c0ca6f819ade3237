package org.dawnsmith.ui.internal.build;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;

/**
 * What came of a build step.
 *
 * @param folder where its files are, if it left any
 */
record BuildReport(String headline, Optional<Path> folder, List<Line> lines) {
  /**
   * @param subject the KEY or TAG to go to, if any
   */
  record Line(String icon, String text, Optional<String> subject, List<Line> children) {
    static Line of(String icon, String text) {
      return new Line(icon, text, Optional.empty(), List.of());
    }

    static Line about(String icon, Object subject, String text) {
      return new Line(icon, text, Optional.of(subject.toString()), List.of());
    }

    static Line of(Problem problem) {
      String icon = problem.isError() ? "problem-error" : "problem-warning";
      return problem.key() instanceof String key
          ? about(icon, key, problem.message())
          : of(icon, problem.message());
    }
  }

  static BuildReport of(String headline, Line... lines) {
    return new BuildReport(headline, Optional.empty(), List.of(lines));
  }
}
