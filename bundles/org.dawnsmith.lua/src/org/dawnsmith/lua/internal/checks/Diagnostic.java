package org.dawnsmith.lua.internal.checks;

import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.lua.internal.syntax.Span;

/**
 * A problem in a text.
 *
 * @param line from 1; for an error, the one that Lua names
 */
public record Diagnostic(
    Problem.Severity severity, Span span, int line, String message, Optional<Fix> fix) {
  /** Puts a text in place of a range. */
  public record Fix(String label, Span span, String text) {}

  public boolean isError() {
    return severity == Problem.Severity.ERROR;
  }

  public Problem in(Path file) {
    return new Problem(severity, message, null, null, 0).in(file, line);
  }
}
