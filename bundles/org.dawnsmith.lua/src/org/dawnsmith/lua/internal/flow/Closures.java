package org.dawnsmith.lua.internal.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.syntax.Comments;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Stat;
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
  private final Map<Value.Function, Closure> closures = new IdentityHashMap<>();
  private final Deque<Closure> waiting = new ArrayDeque<>();

  private static final class Closure {
    final Expr.Function syntax;
    final Value.Function value;
    final List<List<Value>> calls = new ArrayList<>();

    /** The variable that holds it, if it is used through nothing else. */
    @Nullable Local holder;

    Value self = Value.UNKNOWN;

    Closure(Expr.Function syntax, Value.Function value) {
      this.syntax = syntax;
      this.value = value;
    }
  }

  Closures(Analysis facts, Surroundings surroundings) {
    this.facts = facts;
    this.surroundings = surroundings;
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
            Comments.above(facts.tokens(), syntax.first()));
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

  void called(Value.Function function, List<Value> arguments) {
    if (closures.get(function) instanceof Closure closure) {
      closure.calls.add(arguments);
    } else {
      facts
          .foreignCalls
          .computeIfAbsent(ModuleExports.Callee.of(function), callee -> new ArrayList<>())
          .add(arguments);
    }
  }

  /** The game calls the callbacks in the table that a controller returns. */
  void calledByGame(TableValue program) {
    for (Callback callback : surroundings.api().callbacks().values()) {
      if (closures.get(program.value(callback.name()).likely()) instanceof Closure closure) {
        closure.calls.add(argumentsOf(callback));
      }
    }
  }

  /** The next body to evaluate, with its parameters bound; null after the last. */
  @Nullable
  List<Stat> next() {
    Closure closure = waiting.poll();
    if (closure == null) {
      return null;
    }
    Local holder = closure.holder;
    boolean allSeen = holder != null && holder.uses() == closure.calls.size();
    if (!closure.value.name().isEmpty()) {
      surroundings
          .controller()
          .ifPresent(
              controller ->
                  closure.calls.addAll(
                      controller
                          .calls()
                          .getOrDefault(ModuleExports.Callee.of(closure.value), List.of())));
    }
    String name = closure.value.name();
    Callback callback =
        surroundings.api().callbacks().get(name.substring(name.lastIndexOf('.') + 1));
    List<Local> parameters = closure.syntax.parameters();
    for (int i = 0; i < parameters.size(); i++) {
      Local parameter = parameters.get(i);
      Value value = passed(closure.calls, i, allSeen);
      if (value == Value.UNKNOWN) {
        value = expected(closure, callback, i).asGuess();
      }
      facts.bind(parameter, value);
      facts.note(parameter.token(), value, facts.locate(parameter.token()));
    }
    return closure.syntax.body();
  }

  private List<Value> argumentsOf(Callback callback) {
    return List.of(
        facts.members().handle(MemberLookup.CONTEXT),
        facts.members().handle(MemberLookup.STATE),
        callback.event().<Value>map(Value.Event::new).orElse(Value.UNKNOWN));
  }

  /**
   * What the calls agree on. Unseen calls may pass another slot, but hardly something else for the
   * context.
   */
  private Value passed(List<List<Value>> calls, int index, boolean allSeen) {
    Value agreed = null;
    boolean traced = false;
    boolean guessed = false;
    for (List<Value> arguments : calls) {
      Value argument = index < arguments.size() ? arguments.get(index) : Value.UNKNOWN;
      agreed = agreed == null ? argument.likely() : common(agreed, argument.likely());
      traced |= !(argument instanceof Value.Guess);
      guessed |= argument instanceof Value.Guess;
    }
    if (agreed == null || agreed instanceof Value.Plain) {
      return Value.UNKNOWN;
    }
    boolean unique =
        agreed instanceof Value.Event
            || agreed instanceof TableValue table && table.isMission()
            || agreed.equals(facts.members().handle(MemberLookup.CONTEXT))
            || agreed.equals(facts.members().handle(MemberLookup.STATE));
    return unique && traced || allSeen && !guessed ? agreed : agreed.asGuess();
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

  /** What a parameter is by convention. */
  private Value expected(Closure closure, @Nullable Callback callback, int index) {
    String name = closure.syntax.parameters().get(index).name();
    if (callback != null && callback.parameters().indexOf(name) == index) {
      return argumentsOf(callback).get(index);
    }
    return switch (name) {
      case MemberLookup.CONTEXT, MemberLookup.STATE, MemberLookup.EVENT ->
          facts.members().handle(name);
      case "mission" -> surroundings.mission();
      case "self" -> closure.self;
      default -> Value.UNKNOWN;
    };
  }
}
