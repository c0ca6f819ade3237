package org.dawnsmith.lua.internal.flow;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;

/** What a text does with one local. */
final class LocalUsage {
  static final LocalUsage NONE = new LocalUsage();

  final Set<String> fields = new LinkedHashSet<>();
  final Set<String> methods = new LinkedHashSet<>();

  /** Whether it is called, or has a field assigned, which no handle allows. */
  boolean unlikeHandle;

  static Map<Local, LocalUsage> ofLocals(Chunk chunk) {
    var usages = new HashMap<Local, LocalUsage>();
    for (Expr.Name name : chunk.names()) {
      if (name.local() instanceof Local local) {
        usages.computeIfAbsent(local, it -> new LocalUsage()).note(chunk.tokens(), name.first());
      }
    }
    return usages;
  }

  private void note(Tokens tokens, int name) {
    TokenKind next = tokens.kind(name + 1);
    boolean member =
        (next == TokenKind.DOT || next == TokenKind.COLON)
            && tokens.kind(name + 2) == TokenKind.NAME;
    if (member) {
      (next == TokenKind.DOT ? fields : methods).add(tokens.name(name + 2));
    }
    unlikeHandle |=
        next == TokenKind.OPEN_PAREN
            || tokens.kind(name - 1) == TokenKind.FUNCTION
            || member && tokens.kind(name + 3) == TokenKind.ASSIGN;
  }
}
