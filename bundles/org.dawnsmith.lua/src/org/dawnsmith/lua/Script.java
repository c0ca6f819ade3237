package org.dawnsmith.lua;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.lua.checks.Diagnostic;
import org.dawnsmith.lua.flow.Evaluator;
import org.dawnsmith.lua.flow.Facts;
import org.dawnsmith.lua.syntax.Tokens;

/** One text of a file, analysed. It does not change, and any thread may use it. */
public record Script(
    Facts facts,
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
