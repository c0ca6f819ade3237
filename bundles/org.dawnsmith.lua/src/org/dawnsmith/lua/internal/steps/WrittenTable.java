package org.dawnsmith.lua.internal.steps;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.steps.Literals.Elements;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.values.Value;

/**
 * A table of named fields, as a script writes it.
 *
 * @param whole whether nothing is known to add fields to it
 */
public record WrittenTable(Literals literals, Expr.Table syntax, boolean whole) {
  public String keyOf(Expr.Item item) {
    return item.key() instanceof Expr key ? literals.string(key).orElse("") : "";
  }

  /** The value that is written for a field, unless that is nil. */
  public Optional<Expr> get(String name) {
    return syntax.items().reversed().stream()
        .filter(item -> keyOf(item).equals(name))
        .findFirst()
        .map(Expr.Item::value)
        .filter(value -> literals.facts().of(value) != Value.Plain.NIL);
  }

  /** Whether it is certain not to have a field. */
  public boolean lacks(String name) {
    return whole
        && get(name).isEmpty()
        && !literals.facts().chunk().fieldWrites().containsKey(name)
        && syntax.items().stream().allMatch(item -> item.key() == null || !keyOf(item).isEmpty());
  }

  public Optional<String> string(String name) {
    return get(name).flatMap(literals::string);
  }

  public Optional<WrittenTable> table(String name) {
    return get(name).flatMap(literals::table);
  }

  public Elements list(String name) {
    return get(name).map(literals::list).orElse(lacks(name) ? Elements.NONE : Elements.COMPUTED);
  }

  /** The elements of a field that takes one value or a list of them. */
  public List<Expr> oneOrMore(String name) {
    return get(name)
        .map(
            value ->
                literals.facts().of(value) instanceof Value.Constant
                    ? List.of(value)
                    : list(name).known())
        .orElse(List.of());
  }

  /** Those elements of a list that are written as tables. */
  public List<WrittenTable> rows(String name) {
    return list(name).known().stream().flatMap(row -> literals.table(row).stream()).toList();
  }

  /** The ids in a list of rows; empty if some are computed. */
  public Optional<List<String>> ids(String name) {
    Elements list = list(name);
    List<String> ids = rows(name).stream().flatMap(row -> row.string("id").stream()).toList();
    return list.complete() && ids.size() == list.known().size()
        ? Optional.of(ids)
        : Optional.empty();
  }
}
