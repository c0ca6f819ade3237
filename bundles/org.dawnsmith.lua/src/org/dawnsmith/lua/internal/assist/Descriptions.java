package org.dawnsmith.lua.internal.assist;

import java.util.stream.Collectors;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.syntax.Bytes;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Words for values and members. */
final class Descriptions {
  private static final int MAX_SHOWN = 80;

  private Descriptions() {}

  static String of(Value value) {
    return switch (value) {
      case Value.Guess guess -> of(guess.value());
      case Value.Plain plain -> plain == Value.Plain.NIL ? "nil" : "";
      case Value.Constant constant ->
          SlotId.of(value)
              .map(id -> "id of a slot: " + SlotTypes.describe(id.type()))
              .orElseGet(() -> literal(constant.value()));
      case TableValue table -> "table";
      case Value.Function function -> "function(" + String.join(", ", function.parameters()) + ")";
      case Value.Typed typed -> typed.type().text() + (typed.type().optional() ? "?" : "");
      case Value.Handle handle -> handle.receiver().name();
      case Value.Slot slot -> SlotTypes.describe(slot.id().type());
      case Value.Event event ->
          event.receiver().name().equals(MemberLookup.EVENT)
              ? MemberLookup.EVENT
              : event.receiver().name() + " event";
      case Value.Method method -> signature(method.variants().getFirst());
    };
  }

  static String of(ApiMember member) {
    return switch (member) {
      case ApiMember.Field field -> field.name() + ": " + of(new Value.Typed(field.type()));
      case ApiMember.Method method -> signature(method);
    };
  }

  static String signature(ApiMember.Method method) {
    String arguments =
        method.arguments().stream().map(Type::declaration).collect(Collectors.joining(", "));
    return method.name()
        + (method.named() ? "{" + arguments + "}" : "(" + arguments + ")")
        + method.results().stream()
            .findFirst()
            .map(result -> " → " + of(new Value.Typed(result)))
            .orElse("");
  }

  /** A script's own comment on a function, or the plain fields of a table. */
  static String details(Value value) {
    if (value.likely() instanceof Value.Function function) {
      return function.comment();
    }
    if (!(value.likely() instanceof TableValue table)) {
      return "";
    }
    return table.entries().entrySet().stream()
        .filter(entry -> entry.getValue().value().likely() instanceof Value.Constant)
        .limit(10)
        .map(
            entry ->
                entry.getKey()
                    + " = "
                    + literal(((Value.Constant) entry.getValue().value().likely()).value()))
        .collect(Collectors.joining("\n"));
  }

  static String literal(Object constant) {
    if (constant instanceof String bytes) {
      String text = Bytes.text(bytes);
      return '"' + (text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "…" : text) + '"';
    }
    return constant.toString();
  }
}
