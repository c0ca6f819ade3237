package org.dawnsmith.lua.internal.checks;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.steps.Literals.Elements;
import org.dawnsmith.lua.internal.steps.StepGraph;
import org.dawnsmith.lua.internal.steps.WrittenTable;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.values.SlotId;

/**
 * Finds what {@code lib.campaign} refuses when a script opens, and what it would wait for in vain.
 */
record CampaignCheck(StepChecks checks, SceneKeyCheck scenes, WrittenTable root) {
  private static final int MAX_STEPS = 62;
  private static final String LEGS = "legs";
  private static final String STEPS = "steps";
  private static final String ENCOUNTERS = "encounters";
  private static final String SCENE = "scene";
  private static final String TRIGGER = "trigger";
  private static final String MONITOR = "monitor";

  /** The ends that the earlier version of the library ignores. */
  private static final List<String> LATER_ENDS = List.of(MONITOR, "health", "output");

  /** The ends that each take a fact of their own. */
  private static final List<String> OBSERVED_ENDS =
      List.of(TRIGGER, MONITOR, "ghost_link", "interact", "destroyed", SCENE, "output", "health");

  void check() {
    checks.checkName(root, "key", "the campaign");
    require(root, "directive_sensor", "the campaign");
    for (String list : List.of(LEGS, STEPS)) {
      if (root.list(list).isEmpty()) {
        checks.refuse(root.get(list).orElse(root.syntax()), "the campaign has no '" + list + "'");
      }
    }
    checks.checkIds(root, LEGS, StepChecks.MAX_ENTRIES);
    checks.checkIds(root, STEPS, MAX_STEPS);
    checks.checkIds(root, ENCOUNTERS, StepChecks.MAX_ENTRIES);
    root.string("key")
        .ifPresent(
            key -> {
              checks.checkVariables(root, STEPS, key, "step");
              checks.checkVariables(root, ENCOUNTERS, key + ".enc", "step");
            });
    root.rows(LEGS).forEach(leg -> require(leg, "state", "the leg"));
    Stream.of("intro", StepGraph.OUTRO)
        .flatMap(list -> root.rows(list).stream())
        .filter(cutscene -> cutscene.whole() && cutscene.syntax().items().size() < 2)
        .forEach(it -> checks.refuse(it.syntax(), "the cutscene lacks its state or its slot"));
    root.rows(STEPS).forEach(this::checkStep);
    root.rows(ENCOUNTERS).forEach(this::checkEncounter);
    checkFactCount();
  }

  private void require(WrittenTable table, String field, String subject) {
    if (table.lacks(field)) {
      checks.refuse(table.syntax(), subject + " has no '" + field + "'");
    }
  }

  private void checkStep(WrittenTable step) {
    String id = step.string("id").orElse("");
    if (id.equals(StepGraph.ARRIVAL)
        || id.equals(StepGraph.DONE)
        || id.equals(StepGraph.OUTRO) && root.get(StepGraph.OUTRO).isPresent()) {
      checks.refuse(step.get("id").orElseThrow(), "'" + id + "' is the id of a built-in step");
    }
    if (root.lacks("dialogue_sensor") && !step.list("lines").known().isEmpty()) {
      checks.refuse(
          step.get("lines").orElseThrow(), "the campaign has 'lines' but no 'dialogue_sensor'");
    }
    if (step.lacks(SCENE)) {
      step.get("inputs")
          .ifPresent(it -> checks.warn(it, "'inputs' have no effect without a 'scene'"));
    }
    step.get(SCENE).ifPresent(scene -> scenes.checkInputs(scene, step.oneOrMore("inputs")));
    for (String end : List.of(TRIGGER, MONITOR)) {
      step.get(end)
          .filter(it -> step.lacks("ends"))
          .ifPresent(it -> checks.warn(it, "a step's '" + end + "' belongs in its 'ends'"));
    }
    step.table("ends").ifPresent(this::checkEnds);
  }

