package org.dawnsmith.lua.internal.checks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Lines;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.SyntaxError;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.eclipse.jdt.annotation.Nullable;

/** Collects the diagnostics of one text. */
final class DiagnosticList {
  /**
   * A script that is written for another SDK misses every key, and searching for each would be
   * slow.
   */
  private static final int MAX_SUGGESTIONS = 40;

  private final Tokens tokens;
  private final List<Diagnostic> found = new ArrayList<>();
  private final Set<Span> unknownNames = new HashSet<>();
  private @Nullable Lines lines;
  private int brokenLine;

  DiagnosticList(Tokens tokens) {
    this.tokens = tokens;
  }

  List<Diagnostic> sorted() {
    return found.stream()
        .distinct()
        .sorted(Comparator.comparingInt(diagnostic -> diagnostic.span().start()))
        .toList();
  }

  void error(SyntaxError error) {
    brokenLine = line(error.span().end());
    found.add(
        new Diagnostic(
            Problem.Severity.ERROR, error.span(), brokenLine, error.message(), Optional.empty()));
  }

  /** Reports at an expression; at a table, only at its brace, since it may fill a page. */
  void add(Problem.Severity severity, Expr at, String message) {
    Span span = tokens.span(at.first(), at instanceof Expr.Table ? at.first() : at.last());
    found.add(new Diagnostic(severity, span, line(span.start()), message, Optional.empty()));
  }

  void warn(Span span, String message) {
    warn(span, message, Optional.empty());
  }

  void warn(Expr expression, String message) {
    warn(tokens.span(expression.first(), expression.last()), message);
  }

  /** The line of an error is half written, so nothing more is said about it. */
  void warn(Span span, String message, Optional<Diagnostic.Fix> fix) {
    int line = line(span.start());
    if (line != brokenLine) {
      found.add(new Diagnostic(Problem.Severity.WARNING, span, line, message, fix));
    }
  }

  /**
   * Warns of a name, bare or in quotes, and offers the most similar one. Each is warned of once.
   */
  void unknown(Span span, String name, String message, Supplier<Collection<String>> known) {
    if (!unknownNames.add(span)) {
      return;
    }
    int at = tokens.text().indexOf(name, span.start(), span.end());
    Optional<String> similar =
        found.size() < MAX_SUGGESTIONS ? Spelling.closest(name, known.get()) : Optional.empty();
    warn(
        span,
        message + similar.map(other -> "; did you mean '" + other + "'?").orElse(""),
        similar
            .filter(other -> at >= 0)
            .map(
                other ->
                    new Diagnostic.Fix(
                        "Change to '" + other + "'", new Span(at, at + name.length()), other)));
  }

  private int line(int offset) {
    Lines known = lines;
    if (known == null) {
      known = new Lines(tokens.text());
      lines = known;
    }
    return known.at(offset);
  }
}
