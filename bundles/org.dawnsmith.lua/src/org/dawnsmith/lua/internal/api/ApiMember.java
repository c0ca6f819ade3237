package org.dawnsmith.lua.internal.api;

import java.util.List;
import org.eclipse.jdt.annotation.NonNull;

/** A field or a function of a receiver or an event. */
public sealed interface ApiMember {
  String name();

  String note();

  record Field(@NonNull String name, Type type, @NonNull String note) implements ApiMember {}

  /**
   * @param named whether it takes one table of the arguments by name
   * @param slotType the only type of slot that has it, or {@link SlotTypes#ANY}
   */
  record Method(
      @NonNull String name,
      boolean colon,
      boolean named,
      boolean refusesUnknownKeys,
      int slotType,
      List<Type> arguments,
      List<Type> results,
      @NonNull String note)
      implements ApiMember {}

  /** Whether a slot of that type has it. */
  default boolean fits(int type) {
    return type == SlotTypes.ANY
        || !(this instanceof Method method)
        || method.slotType() == SlotTypes.ANY
        || method.slotType() == type;
  }
}
