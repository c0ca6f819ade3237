package org.dawnsmith.lua.internal.flow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Stat;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.FunctionResult;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Goes through a text and notes the value of every name; again, if it calls its own functions
 * before their results are known. It ignores control flow: what is assigned only once is traced,
 * and what may change is a guess.
 */
public final class Evaluator {
  /** Keeps a chain of doubling concatenations from filling the memory. */
  private static final int MAX_JOINED = 1024;

  private static final int MAX_PASSES = 2;

  private final Analysis facts;
  private final Tokens tokens;
  private final FieldAccess fields;
  private final Closures closures;
  private final Results results;
  private final Conventions conventions;

  /** What the body that is being evaluated returns. */
  private final List<Expr> returns = new ArrayList<>();

  private boolean inFunction;

  /** The last token of the call statement that is being evaluated. */
  private int statementEnd;

  /** What a file is to the game. */
  public enum Role {
    CONTROLLER,
    MODULE,
    SDK,
    /** Runs outside the game, in stock Lua. */
    TEST
  }

  private Evaluator(
      Analysis facts,
      Role role,
      Surroundings surroundings,
      Map<Integer, FunctionResult> functionResults) {
    this.facts = facts;
    tokens = facts.tokens();
    // The passes share their results, and so the tables in them.
    fields = new FieldAccess(facts, role == Role.SDK, functionResults);
    conventions = new Conventions(facts, surroundings);
    closures = new Closures(facts, surroundings, conventions, functionResults);
    results = new Results(facts, surroundings, closures);
  }

  public static Analysis evaluate(Path file, Chunk chunk, Role role, Surroundings surroundings) {
    var functionResults = new HashMap<Integer, FunctionResult>();
    MissionApi api = role == Role.TEST ? surroundings.api().forTests() : surroundings.api();
    for (int pass = 1; ; pass++) {
      var facts = new Analysis(file, chunk, new MemberLookup(api));
      var evaluator = new Evaluator(facts, role, surroundings, functionResults);
      surroundings.controller().ifPresent(evaluator::learnFrom);
      evaluator.run(role);
      if (pass == MAX_PASSES || !evaluator.closures.wouldGainFromAnotherPass()) {
        return facts;
      }
    }
  }

  private void learnFrom(ModuleExports controller) {
    controller.globals().entrySet().stream()
        .filter(global -> !global.getValue().location().file().equals(facts.file()))
        .forEach(global -> facts.globals.put(global.getKey(), global.getValue()));
    facts.writtenFields.addAll(controller.writtenFields());
  }

  private void run(Role role) {
    statements(facts.chunk().body());
    for (Value returned : facts.returned) {
      if (role == Role.CONTROLLER && returned.likely() instanceof TableValue program) {
        closures.calledByGame(program);
      }
    }
    inFunction = true;
    closures.evaluateAll(
        body -> {
          returns.clear();
          statements(body);
          return returns;
        });
  }

  private void statements(List<Stat> body) {
    for (Stat statement : body) {
      switch (statement) {
        case Stat.Declare declare -> declare(declare);
        case Stat.Assign assign -> assign(assign);
        case Stat.Evaluate call -> {
          statementEnd = call.expression().last();
          expression(call.expression());
        }
        case Stat.Return returned -> returned(returned.values());
        case Stat.Block block -> {
          if (block.condition() instanceof Expr condition) {
            test(condition);
          }
          statements(block.body());
        }
        case Stat.Repeat loop -> {
          statements(loop.body());
          test(loop.condition());
        }
        case Stat.For loop -> {
          loop.values().forEach(this::expression);
          loop.variables().forEach(variable -> bind(variable, Value.UNKNOWN));
          statements(loop.body());
        }
      }
    }
  }

  private void test(Expr condition) {
    facts.probe(condition);
    expression(condition);
  }

  private void returned(List<Expr> values) {
    values.forEach(value -> named(value, inFunction ? "" : TokenKind.RETURN.text()));
    if (!inFunction) {
      facts.returned.add(values.isEmpty() ? Value.Plain.NIL : facts.of(values.getFirst()));
    } else if (!values.isEmpty()) {
      returns.add(values.getFirst());
    }
  }

  private void declare(Stat.Declare declare) {
    List<Local> locals = declare.locals();
    List<Expr> values = declare.values();
    for (int i = 0; i < Math.max(locals.size(), values.size()); i++) {
      Value value =
          i < values.size()
              ? named(values.get(i), i < locals.size() ? locals.get(i).name() : "")
              : Value.UNKNOWN;
      if (i < locals.size()) {
        bind(locals.get(i), value);
      }
      if (i < locals.size() && i < values.size()) {
        facts.initialisers.put(locals.get(i), values.get(i));
        if (values.get(i) instanceof Expr.Function) {
          closures.heldBy(value, locals.get(i));
        }
      }
    }
  }

