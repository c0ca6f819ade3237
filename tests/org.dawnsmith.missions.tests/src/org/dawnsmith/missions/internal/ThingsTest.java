package org.dawnsmith.missions.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.junit.jupiter.api.Test;

/** Devices, objects, scans, and what is only shown. */
class ThingsTest extends YardTestCase {
  private static final String OPEN =
      "slot('D_GATE'):transition{ transition = sdk.device_transitions.open }";
  private static final String APPLIED =
      "slot('D_GATE'):applied{ channel = sdk.device_channels.position }";

  @Test
  void aDoorMovesForASecondAndIsThenApplied() {
    yard.on(
            "device_state",
            "local key = event:applied_request{ channel = sdk.device_channels.position } show('answers', key and key.value)")
        .arrive();
    assertEquals("false", yard.eval(APPLIED));
    String key = yard.eval(OPEN + ".value");
    assertEquals("false", yard.after(900).expect().eval(APPLIED));
    yard.after(100)
        .expect(
            "device_state D_GATE position=1.0 position_sequence=1 power=0.0 first_report=false");
    assertEquals(List.of(key, "true"), List.of(yard.variable("answers"), yard.eval(APPLIED)));
    yard.call(
            "slot('D_GATE'):set_channel{ channel = sdk.device_channels.power, value = sdk.unit(0.5) }")
        .after(20)
        .expect("device_state position=1.0 power=0.5");
    assertEquals("nil", yard.variable("answers"));
    assertEquals("false", yard.eval(OPEN + " and " + APPLIED));
    yard.after(20).expect("device_state position=1.0 position_sequence=2");
    yard.call("slot('D_GATE'):transition{ transition = sdk.device_transitions.close, snap = true }")
        .after(20)
        .expect("device_state position=0.0");
  }

  @Test
  void anOmittedObjectStaysOutUntilItIsSwitchedOn() {
    yard.initialState("{ region_index = 0, omit = { Slot.O_LEVER } }").arrive();
    assertEquals(
        List.of(true, false),
        List.of(yard.world("O_CRATE", "present"), yard.world("O_LEVER", "present")));
    yard.call("context:select_state(mission.states.FILM, { Slot.O_CRATE })").after(700).forget();
    assertEquals(
        List.of(false, false),
        List.of(yard.world("O_CRATE", "present"), yard.world("O_LEVER", "present")));
    yard.call("slot('O_LEVER'):set_object_active{}")
        .expect()
        .after(100)
        .expect(
            "object_state O_LEVER generation=1 present=true alive=true initial_observation=true");
    yard.call("slot('O_LEVER'):set_object_active{ active = false, with = { Slot.O_STONE } }")
        .after(100)
        .expect(
            "object_state O_LEVER generation=2 present=false initial_observation=false",
            "object_state O_STONE present=false");
  }

  @Test
  void anObjectThatALaterStateOmitsReportsWhenItIsBroughtIn() {
    yard.arrive().call("context:select_state(mission.states.FILM, { Slot.O_CRATE })").after(700);
    yard.forget()
        .call("slot('O_CRATE'):set_object_active{}")
        .after(100)
        .expect("object_state O_CRATE generation=2 present=true");
  }

  @Test
  void theSdkListsTheAnchorsOfAllSquads() {
    assertEquals(
        "4 2.0 0 0",
        yard.arrive()
            .eval(
                "sdk.squad_anchors.count, sdk.squad_anchors:at(4).y, sdk.activity_messages.count, sdk.bap_services.count"));
  }

  @Test
  void anObjectIsUsedOncePerGenerationAndDestroyedInItsOwn() {
    yard.arrive();
    assertRefused(() -> yard.player().use("O_LEVER"), "set_interactable_object");
    yard.call("slot('O_LEVER'):set_interactable_object{ used = true }")
        .after(100)
        .expect("object_state generation=2")
        .player()
        .use("O_LEVER");
    yard.expect(
        "object_state", "object_interacted O_LEVER generation=2 has_owner=false owner_key=null");
    assertRefused(() -> yard.player().use("O_LEVER"), "has been used");
    yard.player().destroy("O_LEVER");
    yard.expect("object_state generation=2 present=false alive=false");
    yard.call("slot('O_LEVER'):set_interactable_object{ track_owner = true }")
        .after(100)
        .expect("object_state present=true")
        .player()
        .use("O_LEVER");
    yard.expect(
        "object_state",
        "object_interacted has_owner=true owner_key=" + yard.run.facts().playerKey());
  }

  @Test
  void damageToAWatchedObjectComesOnTheMonitor() {
    yard.arrive().player().hurt("O_CRATE", 0.25);
    yard.expect()
        .call("slot('DM_CRATE'):watch_damage{ target = slot('O_CRATE') }")
        .after(20)
        .expect("damage_state DM_CRATE health=0.75 shield=-1.0 revision=1")
        .player()
        .hurt("O_CRATE", 0.25);
    yard.expect("damage_state DM_CRATE health=0.5");
  }

