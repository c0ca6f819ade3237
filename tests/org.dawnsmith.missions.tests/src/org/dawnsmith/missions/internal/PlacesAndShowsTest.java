package org.dawnsmith.missions.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.*;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Triggers, monitors, scenes and cutscenes. */
class PlacesAndShowsTest extends YardTestCase {
  private static final String ARM = "slot('PT_DOOR'):fire_trigger() ";
  private static final String PLAY = "slot('CIN_FILM'):set_cinematic_active{}";

  @Test
  void aTriggerFiresOnceUntilItIsArmedAgain() {
    yard.arrive().call(ARM).player().enter("PT_DOOR");
    yard.after(500)
        .expect(
            "incident_received", "player_trigger PT_DOOR volume_slot_type=60 volume_slot_index=29")
        .player()
        .leave("PT_DOOR");
    yard.player().enter("TV_DOOR");
    yard.after(500)
        .expect()
        .call(ARM)
        .after(240)
        .expect("player_trigger", "player_trigger", "player_trigger");
    yard.call("slot('PT_DOOR'):disarm_trigger()").forget().after(500).expect();
  }

  @Test
  void aFirstArmingMissesAPlayerWhoIsInsideUnlessTriggersAreStrict() {
    yard.arrive().player().enter("PT_DOOR");
    yard.call(ARM).after(150).expect();
    yard.options.strictTriggers(true);
    yard.after(150).expect("player_trigger", "player_trigger");
  }

  @Test
  void aQueuedReportArrivesAfterTheDisarm() {
    yard.arrive().call(ARM).attempt("slot('PT_DOOR'):disarm_trigger()");
    yard.player().enter("PT_DOOR");
    yard.expect("player_trigger");
  }

  @Test
  void aTriggerArmedBeforeItsRegionLoadsNeverReports() {
    yard.options.regions("PT_FIELD", Set.of(8));
    assertEquals(
        SENT,
        yard.arrive()
            .call("context:select_state(mission.states.FIELD) slot('PT_FIELD'):fire_trigger()")
            .lastResult());
    yard.after(1000).forget().player().enter("PT_FIELD");
    yard.expect().assertWarned("will not report");
  }

  @Test
  void aMonitorsFirstReportIsOnlyABaseline() {
    yard.arrive().player().enter("PM_PLATE");
    yard.forget().player().reconnect();
    assertTrue(
        yard.after(50).entries(TraceEntry.Kind.EVENT).stream()
            .anyMatch(event -> event.details().contains("continuity=baseline member_count=1")));
    assertEquals(
        1,
        yard.entries(TraceEntry.Kind.EVENT).stream()
            .filter(event -> event.name().equals("trigger_entered"))
            .count());
  }

  @Test
  void aMonitorReportsEntryAndExit() {
    yard.arrive()
        .call("slot('PM_PLATE'):set_occupancy_condition{ value = 7 }")
        .expect("trigger_state continuity=baseline occupied=false")
        .player()
        .enter("PM_PLATE");
    yard.expect(
            "trigger_state continuity=consecutive available=true occupied=true",
            "trigger_entered PM_PLATE member_count=1 value=7")
        .player()
        .leave("PM_PLATE");
    yard.expect("trigger_state occupied=false", "trigger_exited member_count=0");
  }

  @Test
  void aSceneWaitsForEveryInputButTheOneThatNeverComes() {
    yard.arrive()
        .call("scene('SC_TALK'):activate{} scene('SC_TALK'):send_event{ key = 11 }")
        .after(10_000)
        .expect()
        .call("scene('SC_TALK'):send_event{ key = 12 }")
        .after(500)
        .expect("scene_output SC_TALK key=21 activation_token=1")
        .after(500)
        .expect("scene_output key=22")
        .after(500)
        .expect("scene_finished activation_token=1")
        .after(2000)
        .expect();
  }

  @Test
  void aSceneWithoutInputsPlaysAloneUnlessItIsStopped() {
    yard.arrive()
        .call("scene('SC_FLY'):activate{} scene('SC_FLY'):stop{}")
        .after(2000)
        .expect()
        .call("scene('SC_FLY'):activate{}")
        .after(500)
        .expect("scene_finished SC_FLY activation_token=2");
  }

  @Test
  void aDriverFiresEachOutputOncePerRun() {
    yard.arrive().call("scene('SC_TALK'):activate{}").player().sceneOutput("SC_TALK", "LEFT");
    yard.expect("scene_output key=22").player().sceneOutput("SC_TALK", "22");
    yard.expect().call("scene('SC_TALK'):activate{}").player().sceneOutput("SC_TALK", "LEFT");
    yard.expect("scene_output key=22 activation_token=2");
  }

  @Test
  void aCutscenePlaysForThreeSecondsThoughThePlayerSkips() {
    yard.arrive()
        .call(PLAY)
        .expect("incident_received", "cinematic_started CIN_FILM event_value=0.0")
        .player()
        .skipCutscene();
    yard.after(2800).expect("cinematic_skip_requested").after(200).expect("cinematic_terminated");
    assertRefused(yard.player()::endCutscene, "none is playing");
  }

  @Test
  void aCutsceneEndsWhenStoppedAndPlaysAgainIfLeftActive() {
    String stop = "slot('CIN_FILM'):set_cinematic_active{ active = false }";
    yard.arrive()
        .call(PLAY)
        .call(stop)
        .expect("cinematic_started", "cinematic_terminated")
        .call(stop)
        .expect()
        .call(PLAY)
        .player()
        .endCutscene();
    yard.call("context:select_state(mission.states.FILM)").after(600);
    assertEquals(Optional.of("CIN_FILM"), yard.run.world().cutscene());
  }

  @ParameterizedTest
  @CsvSource({"false, 1", "true, 3"})
  void aTriggerArmedInOnStartReportsWithAWarningAndRepeatsOnlyIfStrict(
      boolean strict, int reports) {
    yard.options.strictTriggers(strict);
    yard.on("on_start", ARM).arrive().player().enter("PT_DOOR");
    yard.after(240)
        .expect(Collections.nCopies(reports, "player_trigger").toArray(String[]::new))
        .assertWarned("may not report in the real game");
  }

  @Test
  void anArmingInOnStartDoesNotMakeTheNextOneRepeat() {
    yard.on("on_start", ARM).arrive().call(ARM).player().enter("PT_DOOR");
    yard.after(240).expect("player_trigger");
  }

  @Test
  void aTriggerOfAnotherRegionThatIsArmedInOnStartNeverReports() {
    yard.options.regions("PT_FIELD", Set.of(8));
    yard.on("on_start", "slot('PT_FIELD'):fire_trigger()").arrive().player().walkTo(8);
    yard.after(500).forget().player().enter("PT_FIELD");
    yard.after(240).expect();
  }

  @ParameterizedTest
  @CsvSource({"region_index, 0", "current_region_index, 1"})
  void aRegionHasLoadedOnceItIsReportedAsCurrent(String field, int reports) {
    yard.options.regions("PT_FIELD", Set.of(8));
    yard.on(
            "client_state_changed",
            "if event." + field + " == 8 then slot('PT_FIELD'):fire_trigger() end")
        .arrive()
        .player()
        .walkTo(8);
    yard.after(500).forget().player().enter("PT_FIELD");
    yard.expect(Collections.nCopies(reports, "player_trigger").toArray(String[]::new));
  }
}
