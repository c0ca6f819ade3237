package org.dawnsmith.missions.internal;

import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.missions.internal.auto.AutoPlayer;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AutoPlayerTest extends YardTestCase {
  private static final String FINISH = " then context:complete_mission{} end";

  @Test
  void eachEndOfACampaignIsMetInItsTurn() {
    assertEquals(
        Optional.empty(),
        campaign(
            """
            { id = 'door', ends = { trigger = Slot.PT_DOOR } },
            { id = 'wait', on_start = function(context) context:start_timer('t', 50000) end, ends = { await = function(_, _, event) return event.timer_name end } },
            { id = 'rats', ends = { clear = 'rats' } },
            { id = 'boss', on_start = function(context) context:squad(Squad.SQ_KING):place{} end, ends = { health = { slot = Slot.SQ_KING_BOSS, at = 0.5 } } },
            { id = 'lever', ends = { interact = Slot.O_LEVER } },
            { id = 'scan', ends = { ghost_link = Slot.GHOST } },
            { id = 'plate', ends = { monitor = Slot.PM_PLATE } },
            { id = 'talk', scene = Scene.SC_TALK, inputs = { 11 }, ends = { output = { slot = Slot.SC_TALK, key = 21 } } },
            { id = 'fly', scene = Scene.SC_FLY, ends = { scene = Slot.SC_FLY } },
            { id = 'crate', ends = { destroyed = { Slot.O_CRATE, Slot.O_STONE } } },
            { id = 'hall', ends = { trigger = { Slot.PT_HALL } } },
            { id = 'far', ends = { trigger = Slot.PT_FIELD } },
            """));
    assertEquals(
        List.of(
            "enter PT_DOOR",
            "kill SQ_RATS",
            "hurt SQ_KING_BOSS",
            "use O_LEVER",
            "scan GHOST",
            "enter PM_PLATE",
            "scene_output SC_TALK",
            "hurt O_CRATE",
            "hurt O_STONE",
            "enter PT_HALL",
            "walk ",
            "enter PT_FIELD"),
        yard.entries(TraceEntry.Kind.PLAYER).stream()
            .filter(entry -> !entry.name().equals("leave"))
            .map(entry -> entry.name() + " " + entry.subject())
            .distinct()
            .toList());
    yard.assertWarned("lacks an input");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // The outputs are awaited in another order than the SDK's.
        "{ id = 'a', scene = TALK, inputs = { 11, 12 }, ends = LEFT }, { id = 'b', ends = ANSWERED }, { id = 'c', ends = OVER }",
        // The scene would be over long before its step.
        "{ id = 'rats', scene = TALK, inputs = { 11, 12 }, ends = { clear = 'rats' } }, { id = 'b', ends = LEFT }, { id = 'c', ends = OVER }",
        "{ id = 'a', scene = TALK, inputs = { 11, 12 }, ends = OVER }, { id = 'b', on_start = again, ends = LEFT }",
        "{ id = 'a', scene = TALK, inputs = { 11, 12 }, ends = { await = function(_, _, event) return event.kind == 23 end } }, { id = 'b', on_start = again, ends = OVER }",
        "{ id = 'a', scene = TALK, inputs = { 11, 12 }, on_start = function(context) context:hold_spawn{ active = true } end, ends = OVER }",
        // Each output is answered with the next input.
        "{ id = 'a', scene = TALK, inputs = { 11 }, ends = LEFT }, { id = 'b', scene = TALK, inputs = { 12 }, ends = OVER }",
        "{ id = 'a', scene = TALK, ends = LEFT }, { id = 'b', scene = TALK, inputs = { mission.SceneInput.SC_TALK.T_HELLO, 12 }, ends = ANSWERED }"
      })
  void aSceneKeepsPaceWithTheStepsThatWaitForIt(String steps) {
    assertEquals(Optional.empty(), campaign(steps));
  }

  @Test
  void aCampaignArrivesAfterItsIntroAndMeetsAnEncounterInAnotherLeg() {
    assertEquals(
        Optional.empty(),
        campaign(
            "{ id = 'king', ends = { clear = 'king' } }",
            "intro = { state = mission.states.FILM, slot = Slot.CIN_FILM }"));
    assertEquals(List.of(), yard.entries(TraceEntry.Kind.WARNING));
  }

  @Test
  void aCampaignReturnsToATriggerWalksIntoALegAndWatchesItsOutro() {
    assertEquals(
        Optional.empty(),
        campaign(
            "{ id = 'a', barrier = true, ends = { trigger = Slot.PT_DOOR } }, { id = 'b', barrier = true, ends = { trigger = Slot.PT_HALL } }, "
                + "{ id = 'back', barrier = true, revisit = true, ends = { trigger = Slot.PT_DOOR } }, { id = 'out', ends = { region = 'field' } }",
            "outro = { state = mission.states.FILM, slot = Slot.CIN_FILM }"));
    assertEquals(
        List.of("enter PT_DOOR", "enter PT_HALL", "enter PT_DOOR", "walk "),
        yard.entries(TraceEntry.Kind.PLAYER).stream()
            .filter(entry -> !entry.name().equals("leave"))
            .map(entry -> entry.name() + " " + entry.subject())
            .toList());
    assertTrue(
        yard.entries(TraceEntry.Kind.EVENT).stream()
            .anyMatch(event -> event.name().equals("cinematic_terminated")));
  }

  @Test
  void theEncounterOfABossIsSoughtOutBeforeAnythingIsGuessed() {
    assertEquals(
        Optional.empty(),
        campaign(
            "{ id = 'king', ends = { health = { slot = Slot.SQ_KING_BOSS, at = 0.5 } } }, { id = 'end', ends = { clear = 'king' } }"));
    assertTrue(
        yard.entries(TraceEntry.Kind.PLAYER).stream()
            .noneMatch(entry -> entry.subject().startsWith("O_")),
        yard.trace::toString);
    assertEquals(
        1,
        yard.entries(TraceEntry.Kind.PLAYER).stream()
            .filter(entry -> entry.name().equals("walk"))
            .count());
  }

  @ParameterizedTest
  @ValueSource(strings = {"trigger = Slot.PT_DOOR", "trigger = Slot.PT_FIELD", "region = 'field'"})
  void aStepThatCannotEndIsPassedWithAWarningUnlessItIsABarrier(String later) {
    String steps =
        "{ id = 'stuck', barrier = %s, ends = { await = function() end } }, { id = 'on', ends = { %s } }";
    assertEquals(Optional.empty(), campaign(steps.formatted(false, later)));
    yard.assertWarned("goes on to a later step, with the mission still at step stuck");
    String failure = campaign(steps.formatted(true, later)).orElseThrow();
    assertTrue(failure.startsWith("The mission stalls at step stuck"), failure);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      ends = { trigger = Slot.TV_DOOR } | the player to enter TV_DOOR, but it is not armed
      ends = { region = 'film' } | the player to reach region 1, but only select_state leads there
      ends = { health = { slot = Slot.SQ_KING_BOSS, at = 0.5 } } | damage to SQ_KING_BOSS, but there is nothing to hurt
      scene = Scene.SC_TALK, ends = LEFT | the output LEFT of SC_TALK; for the script to send T_BYE and T_HELLO
      scene = Scene.SC_TALK, inputs = { 5 }, ends = { scene = Slot.SC_TALK } | The game did not take send_event SC_TALK (unknown_scene_input)
      scene = Scene.SC_TALK, inputs = { 11 }, ends = { scene = Slot.SC_TALK } | the script to send T_BYE to SC_TALK
      """)
  void aStallNamesTheStepAndWhatItWaitsFor(String step, String awaited) {
    String failure =
        campaign(
                "{ id = 'door', ends = { trigger = Slot.PT_DOOR } }, { id = 'stuck', "
                    + step
                    + " }")
            .orElseThrow();
    assertTrue(
        failure.startsWith("The mission stalls at step stuck. It waits for ")
            && failure.contains(awaited),
        failure);
  }

  @Test
  void aStalledFlowNamesTheFactsThatItLacks() {
    yard.write("mod/scripts/lib/flow.lua", "return { new = function() end }");
    yard.launch(
        """
        require('lib.flow').new{ key = 'k', steps = { { id = 'a', await = { all = { { fact = 'seen' }, { fact = 'unseen' },
          function() end } } } } }
        return { on_start = function(context) context:set_variable('flow.k.step.a', 1) context:set_variable('flow.k.fact.seen', true) end }""");
    assertEquals(
        Optional.of(
            "The mission stalls at step a. It waits for the fact unseen; for the condition at yard.lua:2"),
        play());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      `` | object_state | if event.slot.id == Slot.O_STONE and not event.present
      `` | region_changed | if event.region_index == 8
      `` | trigger_exited | if event.slot.id == Slot.PM_PLATE
      squad('SQ_KING'):place{} | damage_state | if event.slot.id == Slot.SQ_KING_BOSS and event.health > 0.3 and event.health < 0.45
      squad('SQ_RATS'):place{} | squad_state | if event.alive_count == 1
      context:start_timer('t', 900000) | timer_elapsed | if true
      squad('SQ_KING'):place{} slot('PT_HALL'):fire_trigger() | player_trigger | if true
      """)
  void aPlainScriptIsPlayedToo(String start, String event, String test) {
    yard.on("entity_died", "if event.slot.id == Slot.SQ_KING then squad('SQ_KING'):place{} end");
    yard.on("client_state_changed", "if event.entered then " + start + " end")
        .on(event, test + " and not context.mission_complete" + FINISH)
        .launch();
    assertEquals(Optional.empty(), play());
  }

  @Test
  void anIntroIsWatchedWithTheSpawnHeld() {
    yard.options
        .regions("CIN_FILM", Set.of(1))
        .regions("PT_FIELD", Set.of(8))
        .regions("PT_DOOR", Set.of(0));
    yard.initialState("mission.states.FILM")
        .on("on_start", "context:hold_spawn{ active = true }")
        .on(
            "region_changed",
            "if event.region_index == 1 then slot('CIN_FILM'):set_cinematic_active{} else "
                + "context:hold_spawn{ active = false } slot(event.region_index == 8 and 'PT_FIELD' or 'PT_DOOR'):fire_trigger() end")
        .on("cinematic_terminated", "context:select_state(mission.states.FIELD)")
        .on("player_trigger", "if event.slot.id == Slot.PT_DOOR" + FINISH)
        .launch();
    assertEquals(Optional.empty(), play());
  }

  @Test
  void aPlateIsHeldForAsLongAsItTakes() {
    yard.on("on_start", "slot('PM_PLATE'):set_occupancy_condition{ value = 1 }")
        .on("trigger_entered", "context:set_phase(1) context:start_timer('held', 45000)")
        .on("trigger_exited", "error('left')")
        .on("timer_elapsed", "if true" + FINISH)
        .launch();
    assertEquals(Optional.empty(), play());
  }

  @Test
  void aMissionThatOnlyTicksEndsAtTheLimit() {
    yard.launch(
        "local function tick(context) context:start_timer('tick', 1000) end return { on_start = tick, on_event_timer_elapsed = tick }");
    assertEquals(
        Optional.of(
            "After 200 s of game time the mission is unfinished. It waits for the timer tick"),
        new AutoPlayer(yard.run).play(200_000, () -> false));
  }

  @Test
  void aFaultJustAfterTheCompletionCounts() {
    yard.options.strictTriggers(true);
    yard.on("region_changed", "slot('PT_DOOR'):fire_trigger()")
        .on("player_trigger", "context:complete_mission{}")
        .launch();
    assertTrue(play().orElseThrow().endsWith("the mission is already complete"));
  }

  private Optional<String> campaign(String steps) {
    return campaign(steps, "");
  }

  private Optional<String> campaign(String steps, String furtherFields) {
    yard.write("mod/scripts/lib/campaign.lua", YardMission.resource("campaign"));
    yard.launch(
        YardMission.PRELUDE
            + """
        local TALK, OVER = Scene.SC_TALK, { scene = Slot.SC_TALK }
        local ANSWERED, LEFT = { output = { slot = Slot.SC_TALK, key = 21 } }, { output = { slot = Slot.SC_TALK, key = 22 } }
        local function again(context)
          local talk = context:scene(TALK)
          talk:activate{} talk:send_event{ key = 11 } talk:send_event{ key = 12 }
        end
        return require('lib.campaign').new{
          key = 'yard',
          legs = {
            { id = 'yard', state = mission.states.YARD, arm = { Slot.PT_HALL, Slot.PT_DOOR }, watch = { Slot.PM_PLATE } },
            { id = 'field', state = mission.states.FIELD, arm = { Slot.PT_FIELD } },
            { id = 'film', state = mission.states.FILM },
          },
          encounters = { { id = 'rats', after = 'rats', objective = Slot.OBJ_YARD, squads = { { squad = Squad.SQ_RATS, slot = Slot.SQ_RATS } } },
            { id = 'king', after = 'king', trigger = Slot.PT_FIELD, objective = Slot.OBJ_YARD, squads = { { squad = Squad.SQ_KING, slot = Slot.SQ_KING } } } },
          steps = { %s }, %s
        }"""
                .formatted(steps, furtherFields));
    return play();
  }

  private Optional<String> play() {
    return new AutoPlayer(yard.run).play(3_600_000, () -> false);
  }
}
