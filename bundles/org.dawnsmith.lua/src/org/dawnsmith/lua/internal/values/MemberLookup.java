package org.dawnsmith.lua.internal.values;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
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

  /** Something of the game's that its description leaves open, so that it may have any member. */
  private static final Value UNDESCRIBED = new Value.Typed(Type.of("any", ""));

  public static boolean isUndescribed(Value value) {
    return value instanceof Value.Typed typed && typed.type().kind().equals("any");
  }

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
    if (found.isEmpty() && owner.equals(GLOBALS)) {
      return find(handle(receiver.name()), name);
    }
    if (owner instanceof Value.Slot slot) {
      return found.stream().filter(member -> member.fits(slot.id().type())).toList();
    }
    // One handler may serve several kinds of event.
    return found.isEmpty() && owner instanceof Value.Event ? api.anyEvent().find(name) : found;
  }

  /** Whether any handle or event, or a string, has a member of that name. */
  public boolean isAnyMember(String name) {
    return !api.ownersOf(name).isEmpty() || !STRINGS.receiver().find(name).isEmpty();
  }

  /** The handle or the event that alone has a method of that name. */
  public Value soleOwnerOf(String method) {
    List<Receiver> owners =
        api.ownersOf(method).stream()
            .filter(
                owner -> owner.find(method).getFirst() instanceof ApiMember.Method it && it.colon())
            .toList();
    return owners.size() == 1 ? handle(owners.getFirst().name()) : Value.UNKNOWN;
  }

  /** The name of the enum that a value is an entry of; empty if it is of none. */
  public String enumOf(Value value) {
    return switch (value) {
      case Value.Typed typed when typed.type().kind().equals(Type.ENUM) -> typed.type().ref();
      case Value.Handle handle when api.enums().containsKey(handle.receiver().name() + "s") ->
          handle.receiver().name() + "s";
      default -> "";
    };
  }

  public List<ApiMember> all(Value owner) {
    Receiver receiver = receiverOf(owner);
    if (receiver != null) {
      List<ApiMember> further = owner.equals(GLOBALS) ? all(handle(receiver.name())) : List.of();
      return Stream.concat(
              receiver.members().values().stream().flatMap(List::stream), further.stream())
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
      return isUndescribed(owner) || owner.equals(handle("sdk")) && owner != Value.UNKNOWN
          ? UNDESCRIBED
          : Value.UNKNOWN;
    }
    if (found.getFirst() instanceof ApiMember.Field field) {
      if (owner.equals(GLOBALS)
          && MissionApi.STANDARD.receivers().containsKey(field.type().ref())) {
        return library(field.type().ref());
      }
      // A field that is named after its enum is the table of the entries, and not one of them.
      return field.type().ref().equals(name) && api.receivers().containsKey(name)
          ? handle(name)
          : valueOf(field.type());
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
    if (type.kind().equals(Type.HANDLE)) {
      Value handle = handle(type.ref());
      return handle == Value.UNKNOWN ? UNDESCRIBED : handle;
    }
    String receiver =
        switch (type.kind()) {
          // The entries of device_channels are handles of the receiver device_channel.
          case Type.ENUM -> type.ref().replaceFirst("s$", "");
          case "table" -> type.ref();
          default -> "";
        };
    return api.receivers().containsKey(receiver) ? handle(receiver) : new Value.Typed(type);
  }
}
