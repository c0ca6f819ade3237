package org.dawnsmith.lua.internal.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.syntax.Comments;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Stat;
import org.dawnsmith.lua.internal.values.FunctionResult;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The functions of one text, whose bodies wait until what calls them has been evaluated. A caller
 * nearly always comes after its callee, so they are taken from the last to the first.
 */
final class Closures {
  private final Analysis facts;
  private final Surroundings surroundings;
  private final Conventions conventions;
  private final Map<Value.Function, Closure> closures = new IdentityHashMap<>();
  private final Deque<Closure> waiting = new ArrayDeque<>();

  /** By the first token of each function. A second pass starts with those of the first. */
  private final Map<Integer, FunctionResult> results;

  /** The arguments of each call, by its callee's result, which both passes share. */
  private final Map<FunctionResult, List<List<Value>>> calls = new HashMap<>();

  private final Set<FunctionResult> askedEarly = new HashSet<>();

  private static final class Closure {
    final Expr.Function syntax;
    final Value.Function value;

    /** The variable that holds it, if it is used through nothing else. */
    @Nullable Local holder;

    Value self = Value.UNKNOWN;

    Closure(Expr.Function syntax, Value.Function value) {
      this.syntax = syntax;
      this.value = value;
    }
  }

  Closures(
      Analysis facts,
      Surroundings surroundings,
      Conventions conventions,
      Map<Integer, FunctionResult> results) {
    this.facts = facts;
    this.surroundings = surroundings;
    this.conventions = conventions;
    this.results = results;
  }

  /**
   * @param name of what it is stored in, for a function that has none of its own
   */
  Value define(Expr.Function syntax, String name) {
    var parameters = new ArrayList<String>();
    syntax.parameters().forEach(parameter -> parameters.add(parameter.name()));
    if (syntax.vararg()) {
      parameters.add("...");
    }
    var value =
        new Value.Function(
            syntax.name().isEmpty() ? name : syntax.name(),
            parameters,
            syntax.method(),
            facts.locate(syntax.first()),
            Comments.above(facts.tokens(), syntax.first()),
            results.computeIfAbsent(syntax.first(), token -> new FunctionResult()));
    var closure = new Closure(syntax, value);
    closures.put(value, closure);
    waiting.push(closure);
    return value;
  }

  void heldBy(Value function, Local local) {
    if (closures.get(function) instanceof Closure closure) {
      closure.holder = local;
    }
  }

  void storedIn(Value function, Value table) {
    if (closures.get(function) instanceof Closure closure) {
      closure.self = table.asGuess();
    }
  }

  /** Notes a call, and gives its result. */
  Value call(Value.Function function, List<Value> arguments) {
    if (function.location().file().equals(facts.file())) {
      callsOf(function).add(arguments);
      if (!function.result().isKnown()) {
        askedEarly.add(function.result());
      }
    } else {
      facts.noteForeignCalls(ModuleExports.Callee.of(function), List.of(arguments));
    }
    return function.result().of(arguments);
  }

  /** Whether a call came before the body that tells its result. */
  boolean wouldGainFromAnotherPass() {
    return askedEarly.stream().anyMatch(FunctionResult::isKnown);
  }

  /** The game calls the callbacks in the table that a controller returns. */
  void calledByGame(TableValue program) {
    for (Callback callback : surroundings.api().callbacks().values()) {
      if (program.value(callback.name()).likely() instanceof Value.Function function) {
        callsOf(function)
            .add(
                List.of(
                    facts.members().handle(MemberLookup.CONTEXT),
                    facts.members().handle(MemberLookup.STATE),
                    callback.event().<Value>map(Value.Event::new).orElse(Value.UNKNOWN)));
      }
    }
  }

  /**
   * Binds the parameters of each function and has its body evaluated.
   *
   * @param evaluator gives the first expression of each {@code return} in a body
   */
  void evaluateAll(Function<List<Stat>, List<Expr>> evaluator) {
    for (Closure closure = waiting.poll(); closure != null; closure = waiting.poll()) {
      bindParameters(closure);
      noteResult(closure, evaluator.apply(closure.syntax.body()));
    }
  }

  private List<List<Value>> callsOf(Value.Function function) {
    return calls.computeIfAbsent(function.result(), result -> new ArrayList<>());
  }

