package org.dawnsmith.lua.internal.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.lua.internal.steps.StepGraph;
import org.dawnsmith.lua.internal.steps.WrittenTable;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Finds what {@code lib.flow} refuses when a script opens. */
record FlowCheck(StepChecks checks, WrittenTable root) {
  private static final String AFTER = "after";
  private static final String FACTS = "facts";
  private static final String STEPS = "steps";

  void check() {
    checks.checkName(root, "key", "the flow");
    checks.checkIds(root, FACTS, StepChecks.MAX_ENTRIES);
    checks.checkIds(root, STEPS, StepChecks.MAX_ENTRIES);
    if (root.list(STEPS).isEmpty()) {
      checks.error(
          root.get(STEPS).orElse(root.syntax()), "the flow has no step; it needs at least one");
    }
    root.string("key").ifPresent(this::checkVariables);
    for (WrittenTable fact : root.rows(FACTS)) {
      if (fact.lacks("observe")) {
        checks.error(
            fact.syntax(), "the fact has no 'observe', the function that says when it is true");
      }
      checkFunction(fact, "observe");
    }
    Optional<List<String>> steps = root.ids(STEPS);
    Optional<List<String>> facts = root.ids(FACTS);
    for (WrittenTable step : root.rows(STEPS)) {
      checkAfter(step, steps);
      checkFunction(step, "run");
      checkCheckpoint(step, facts);
      for (String field : List.of("when", "await")) {
        step.get(field).ifPresent(new ConditionCheck(checks, facts)::check);
      }
    }
    if (root.list(STEPS).known().size() <= StepChecks.MAX_ENTRIES) {
      checkCycles();
    }
  }

  private void checkVariables(String key) {
    checks.checkVariable(
        root.get("key").orElseThrow(), StepGraph.variable(key, "state", "checkpoint"));
    checks.checkVariables(root, STEPS, key, "step");
    checks.checkVariables(root, FACTS, key, "fact");
  }

  private void checkFunction(WrittenTable row, String field) {
    row.get(field)
        .filter(it -> valueOf(it) instanceof Value.Constant || valueOf(it) instanceof TableValue)
        .ifPresent(it -> checks.error(it, "'" + field + "' must be a function"));
  }

  private void checkAfter(WrittenTable step, Optional<List<String>> ids) {
    if (step.string(AFTER).isPresent()) {
      checks.error(step.get(AFTER).orElseThrow(), "'after' must be a list; put the id in braces");
    }
    checks.checkLength(step, AFTER, StepChecks.MAX_ENTRIES);
    var seen = new HashSet<String>();
    for (Expr earlier : step.list(AFTER).known()) {
      Optional<String> id = checks.literals().string(earlier);
      if (id.isPresent() && id.equals(step.string("id"))) {
        checks.error(earlier, "a step cannot come after itself");
      } else if (id.isPresent() && !seen.add(id.get())) {
        checks.error(earlier, "'after' names " + StepChecks.quote(id.get()) + " twice");
      } else {
        checks.checkReference(earlier, "step", ids);
      }
    }
  }

  private void checkCheckpoint(WrittenTable step, Optional<List<String>> facts) {
    Value flag = step.get("checkpoint").map(this::valueOf).orElse(Value.UNKNOWN);
    if (flag instanceof Value.Constant constant
        ? !(constant.value() instanceof Boolean)
        : flag instanceof TableValue || flag instanceof Value.Function) {
      checks.error(step.get("checkpoint").orElseThrow(), "'checkpoint' must be true or false");
    }
    List<Expr> forgotten = step.list("reset_facts").known();
    if (!forgotten.isEmpty()
        && (step.lacks("checkpoint") || flag.equals(new Value.Constant(false)))) {
      checks.error(step.get("reset_facts").orElseThrow(), "'reset_facts' needs checkpoint = true");
    }
    checks.checkLength(step, "reset_facts", StepChecks.MAX_ENTRIES);
    forgotten.forEach(fact -> checks.checkReference(fact, "fact", facts));
  }

  private void checkCycles() {
    var edges = new HashMap<String, List<Expr>>();
    var order = new ArrayList<String>();
    for (WrittenTable step : root.rows(STEPS)) {
      step.string("id")
          .filter(id -> edges.putIfAbsent(id, step.list(AFTER).known()) == null)
          .ifPresent(order::add);
    }
    var visited = new HashSet<String>();
    order.forEach(id -> visit(id, edges, visited, new ArrayList<>()));
  }

  private void visit(
      String id, Map<String, List<Expr>> edges, Set<String> visited, List<String> path) {
    if (!visited.add(id)) {
      return;
    }
    path.add(id);
    for (Expr edge : edges.getOrDefault(id, List.of())) {
      String earlier = checks.literals().string(edge).orElse(id);
      if (!earlier.equals(id) && path.contains(earlier)) {
        String cycle = String.join(" after ", path.subList(path.indexOf(earlier), path.size()));
        checks.error(edge, "these steps wait for each other: " + id + " after " + cycle);
      }
      visit(earlier, edges, visited, path);
    }
    path.removeLast();
  }

  private Value valueOf(Expr expression) {
    return checks.facts().of(expression);
  }
}
