package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.lua.internal.syntax.Operand.Place;

/** The registers and constants of one function, handed out as Lua's compiler does it. */
final class Frame {
  /** The most that an 8-bit operand can name. */
  static final int MAX_OPERAND = 255;

  private static final int MAX_SHORT_STRING = 40;
  private static final int MAX_IMMEDIATE_LOAD = 1 << 16;

  final Set<Object> upvalues = new HashSet<>();

  /** The registers that locals hold. */
  int locals;

  int used;
  int closures;

  private final List<Object> constants = new ArrayList<>();
  private final Map<Object, Integer> constantIndexes;
  private final Runnable overflow;

  /**
   * @param constantIndexes Lua has one such cache for all the functions of a file, so a nested
   *     function can make its parent store a constant twice
   */
  Frame(Map<Object, Integer> constantIndexes, Runnable overflow) {
    this.constantIndexes = constantIndexes;
    this.overflow = overflow;
  }

  void require(int more) {
    if (used + more >= MAX_OPERAND) {
      overflow.run();
    }
  }

  void reserve(int count) {
    require(count);
    used += count;
  }

  void free(Operand operand) {
    if (operand.place == Place.REGISTER) {
      free(operand.register);
    }
  }

  private void free(int register) {
    if (register >= locals) {
      used--;
    }
  }

  /** Turns a variable or a call into one value. */
  void read(Operand operand) {
    switch (operand.place) {
      case FIELD -> {
        free(operand.register);
        free(operand.keyRegister);
        operand.place = Place.RESULT;
      }
      case UPVALUE, VARARG -> operand.place = Place.RESULT;
      case NAMED_LITERAL -> operand.place = Place.LITERAL;
      case CALL -> operand.place = Place.REGISTER;
      default -> {}
    }
  }

  void toRegister(Operand operand, int register) {
    load(operand, register);
    operand.jumpsIfTrue = false;
    operand.jumpsIfFalse = false;
  }

  private void load(Operand operand, int register) {
    read(operand);
    boolean immediate =
        operand.value instanceof Operand.Keyword
            || operand.value instanceof Number number
                && Numerals.isWhole(number)
                && number.longValue() > -MAX_IMMEDIATE_LOAD
                && number.longValue() <= MAX_IMMEDIATE_LOAD;
    if (operand.place == Place.LITERAL && !immediate) {
      indexOf(operand.value);
    }
    operand.place = Place.REGISTER;
    operand.register = register;
  }

  void toNextRegister(Operand operand) {
    read(operand);
    free(operand);
    reserve(1);
    toRegister(operand, used - 1);
  }

  void toAnyRegister(Operand operand) {
    read(operand);
    if (operand.place != Place.REGISTER || operand.hasJumps()) {
      toNextRegister(operand);
    }
  }

  /** Loads a value for one instruction that tests it. */
  void test(Operand operand) {
    if (operand.place != Place.REGISTER) {
      reserve(1);
      load(operand, used - 1);
    }
    free(operand);
  }

  boolean toConstant(Operand operand) {
    if (operand.isLiteral() && indexOf(operand.value) <= MAX_OPERAND) {
      operand.place = Place.CONSTANT;
    }
    return operand.place == Place.CONSTANT && !operand.hasJumps();
  }

  void toConstantOrRegister(Operand operand) {
    if (!toConstant(operand)) {
      toAnyRegister(operand);
    }
  }

  /** Readies a table for being indexed. */
  void toTable(Operand operand) {
    if (operand.place != Place.UPVALUE || operand.hasJumps()) {
      toAnyRegister(operand);
    }
  }

  /** Turns the table into its field. */
  void index(Operand table, Operand key) {
    boolean named =
        key.isLiteral()
            && key.value instanceof String name
            && toConstant(key)
            && name.length() <= MAX_SHORT_STRING;
    if (table.place == Place.UPVALUE && !named) {
      toAnyRegister(table);
    }
    table.keyRegister = Operand.NONE;
    if (!named && !key.isInteger(0, MAX_OPERAND)) {
      toAnyRegister(key);
      table.keyRegister = key.register;
    }
    table.place = Place.FIELD;
  }

  void store(Operand target, Operand value) {
    if (target.place == Place.REGISTER) {
      free(value);
      toRegister(value, target.register);
      return;
    }
    if (target.place == Place.UPVALUE) {
      toAnyRegister(value);
    } else {
      toConstantOrRegister(value);
    }
    free(value);
  }

  private int indexOf(Object constant) {
    Integer known = constantIndexes.get(constant);
    if (known != null && known < constants.size() && constants.get(known).equals(constant)) {
      return known;
    }
    constantIndexes.put(constant, constants.size());
    constants.add(constant);
    return constants.size() - 1;
  }
}