  private void bindParameters(Closure closure) {
    var seen = new ArrayList<>(callsOf(closure.value));
    Local holder = closure.holder;
    boolean allSeen = holder != null && holder.uses() == seen.size();
    String name = closure.value.name();
    if (!name.isEmpty()) {
      surroundings
          .controller()
          .map(controller -> controller.calls().get(ModuleExports.Callee.of(closure.value)))
          .ifPresent(seen::addAll);
    }
    String key = name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf(':')) + 1);
    List<Local> parameters = closure.syntax.parameters();
    for (int i = 0; i < parameters.size(); i++) {
      Local parameter = parameters.get(i);
      int index = i;
      List<Value> given =
          seen.stream().map(call -> index < call.size() ? call.get(index) : Value.UNKNOWN).toList();
      Value value = passed(given, allSeen);
      if (value == Value.UNKNOWN || value instanceof Value.Guess) {
        Value usual =
            parameter.name().equals("self") ? closure.self : conventions.of(closure.syntax, key, i);
        value = reconcile(value, usual, given);
      }
      facts.bind(parameter, value);
      facts.note(parameter.token(), value, facts.locate(parameter.token()));
    }
  }

  /** What calls pass outweighs what is usual. */
  private Value reconcile(Value passed, Value usual, List<Value> given) {
    boolean contradicted =
        given.stream()
            .map(Value::likely)
            .anyMatch(
                it -> !(it instanceof Value.Plain) && common(it, usual.likely()) == Value.UNKNOWN);
    if (passed != Value.UNKNOWN && (contradicted || !isUnique(usual))) {
      return passed;
    }
    return contradicted ? usual.asGuess() : usual;
  }

  /**
   * What the calls agree on. Unseen calls may pass another slot, but hardly something else for the
   * context.
   */
  private Value passed(List<Value> given, boolean allSeen) {
    Value agreed = given.stream().map(Value::likely).reduce(this::common).orElse(Value.UNKNOWN);
    if (agreed instanceof Value.Plain) {
      return Value.UNKNOWN;
    }
    long guesses = given.stream().filter(Value.Guess.class::isInstance).count();
    return isUnique(agreed) && guesses < given.size() || allSeen && guesses == 0
        ? agreed
        : agreed.asGuess();
  }

  private boolean isUnique(Value value) {
    return value instanceof Value.Event
        || value instanceof TableValue table && table.isMission()
        || value instanceof Value.Handle
            && (value.equals(facts.members().handle(MemberLookup.CONTEXT))
                || value.equals(facts.members().handle(MemberLookup.STATE)));
  }

  private Value common(Value one, Value other) {
    if (one.equals(other)) {
      return one;
    }
    Receiver receiver = MemberLookup.receiverOf(one);
    if (one instanceof Value.Event && other instanceof Value.Event) {
      return facts.members().handle(MemberLookup.EVENT);
    }
    boolean slots =
        receiver != null
            && receiver.name().equals(MemberLookup.SLOT)
            && receiver == MemberLookup.receiverOf(other);
    return slots ? facts.members().handle(MemberLookup.SLOT) : Value.UNKNOWN;
  }

  private void noteResult(Closure closure, List<Expr> returns) {
    List<Expr> given = returns.stream().filter(it -> facts.of(it) != Value.Plain.NIL).toList();
    FunctionResult result = closure.value.result();
    if (given.size() == 1
        && given.getFirst() instanceof Expr.Name name
        && name.local() instanceof Local local
        && !local.isReassigned()
        && closure.syntax.parameters().contains(local)) {
      result.setParameter(closure.syntax.parameters().indexOf(local));
      return;
    }
    List<Value> values = given.stream().map(facts::of).toList();
    Value agreed = values.stream().map(Value::likely).reduce(this::common).orElse(Value.UNKNOWN);
    boolean guessed = values.stream().anyMatch(Value.Guess.class::isInstance);
    result.set(
        switch (agreed) {
          case Value.Constant constant -> Value.UNKNOWN;
          // Other calls may well ask for another slot.
          case Value.Slot slot when guessed -> facts.members().handle(MemberLookup.SLOT).asGuess();
          default -> guessed ? agreed.asGuess() : agreed;
        });
  }
}
