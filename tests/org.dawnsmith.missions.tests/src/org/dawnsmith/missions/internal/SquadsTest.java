package org.dawnsmith.missions.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SquadsTest extends YardTestCase {
  private static final String PLACE = "squad('SQ_RATS'):place{} ";
  private static final String REMOVE =
      "local none = squad('SQ_RATS'):counts() none:set(1, 0) none:set(2, 0) squad('SQ_RATS'):place{ counts = none } ";
  private static final String ASSIGN =
      "slot('SQ_RATS'):assign_combat_objective{ objective = slot('OBJ_YARD'), task_group = mission.TaskGroup.OBJ_YARD.GROUP_%d } ";
  private static final String UNKNOWN = "nil false false";

  @Test
  void aSquadSpawnsIsProvokedAndDies() {
    yard.on("squad_state", "show('inside', cohort('SQ_RATS'))")
        .on("squad_provoked", "show('provoked', event.slot, event.slot_type)")
        .arrive();
    assertEquals(UNKNOWN, cohort());
    assertEquals(UNKNOWN, yard.call(PLACE).after(300).expect().eval("cohort('SQ_RATS')"));
    yard.after(200)
        .expect(
            "squad_state SQ_RATS alive_count=3 previous_alive_count=3 slot_counts=[2,1] spawn_generation=1",
            "entity_spawned member_slot=0 count=2 previous_count=0",
            "entity_spawned member_slot=1 count=1 previous_count=0");
    assertEquals("3 true false", cohort());
    yard.player().hurt("SQ_RATS", 0.1);
    assertEquals("nil 1", yard.expect("squad_provoked").variable("provoked"));
    yard.player().kill("SQ_RATS", 1);
    yard.expect(
        "squad_state alive_count=2 previous_alive_count=3 slot_counts=[2,1]",
        "entity_died alive_count=2 previous_alive_count=3 removal_flag=false");
    yard.player().kill("SQ_RATS");
    yard.expect("squad_state alive_count=0", "entity_died alive_count=0 previous_alive_count=2");
    assertEquals("0 true true", yard.variable("inside"));
    assertRefused(() -> yard.player().kill("SQ_RATS"), "none of it is alive");
    assertEquals(UNKNOWN, yard.eval("cohort(squad('SQ_RATS'):place{} and 'SQ_RATS')"));
  }

  @Test
  void zeroCountsRemoveASquadAndNeverClearIt() {
    placed().call(REMOVE).after(20).expect("squad_state alive_count=0 spawn_generation=2");
    assertEquals("0 false false", cohort());
  }

  @Test
  void aPlacementIsIgnoredWhileAMemberLives() {
    placed().player().kill("SQ_RATS", 2);
    yard.forget().call(PLACE);
    assertEquals(UNKNOWN, cohort());
    yard.after(500).expect("squad_state alive_count=1").assertWarned("while a member lives");
    yard.call(REMOVE + PLACE).after(500);
    assertEquals("3 true false", cohort());
  }

  @Test
  void atMost63AreAliveAndACohortNeedsAllOfItsSquads() {
    yard.options.defaultCounts("SQ_RATS", List.of(60, 40));
    assertEquals("63 true false", placed().eval("cohort('SQ_RATS')"));
    yard.player().kill("SQ_RATS");
    String both = "context:cohort{ squads = { Squad.SQ_RATS, Squad.SQ_KING } }";
    assertEquals(
        "nil false 0",
        yard.eval(both + ".alive_count, " + both + ".cleared, " + both + ".observed_alive"));
  }

  @Test
  void aSquadOfAnotherBubbleWaitsForThePlayer() {
    yard.options.regions("SQ_RATS", Set.of(8));
    assertEquals(0L, placed().world("SQ_RATS", "alive"));
    yard.player().walkTo(8);
    assertEquals("3 true false", yard.after(600).eval("cohort('SQ_RATS')"));
  }

  @Test
  void reservedMembersComeWithASceneAndASpawnedCastNeverClears() {
    yard.options.cast("SC_FLY", List.of("SQ_KING"));
    yard.arrive()
        .call(
            "squad('SQ_CAST'):place{ mode = sdk.squad_modes.reserve } slot('SQ_CAST_LEAD'):bind_combatant_to_squad()")
        .after(600);
    assertEquals("0 false false", yard.eval("cohort('SQ_CAST')"));
    assertEquals(
        "1 true false",
        yard.call("scene('SC_TALK'):activate{}").after(600).eval("cohort('SQ_CAST')"));
    assertEquals(1L, yard.call("scene('SC_TALK'):stop{}").world("SQ_CAST", "alive"));
    yard.call("scene('SC_FLY'):activate{ spawn = true }").after(600).player().kill("SQ_KING");
    assertEquals(UNKNOWN, yard.eval("cohort('SQ_KING')"));
  }

  @Test
  void anObjectiveBringsCostsAndCountsDeaths() {
    yard.on(
            "squad_state",
            "local group, assigned = event:task_group{ objective = slot('OBJ_YARD') } "
                + "show('group', group.group_index, assigned, select(2, event:task_group{ objective = slot('OBJ_FIELD') })) "
                + "show('cost', event:task_cost{ group = group }) show('foreign', event:task_cost{ group = mission.TaskGroup.OBJ_FIELD.GROUP_0 })")
        .arrive()
        .call(ASSIGN.formatted(0) + PLACE)
        .after(500)
        .expect("squad_state", "entity_spawned", "entity_spawned");
    assertEquals(
        List.of("0 true false", "10 true", "nil false"),
        Stream.of("group", "cost", "foreign").map(yard::variable).toList());
    assertEquals(
        "20 true",
        yard.call(ASSIGN.formatted(1))
            .after(20)
            .expect("squad_state alive_count=3")
            .variable("cost"));
    yard.call(ASSIGN.formatted(1)).after(20).expect().player().kill("SQ_RATS", 2);
    yard.expect(
        "squad_provoked",
        "squad_state",
        "entity_died",
        "objective_progress OBJ_YARD objective=1 task=0 task_count=2 previous_task_count=0");
    yard.call("slot('OBJ_YARD'):reset_objectives() slot('TASK'):advance_task()").after(50).expect();
    assertEquals(List.of(), yard.entries(TraceEntry.Kind.WARNING));
  }

  @ParameterizedTest
  @CsvSource({"false, 3 true false", "true, 0 true true"})
  void aLateObjectiveWarnsAndCanEmptyTheSquadForASecond(boolean imitated, String meanwhile) {
    yard.options.objectiveGap(imitated);
    placed().call(ASSIGN.formatted(0)).after(100).assertWarned("assign before placing");
    assertEquals(meanwhile, cohort());
    assertEquals("3 true false", yard.after(1000).eval("cohort('SQ_RATS')"));
  }

  @Test
  void anObjectiveRightAfterThePlacementWarnsToo() {
    yard.arrive().call(PLACE + ASSIGN.formatted(0)).assertWarned("assign before placing");
  }

  @Test
  void anActorRunsItsProgramAndRetires() {
    yard.arrive().call("squad('SQ_KING'):place{}").after(600).forget();
    yard.call(
            "slot('SQ_KING_BOSS'):run_atoms{ atoms = { { kind = 'trivial' }, { kind = 'sleep', seconds = 3 } } }")
        .after(3800)
        .expect(
            "actor_path_state SQ_KING_BOSS generation=1 revision=1 path_state=0 suppressed=false")
        .after(200)
        .expect("actor_path_state revision=1 path_state=2")
        .call(
            "squad('SQ_KING'):actor_command{ command = 1, value = 0 } slot('SQ_KING_BOSS'):retire_actor()")
        .expect("actor_path_state suppressed=true");
  }

  @Test
  void spawningAnActorMakesItsSquadUnknown() {
    yard.arrive().call("squad('SQ_KING'):place{}").after(600).player().kill("SQ_KING");
    assertEquals(
        UNKNOWN,
        yard.eval(
            "cohort(slot('SQ_KING_BOSS'):play_actor_path{ path = slot('PATH'), spawn = true } and 'SQ_KING')"));
    assertEquals(UNKNOWN, yard.after(100).eval("cohort('SQ_KING')"));
    assertEquals(true, yard.world("SQ_KING_BOSS", "present"));
  }

  @Test
  void anActorsHealthComesInSevenBits() {
    yard.arrive();
    assertRefused(() -> yard.player().hurt("SQ_KING_BOSS", 0.5), "not there");
    yard.call("squad('SQ_KING'):place{}").after(600).forget().player().hurt("SQ_KING_BOSS", 0.25);
    yard.expect("squad_provoked", "damage_state SQ_KING_BOSS health=" + 95 / 127.0)
        .player()
        .hurt("SQ_KING_BOSS", 0.001);
    yard.expect().player().hurt("SQ_KING_BOSS", 1);
    yard.expect("squad_state alive_count=0", "entity_died", "damage_state health=0.0");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "play_actor_path{ path = slot('PATH') }",
        "play_actor_action{ ability = mission.ActorAbility.SQ_KING_BOSS.GROUP_1.KEY_2 }",
        "play_sequence{ sequence = slot('SQ_KING_BOSS'):sequences().ROAR }"
      })
  void everyProgramOfAnActorReportsItsProgressAndBindingReportsNothing(String program) {
    yard.arrive().call("squad('SQ_KING'):place{}").after(600).forget();
    yard.call("slot('SQ_KING_BOSS'):bind_combatant_to_squad()").after(100).expect();
    yard.call("slot('SQ_KING_BOSS'):" + program)
        .after(1100)
        .expect("actor_path_state revision=1 path_state=0", "actor_path_state path_state=1");
  }

  @Test
  void anActorHasOnlyTheSequencesThatAreListedAndPlaysOnlyItsOwn() {
    yard.options.sequences("SQ_KING_BOSS", List.of("ROAR", "KEY_0000002A"));
    String listed = "slot('SQ_KING_BOSS'):sequences()";
    assertEquals(
        "2 ROAR 42 nil nil",
        yard.arrive()
            .eval(
                "%1$s.count, %1$s:at(1).symbol, %1$s.KEY_0000002A.key, %1$s:at(3), %1$s.RAOR"
                    .formatted(listed)));
    assertEquals(List.of(), yard.entries(TraceEntry.Kind.WARNING));
    assertEquals(
        "sequence must be one of SQ_CAST_LEAD, and ROAR is of SQ_KING_BOSS",
        yard.attempt("slot('SQ_CAST_LEAD'):play_sequence{ sequence = " + listed + ".ROAR }")
            .orElseThrow()
            .message());
  }

  @Test
  void anActorWhoseSequencesAreUnknownIsTakenToHaveAnyThatIsWellFormed() {
    assertEquals(
        "true nil nil",
        yard.arrive()
            .eval(
                "%1$s.BOW.playable, %1$s.bow, %1$s.KEY_2A"
                    .formatted("slot('SQ_CAST_LEAD'):sequences()")));
    yard.assertWarned("SQ_CAST_LEAD, so it is taken to have BOW");
  }

  private YardMission placed() {
    return yard.arrive().call(PLACE).after(600).forget();
  }

  private String cohort() {
    return yard.eval("cohort('SQ_RATS')");
  }
}
