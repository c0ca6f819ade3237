package org.dawnsmith.lua.internal.flow;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;

/** The names in one text, by what it does with them. It does not change once it is made. */
public final class Vocabulary {
  /** The fields of its constructors and those that it assigns to. */
  final Set<String> keys = new HashSet<>();

  /** The fields that it assigns to in tables that may come from elsewhere. */
  final Set<String> strayWrites = new HashSet<>();

  final Set<String> functions = new HashSet<>();
  final Set<String> reads = new HashSet<>();
  final Set<String> calls = new HashSet<>();
  final Set<String> strings = new HashSet<>();

  /** The strings that start or end a concatenation. */
  final Set<String> prefixes = new HashSet<>();

  final Set<String> suffixes = new HashSet<>();
  final Set<String> globals = new HashSet<>();
  final Map<StoredKind, StoredNames> stored = new EnumMap<>(StoredKind.class);
  private final Set<String> modules = new HashSet<>();

  private Vocabulary() {}

  public static Vocabulary of(Chunk chunk) {
    var words = new Vocabulary();
    Tokens tokens = chunk.tokens();
    var ownTables = new HashSet<Integer>();
    boolean usesEnvironment = false;
    for (Expr.Name name : chunk.names()) {
      usesEnvironment |= name.name().equals("_G") || name.name().equals("_ENV");
      if (name.local() instanceof Local local && holdsOwnTable(tokens, local)) {
        ownTables.add(name.first());
      }
    }
    for (int token = 0; token < tokens.count(); token++) {
      if (tokens.kind(token) == TokenKind.NAME) {
        words.name(tokens, token, ownTables);
      } else if (tokens.kind(token) == TokenKind.STRING) {
        words.string(tokens, token);
      }
    }
    for (String field : chunk.fieldWrites().keySet()) {
      if (words.keys.add(field)) {
        words.strayWrites.add(field);
      }
    }
    for (StoredKind kind : StoredKind.values()) {
      words.stored.put(kind, StoredNames.in(tokens, kind));
    }
    words.globals.addAll(chunk.globalWrites());
    if (usesEnvironment) {
      words.globals.addAll(words.strayWrites);
      words.globals.addAll(words.strings);
    }
    return words;
  }

  /** The modules that it requires by a literal name. */
  public Set<String> modules() {
    return modules;
  }

  private static boolean holdsOwnTable(Tokens tokens, Local local) {
    return !local.isReassigned()
        && tokens.kind(local.token() - 1) == TokenKind.LOCAL
        && tokens.kind(local.token() + 1) == TokenKind.ASSIGN
        && tokens.kind(local.token() + 2) == TokenKind.OPEN_BRACE;
  }

  private void name(Tokens tokens, int token, Set<Integer> ownTables) {
    String name = tokens.name(token);
    TokenKind before = tokens.kind(token - 1);
    boolean assigned = tokens.kind(token + 1) == TokenKind.ASSIGN;
    boolean declared = tokens.kind(token + 1) == TokenKind.OPEN_PAREN && isDeclared(tokens, token);
    if (declared || assigned && tokens.kind(token + 2) == TokenKind.FUNCTION) {
      functions.add(name);
    }
    if (!isSeparator(before)) {
      if (assigned
          && (before == TokenKind.OPEN_BRACE
              || before == TokenKind.COMMA
              || before == TokenKind.SEMICOLON)) {
        keys.add(name);
      }
    } else if (assigned || declared) {
      keys.add(name);
      if (!ownTables.contains(token - 2)) {
        strayWrites.add(name);
      }
    } else {
      reads.add(name);
      if (tokens.kind(token + 1) == TokenKind.OPEN_PAREN
          || tokens.kind(token + 1) == TokenKind.OPEN_BRACE) {
        calls.add(name);
      }
    }
  }

  private static boolean isDeclared(Tokens tokens, int name) {
    int first = name;
    while (isSeparator(tokens.kind(first - 1))) {
      first -= 2;
    }
    return tokens.kind(first - 1) == TokenKind.FUNCTION;
  }

  private static boolean isSeparator(TokenKind kind) {
    return kind == TokenKind.DOT || kind == TokenKind.COLON;
  }

  private void string(Tokens tokens, int token) {
    String text = tokens.name(token);
    strings.add(text);
    boolean continued = tokens.kind(token + 1) == TokenKind.CONCAT;
    boolean continues = tokens.kind(token - 1) == TokenKind.CONCAT;
    if (text.length() > 1 && continued != continues) {
      (continued ? prefixes : suffixes).add(text);
    }
    int callee = tokens.kind(token - 1) == TokenKind.OPEN_PAREN ? token - 2 : token - 1;
    if (!continued
        && tokens.kind(callee) == TokenKind.NAME
        && tokens.name(callee).equals("require")) {
      modules.add(text);
    }
  }
}
