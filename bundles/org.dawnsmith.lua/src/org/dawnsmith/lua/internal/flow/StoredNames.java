package org.dawnsmith.lua.internal.flow;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;

/**
 * The names under which scripts make variables, or timers.
 *
 * @param made those that are written out where they are made
 * @param isOpen whether others are made, from a parameter or a concatenation
 * @param loose the strings that such a name may come from: all that are not just looked up
 */
public record StoredNames(Set<String> made, boolean isOpen, Set<String> loose) {
  static StoredNames in(Tokens tokens, StoredKind kind) {
    var made = new HashSet<String>();
    var loose = new HashSet<String>();
    boolean isOpen = false;
    for (int token = 0; token < tokens.count(); token++) {
      if (tokens.kind(token) == TokenKind.STRING && !isLookedUp(tokens, token, kind)) {
        loose.add(tokens.name(token));
      } else if (nameAt(tokens, token).equals(kind.maker)) {
        if (tokens.kind(token + 1) == TokenKind.OPEN_PAREN
            && tokens.kind(token + 2) == TokenKind.STRING
            && tokens.kind(token + 3) == TokenKind.COMMA) {
          made.add(tokens.name(token + 2));
        } else {
          isOpen = true;
        }
      }
    }
    return new StoredNames(made, isOpen || loose.contains(kind.maker), loose);
  }

  static StoredNames of(Collection<StoredNames> parts) {
    var made = new HashSet<String>();
    var loose = new HashSet<String>();
    parts.forEach(part -> made.addAll(part.made));
    parts.forEach(part -> loose.addAll(part.loose));
    return new StoredNames(made, parts.stream().anyMatch(StoredNames::isOpen), loose);
  }

  /** Whether a name could be computed: passed on whole, put after a prefix, or formatted. */
  public boolean mayCompute(String name) {
    return loose.contains(name)
        || loose.contains(name.substring(name.lastIndexOf('.') + 1))
        || loose.stream()
            .anyMatch(
                text ->
                    text.indexOf('%') > 0 && name.startsWith(text.substring(0, text.indexOf('%'))));
  }

  private static boolean isLookedUp(Tokens tokens, int string, StoredKind kind) {
    String before = nameAt(tokens, string - 2);
    return tokens.kind(string - 1) == TokenKind.OPEN_PAREN
        ? kind.isUsedBy(before)
        : before.equals(StoredKind.TIMER_NAME) && tokens.kind(string - 1) != TokenKind.ASSIGN;
  }

  private static String nameAt(Tokens tokens, int token) {
    return tokens.kind(token) == TokenKind.NAME ? tokens.name(token) : "";
  }
}
