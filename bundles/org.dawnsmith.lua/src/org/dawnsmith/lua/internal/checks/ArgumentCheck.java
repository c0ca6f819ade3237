package org.dawnsmith.lua.internal.checks;

import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Expr;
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
      report.warn(
          arguments.get(types.size()), "'" + method.name() + "' has no use for this argument");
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
          value(item.value(), type, key);
        }
      }
    }
  }

  private void value(Expr expression, Type type, String name) {
    String demand = demand(facts.of(expression), type);
    if (!demand.isEmpty()) {
      report.warn(expression, "'" + name + "' must be " + demand);
    } else if (expression instanceof Expr.Table table && type.element() instanceof Type element) {
      List<Expr.Item> items = table.items();
      items.stream()
          .filter(item -> item.key() == null)
          .forEach(item -> value(item.value(), element, name));
      if (!type.size().contains(items.size())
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
              : value instanceof TableValue ? "" : slot(value, type);
      case Type.HANDLE ->
          handle
                  && MemberLookup.receiverOf(value) instanceof Receiver given
                  && given.name().equals(type.ref())
              ? slot(value, type)
              : "the handle of a "
                  + type.ref()
                  + (type.ref().equals(MemberLookup.SLOT) ? ", from context:slot" : "");
      default -> "";
    };
  }

  private static String number(@Nullable Object constant, Type type) {
    boolean whole = type.kind().equals("integer");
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
      return "a slot of the kind "
          + SlotTypes.describe(type.slotType())
          + ", not "
          + SlotTypes.describe(id.type());
    }
    return type.sameObject()
            && receiver instanceof Value.Slot own
            && !own.id().object().equals(id.object())
        ? "a slot of the same object"
        : "";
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
