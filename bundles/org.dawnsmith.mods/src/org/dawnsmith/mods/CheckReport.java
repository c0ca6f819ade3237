package org.dawnsmith.mods;

import java.util.List;
import org.dawnsmith.core.Problem;

/**
 * Errors stop a build or an install.
 *
 * @param skipped what could not be checked, each in words that follow "Not checked:"
 */
public record CheckReport(List<Problem> problems, List<String> skipped) {
  /** Whether a build would be refused. */
  public boolean hasErrors() {
    return problems.stream().anyMatch(Problem::isError);
  }
}
