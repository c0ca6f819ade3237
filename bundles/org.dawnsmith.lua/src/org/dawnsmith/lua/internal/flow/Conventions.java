package org.dawnsmith.lua.internal.flow;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Tells what a parameter is where no call shows it: from its name, its place and what is done with
 * it. The result counts as traced only if a usual name and every use agree.
 */
final class Conventions {
  private static final List<String> CALLBACK_PARAMETERS =
      List.of(MemberLookup.CONTEXT, MemberLookup.STATE, MemberLookup.EVENT);

  /** The keys under which the step libraries take functions with a callback's parameters. */
  private static final Set<String> STEP_CALLBACKS = Set.of("observe", "when", "run", "await");

  private final Analysis facts;
  private final Surroundings surroundings;
  private @Nullable Map<Local, LocalUsage> usages;

  Conventions(Analysis facts, Surroundings surroundings) {
    this.facts = facts;
    this.surroundings = surroundings;
  }

  /**
   * The earlier parameters must be bound.
   *
   * @param key under which the function is stored
   */
  Value of(Expr.Function function, String key, int index) {
    Local parameter = function.parameters().get(index);
    String name = parameter.name();
    LocalUsage usage = usageOf(parameter);
    if (name.equals("mission") || name.equals("m")) {
      Value mission = mission(name, usage);
      if (mission != Value.UNKNOWN) {
        return mission;
      }
    }
    Value previous = index == 0 ? Value.UNKNOWN : facts.of(function.parameters().get(index - 1));
    boolean inOrder = !name.equals(MemberLookup.CONTEXT) && follows(previous, name);
    Callback callback = facts.members().api().callbacks().get(key);
    if (CALLBACK_PARAMETERS.contains(name)) {
      Value value = named(name, callback);
      boolean usual = name.equals(MemberLookup.CONTEXT) || inOrder;
      boolean used = !usage.fields.isEmpty() || !usage.methods.isEmpty();
      boolean certain = callback != null && name.equals(MemberLookup.EVENT);
      return usual && (used || !inOrder) && fits(usage, value, certain) ? value : value.asGuess();
    }
    String likely =
        switch (name) {
          case "c", "ctx" -> MemberLookup.CONTEXT;
          case "s", "st" -> follows(previous, MemberLookup.STATE) ? MemberLookup.STATE : "";
          case "e", "ev", "evt" -> follows(previous, MemberLookup.EVENT) ? MemberLookup.EVENT : "";
          case "slot", "squad", "scene", "cohort" -> usage.methods.isEmpty() ? "" : name;
          default ->
              (callback != null || STEP_CALLBACKS.contains(key))
                      && !function.method()
                      && index < CALLBACK_PARAMETERS.size()
                  ? CALLBACK_PARAMETERS.get(index)
                  : "";
        };
    Value value = named(likely, callback);
    return (isPlausible(usage, value) ? value : byMethods(usage)).asGuess();
  }

  /** The handle that alone has a method, if no script defines one of that name. */
  Value ownerOf(String method) {
    return surroundings.lexicon().definesFunction(method)
        ? Value.UNKNOWN
        : facts.members().soleOwnerOf(method);
  }

  private Value named(String name, @Nullable Callback callback) {
    return name.equals(MemberLookup.EVENT) && callback != null && callback.event().isPresent()
        ? new Value.Event(callback.event().orElseThrow())
        : facts.members().handle(name);
  }

  /** A helper may skip the state between the context and the event. */
  private boolean follows(Value previous, String name) {
    return previous.likely().equals(facts.members().handle(MemberLookup.CONTEXT))
        || name.equals(MemberLookup.EVENT)
            && previous.likely().equals(facts.members().handle(MemberLookup.STATE));
  }

  private Value mission(String name, LocalUsage usage) {
    boolean constants = usage.fields.stream().anyMatch(key -> Character.isUpperCase(key.charAt(0)));
    if (!(constants || name.equals("mission"))
        || !(surroundings.mission() instanceof TableValue mission)) {
      return Value.UNKNOWN;
    }
    boolean agrees =
        constants
            && !usage.unlikeHandle
            && usage.methods.isEmpty()
            && usage.fields.stream().anyMatch(key -> mission.get(key) != null)
            && usage.fields.stream()
                .allMatch(key -> mission.get(key) != null || isSlip(key, mission.names()));
    return agrees ? mission : mission.asGuess();
  }

  /**
   * Whether each member that is used is the handle's, or else a mistake.
   *
   * @param anyField whether a field counts as a mistake even if it is like none of the handle's
   */
  private boolean fits(LocalUsage usage, Value handle, boolean anyField) {
    Lexicon lexicon = surroundings.lexicon();
    return !usage.unlikeHandle
        && usage.methods.stream().allMatch(name -> has(handle, name) || !lexicon.defines(name))
        && usage.fields.stream()
            .allMatch(
                name ->
                    has(handle, name)
                        || anyField && !lexicon.defines(name)
                        || isSlip(name, namesOf(handle)));
  }

  /** Looser than {@link #fits}, since the last name may be half typed. */
  private boolean isPlausible(LocalUsage usage, Value handle) {
    Lexicon lexicon = surroundings.lexicon();
    return handle != Value.UNKNOWN
        && !usage.unlikeHandle
        && usage.fields.stream().allMatch(name -> has(handle, name) || !lexicon.defines(name))
        && usage.methods.stream()
            .allMatch(
                name ->
                    has(handle, name)
                        || !lexicon.defines(name) && !facts.members().isAnyMember(name));
  }

  private Value byMethods(LocalUsage usage) {
    return usage.methods.stream()
        .map(this::ownerOf)
        .filter(owner -> isPlausible(usage, owner))
        .findFirst()
        .orElse(Value.UNKNOWN);
  }

  private boolean isSlip(String name, Collection<String> known) {
    return !surroundings.lexicon().defines(name) && Spelling.closest(name, known).isPresent();
  }

  private boolean has(Value handle, String member) {
    return !facts.members().find(handle, member).isEmpty();
  }

  private static Collection<String> namesOf(Value handle) {
    return MemberLookup.receiverOf(handle) instanceof Receiver receiver
        ? receiver.members().keySet()
        : List.of();
  }

  private LocalUsage usageOf(Local local) {
    Map<Local, LocalUsage> known = usages;
    if (known == null) {
      known = LocalUsage.ofLocals(facts.chunk());
      usages = known;
    }
    return known.getOrDefault(local, LocalUsage.NONE);
  }
}
