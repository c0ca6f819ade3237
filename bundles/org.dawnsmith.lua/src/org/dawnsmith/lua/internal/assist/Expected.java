package org.dawnsmith.lua.internal.assist;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.steps.StepDefinition;
import org.dawnsmith.lua.internal.steps.WrittenTable;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.values.Value;

/** What the call around a caret expects there. */
final class Expected {
  private Expected() {}

  /**
   * The innermost call whose arguments a caret is among, unless it is in the body of a function
   * there.
   */
  static Optional<Analysis.Call> call(Script script, int offset) {
    for (MatchedBlocks.Block block : new MatchedBlocks(script.tokens()).around(offset)) {
      if (script.tokens().kind(block.open()).isKeyword()) {
        break;
      }
      Optional<Analysis.Call> call =
          script.facts().calls().stream()
              .filter(candidate -> candidate.syntax().first() == block.open())
              .findFirst();
      if (call.isPresent()) {
        return call.filter(
            found -> block.closed() || script.tokens().before(offset) <= found.syntax().last());
      }
    }
    return Optional.empty();
  }

  /** Which argument a caret is in, from 0. */
  static int position(Script script, Analysis.Call call, int offset) {
    return (int)
        call.syntax().arguments().stream()
            .skip(1)
            .filter(argument -> script.tokens().end(argument.first() - 1) <= offset)
            .count();
  }

  /** The named argument that a caret is in; empty if it is in none. */
  static String keyAt(Script script, Analysis.Call call, int offset) {
    List<Expr> arguments = call.syntax().arguments();
    return !arguments.isEmpty() && arguments.getFirst() instanceof Expr.Table table
        ? itemAt(script, table, offset).map(item -> keyOf(script, item)).orElse("")
        : "";
  }

  /** The keys that the table around a caret may have and has not got elsewhere. */
  static List<Type> keys(Script script, int offset) {
    return place(script, offset)
        .filter(place -> place.expression instanceof Expr.Table)
        .map(
            place -> {
              var table = (Expr.Table) place.expression;
              Set<String> given =
                  table.items().stream()
                      .filter(
                          item ->
                              item.key() instanceof Expr key
                                  && !script.tokens().span(key.first()).touches(offset))
                      .map(item -> keyOf(script, item))
                      .collect(Collectors.toSet());
              return place.fields.stream().filter(field -> !given.contains(field.name())).toList();
            })
        .orElse(List.of());
  }

  /** The type of the value that belongs at a caret. */
  static Optional<Type> type(Script script, int offset) {
    return place(script, offset).flatMap(place -> place.type);
  }

  /** The innermost table around a caret, or else the argument, with what is expected in it. */
  private record Place(Expr expression, List<Type> fields, Optional<Type> type) {}

  private static Optional<Place> place(Script script, int offset) {
    return inSteps(script, offset).or(() -> inCall(script, offset));
  }

  private static Optional<Place> inCall(Script script, int offset) {
    Analysis.Call call = call(script, offset).orElse(null);
    if (call == null || !(call.callee().likely() instanceof Value.Method callee)) {
      return Optional.empty();
    }
    ApiMember.Method method = callee.variants().getFirst();
    int index = position(script, call, offset);
    List<Expr> arguments = call.syntax().arguments();
    Expr argument =
        index < arguments.size() ? arguments.get(index) : new Expr.Missing(call.syntax().first());
    if (method.named()) {
      return Optional.of(descend(script, offset, argument, method.arguments(), Optional.empty()));
    }
    return method.arguments().stream()
        .skip(index)
        .findFirst()
        .map(type -> descend(script, offset, argument, type.fields(), Optional.of(type)));
  }

  /** A place in the table of a step library, or in a part of it that a local names. */
  private static Optional<Place> inSteps(Script script, int offset) {
    List<MatchedBlocks.Block> around = new MatchedBlocks(script.tokens()).around(offset);
    if (around.isEmpty()) {
      return Optional.empty();
    }
    int brace = around.getFirst().open();
    return StepDefinition.in(script.facts()).stream()
        .flatMap(
            definition ->
                tables(definition.table(), definition.library().definition())
                    .filter(table -> table.expression.first() == brace))
        .findFirst()
        .map(table -> descend(script, offset, table.expression, table.fields, table.type));
  }

  /** A table and the described tables in it. */
  private static Stream<Place> tables(WrittenTable table, Type shape) {
    Stream<Place> inner =
        shape.fields().stream()
            .flatMap(
                field ->
                    field.element() instanceof Type row
                        ? table.rows(field.name()).stream().flatMap(it -> tables(it, row))
                        : table.table(field.name()).stream().flatMap(it -> tables(it, field)));
    return Stream.concat(
        Stream.of(new Place(table.syntax(), shape.fields(), Optional.of(shape))), inner);
  }

  private static Place descend(
      Script script, int offset, Expr expression, List<Type> fields, Optional<Type> type) {
    if (!(expression instanceof Expr.Table table)) {
      return new Place(expression, fields, type);
    }
    Expr.Item item = itemAt(script, table, offset).orElse(null);
    String key = item == null ? "" : keyOf(script, item);
    Optional<Type> inner =
        key.isEmpty()
            ? type.map(Type::element)
            : fields.stream().filter(field -> field.name().equals(key)).findFirst();
    if (item != null
        && item.value() instanceof Expr.Table nested
        && script.tokens().end(nested.first()) <= offset) {
      return descend(script, offset, nested, inner.map(Type::fields).orElse(List.of()), inner);
    }
    return new Place(table, fields, inner);
  }

  private static Optional<Expr.Item> itemAt(Script script, Expr.Table table, int offset) {
    int token = script.tokens().before(offset);
    return table.items().stream()
        .filter(
            item ->
                (item.key() instanceof Expr key ? key : item.value()).first() <= token
                    && token <= item.value().last())
        .findFirst();
  }

  private static String keyOf(Script script, Expr.Item item) {
    return item.key() instanceof Expr.Literal key ? script.tokens().name(key.first()) : "";
  }
}
