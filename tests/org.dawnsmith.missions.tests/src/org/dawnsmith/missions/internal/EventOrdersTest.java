package org.dawnsmith.missions.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The start, changes of region, wipes and reloads. */
class EventOrdersTest extends YardTestCase {
  private static final String SPAWNED = "client_state_changed teleport_state=0";
  private static final String CONTROL =
      "client_state_changed teleport_state=null entered=null region_index=null current_region_index=null";
  private static final String RESTART =
      "context:restart_checkpoint{ region = 0, spawn_set_hash = 7%s }";

  @BeforeEach
  void leaveOneObjectInEachBubble() {
    yard.initialState("{ region_index = 0, omit = { Slot.O_LEVER } }");
    yard.options
        .regions("O_STONE", Set.of(8))
        .regions("O_CRATE", Set.of(0))
        .regions("D_GATE", Set.of(0))
        .regions("PT_DOOR", Set.of(0));
  }

  @Test
  void theStart() {
    yard.launch().run.arrive();
    yard.expect(
        "client_state_changed region_index=0 held_region_index=null",
        "client_state_changed current_region_index=0 held_region_index=0 entered=null",
        "region_changed region_index=0 previous_region_index=null",
        "client_state_changed entered=true held_region_index=0",
        "client_message_received",
        "entity_slots_requested",
        SPAWNED,
        CONTROL + " held_region_index=0",
        "fireteam_state alive_count=1 dead_count=0 unknown_count=0",
        "object_state O_CRATE present=true initial_observation=true",
        "device_state first_report=true position=0.0 power=0.0 lock=0.0");
  }

  @Test
  void aHeldSpawnPutsOffTheBodyAndWhatFollows() {
    yard.on("client_state_changed", "if event.entered then context:hold_spawn{ active = true } end")
        .launch()
        .after(5000)
        .expect(
            "client_state_changed",
            "client_state_changed",
            "region_changed",
            "client_state_changed entered=true");
    assertRefused(() -> yard.player().enter("PT_DOOR"), "the spawn is held");
    yard.call("context:hold_spawn{ active = false }")
        .after(200)
        .expect(SPAWNED, CONTROL, "fireteam_state", "object_state", "device_state");
  }

  @Test
  void walkingIntoAnotherBubbleAndBack() {
    yard.arrive()
        .call(
            "slot('PT_DOOR'):fire_trigger() slot('O_CRATE'):set_object_active{ active = false } "
                + "slot('D_GATE'):transition{ transition = sdk.device_transitions.open, snap = true }")
        .after(200)
        .forget()
        .player()
        .walkTo(8);
    yard.after(200)
        .expect(
            "client_state_changed region_index=8 held_region_index=0",
            "client_state_changed current_region_index=8 held_region_index=8",
            "region_changed region_index=8 previous_region_index=0",
            "object_state O_STONE");
    assertRefused(() -> yard.player().enter("PT_DOOR"), "not in region 8");
    yard.player().walkTo(0);
    yard.after(200).forget().player().enter("PT_DOOR");
    yard.expect("player_trigger");
    assertEquals(
        List.of(false, 1.0),
        List.of(yard.world("O_CRATE", "present"), yard.world("D_GATE", "position")));
    assertRefused(() -> yard.player().walkTo(1), "only select_state");
  }

  @Test
  void selectingAState() {
    yard.arrive()
        .call("context:select_state(mission.states.YARD)")
        .after(1000)
        .expect("effect_result")
        .call("context:select_state(mission.states.FIELD)")
        .after(400)
        .expect("effect_result")
        .after(300)
        .expect(
            "client_state_changed region_index=8",
            "client_state_changed held_region_index=8",
            "region_changed previous_region_index=0",
            SPAWNED,
            CONTROL,
            "object_state O_STONE");
  }

