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
 * @param shared whether other statements can reach it through a local
 */
public record WrittenTable(Literals literals, Expr.Table syntax, boolean whole, boolean shared) {
  public String keyOf(Expr.Item item) {
    return item.key() instanceof Expr key ? literals.string(key).orElse("") : "";
  }

  /** The value that is written for a field, unless that is nil or may be replaced. */
  public Optional<Expr> get(String name) {
    return syntax.items().reversed().stream()
        .filter(item -> keyOf(item).equals(name))
        .findFirst()
        .map(Expr.Item::value)
        .filter(
            value ->
                !(value instanceof Expr.Missing)
                    && literals.facts().of(value) != Value.Plain.NIL
                    && !mayBeAssigned(name));
  }

  /** Whether it is certain not to have a field. */
  public boolean lacks(String name) {
    return whole
        && get(name).isEmpty()
        && !mayBeAssigned(name)
        && syntax.items().stream().allMatch(item -> item.key() == null || !keyOf(item).isEmpty());
  }

  public Optional<String> string(String name) {
    return get(name).flatMap(literals::string);
  }

  public Optional<WrittenTable> table(String name) {
    return get(name).flatMap(value -> inner(value, shared));
  }

  public Elements list(String name) {
    Elements list =
        get(name).map(literals::list).orElse(lacks(name) ? Elements.NONE : Elements.COMPUTED);
    return shared ? new Elements(list.known(), false) : list;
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
    boolean reachable = shared || get(name).filter(literals::isUsedOnce).isEmpty();
    return list(name).known().stream().flatMap(row -> inner(row, reachable).stream()).toList();
  }

  /** The ids in a list of rows; empty if some are computed. */
  public Optional<List<String>> ids(String name) {
    Elements list = list(name);
    List<String> ids = rows(name).stream().flatMap(row -> row.string("id").stream()).toList();
    return list.complete() && ids.size() == list.known().size()
        ? Optional.of(ids)
        : Optional.empty();
  }

  private Optional<WrittenTable> inner(Expr value, boolean reachable) {
    return literals
        .table(value)
        .map(
            it ->
                new WrittenTable(
                    literals, it.syntax, it.whole && !reachable, it.shared || reachable));
  }

  private boolean mayBeAssigned(String name) {
    return shared && literals.facts().chunk().fieldWrites().containsKey(name);
  }
}
