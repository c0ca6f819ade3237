package org.dawnsmith.lua.internal.syntax;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/** A statement. Jumps and labels leave nothing in the tree. */
public sealed interface Stat {
  /** Also a {@code local function}. */
  record Declare(List<Local> locals, List<Expr> values) implements Stat {}

  /** Also a {@code function} statement. */
  record Assign(List<Expr> targets, List<Expr> values) implements Stat {}

  /** A call; in a broken text, any expression that stands alone. */
  record Evaluate(Expr expression) implements Stat {}

  record Return(List<Expr> values) implements Stat {}

  /**
   * A {@code do}, a {@code while} or one arm of an {@code if}.
   *
   * @param condition tested before the body
   */
  record Block(@Nullable Expr condition, List<Stat> body) implements Stat {}

  record Repeat(List<Stat> body, Expr condition) implements Stat {}

  record For(List<Local> variables, List<Expr> values, List<Stat> body) implements Stat {}
}
