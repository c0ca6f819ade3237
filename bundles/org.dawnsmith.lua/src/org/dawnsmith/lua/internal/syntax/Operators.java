package org.dawnsmith.lua.internal.syntax;

import org.dawnsmith.lua.internal.syntax.Operand.Place;

/** The registers that operators take in a frame. Small and constant operands take none. */
record Operators(Frame frame) {
  private static final int MAX_IMMEDIATE = 128;

  Operand unary(TokenKind operator, Operand operand) {
    frame.read(operand);
    if (operator == TokenKind.NOT) {
      return negate(operand);
    }
    if (operator != TokenKind.LENGTH && operand.isNumeral()) {
      Number folded =
          Numerals.fold(operator, operator == TokenKind.MINUS ? 0L : -1L, (Number) operand.value);
      if (folded != null) {
        return Operand.literal(folded);
      }
    }
    frame.toAnyRegister(operand);
    frame.free(operand);
    return new Operand(Place.RESULT);
  }

  private Operand negate(Operand operand) {
    Operand result;
    if (operand.isKnownFalse() || operand.isKnownTrue()) {
      result =
          Operand.literal(operand.isKnownFalse() ? Operand.Keyword.TRUE : Operand.Keyword.FALSE);
    } else if (operand.place == Place.COMPARISON) {
      result = new Operand(Place.COMPARISON);
    } else {
      frame.test(operand);
      result = new Operand(Place.NEGATION);
    }
    result.jumpsIfTrue = operand.jumpsIfFalse;
    result.jumpsIfFalse = operand.jumpsIfTrue;
    return result;
  }

  /** Goes on if the operand has that truth, and otherwise jumps. */
  void branch(Operand operand, boolean truth) {
    frame.read(operand);
    boolean jumps = !(truth ? operand.isKnownTrue() : operand.isKnownFalse());
    if (jumps && operand.place != Place.COMPARISON && operand.place != Place.NEGATION) {
      frame.test(operand);
    }
    operand.jumpsIfFalse = truth && (jumps || operand.jumpsIfFalse);
    operand.jumpsIfTrue = !truth && (jumps || operand.jumpsIfTrue);
  }

  /** What happens to the left operand before the right one is read. */
  void prepare(TokenKind operator, Operand left) {
    frame.read(left);
    switch (operator) {
      case AND, OR -> branch(left, operator == TokenKind.AND);
      case CONCAT -> frame.toNextRegister(left);
      case EQUAL, NOT_EQUAL -> {
        if (!left.isNumeral()) {
          frame.toConstantOrRegister(left);
        }
      }
      case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> loadUnless(isSmall(left), left);
      default -> loadUnless(left.isNumeral(), left);
    }
  }

  Operand finish(TokenKind operator, Operand left, Operand right) {
    frame.read(right);
    if (left.isNumeral()
        && right.isNumeral()
        && Numerals.fold(operator, (Number) left.value, (Number) right.value)
            instanceof Number folded) {
      return Operand.literal(folded);
    }
    if (operator == TokenKind.AND || operator == TokenKind.OR) {
      right.jumpsIfTrue |= left.jumpsIfTrue;
      right.jumpsIfFalse |= left.jumpsIfFalse;
      return right;
    }
    if (operator == TokenKind.CONCAT) {
      frame.toNextRegister(right);
      frame.free(right);
      return left;
    }
    boolean swap = swaps(operator, left, right);
    Operand first = swap ? right : left;
    Operand second = swap ? left : right;
    loadUnless(fitsInstruction(operator, second, swap), second);
    frame.toAnyRegister(first);
    frame.free(left);
    frame.free(right);
    return new Operand(
        operator.priority() == TokenKind.EQUAL.priority() ? Place.COMPARISON : Place.RESULT);
  }

  /**
   * Only an instruction's second operand can be a constant, so a first one changes sides if it can.
   */
  private static boolean swaps(TokenKind operator, Operand left, Operand right) {
    return switch (operator) {
      case PLUS, TIMES -> left.isNumeral();
      case BIT_AND, BIT_OR, TILDE -> left.isInteger(Long.MIN_VALUE, Long.MAX_VALUE);
      case SHIFT_LEFT -> left.isInteger(1 - MAX_IMMEDIATE, MAX_IMMEDIATE);
      case EQUAL, NOT_EQUAL -> left.place != Place.REGISTER;
      case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> isSmall(left) && !isSmall(right);
      default -> false;
    };
  }

  private boolean fitsInstruction(TokenKind operator, Operand operand, boolean swapped) {
    boolean small = operand.isInteger(1 - MAX_IMMEDIATE, MAX_IMMEDIATE);
    boolean negatable = operand.isInteger(1 - MAX_IMMEDIATE, MAX_IMMEDIATE - 1);
    return switch (operator) {
      case PLUS -> small || isNumericConstant(operand);
      case MINUS -> negatable || isNumericConstant(operand);
      case BIT_AND, BIT_OR, TILDE -> operand.value instanceof Long && isNumericConstant(operand);
      case SHIFT_LEFT -> swapped || negatable;
      case SHIFT_RIGHT -> small;
      case EQUAL, NOT_EQUAL -> isSmall(operand) || frame.toConstant(operand);
      case LESS, LESS_EQUAL, GREATER, GREATER_EQUAL -> isSmall(operand);
      default -> isNumericConstant(operand);
    };
  }

  private boolean isNumericConstant(Operand operand) {
    return operand.isNumeral() && frame.toConstant(operand);
  }

  private static boolean isSmall(Operand operand) {
    return operand.isLiteral()
        && operand.value instanceof Number number
        && Numerals.isWhole(number)
        && number.longValue() > -MAX_IMMEDIATE
        && number.longValue() <= MAX_IMMEDIATE;
  }

  private void loadUnless(boolean fits, Operand operand) {
    if (!fits) {
      frame.toAnyRegister(operand);
    }
  }
}
