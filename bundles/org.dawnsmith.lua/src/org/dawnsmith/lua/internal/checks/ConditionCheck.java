package org.dawnsmith.lua.internal.checks;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.lua.internal.steps.Literals;
import org.dawnsmith.lua.internal.steps.Literals.Elements;
import org.dawnsmith.lua.internal.steps.StepLibrary;
import org.dawnsmith.lua.internal.steps.WrittenTable;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.values.Value;

/**
 * Checks a condition of {@code lib.flow}.
 *
 * @param facts the ids that it may name; empty if they are not all known
 */
record ConditionCheck(StepChecks checks, Optional<List<String>> facts) {
  private static final int MAX_DEPTH = 16;
  private static final List<String> JOINS = List.of("all", "any");
  private static final String FACT = "fact";

  /** Locals can name one part many times over, and it is looked at once for each depth. */
  private record Visit(int token, int depth) {}

  void check(Expr condition) {
    check(condition, 1, new HashSet<>());
  }

  private void check(Expr condition, int depth, Set<Visit> visited) {
    Literals literals = checks.literals();
    if (!visited.add(new Visit(literals.resolve(condition).first(), depth))) {
      return;
    }
    Optional<WrittenTable> table = literals.table(condition);
    if (checks.facts().of(condition) instanceof Value.Constant
        || table.filter(ConditionCheck::isNoCondition).isPresent()) {
      checks.refuse(condition, "a condition must be a function, flow.fact, flow.all or flow.any");
      return;
    }
    table
        .flatMap(written -> written.get(FACT))
        .or(() -> call(condition, FACT).flatMap(ids -> ids.known().stream().findFirst()))
        .ifPresent(id -> checks.checkReference(id, FACT, facts));
    for (String join : JOINS) {
      Elements parts =
          table
              .flatMap(written -> written.get(join))
              .map(literals::list)
              .or(() -> call(condition, join))
              .orElse(Elements.COMPUTED);
      if (parts.isEmpty() || parts.known().size() > StepChecks.MAX_ENTRIES) {
        checks.refuse(
            condition, "'" + join + "' takes 1 to " + StepChecks.MAX_ENTRIES + " conditions");
      } else if (depth > MAX_DEPTH && !parts.known().isEmpty()) {
        checks.refuse(condition, "conditions nest more than " + MAX_DEPTH + " deep");
      } else {
        parts.known().forEach(part -> check(part, depth + 1, visited));
      }
    }
  }

  private static boolean isNoCondition(WrittenTable table) {
    return table.lacks(FACT) && JOINS.stream().allMatch(table::lacks);
  }

  private Optional<Elements> call(Expr condition, String function) {
    return checks.literals().arguments(condition, StepLibrary.FLOW.module() + "." + function);
  }
}
