package org.dawnsmith.debug.internal.game;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.debug.internal.wire.ToIde.EventForm;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/**
 * Says what each event needs, and turns what was typed into the values that the game would send.
 */
final class InjectedEvents {
  private static final String SLOT = "slot";

  /** How a field is typed, and what it is when the game must send it but nothing was typed. */
  private enum Notation {
    BOOLEAN("true or false", "false"),
    INTEGER("an integer", "0"),
    NUMBER("a number", "0.0"),
    DIGITS("digits", "0"),
    INTEGERS("integers with commas", ""),
    TEXT("text", "");

    final String wording;
    final String blank;

    Notation(String wording, String blank) {
      this.wording = wording;
      this.blank = blank;
    }

    static Notation of(Type type) {
      return switch (type.kind()) {
        case "boolean" -> BOOLEAN;
        case "number" -> NUMBER;
        case "decimal_string", Type.HANDLE -> DIGITS;
        case "string" -> TEXT;
        case "list" -> INTEGERS;
        default -> type.name().equals("task_costs") ? INTEGERS : INTEGER;
      };
    }
  }

  private record Field(String name, Notation notation, boolean isOptional) {
    String hint() {
      String blank = notation.blank.isEmpty() ? "empty" : notation.blank;
      return (isOptional ? "nil" : blank) + " (" + notation.wording + ")";
    }

    Object read(String typed) {
      String text = typed.strip();
      return switch (notation) {
        case BOOLEAN -> Boolean.valueOf(matching(text, "true|false"));
        case INTEGER -> integer(text);
        case NUMBER -> Double.valueOf(matching(text, "-?\\d{1,18}(\\.\\d+)?"));
        case DIGITS -> matching(text, "\\d{1,20}");
        case INTEGERS ->
            Stream.of(text.split("[,\\s]+"))
                .filter(part -> !part.isEmpty())
                .map(this::integer)
                .toList();
        case TEXT -> text;
      };
    }

    private Long integer(String text) {
      return Long.decode(
          matching(text, "-?(0x\\p{XDigit}{1,15}|\\d{1,18})")
              .replaceFirst("(?<=^-?)0+(?=\\d)", ""));
    }

    private String matching(String text, String form) {
      if (!text.matches(form)) {
        throw new Refusal(name + " must be " + notation.wording + ", not \"" + text + "\"");
      }
      return text;
    }
  }

  private InjectedEvents() {}

  /** By name, without the events that no slot of the mission can raise. */
  static List<EventForm> forms(MissionSdk sdk) {
    return Stream.of(EventType.values())
        .filter(type -> type.slotTypes().isEmpty() || !slots(type, sdk).isEmpty())
        .map(
            type -> {
              var hints = new LinkedHashMap<String, String>();
              fields(type).forEach(field -> hints.put(field.name, field.hint()));
              return new EventForm(type.wireName(), slots(type, sdk), hints);
            })
        .sorted(Comparator.comparing(EventForm::name))
        .toList();
  }

  /**
   * @throws Refusal if there is no such event, or a value is not of its field's kind
   */
  static Map<String, Object> read(String event, Map<String, String> typed) {
    var values = new HashMap<String, Object>(typed);
    for (Field field : fields(EventType.named(event))) {
      if (typed.containsKey(field.name) || !field.isOptional) {
        values.put(field.name, field.read(typed.getOrDefault(field.name, field.notation.blank)));
      }
    }
    return values;
  }

  /** Those that the slot does not bring along, with the kinds that the editor knows for them. */
  private static List<Field> fields(EventType event) {
    return Optional.ofNullable(MissionApi.BUILT_IN.callbacks().get(event.callback()))
        .flatMap(callback -> callback.event())
        .stream()
        .flatMap(known -> event.fields().stream().flatMap(name -> known.find(name).stream()))
        .filter(member -> !member.name().equals(SLOT) && event != EventType.SQUAD_PROVOKED)
        .flatMap(
            member ->
                member instanceof ApiMember.Field field
                    ? Stream.of(
                        new Field(field.name(), Notation.of(field.type()), field.type().optional()))
                    : Stream.<Field>empty())
        .toList();
  }

  private static List<String> slots(EventType event, MissionSdk sdk) {
    return sdk.slots().all().stream()
        .filter(slot -> event.slotTypes().contains(slot.type()))
        .map(SlotRow::key)
        .sorted()
        .toList();
  }
}
