package org.dawnsmith.lua.internal.checks;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.Local;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Holds the arguments of one call to their description. Only a table that is written in the call is
 * looked into, since any other may have changed.
 *
 * @param receiver whose method is called
 */
record ArgumentCheck(Analysis facts, DiagnosticList report, Value receiver) {
  private static final Pattern NAME = Pattern.compile("[\\w./-]*");

  /** Text that Lua may convert to a number. */
  private static final Pattern NUMERAL = Pattern.compile("\\s*[-+]?\\.?\\d[\\w.+-]*\\s*");

  private static final Set<String> NO_SLOTS = Set.of("mission.Squad", "mission.Scene");

  void check(Analysis.Call call, ApiMember.Method method) {
    List<Expr> arguments = call.syntax().arguments();
    Span name = facts.tokens().span(call.name());
    if (!method.named()) {
      positional(arguments, method, name);
    } else if (arguments.isEmpty()) {
      missing(method.arguments().stream(), method, name);
    } else if (arguments.getFirst() instanceof Expr.Table table) {
      named(table, method, name);
    } else if (facts.of(arguments.getFirst()) instanceof Value.Constant
        || facts.of(arguments.getFirst()) instanceof Value.Slot) {
      report.warn(
          arguments.getFirst(), "'" + method.name() + "' takes one table of named arguments");
    }
  }

  private void positional(List<Expr> arguments, ApiMember.Method method, Span name) {
    List<Type> types = method.arguments();
    for (int i = 0; i < Math.min(arguments.size(), types.size()); i++) {
      value(arguments.get(i), types.get(i), types.get(i).name());
    }
    if (arguments.size() > Math.max(types.size(), 1) && !isMultiple(arguments.getLast())) {
      report.warn(arguments.get(types.size()), "'" + method.name() + "' ignores this argument");
    } else if (arguments.isEmpty() || !isMultiple(arguments.getLast())) {
      missing(types.stream().skip(arguments.size()), method, name);
    }
  }

  private void named(Expr.Table table, ApiMember.Method method, Span name) {
    List<String> known = method.arguments().stream().map(Type::name).toList();
    var given = new HashSet<String>();
    boolean allKnown = true;
    for (Expr.Item item : table.items()) {
      String key = keyOf(item);
      if (known.contains(key)) {
        given.add(key);
        continue;
      }
      allKnown = false;
      if (item.key() instanceof Expr.Literal literal && method.refusesUnknownKeys()) {
        report.unknown(
            facts.tokens().span(literal.first()),
            key,
            "'" + method.name() + "' has no argument '" + key + "'",
            () -> known);
      } else if (item.key() == null && method.refusesUnknownKeys() && !isMultiple(item.value())) {
        report.warn(item.value(), "the arguments of '" + method.name() + "' need names");
      }
    }
    fields(table, method.arguments());
    if (allKnown) {
      missing(
          method.arguments().stream().filter(type -> !given.contains(type.name())), method, name);
    }
  }

  private void missing(Stream<Type> absent, ApiMember.Method method, Span name) {
    absent
        .filter(Type::isRequired)
        .findFirst()
        .ifPresent(
            type ->
                report.warn(
                    name, "'" + method.name() + "' needs the argument '" + type.name() + "'"));
  }

  private void fields(Expr.Table table, List<Type> types) {
    for (Expr.Item item : table.items()) {
      String key = keyOf(item);
      for (Type type : types) {
        if (type.name().equals(key)) {
          field(item.value(), type);
        }
      }
    }
  }

  /** Unlike a positional argument, a named integer cannot be a float with a whole value. */
  private void field(Expr expression, Type type) {
    if (type.kind().equals("integer")
        && facts.of(expression).number().orElse(null) instanceof Double) {
      report.warn(expression, "'" + type.name() + "' must be an integer");
    } else {
      value(expression, type, type.name());
    }
  }

  private void entry(Expr expression, Type type, String name) {
    Value value = facts.of(expression);
    String given = facts.members().enumOf(value);
    List<String> entries = facts.members().api().enums().getOrDefault(type.ref(), List.of());
    if (value instanceof Value.Constant
        || !given.isEmpty()
            && !given.equals(type.ref())
            && facts.members().api().enums().containsKey(type.ref())) {
      Span span = facts.tokens().span(expression.first(), expression.last());
      Value context = facts.members().handle(MemberLookup.CONTEXT);
      Optional<String> holder =
          facts.chunk().locals().reversed().stream()
              .filter(local -> local.isVisibleAt(span.start()))
              .filter(local -> facts.of(local).likely().equals(context))
              .map(Local::name)
              .findFirst();
      String table = holder.orElse(MemberLookup.CONTEXT) + ".sdk." + type.ref();
      report.warn(
          span,
          "'" + name + "' must be an entry of " + table,
          value
              .string()
              .filter(text -> holder.isPresent() && entries.contains(text))
              .map(text -> table + "." + text)
              .map(text -> new Diagnostic.Fix("Change to '" + text + "'", span, text)));
    }
  }