  private void bind(Local local, Value value) {
    facts.bind(local, value);
    facts.note(local.token(), value, facts.locate(local.token()));
  }

  private void assign(Stat.Assign assign) {
    List<Expr> targets = assign.targets();
    List<Expr> values = assign.values();
    for (int i = 0; i < values.size(); i++) {
      named(
          values.get(i),
          i < targets.size() && values.get(i) instanceof Expr.Function
              ? tokens.source(targets.get(i).first(), targets.get(i).last())
              : "");
    }
    for (int i = 0; i < targets.size(); i++) {
      store(targets.get(i), i < values.size() ? facts.of(values.get(i)) : Value.UNKNOWN);
    }
  }

  private void store(Expr target, Value value) {
    switch (target) {
      case Expr.Name name when name.local() instanceof Local local -> {
        if (facts.of(local) == Value.UNKNOWN) {
          facts.bind(local, value);
        }
        name(name);
      }
      case Expr.Name name -> fields.assign(environment(name), name.name(), name.first(), value);
      case Expr.Chain chain ->
          storeField(chain(chain, chain.suffixes().size() - 1), chain.suffixes().getLast(), value);
      default -> expression(target);
    }
  }

  private void storeField(Value owner, Suffix suffix, Value value) {
    closures.storedIn(value, owner);
    facts.note(suffix.first(), owner, null);
    if (suffix instanceof Suffix.Field field && field.name() != Suffix.MISSING) {
      fields.assign(owner, tokens.name(field.name()), field.name(), value);
    } else if (suffix instanceof Suffix.Index index
        && expression(index.key()) instanceof Value.Constant key
        && index.key() instanceof Expr.Literal) {
      fields.assign(owner, key.value(), index.key().first(), value);
    } else {
      fields.release(owner);
    }
  }

  private Value named(Expr expression, String name) {
    if (expression instanceof Expr.Function function) {
      Value value = closures.define(function, name);
      facts.note(expression, value);
      return value;
    }
    return expression(expression);
  }

  private Value expression(Expr expression) {
    Value value =
        switch (expression) {
          case Expr.Chain chain -> chain(chain, chain.suffixes().size());
          case Expr.Name name -> name(name);
          case Expr.Literal literal -> literal(literal.first());
          case Expr.Operation operation -> operation(operation);
          case Expr.Table table -> table(table);
          case Expr.Function function -> closures.define(function, "");
          case Expr.Unary unary -> unary(unary);
          case Expr.Paren paren -> expression(paren.inner());
          case Expr.Vararg vararg -> Value.UNKNOWN;
          case Expr.Missing missing -> Value.UNKNOWN;
        };
    facts.note(expression, value);
    return value;
  }

  private Value literal(int token) {
    TokenKind kind = tokens.kind(token);
    Value value =
        switch (kind) {
          case NIL -> Value.Plain.NIL;
          case TRUE, FALSE -> new Value.Constant(kind == TokenKind.TRUE);
          default -> new Value.Constant(tokens.value(token));
        };
    facts.note(token, value, null);
    return value;
  }

  private Value name(Expr.Name name) {
    Local local = name.local();
    if (local == null) {
      return fields.read(environment(name), name.name(), name.first(), Analysis.Use.READ);
    }
    facts.note(name.first(), facts.of(local), facts.locate(local.token()));
    return facts.of(local);
  }

  private static Value environment(Expr.Name global) {
    return global.environment() == null ? MemberLookup.GLOBALS : Value.UNKNOWN;
  }

  private Value unary(Expr.Unary unary) {
    if (unary.operator() == TokenKind.NOT) {
      facts.probe(unary.operand());
    }
    Number number = expression(unary.operand()).number().orElse(null);
    if (number == null || unary.operator() != TokenKind.MINUS) {
      return Value.UNKNOWN;
    }
    return number instanceof Long whole
        ? new Value.Constant(-whole)
        : new Value.Constant(-number.doubleValue());
  }

  private Value operation(Expr.Operation operation) {
    Expr previous = operation.head();
    Value left = expression(previous);
    for (Expr.Step step : operation.steps()) {
      Value right = expression(step.operand());
      TokenKind operator = step.operator();
      boolean compares = operator == TokenKind.EQUAL || operator == TokenKind.NOT_EQUAL;
      if (operator == TokenKind.AND
          || operator == TokenKind.OR
          || compares && right == Value.Plain.NIL) {
        facts.probe(previous);
      } else if (compares && left == Value.Plain.NIL) {
        facts.probe(step.operand());
      }
      if (compares && previous == operation.head()) {
        facts.comparisons.add(new Analysis.Comparison(previous, left, step.operand(), right));
      }
      left =
          switch (operator) {
            case OR -> (left instanceof Value.Plain ? right : left).asGuess();
            case AND -> right.asGuess();
            case CONCAT -> join(left, right);
            default -> Value.UNKNOWN;
          };
      previous = step.operand();
    }
    return left;
  }

