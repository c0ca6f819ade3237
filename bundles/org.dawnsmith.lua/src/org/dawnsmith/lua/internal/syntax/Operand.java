package org.dawnsmith.lua.internal.syntax;

import org.eclipse.jdt.annotation.Nullable;

/** Where Lua's compiler has the value of an expression that it has not put in a register yet. */
final class Operand {
  /** The constants that are neither numbers nor strings. */
  enum Keyword {
    NIL,
    TRUE,
    FALSE
  }

  enum Place {
    /** Known, and nowhere yet. */
    LITERAL,
    /** A constant local, which counts as a literal only once it has been read. */
    NAMED_LITERAL,
    /**
     * In the function's table of constants, near enough its start to be named by an instruction.
     */
    CONSTANT,
    /** Also a local variable. */
    REGISTER,
    UPVALUE,
    /** A field of what is in a register or an upvalue. */
    FIELD,
    /** The result of an instruction that can put it in any register. */
    RESULT,
    NEGATION,
    COMPARISON,
    /** Any number of values, from a register on. */
    CALL,
    VARARG
  }

  static final int NONE = -1;

  Place place;
  Object value = Keyword.NIL;

  /** For a field, the register of its table. */
  int register = NONE;

  int keyRegister = NONE;

  /** The variable that it is; for a field of an upvalue, that upvalue. */
  @Nullable Local variable;

  /** Whether an {@code or} or an {@code and} can jump past it with another value. */
  boolean jumpsIfTrue;

  boolean jumpsIfFalse;

  Operand(Place place) {
    this.place = place;
  }

  static Operand literal(Object value) {
    var operand = new Operand(Place.LITERAL);
    operand.value = value;
    return operand;
  }

  boolean hasJumps() {
    return jumpsIfTrue || jumpsIfFalse;
  }

  boolean isLiteral() {
    return place == Place.LITERAL && !hasJumps();
  }

  boolean isNumeral() {
    return isLiteral() && value instanceof Number;
  }

  boolean isInteger(long lowest, long highest) {
    return isLiteral() && value instanceof Long number && number >= lowest && number <= highest;
  }

  boolean isKnownFalse() {
    return place == Place.LITERAL && (value == Keyword.NIL || value == Keyword.FALSE);
  }

  boolean isKnownTrue() {
    return (place == Place.LITERAL || place == Place.CONSTANT) && !isKnownFalse();
  }

  boolean isMultiple() {
    return place == Place.CALL || place == Place.VARARG;
  }
}
