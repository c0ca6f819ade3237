package org.dawnsmith.lua.internal;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.lua.internal.checks.Diagnostic;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.syntax.Tokens;

/** One text of a file, analysed. It does not change, and any thread may use it. */
public record Script(
    Analysis facts,
    Evaluator.Role role,
    SearchPath searchPath,
    List<String> configKeys,
    List<Diagnostic> diagnostics) {
  public Path file() {
    return facts.file();
  }

  public Tokens tokens() {
    return facts.tokens();
  }

  public String text() {
    return tokens().text();
  }
}
