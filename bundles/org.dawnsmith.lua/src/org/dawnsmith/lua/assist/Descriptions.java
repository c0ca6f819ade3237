package org.dawnsmith.lua.assist;

import java.util.stream.Collectors;
import org.dawnsmith.lua.api.Member;
import org.dawnsmith.lua.api.SlotTypes;
import org.dawnsmith.lua.api.Type;
import org.dawnsmith.lua.syntax.Bytes;
import org.dawnsmith.lua.values.Members;
import org.dawnsmith.lua.values.SlotId;
import org.dawnsmith.lua.values.Table;
import org.dawnsmith.lua.values.Value;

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
      case Table table -> "table";
      case Value.Function function -> "function(" + String.join(", ", function.parameters()) + ")";
      case Value.Typed typed -> typed.type().text() + (typed.type().optional() ? "?" : "");
      case Value.Handle handle -> handle.receiver().name();
      case Value.Slot slot -> SlotTypes.describe(slot.id().type());
      case Value.Event event ->
          event.receiver().name().equals(Members.EVENT)
              ? Members.EVENT
              : event.receiver().name() + " event";
      case Value.Method method -> signature(method.variants().getFirst());
    };
  }

  static String of(Member member) {
    return switch (member) {
      case Member.Field field -> field.name() + ": " + of(new Value.Typed(field.type()));
      case Member.Method method -> signature(method);
    };
  }

  static String signature(Member.Method method) {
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
    if (!(value.likely() instanceof Table table)) {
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