  private static Value join(Value left, Value right) {
    return left.string()
        .flatMap(start -> right.string().map(start::concat))
        .filter(text -> text.length() <= MAX_JOINED)
        .<Value>map(Value.Constant::new)
        .orElse(Value.UNKNOWN);
  }

  private Value table(Expr.Table syntax) {
    TableValue table = fields.newTable();
    long position = 0;
    for (Expr.Item item : syntax.items()) {
      Expr key = item.key();
      if (key == null) {
        fields.initialise(table, ++position, item.value().first(), expression(item.value()));
      } else if (expression(key) instanceof Value.Constant constant) {
        Value value = named(item.value(), constant.value().toString());
        fields.initialise(table, constant.value(), key.last(), value);
        closures.storedIn(value, table);
        if (key instanceof Expr.Literal) {
          facts.note(key.first(), value, facts.locate(key.first()));
        }
      } else {
        expression(item.value());
        table.open();
      }
    }
    return table;
  }

  /** The value after that many of the suffixes. */
  private Value chain(Expr.Chain chain, int count) {
    Value value = expression(chain.head());
    Value owner = Value.UNKNOWN;
    Suffix.Field last = null;
    for (int i = 0; i < count; i++) {
      Suffix suffix = chain.suffixes().get(i);
      // The name of a method may tell what it is called on.
      Value before =
          value == Value.UNKNOWN
                  && suffix instanceof Suffix.Field method
                  && method.colon()
                  && method.name() != Suffix.MISSING
              ? conventions.ownerOf(tokens.name(method.name())).asGuess()
              : value;
      if (!(suffix instanceof Suffix.Call)) {
        facts.note(suffix.first(), before, null);
      }
      value =
          switch (suffix) {
            case Suffix.Field field ->
                field.name() == Suffix.MISSING
                    ? Value.UNKNOWN
                    : fields.read(before, tokens.name(field.name()), field.name(), useOf(chain, i));
            case Suffix.Index index -> index(before, index.key());
            case Suffix.Call call -> call(before, owner, last, chain, call);
          };
      owner = before;
      last = suffix instanceof Suffix.Field field ? field : null;
    }
    return value;
  }

  private static Analysis.Use useOf(Expr.Chain chain, int index) {
    List<Suffix> suffixes = chain.suffixes();
    if (index + 1 == suffixes.size() || !(suffixes.get(index + 1) instanceof Suffix.Call)) {
      return Analysis.Use.READ;
    }
    return suffixes.get(index) instanceof Suffix.Field field && field.colon()
        ? Analysis.Use.METHOD_CALL
        : Analysis.Use.CALL;
  }

  private Value index(Value owner, Expr key) {
    if (expression(key) instanceof Value.Constant constant) {
      return fields.read(
          owner,
          constant.value(),
          key instanceof Expr.Literal ? key.first() : Suffix.MISSING,
          Analysis.Use.READ);
    }
    return Value.UNKNOWN;
  }

  private Value call(
      Value callee, Value owner, Suffix.@Nullable Field field, Expr.Chain chain, Suffix.Call call) {
    boolean colon = field != null && field.colon();
    var arguments = new ArrayList<Value>(call.arguments().size() + 1);
    if (colon) {
      arguments.add(owner);
    }
    for (Expr argument : call.arguments()) {
      arguments.add(expression(argument));
    }
    String global =
        callee instanceof Value.Method method && method.owner().equals(MemberLookup.GLOBALS)
            ? method.variants().getFirst().name()
            : "";
    if (global.equals("setmetatable") && arguments.size() == 2) {
      fields.setMetatable(arguments.getFirst(), arguments.getLast());
    } else if (global.equals("require") && !inFunction && !call.arguments().isEmpty()) {
      arguments
          .getFirst()
          .string()
          .ifPresent(
              name -> facts.imports.add(new Analysis.Import(name, call.arguments().getFirst())));
    } else if (!global.equals("ipairs")) {
      arguments.forEach(fields::release);
    }
    facts
        .calls()
        .add(
            new Analysis.Call(
                callee,
                call.first() - 1,
                field == null ? Suffix.MISSING : field.first(),
                colon,
                call.last() == statementEnd,
                chain,
                call));
    return results.of(callee, arguments, call);
  }
}