  private void atomKind(Expr expression, String kind) {
    List<String> kinds = facts.members().api().enums().getOrDefault(Type.ATOM_KINDS, List.of());
    if (!kinds.isEmpty() && !kinds.contains(kind)) {
      report.unknown(
          facts.tokens().span(expression.first(), expression.last()),
          kind,
          "there is no kind of atom '" + kind + "'",
          () -> kinds);
    }
  }

  void value(Expr expression, Type type, String name) {
    String demand = demand(facts.of(expression), type);
    if (type.kind().equals(Type.ENUM)) {
      entry(expression, type, name);
    } else if (type.ref().equals(Type.ATOM_KINDS) && facts.of(expression).string().isPresent()) {
      atomKind(expression, facts.of(expression).string().orElseThrow());
    } else if (!demand.isEmpty()) {
      report.warn(expression, "'" + name + "' must be " + demand);
    } else if (expression instanceof Expr.Table table && type.element() instanceof Type element) {
      List<Expr.Item> items = table.items().stream().filter(item -> item.key() == null).toList();
      items.forEach(item -> value(item.value(), element, name));
      fields(table, type.fields());
      if (!type.size().contains(items.size())
          && table.items().stream().noneMatch(item -> item.key() != null && type.fields().isEmpty())
          && (items.isEmpty() || !isMultiple(items.getLast().value()))) {
        report.warn(
            facts.tokens().span(table.first()),
            "'" + name + "' must have " + type.size().text() + " elements");
      }
    } else if (expression instanceof Expr.Table table) {
      fields(table, type.fields());
    }
  }

  /** What a value that does not fit should be; empty if it may fit. */
  private String demand(Value value, Type type) {
    if (type.kind().equals(Type.HANDLE)
        && !facts.members().api().receivers().containsKey(type.ref())) {
      return "";
    }
    boolean handle = value instanceof Value.Slot || value instanceof Value.Handle;
    Object constant = value instanceof Value.Constant known ? known.value() : null;
    if (constant == null && !handle && !(value instanceof TableValue)) {
      return "";
    }
    return switch (type.kind()) {
      case "boolean" -> constant instanceof Boolean ? "" : "true or false";
      case "integer", "number" -> number(constant, type);
      case "name" ->
          constant instanceof String text
                      && NAME.matcher(text).matches()
                      && type.size().contains(text.length())
                  || constant instanceof Number
              ? ""
              : "a short name of letters, digits and _ - . /";
      case "scalar" ->
          constant instanceof String text && !type.size().contains(text.length())
              ? type.size().text() + " bytes long"
              : constant == null ? "a boolean, a number or a string" : "";
      case "mission_row" -> value instanceof TableValue ? "" : "a whole " + type.text();
      case "selector" ->
          handle && !type.handleAccepted()
              ? "an id, not a handle"
              : value instanceof TableValue ? "" : id(value, type);
      case Type.HANDLE ->
          handle
                  && MemberLookup.receiverOf(value) instanceof Receiver given
                  && given.name().equals(type.ref())
              ? slot(value, type)
              : switch (type.ref()) {
                case MemberLookup.SLOT -> "the handle of a slot, from context:slot";
                case "unit_scalar" -> "a value from context.sdk.unit";
                case "count_vector" -> "a vector from the squad's counts()";
                default -> "the handle of a " + type.ref();
              };
      default -> "";
    };
  }

  private String id(Value value, Type type) {
    return NO_SLOTS.contains(type.ref()) && SlotId.of(value).isPresent()
        ? "an id from " + type.ref() + ", not a slot"
        : slot(value, type);
  }

  private static String number(@Nullable Object constant, Type type) {
    boolean whole = type.kind().equals("integer");
    if (!whole && constant instanceof String text && NUMERAL.matcher(text).matches()) {
      return "";
    }
    if (!(constant instanceof Number number)
        || whole && number.doubleValue() != Math.rint(number.doubleValue())) {
      return whole ? "an integer" : "a number";
    }
    return type.range().contains(number.doubleValue()) ? "" : type.range().text();
  }

  private String slot(Value value, Type type) {
    SlotId id =
        type.slotType() == SlotTypes.ANY && !type.sameObject()
            ? null
            : SlotId.of(value).orElse(null);
    if (id == null) {
      return "";
    }
    if (type.slotType() != SlotTypes.ANY && type.slotType() != id.type()) {
      return slotOfKind(type.slotType(), id);
    }
    return type.sameObject()
            && receiver instanceof Value.Slot own
            && !own.id().object().equals(id.object())
        ? "a slot of the same object"
        : "";
  }

  static String slotOfKind(int wanted, SlotId given) {
    return "a slot of the kind "
        + SlotTypes.describe(wanted)
        + ", not "
        + SlotTypes.describe(given.type());
  }

  private String keyOf(Expr.Item item) {
    return item.key() instanceof Expr.Literal key ? facts.tokens().name(key.first()) : "";
  }

  private static boolean isMultiple(Expr expression) {
    return expression instanceof Expr.Vararg
        || expression instanceof Expr.Chain chain
            && chain.suffixes().getLast() instanceof Suffix.Call;
  }
}
