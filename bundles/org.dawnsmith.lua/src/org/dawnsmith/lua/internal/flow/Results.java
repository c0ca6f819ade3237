package org.dawnsmith.lua.internal.flow;

import java.util.List;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.values.Location;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** What calls give, and what they tell about their callees. */
record Results(Analysis facts, Surroundings surroundings, Closures closures) {
  /**
   * @param arguments with the receiver first, if the call has a colon
   */
  Value of(Value callee, List<Value> arguments, Suffix.Call call) {
    if (callee.likely() instanceof Value.Function function) {
      Value result = closures.call(function, arguments);
      return callee instanceof Value.Guess ? result.asGuess() : result;
    }
    if (!(callee.likely() instanceof Value.Method method)) {
      return MemberLookup.isUndescribed(callee.likely()) ? callee : Value.UNKNOWN;
    }
    ApiMember.Method first = method.variants().getFirst();
    Value result =
        first.results().isEmpty()
            ? Value.UNKNOWN
            : facts.members().valueOf(first.results().getFirst());
    if (method.owner().equals(MemberLookup.GLOBALS) && !arguments.isEmpty()) {
      result = ofGlobal(first.name(), arguments.getFirst(), call, result);
    } else if (first.name().equals(MemberLookup.SLOT)
        && !arguments.isEmpty()
        && result instanceof Value.Handle handle) {
      Value selector = arguments.getLast();
      SlotId id = SlotId.of(selector.likely()).orElse(null);
      if (id != null) {
        // Whatever takes a slot's id in a method of that name is the context, traced or not.
        var slot = new Value.Slot(handle.receiver(), id);
        return selector instanceof Value.Guess ? slot.asGuess() : slot;
      }
    }
    return callee instanceof Value.Guess ? result.asGuess() : result;
  }

  private Value ofGlobal(String name, Value argument, Suffix.Call call, Value declared) {
    return switch (name) {
      case "require" -> {
        Value module =
            argument
                .likely()
                .string()
                .flatMap(surroundings::require)
                .map(exports -> load(exports, call))
                .orElse(Value.UNKNOWN);
        yield argument instanceof Value.Guess ? module.asGuess() : module;
      }
      case "assert", "setmetatable" -> argument;
      case "type" -> {
        call.arguments().forEach(facts::probe);
        yield declared;
      }
      default -> declared;
    };
  }

  private Value load(ModuleExports module, Suffix.Call call) {
    module.calls().forEach(facts::noteForeignCalls);
    module.globals().forEach(facts.globals::putIfAbsent);
    if (!(module.value() instanceof TableValue table && table.isSdk())) {
      facts.writtenFields.addAll(module.writtenFields());
    }
    if (!call.arguments().isEmpty()) {
      int name = call.arguments().getFirst().last();
      facts.note(name, facts.at(name), new Location(module.file(), new Span(0, 0)));
    }
    return module.value();
  }
}
