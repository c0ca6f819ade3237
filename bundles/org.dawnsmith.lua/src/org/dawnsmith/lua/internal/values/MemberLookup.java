package org.dawnsmith.lua.internal.values;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.api.Type;
import org.eclipse.jdt.annotation.Nullable;

/** Finds the members of the values that the game and Lua provide. */
public record MemberLookup(MissionApi api) {
  public static final String CONTEXT = "context";
  public static final String STATE = "state";
  public static final String EVENT = "event";
  public static final String SLOT = "slot";
  public static final Value.Handle GLOBALS = library("_G");
  public static final Value.Handle STRINGS = library("string");

  private static Value.Handle library(String name) {
    return new Value.Handle(
        Objects.requireNonNull(MissionApi.STANDARD.receivers().get(name)), true);
  }

  public static boolean isString(Value value) {
    return value.string().isPresent()
        || value instanceof Value.Typed typed && typed.type().kind().endsWith("string");
  }

  /** The type of a slot's handle, or {@link SlotTypes#ANY}. */
  public static int slotType(Value value) {
    return value instanceof Value.Slot slot ? slot.id().type() : SlotTypes.ANY;
  }

  public static @Nullable Receiver receiverOf(Value value) {
    return switch (value) {
      case Value.Handle handle -> handle.receiver();
      case Value.Slot slot -> slot.receiver();
      case Value.Event event -> event.receiver();
      default -> isString(value) ? STRINGS.receiver() : null;
    };
  }

  public Value handle(String receiver) {
    if (receiver.equals(EVENT)) {
      return new Value.Event(api.anyEvent());
    }
    Receiver known = api.receivers().get(receiver);
    return known == null ? Value.UNKNOWN : new Value.Handle(known, false);
  }

  /** The members of that name that fit the owner. */
  public List<ApiMember> find(Value owner, String name) {
    Receiver receiver = receiverOf(owner);
    if (receiver == null) {
      return owner instanceof Value.Typed
          ? all(owner).stream().filter(field -> field.name().equals(name)).toList()
          : List.of();
    }
    List<ApiMember> found = receiver.find(name);
    if (owner instanceof Value.Slot slot) {
      return found.stream().filter(member -> member.fits(slot.id().type())).toList();
    }
    // One handler may serve several kinds of event.
    return found.isEmpty() && owner instanceof Value.Event ? api.anyEvent().find(name) : found;
  }

  public List<ApiMember> all(Value owner) {
    Receiver receiver = receiverOf(owner);
    if (receiver != null) {
      return receiver.members().values().stream()
          .flatMap(List::stream)
          .filter(member -> member.fits(slotType(owner)))
          .toList();
    }
    return owner instanceof Value.Typed typed
        ? typed.type().fields().stream()
            .<ApiMember>map(field -> new ApiMember.Field(field.name(), field, field.note()))
            .toList()
        : List.of();
  }

  public Value read(Value owner, String name) {
    List<ApiMember> found = find(owner, name);
    if (found.isEmpty()) {
      return Value.UNKNOWN;
    }
    if (found.getFirst() instanceof ApiMember.Field field) {
      boolean isLibrary = owner.equals(GLOBALS) && field.type().kind().equals(Type.HANDLE);
      return isLibrary ? library(field.type().ref()) : valueOf(field.type());
    }
    var variants = new ArrayList<ApiMember.Method>(found.size());
    for (ApiMember member : found) {
      if (member instanceof ApiMember.Method method) {
        variants.add(method);
      }
    }
    return new Value.Method(owner, variants);
  }

  public Value valueOf(Type type) {
    return type.kind().equals(Type.HANDLE) ? handle(type.ref()) : new Value.Typed(type);
  }
}
