package org.dawnsmith.lua.internal.syntax;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An expression, from its first token to its last. What Lua reads in a loop is a list here, so a
 * tree is never deeper than Lua's limit on nesting and can be walked by recursion.
 */
public sealed interface Expr {
  int first();

  default int last() {
    return first();
  }

  /** Stands where the text lacks an expression. */
  record Missing(int first) implements Expr {
    @Override
    public int last() {
      return first - 1;
    }
  }

  /** A number, a string, a boolean or nil. */
  record Literal(int first) implements Expr {}

  record Vararg(int first) implements Expr {}

  /**
   * @param local null for a global
   * @param environment for a global, the local {@code _ENV} that it is a field of, if any
   */
  record Name(int first, String name, @Nullable Local local, @Nullable Local environment)
      implements Expr {}

  record Paren(int first, int last, Expr inner) implements Expr {}

  record Unary(int first, int last, TokenKind operator, Expr operand) implements Expr {}

  /** Operators applied from left to right, each to the result so far. */
  record Operation(int first, int last, Expr head, List<Step> steps) implements Expr {}

  record Step(TokenKind operator, Expr operand) {}

  /** Fields, indexes and calls, applied from left to right. */
  record Chain(int first, int last, Expr head, List<Suffix> suffixes) implements Expr {}

  /**
   * @param name as it is declared, such as {@code M.new}; empty for an anonymous one
   */
  record Function(
      int first,
      int last,
      String name,
      boolean method,
      List<Local> parameters,
      boolean vararg,
      List<Stat> body)
      implements Expr {}

  record Table(int first, int last, List<Item> items) implements Expr {}

  /**
   * @param key null in the list part; for {@code name = value}, a literal at the name's token
   */
  record Item(@Nullable Expr key, Expr value) {}
}
