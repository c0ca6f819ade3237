package org.dawnsmith.lua.internal.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.lua.internal.syntax.Operand.Place;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds where Lua's compiler runs out of registers or upvalues. Both depend on which constants it
 * folds and which it can name in an instruction, so this follows its allocation without emitting
 * code.
 */
final class FrameCheck {
  private static final int LIST_BATCH = 50;
  private static final int MAX_CLOSURES = (1 << 17) - 1;
  private static final int ITERATOR_CALL = 3;
  private static final Object ENVIRONMENT = "_ENV";

  private final Cursor cursor;
  private final Map<Object, Integer> constantIndexes = new HashMap<>();
  private final List<Frame> frames = new ArrayList<>();
  private final int[] registers;

  /** The values of the locals that are compile-time constants, and so take no room. */
  private final @Nullable Object[] constants;

  private Frame frame;

  /** The token that Lua's parser would have got to. */
  private int at;

  FrameCheck(Cursor cursor, int localCount) {
    this.cursor = cursor;
    registers = new int[localCount];
    constants = new @Nullable Object[localCount];
    frame = open();
  }

  void file(List<Stat> body) {
    frame.upvalues.add(ENVIRONMENT);
    statements(body);
  }

  private Frame open() {
    frames.add(
        new Frame(
            constantIndexes,
            () -> cursor.failAt(at, "the function or expression needs too many registers")));
    return frames.getLast();
  }

  private void statements(List<Stat> body) {
    for (Stat statement : body) {
      int locals = frame.locals;
      statement(statement);
      if (!(statement instanceof Stat.Declare)) {
        frame.locals = locals;
      }
      frame.used = frame.locals;
    }
  }

  private void statement(Stat statement) {
    switch (statement) {
      case Stat.Declare declare -> declare(declare);
      case Stat.Assign assign -> assign(assign);
      case Stat.Evaluate call -> expression(call.expression());
      case Stat.Return returned -> {
        if (returned.values().size() == 1) {
          frame.toAnyRegister(list(returned.values()));
        } else {
          push(returned.values());
        }
      }
      case Stat.Block block -> {
        if (block.condition() instanceof Expr condition) {
          new Operators(frame).branch(expression(condition), true);
        }
        frame.used = frame.locals;
        statements(block.body());
      }
      case Stat.Repeat loop -> {
        statements(loop.body());
        new Operators(frame).branch(expression(loop.condition()), true);
      }
      case Stat.For loop -> loop(loop);
    }
  }

  private void loop(Stat.For loop) {
    int state =
        loop.numeric() ? StatementParser.NUMERIC_LOOP_STATE : StatementParser.GENERIC_LOOP_STATE;
    if (loop.numeric()) {
      loop.values().forEach(value -> frame.toNextRegister(expression(value)));
    } else {
      push(loop.values());
    }
    frame.used = frame.locals;
    frame.reserve(state);
    frame.require(loop.numeric() ? 0 : ITERATOR_CALL);
    frame.locals += state;
    at = loop.start();
    activate(loop.variables());
    statements(loop.body());
  }

  private void declare(Stat.Declare declare) {
    List<Local> locals = declare.locals();
    if (!declare.values().isEmpty()) {
      Operand last = list(declare.values());
      frame.read(last);
      if (locals.size() == declare.values().size()
          && locals.getLast().isConstant()
          && last.isLiteral()) {
        constants[locals.getLast().id()] = last.value;
        locals = locals.subList(0, locals.size() - 1);
      } else {
        frame.toNextRegister(last);
      }
    }
    at = declare.last() + 1;
    activate(locals);
  }

  private void activate(List<Local> locals) {
    frame.used = frame.locals;
    frame.reserve(locals.size());
    for (Local local : locals) {
      registers[local.id()] = frame.locals++;
    }
  }

