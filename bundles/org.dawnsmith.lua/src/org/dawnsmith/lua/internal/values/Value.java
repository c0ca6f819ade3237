package org.dawnsmith.lua.internal.values;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.syntax.Bytes;

/** What an expression is known to give. */
public sealed interface Value
    permits TableValue,
        Value.Plain,
        Value.Constant,
        Value.Guess,
        Value.Function,
        Value.Typed,
        Value.Handle,
        Value.Slot,
        Value.Event,
        Value.Method {
  Value UNKNOWN = Plain.UNKNOWN;

  enum Plain implements Value {
    UNKNOWN,
    NIL
  }

  /** A {@code Boolean}, a {@code Long}, a {@code Double}, or a string's {@link Bytes}. */
  record Constant(Object value) implements Value {}

  /**
   * A value that is likely but was not traced: good for completion and links, never for a warning.
   */
  record Guess(Value value) implements Value {}

  /**
   * A function that a script defines.
   *
   * @param parameters with {@code self} first, if it is a method
   * @param comment the lines above it
   */
  record Function(
      String name,
      List<String> parameters,
      boolean method,
      Location location,
      String comment,
      FunctionResult result)
      implements Value {}

  /** A value from the game that is no handle. */
  record Typed(Type type) implements Value {}

  /**
   * @param library whether it is one of Lua's own tables, which scripts can add to
   */
  record Handle(Receiver receiver, boolean library) implements Value {}

  record Slot(Receiver receiver, SlotId id) implements Value {}

  record Event(Receiver receiver) implements Value {}

  /** A function of the game or of Lua, with those of its variants that fit the owner. */
  record Method(Value owner, List<ApiMember.Method> variants) implements Value {}

  /** This value, whether traced or guessed. */
  default Value likely() {
    return this instanceof Guess guess ? guess.value() : this;
  }

  default Value asGuess() {
    return this instanceof Guess ? this : this instanceof Plain ? UNKNOWN : new Guess(this);
  }

  default Optional<String> string() {
    return this instanceof Constant constant && constant.value() instanceof String text
        ? Optional.of(text)
        : Optional.empty();
  }

  default Optional<Number> number() {
    return this instanceof Constant constant && constant.value() instanceof Number number
        ? Optional.of(number)
        : Optional.empty();
  }
}
