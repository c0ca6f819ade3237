package org.dawnsmith.missions.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestLifeTest extends YardTestCase {
  @Test
  void requestsAreSentOneAFrameAndNoCallbackRunsMeanwhile() {
    yard.arrive()
        .call(
            "context:start_timer('t', 0) slot('SEQ_BELL'):play_sequence() context:set_phase(2) slot('TASK'):advance_task()")
        .expect(
            "timer_elapsed",
            "phase_entered phase=2 previous_phase=0",
            "effect_result effect=slot.play_sequence",
            "effect_result effect=slot.advance_task");
    List<TraceEntry> results = yard.entries(TraceEntry.Kind.RESULT);
    assertEquals(16.5, results.get(1).time() - results.get(0).time(), 0.5);
    assertTrue(yard.trace.indexOf(results.get(1)) == yard.trace.indexOf(results.get(0)) + 1);
  }

  @Test
  void olderEventsComeBeforeThoseOfACallback() {
    yard.on("squad_state", "context:set_phase(1) slot('TASK'):advance_task()")
        .arrive()
        .call("squad('SQ_KING'):place{}")
        .forget();
    yard.after(500).expect("squad_state", "entity_spawned", "phase_entered", "effect_result");
  }

  @Test
  void aReportComesBeforeATimerAndTimersByDeadlineThenByStart() {
    yard.arrive().call("slot('PT_DOOR'):fire_trigger()");
    yard.attempt(
        "context:start_timer('c', 1) context:start_timer('b', 0) context:start_timer('a', 0)");
    yard.player().enter("PT_DOOR");
    yard.after(100)
        .expect(
            "incident_received",
            "timer_elapsed timer_name=b",
            "player_trigger",
            "timer_elapsed timer_name=a",
            "timer_elapsed timer_name=c");
  }

  @Test
  void theEventsOfOneReportComeByFamily() {
    yard.arrive()
        .call(
            "squad('SQ_KING'):place{} slot('SQ_KING'):assign_combat_objective{ objective = slot('OBJ_YARD') } slot('GHOST'):set_ghost_link{} "
                + "slot('PM_PLATE'):set_occupancy_condition{ value = 1 } slot('DM_CRATE'):watch_damage{ target = slot('O_CRATE') } scene('SC_TALK'):activate{}")
        .after(600)
        .forget();
    yard.player().finishScene("SC_TALK");
    yard.player().kill("SQ_KING");
    yard.player().destroy("O_CRATE");
    yard.player().scan("GHOST");
    yard.player().enter("PM_PLATE");
    yard.expect(
        "sensor_sense_updated PM_PLATE",
        "trigger_state",
        "trigger_entered",
        "ghost_link_state",
        "object_state",
        "damage_state DM_CRATE",
        "squad_provoked",
        "squad_state",
        "entity_died",
        "damage_state SQ_KING_BOSS",
        "scene_finished",
        "objective_progress");
  }

  @Test
  void anEventHasItsKindAndTheContextsAttempt() {
    yard.on(
            "timer_elapsed",
            "show('seen', event.kind, event.attempt_generation == context.attempt_generation, type(event.attempt_generation), type(event), event.slot)")
        .arrive()
        .call("context:start_timer('t', 0)")
        .after(50);
    assertEquals("15 true string userdata nil", yard.variable("seen"));
  }

  @ParameterizedTest
  @CsvSource({"REFUSED, 1, 0", "EXPIRED, 2, 60000", "CANCELED, 3, 15000"})
  void aForcedOutcomeDoesNotStopTheRest(RequestOutcome outcome, int code, long takes) {
    yard.arrive().run.force("place", Optional.of("SQ_KING"), outcome);
    long start = yard.run.now();
    yard.call(
        "squad('SQ_RATS'):place{ mode = sdk.squad_modes.reserve } squad('SQ_KING'):place{} slot('TASK'):advance_task()");
    assertEquals(takes, yard.run.now() - start, 100);
    assertEquals(
        List.of("transport_staged 0", outcome.wireName() + " " + code, "transport_staged 0"),
        yard.entries(TraceEntry.Kind.EVENT).stream()
            .filter(event -> event.name().equals("effect_result"))
            .map(event -> event.values().get("outcome") + " " + event.values().get("outcome_code"))
            .toList());
    assertEquals("nil false false", yard.after(600).eval("cohort('SQ_KING')"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      slot('CIN_FILM'):set_cinematic_active{} | region_not_loaded
      slot('O_STONE'):set_object_active{} | region_not_loaded
      slot('PT_FIELD'):fire_trigger() | region_not_loaded
      context:select_state(mission.states.FILM) slot('CIN_FILM'):set_cinematic_active{} | transport_staged
      squad('SQ_RATS'):place{ spawn_rule = slot('SR_FIELD') } | foreign_spawn_rule
      squad('SQ_STRAY'):place{} | no_spawn_rule
      squad('SQ_STRAY'):place{ spawn_rule = slot('SR_YARD') } | transport_staged
      squad('SQ_KING'):place{} | transport_staged
      scene('SC_TALK'):send_event{ key = 21 } | unknown_scene_input
      slot('M_VOICE'):play_dialogue_cue{ cue = 2 } | unknown_cue
      context:select_state{ region_index = 5 } | unknown_region
      context:select_state(mission.states.FIELD, { retire_placed_props = true }) | transport_staged
      context:restart_checkpoint{ region = 0, spawn_set_hash = 1 } | party_not_dead
      context:restart_checkpoint{ region = 0, spawn_set_hash = 1, release_request = '1' } | no_such_wipe
      context:complete_mission{} context.lifetime:set{ state = sdk.lifetime_states:at(6) } | already_complete
      """)
  void theLastRequestEndsAs(String lua, String result) {
    yard.options
        .regions("CIN_FILM", Set.of(1))
        .regions("O_STONE", Set.of(8))
        .regions("PT_FIELD", Set.of(8))
        .regions("SQ_KING", Set.of(8));
    assertEquals(result, yard.arrive().call(lua).lastResult());
  }

  @Test
  void aRequestThatWaitsAMinuteForItsStateExpires() {
    yard.options.regions("CIN_FILM", Set.of(1)).delay(Delay.TELEPORT, 70_000);
    yard.arrive()
        .call("context:select_state(mission.states.FILM) slot('CIN_FILM'):set_cinematic_active{}")
        .expect("effect_result outcome=transport_staged", "effect_result outcome=expired");
  }

  @Test
  void aPublicActivityHasNoFireteamAndKeepsItsProps() {
    yard.options.publicActivity(true);
    yard.arrive()
        .call("context:select_state(mission.states.FIELD, { retire_placed_props = true })");
    assertEquals("public_activity", yard.lastResult());
    yard.player().die();
    assertEquals(
        "public_activity",
        yard.expect()
            .call("context:restart_checkpoint{ region = 0, spawn_set_hash = 1 }")
            .lastResult());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      squad('SQ_RATS'):place{} | squad.place
      squad('SQ_RATS'):actor_command{ command = 1, value = -1 } | null
      scene('SC_FLY'):stop{} | scene.stop
      context:hold_spawn{ active = false } | mission.hold_spawn
      context:activate_objects{ slots = { Slot.O_CRATE, slot('O_LEVER') } } | slot.set_object_active
      slot('D_GATE'):transition{ transition = sdk.device_transitions:at(1) } | slot.set_channel
      slot('PT_DOOR'):disarm_trigger{} | slot.fire_trigger
      slot('SQ_KING_BOSS'):play_actor_path{ path = slot('PATH') } | slot.run_atoms
      slot('SQ_KING_BOSS'):play_actor_action{ ability = mission.ActorAbility.SQ_KING_BOSS.GROUP_1.KEY_2 } | slot.run_atoms
      slot('SQ_KING_BOSS'):play_sequence{ sequence = slot('SQ_KING_BOSS'):sequences().ROAR } | slot.play_sequence
      slot('IDLE'):play_performance{ state = mission.PerformanceState.IDLE.STATE_2 } | slot.play_performance
      slot('FX'):set_squad_attachment{ source = slot('SQ_RATS'), spawn_generation = 1, active = true } | slot.set_squad_attachment
      slot('FX'):set_mission_effect{ filter = slot('OF_ALL') } | null
      slot('VT'):set_volume_active{ volume = slot('TV_DOOR'), active = true } | null
      slot('OF_ALL'):set_object_filter{ players = true, inside_any = { slot('TV_DOOR') } } | null
      slot('DZ'):set_darkness_zone{ enabled = true, wipe_seconds = 3 } | null
      slot('MAP'):generate_map{ seed = 7, reals = { '0.5' } } | null
      slot('M_EVENT'):set_public_event_state{ area = slot('TV_DOOR'), leave_seconds = 5, player = context.player_key } | null
      context:complete_mission{} | lifetime.set
      """)
  void aRequestReportsItsEffect(String lua, String effect) {
    yard.on("effect_result", "show('result', event.effect or 'null', event.outcome)")
        .arrive()
        .call(lua);
    assertEquals(effect + " " + SENT, yard.variable("result"));
  }

  @Test
  void whatIsSentIsAnnounced() {
    yard.arrive()
        .call(
            "slot('TASK'):advance_task() context:send_incident{ target = 4 } context:complete_mission{} context:hold_spawn{ active = false }")
        .expect(
            "scriptable_override_transport_staged",
            "incident_transport_staged incident_target=4",
            "auth_state_transport_staged");
  }

  @Test
  void theMissionIsCompleteOnceThatIsSentAndCallbacksGoOn() {
    assertEquals(
        "false", yard.arrive().eval("context:complete_mission{} and context.mission_complete"));
    assertEquals("true", yard.eval("context.mission_complete"));
    assertEquals(
        "the mission is already complete",
        yard.attempt("context:complete_mission{}").orElseThrow().message());
    yard.forget().call("context:start_timer('t', 10)").after(50).expect("timer_elapsed");
  }

  @Test
  void anInjectedEventReachesItsCallback() {
    yard.on(
            "player_trigger",
            "show('slot', event.slot.name, event.slot_type, event.volume_slot_index)")
        .arrive();
    yard.run.inject("player_trigger", Map.of("slot", "PT_HALL", "volume_slot_index", 3L));
    assertEquals("pt_hall 31 3", yard.expect("player_trigger PT_HALL").variable("slot"));
    assertRefused(() -> yard.run.inject("player_triger", Map.of()), "did you mean player_trigger");
    assertRefused(
        () -> yard.run.inject("player_trigger", Map.of("health", 1.0)), "no field health");
    assertRefused(
        () -> yard.run.inject("player_trigger", Map.of("slot", "PT_HAL")), "did you mean PT_HALL");
  }

  @Test
  void otherPlayersComeAndGo() {
    yard.arrive().player().join();
    assertEquals(
        "1 2",
        yard.expect("session_joined session_id=2")
            .eval("context.peers.count, context.peers:at(1).session_id"));
    yard.player().quit();
    assertEquals("0", yard.expect("session_left session_id=2").eval("context.peers.count"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      SC_FLY | scene('SC_FLY'):activate{}
      SEQ_BELL | slot('SEQ_BELL'):play_sequence()
      M_VOICE | slot('M_VOICE'):play_dialogue_cue{ cue = 0 }
      IDLE | slot('IDLE'):play_performance{ state = mission.PerformanceState.IDLE.STATE_2 }
      TASK | slot('TASK'):advance_task()
      OBJ_YARD | slot('OBJ_YARD'):reset_objectives()
      """)
  void someRequestsAreRefusedOutsideTheirStateButWaitWhileItIsPublished(String slot, String lua) {
    yard.options.regions(slot, Set.of(1));
    assertEquals("region_not_loaded", yard.arrive().call(lua).lastResult());
    assertEquals(SENT, yard.call("context:select_state(mission.states.FILM) " + lua).lastResult());
  }

  @Test
  void aClientThatReloadsCancelsWhatIsUnsent() {
    yard.arrive()
        .attempt("if state.phase == 0 then context:set_phase(1) squad('SQ_KING'):place{} end");
    yard.player().reconnect();
    assertEquals("client_reloaded", yard.after(600).lastResult());
    assertEquals(
        List.of("canceled"),
        yard.entries(TraceEntry.Kind.RESULT).stream()
            .map(it -> it.values().get("outcome"))
            .toList());
    assertEquals(0L, yard.world("SQ_KING", "alive"));
  }

  @Test
  void aRawCallbackRunsBeforeItsReportCanBeReadBackAndTheDerivedOneAfter() {
    yard.on("sensor_sense_updated", "show('raw', cohort('SQ_RATS'))")
        .on("squad_state", "show('derived', cohort('SQ_RATS'))")
        .arrive()
        .call("squad('SQ_RATS'):place{}")
        .after(600)
        .player()
        .kill("SQ_RATS");
    yard.forget();
    assertEquals(
        List.of("3 true false", "0 true true"),
        List.of(yard.variable("raw"), yard.variable("derived")));
  }
}