  private void assign(Stat.Assign assign) {
    var targets = new ArrayList<Operand>(2);
    for (Expr target : assign.targets()) {
      Operand operand = expression(target);
      if (operand.place != Place.FIELD) {
        copyIfIndexedBy(targets, operand);
      }
      targets.add(operand);
    }
    int base = frame.used;
    Operand last = list(assign.values());
    if (targets.size() == assign.values().size()) {
      if (last.isMultiple()) {
        frame.read(last);
      }
      frame.store(targets.getLast(), last);
    } else {
      frame.toNextRegister(last);
      frame.reserve(base + targets.size() - frame.used);
    }
  }

  /** In {@code t[i], i = ...} the earlier target needs the variable's old value. */
  private void copyIfIndexedBy(List<Operand> earlier, Operand variable) {
    boolean conflict = false;
    for (Operand target : earlier) {
      if (target.place != Place.FIELD) {
        continue;
      }
      if (variable.place == Place.UPVALUE
          ? target.register == Operand.NONE && target.variable == variable.variable
          : target.register == variable.register) {
        conflict = true;
        target.register = frame.used;
      }
      if (variable.place == Place.REGISTER && target.keyRegister == variable.register) {
        conflict = true;
        target.keyRegister = frame.used;
      }
    }
    frame.reserve(conflict ? 1 : 0);
  }

  /** Puts all but the last in registers. */
  private Operand list(List<Expr> values) {
    Operand operand = expression(values.getFirst());
    for (int i = 1; i < values.size(); i++) {
      at = values.get(i).first();
      frame.toNextRegister(operand);
      operand = expression(values.get(i));
    }
    return operand;
  }

  private void push(List<Expr> values) {
    if (!values.isEmpty()) {
      frame.toNextRegister(list(values));
    }
  }

  private Operand expression(Expr expression) {
    Operand result =
        switch (expression) {
          case Expr.Chain chain -> chain(chain);
          case Expr.Name name -> name(name);
          case Expr.Literal literal -> literal(literal.first());
          case Expr.Operation operation -> operation(operation);
          case Expr.Table table -> table(table);
          case Expr.Function function -> function(function);
          case Expr.Unary unary ->
              new Operators(frame).unary(unary.operator(), expression(unary.operand()));
          case Expr.Paren paren -> {
            Operand inner = expression(paren.inner());
            frame.read(inner);
            yield inner;
          }
          case Expr.Vararg vararg -> new Operand(Place.VARARG);
          case Expr.Missing missing -> new Operand(Place.RESULT);
        };
    at = expression.last() + 1;
    return result;
  }

  private Operand literal(int token) {
    return Operand.literal(
        switch (cursor.tokens().kind(token)) {
          case NIL -> Operand.Keyword.NIL;
          case TRUE -> Operand.Keyword.TRUE;
          case FALSE -> Operand.Keyword.FALSE;
          default -> cursor.tokens().value(token);
        });
  }

  private Operand name(Expr.Name name) {
    at = name.first() + 1;
    if (name.local() != null || name.name().equals(ENVIRONMENT)) {
      return variable(name.local());
    }
    Operand environment = variable(name.environment());
    frame.toTable(environment);
    frame.index(environment, Operand.literal(name.name()));
    return environment;
  }

  /** Null stands for the file's own {@code _ENV}. */
  private Operand variable(@Nullable Local local) {
    if (local != null && constants[local.id()] instanceof Object constant) {
      var named = new Operand(Place.NAMED_LITERAL);
      named.value = constant;
      return named;
    }
    int depth = local == null ? 0 : local.depth();
    var operand = new Operand(depth == frames.size() ? Place.REGISTER : Place.UPVALUE);
    operand.variable = local;
    if (local != null && operand.place == Place.REGISTER) {
      operand.register = registers[local.id()];
    }
    for (int inner = frames.size() - 1;
        inner >= depth && frames.get(inner).upvalues.add(local == null ? ENVIRONMENT : local);
        inner--) {
      if (frames.get(inner).upvalues.size() > Frame.MAX_OPERAND) {
        cursor.failAt(at, "too many upvalues (limit is " + Frame.MAX_OPERAND + ") in one function");
      }
    }
    return operand;
  }

