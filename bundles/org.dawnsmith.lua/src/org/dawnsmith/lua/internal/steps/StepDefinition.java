package org.dawnsmith.lua.internal.steps;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.flow.Analysis;

/** The table that a script passes to the function {@code new} of a step library. */
public record StepDefinition(StepLibrary library, WrittenTable table) {
  /** In the order of the text. */
  public static List<StepDefinition> in(Analysis facts) {
    return facts.calls().stream()
        .flatMap(call -> of(facts, call).stream())
        .sorted(Comparator.comparingInt(found -> found.table.syntax().first()))
        .toList();
  }

  private static Optional<StepDefinition> of(Analysis facts, Analysis.Call call) {
    if (call.syntax().arguments().size() != 1) {
      return Optional.empty();
    }
    return new Literals(facts)
        .argument(call.syntax().arguments().getFirst())
        .flatMap(
            table ->
                StepLibrary.calledBy(facts, call)
                    .map(library -> new StepDefinition(library, table)))
        .filter(definition -> !definition.isForeign());
  }

  /** A project may have a library of its own under the same name, with quite other fields. */
  private boolean isForeign() {
    return !table.syntax().items().isEmpty()
        && table.syntax().items().stream().allMatch(item -> item.key() != null)
        && library.definition().fields().stream()
            .allMatch(
                field ->
                    table.syntax().items().stream()
                        .noneMatch(item -> table.keyOf(item).equals(field.name())));
  }
}