  @Test
  void aWipeBeginsANewAttemptAndWaitsForItsRelease() {
    yard.on(
            "effect_result",
            "show('attempt', event.attempt_generation, context.attempt_generation)")
        .arrive()
        .call(
            "squad('SQ_RATS'):place{} slot('D_GATE'):transition{ transition = sdk.device_transitions.open } context:start_timer('t', 9000) context:set_phase(4) context:complete_mission{}")
        .after(1100)
        .forget()
        .player()
        .die();
    yard.expect("fireteam_state alive_count=0 dead_count=1 unknown_count=0");
    String key =
        yard.eval(RESTART.formatted("") + ".value, slot('TASK'):advance_task() and ''").strip();
    yard.after(20_000)
        .expect(
            "effect_result effect=mission.restart_checkpoint outcome=" + SENT,
            "fireteam_state alive_count=0");
    assertEquals(
        List.of("2 2", "earlier_attempt", 3L),
        List.of(yard.variable("attempt"), yard.lastResult(), yard.world("SQ_RATS", "alive")));
    assertEquals(
        "4 false false nil false false",
        yard.eval(
            "state.phase, context.mission_complete, slot('D_GATE'):applied{ channel = sdk.device_channels.position }, cohort('SQ_RATS')"));
    yard.call(RESTART.formatted(", release_request = '" + key + "'"))
        .after(1900)
        .expect()
        .after(200)
        .expect("fireteam_state alive_count=1", SPAWNED, CONTROL);
    assertEquals(
        "no_such_wipe",
        yard.call(RESTART.formatted(", release_request = '" + key + "'")).lastResult());
  }

  @Test
  void aRestartNeedsTheHeldRegionAndSpawnPointsAndWithoutOneThePlayerRespawns() {
    yard.options.spawnSets(Set.of(5L));
    yard.arrive().player().die();
    assertEquals("empty_spawn_set", yard.call(RESTART.formatted("")).lastResult());
    assertEquals(
        "region_not_held",
        yard.call("context:restart_checkpoint{ region = 8, spawn_set_hash = 5 }").lastResult());
    yard.forget()
        .after(2800)
        .expect()
        .after(300)
        .expect("fireteam_state alive_count=1", SPAWNED, CONTROL);
    assertEquals(1, yard.run.state().attempt());
  }

  @Test
  void aReloadLeavesTheWorldAndLosesTheReportsOfAFault() {
    yard.on("squad_provoked", "error('boom')")
        .arrive()
        .call("squad('SQ_RATS'):place{}")
        .after(600)
        .player()
        .kill("SQ_RATS");
    assertEquals("boom", yard.after(100).run.fault().orElseThrow().message());
    yard.forget()
        .call("context:set_phase(1) slot('TASK'):advance_task()")
        .after(500)
        .expect("phase_entered", "effect_result");
    assertEquals("0 true true", yard.eval("cohort('SQ_RATS')"));
  }

  @Test
  void aReconnectionLoadsAndReportsAfresh() {
    yard.on("on_load", "context:set_phase(9)").arrive().player().reconnect();
    yard.expect(
        "phase_entered phase=9",
        "fireteam_state",
        "object_state initial_observation=true",
        "device_state first_report=true");
  }

  @Test
  void topLevelCodeAndOnStartComeBeforeAnyReportFromTheInitialState() {
    yard.launch(
        """
        local order = 'top'
        local function note(context, what) order = order .. ' ' .. what context:set_variable('order', order) end
        return { initial_state = { region_index = 8 },
          on_start = function(context) note(context, 'start') end,
          on_event_client_state_changed = function(context, _, event) return event.region_index and note(context, event.region_index) end }""");
    assertEquals("top start 8", yard.after(500).variable("order"));
  }

  @Test
  void aWipeKeepsVariablesRunsNoStartAndHasFirstReportsAgain() {
    yard.on("on_start", "context:set_variable('starts', (state:variable('starts') or 0) + 1)")
        .on("on_load", "context:set_variable('loaded', true)")
        .on(
            "fireteam_state",
            "if event.alive_count == 0 and context.attempt_generation == '1' then "
                + RESTART.formatted("")
                + " end")
        .on(
            "effect_result",
            "if not state:variable('released') then context:set_variable('released', true) "
                + RESTART.formatted(", release_request = event.request_key.value")
                + " end")
        .arrive()
        .player()
        .die();
    yard.after(3000);
    assertEquals(Map.of("starts", 1L, "released", true), yard.run.state().variables());
    yard.forget()
        .call("slot('D_GATE'):transition{ transition = sdk.device_transitions.open, snap = true }")
        .after(50)
        .expect("device_state first_report=true");
  }
}