  @Test
  void aScanRunsForTwoSeconds() {
    assertEquals("nil", yard.arrive().eval("slot('GHOST'):ghost_link()"));
    assertRefused(() -> yard.player().scan("GHOST"), "set_ghost_link");
    yard.call("slot('GHOST'):set_ghost_link{}")
        .expect("ghost_link_state active=false progress=0.0 generation=1")
        .player()
        .scan("GHOST");
    yard.expect("ghost_link_state active=true progress=0.1")
        .after(1000)
        .expect("ghost_link_state active=true progress=0.5")
        .after(1000)
        .expect("ghost_link_state active=false progress=1.0");
    assertEquals("1.0", yard.eval("slot('GHOST'):ghost_link().progress"));
  }

  @Test
  void aGoalShowsWithItsCounterAndAMarkerThatHidesInItsWaypoint() {
    yard.arrive()
        .call("slot('PT_HALL'):fire_trigger()")
        .call(
            "slot('M_GOALS'):set_directive{ directive = mission.Directive.COUNT, progress = { 1, 3 }, navpoint = slot('AP_DOOR'), waypoint = slot('TV_DOOR') }")
        .expect();
    assertEquals(
        Optional.of(
            new ClientWorld.Goal("COUNT", "Count", "", List.of(1L, 3L), Optional.of("AP_DOOR"))),
        yard.run.world().goal());
    yard.player().enter("PT_DOOR");
    assertEquals(Optional.empty(), yard.run.world().goal().orElseThrow().marker());
    assertEquals(
        Optional.empty(), yard.call("slot('M_GOALS'):clear_directives()").run.world().goal());
  }

  @Test
  void aFilteredLineWaitsForItsVolumeAndMusicIsOnOrOff() {
    yard.arrive()
        .call(
            "slot('M_VOICE'):play_dialogue_cue{ cue = 1, filter = slot('TV_DOOR') } slot('M_VOICE'):play_dialogue_cue{ cue = 0 } "
                + "for section = 1, 3 do slot('M_MUSIC'):set_music_section{ section = section } end slot('M_MUSIC'):set_music_section{ section = 2, enabled = false }");
    yard.after(1000).player().enter("TV_DOOR");
    assertEquals(
        List.of("Halt!", "Who goes there?"),
        yard.after(1000).expect().run.world().dialogue().stream()
            .map(ClientWorld.Line::text)
            .toList());
    assertEquals(List.of(1L, 3L), yard.world("M_MUSIC", "sections"));
  }

  @Test
  void aMarkerNeedsAnArmedTriggerOfItsObjectAndMovesWhenItsGoalIsRepeated() {
    String goal =
        "slot('M_GOALS'):set_directive{ directive = mission.Directive.GO, navpoint = slot('%s') }";
    Supplier<Optional<String>> marker = () -> yard.run.world().goal().orElseThrow().marker();
    yard.arrive().call(goal.formatted("AP_DOOR") + " slot('PT_FIELD'):fire_trigger()");
    assertEquals(Optional.empty(), marker.get());
    yard.call("slot('PT_HALL'):fire_trigger() slot('PT_HALL'):disarm_trigger()");
    assertEquals(Optional.of("AP_DOOR"), marker.get());
    yard.call(goal.formatted("AP_FIELD"));
    assertEquals(Optional.of("AP_FIELD"), marker.get());
  }

  @Test
  void activatingObjectsGivesOneKeyForEachOwner() {
    assertEquals(
        "2",
        yard.arrive()
            .eval(
                "#context:activate_objects{ slots = { Slot.O_CRATE, Slot.O_STONE, Slot.O_LEVER }, active = false }"));
    yard.after(200)
        .expect(
            "object_state O_CRATE generation=2 present=false",
            "object_state O_LEVER generation=2 present=false",
            "object_state O_STONE generation=2 present=false");
  }

  @Test
  void theSdksWorldHasWhatTheMissionsModuleSaysOfIt() {
    assertEquals(
        "1 pt_door 29 3 8 2 2 178 4 true 0",
        yard.arrive()
            .eval(
                """
                W.trigger_volumes.count, W.trigger_volumes:at(1).names[1], W.trigger_volumes:at(1).slot_index,
                W.states.count, W.states:at(3).region_index, W.bubbles.count, W.objects.count, W.objects:at(2).tag,
                W.squad_anchors.count, W.slots:resolve('pt_hall').id == Slot.PT_HALL, W.authored_placements.count"""
                    .replace("W.", "sdk.world.")));
  }

  @Test
  void whatTheSdkLacksHasItsDefault() {
    yard.arrive()
        .call(
            "slot('PM_PLATE'):set_occupancy_condition{ value = 1 } scene('SC_FLY'):activate{ spawn = true }");
    assertEquals(
        "1 1 178",
        yard.eval(
            "squad('SQ_KING').default_counts[1], #squad('SQ_KING').default_counts, slot('O_STONE').registry_key"));
    assertEquals(0L, yard.after(1000).world("SQ_CAST", "alive"));
    yard.player().walkTo(8);
    yard.after(500).forget().player().enter("PM_PLATE");
    yard.expect("trigger_state", "trigger_entered PM_PLATE");
  }
}
