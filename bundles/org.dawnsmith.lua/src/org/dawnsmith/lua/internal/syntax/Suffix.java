package org.dawnsmith.lua.internal.syntax;

import java.util.List;

/** One link of a {@link Expr.Chain}. */
public sealed interface Suffix {
  /** Stands for the token of a name that the text lacks. */
  int MISSING = -1;

  /** The token that it starts with. */
  int first();

  /**
   * A dot and a name; or a colon and a name, and then a call follows unless a function is being
   * declared.
   */
  record Field(int first, int name, boolean colon) implements Suffix {}

  record Index(int first, Expr key) implements Suffix {}

  /**
   * @param closed whether the text has all of the call
   */
  record Call(int first, int last, List<Expr> arguments, boolean closed) implements Suffix {}
}