  private Operand operation(Expr.Operation operation) {
    var operators = new Operators(frame);
    Operand result = expression(operation.head());
    for (Expr.Step step : operation.steps()) {
      at = step.operand().first();
      operators.prepare(step.operator(), result);
      result = operators.finish(step.operator(), result, expression(step.operand()));
    }
    return result;
  }

  private Operand chain(Expr.Chain chain) {
    Operand result = expression(chain.head());
    boolean method = false;
    for (Suffix suffix : chain.suffixes()) {
      at = suffix.first();
      boolean calls = suffix != chain.suffixes().getLast();
      switch (suffix) {
        case Suffix.Field field when field.colon() && calls -> method(result, field);
        case Suffix.Field field -> {
          frame.toTable(result);
          at += 2;
          frame.index(result, key(field));
        }
        case Suffix.Index index -> {
          frame.toTable(result);
          frame.index(result, key(index.key()));
        }
        case Suffix.Call call -> call(result, call, method);
      }
      method = suffix instanceof Suffix.Field field && field.colon();
    }
    return result;
  }

  private Operand key(Suffix.Field field) {
    return Operand.literal(
        field.name() == Suffix.MISSING ? "" : cursor.tokens().value(field.name()));
  }

  private Operand key(Expr expression) {
    Operand key = expression(expression);
    if (key.hasJumps()) {
      frame.toAnyRegister(key);
    }
    frame.read(key);
    at++;
    return key;
  }

  private void method(Operand receiver, Suffix.Field field) {
    at += 2;
    frame.toAnyRegister(receiver);
    frame.free(receiver);
    receiver.register = frame.used;
    frame.reserve(2);
    Operand key = key(field);
    frame.toConstantOrRegister(key);
    frame.free(key);
  }

  private void call(Operand callee, Suffix.Call call, boolean method) {
    if (!method) {
      frame.toNextRegister(callee);
    }
    if (!call.arguments().isEmpty()) {
      Operand last = list(call.arguments());
      at = last.isMultiple() ? at : call.last() + 1;
      frame.toNextRegister(last);
    }
    callee.place = Place.CALL;
    frame.used = callee.register + 1;
  }

  private Operand table(Expr.Table table) {
    at = table.first();
    Operand result = nextRegister();
    Operand waiting = null;
    int batch = 0;
    for (Expr.Item item : table.items()) {
      Expr key = item.key();
      if (waiting != null) {
        at++;
        frame.toNextRegister(waiting);
        frame.used = ++batch % LIST_BATCH == 0 ? result.register + 1 : frame.used;
      }
      if (key == null) {
        waiting = expression(item.value());
      } else {
        waiting = null;
        namedItem(result.register, key, item.value());
      }
    }
    if (waiting != null) {
      at = table.last() + 1;
      frame.toNextRegister(waiting);
    }
    frame.used = result.register + 1;
    return result;
  }

  private void namedItem(int table, Expr key, Expr value) {
    int used = frame.used;
    var field = new Operand(Place.REGISTER);
    field.register = table;
    Operand index = key(key);
    at = value.first();
    frame.index(field, index);
    frame.store(field, expression(value));
    frame.used = used;
  }

  private Operand function(Expr.Function function) {
    if (++frame.closures > MAX_CLOSURES) {
      cursor.failAt(
          function.first(), "too many functions (limit is " + MAX_CLOSURES + ") in one function");
    }
    frame = open();
    at = function.last();
    activate(function.parameters());
    statements(function.body());
    frames.removeLast();
    frame = frames.getLast();
    at = function.last() + 1;
    return nextRegister();
  }

  private Operand nextRegister() {
    var operand = new Operand(Place.RESULT);
    frame.toNextRegister(operand);
    return operand;
  }
}