  private void checkEnds(WrittenTable ends) {
    checkPlaces(ends);
    ends.oneOrMore("region").forEach(leg -> checks.checkReference(leg, "leg", root.ids(LEGS)));
    ends.oneOrMore("clear")
        .forEach(fight -> checks.checkReference(fight, "encounter", root.ids(ENCOUNTERS)));
    ends.get("await").ifPresent(new ConditionCheck(checks, Optional.empty())::check);
    ends.table("health")
        .flatMap(health -> health.get("at"))
        .filter(
            at ->
                checks
                    .facts()
                    .of(at)
                    .number()
                    .map(Number::doubleValue)
                    .filter(it -> it < 0 || it > 1)
                    .isPresent())
        .ifPresent(at -> checks.refuse(at, "'at' must be a fraction from 0 to 1"));
    ends.table("output")
        .ifPresent(
            output ->
                output
                    .get("slot")
                    .ifPresent(
                        slot -> output.get("key").ifPresent(key -> scenes.checkOutput(slot, key))));
    var lexicon = checks.setting().lexicon();
    for (String end : LATER_ENDS) {
      ends.get(end)
          .filter(it -> lexicon.complete() && lexicon.reads("ends") && lexicon.reads(TRIGGER))
          .filter(it -> !lexicon.reads(end))
          .ifPresent(it -> checks.warn(it, "this version of lib.campaign ignores '" + end + "'"));
    }
  }

  private void checkEncounter(WrittenTable encounter) {
    checkPlaces(encounter);
    encounter.get("when").ifPresent(new ConditionCheck(checks, Optional.empty())::check);
    Stream<String> builtIn =
        root.lacks(StepGraph.OUTRO)
            ? Stream.of(StepGraph.ARRIVAL, StepGraph.DONE)
            : Stream.of(StepGraph.ARRIVAL, StepGraph.OUTRO, StepGraph.DONE);
    Optional<List<String>> steps =
        root.ids(STEPS).map(ids -> Stream.concat(ids.stream(), builtIn).toList());
    encounter.oneOrMore("after").forEach(step -> checks.checkReference(step, "step", steps));
  }

  private void checkPlaces(WrittenTable table) {
    checkListed(
        table.oneOrMore(TRIGGER), "arm", SlotTypes.PLAYER_TRIGGER, "no leg arms this trigger");
    checkListed(
        table.oneOrMore(MONITOR), "watch", SlotTypes.MONITOR, "no leg watches this monitor");
  }

  /** A slot of another type has a warning of its own. */
  private void checkListed(List<Expr> slots, String list, int type, String message) {
    Set<String> listed = slots.isEmpty() ? null : listedInLegs(list).orElse(null);
    for (Expr slot : slots) {
      Optional<String> id = checks.literals().string(slot);
      if (listed != null
          && id.flatMap(SlotId::parse).filter(it -> it.type() == type).isPresent()
          && !listed.contains(id.orElseThrow())) {
        checks.refuse(slot, message);
      }
    }
  }

  /** Empty if some are computed. */
  private Optional<Set<String>> listedInLegs(String list) {
    var ids = new HashSet<String>();
    boolean complete = root.ids(LEGS).filter(legs -> !legs.isEmpty()).isPresent();
    for (WrittenTable leg : root.rows(LEGS)) {
      Elements slots = leg.list(list);
      List<String> known =
          slots.known().stream().flatMap(slot -> checks.literals().string(slot).stream()).toList();
      ids.addAll(known);
      complete &= slots.complete() && known.size() == slots.known().size();
    }
    return complete ? Optional.of(ids) : Optional.empty();
  }

  /** The least that any version needs: one for the arrival, and one for each leg and each end. */
  private void checkFactCount() {
    long ends =
        root.rows(STEPS).stream()
            .flatMap(step -> step.table("ends").stream())
            .flatMap(table -> OBSERVED_ENDS.stream().flatMap(end -> table.get(end).stream()))
            .map(end -> checks.facts().tokens().source(end.first(), end.last()))
            .distinct()
            .count();
    long facts = 1 + root.list(LEGS).known().size() + ends;
    if (facts > StepChecks.MAX_ENTRIES) {
      checks.refuse(
          root.syntax(),
          "the legs and ends need about "
              + facts
              + " facts, and a flow can have only "
              + StepChecks.MAX_ENTRIES);
    }
  }
}
