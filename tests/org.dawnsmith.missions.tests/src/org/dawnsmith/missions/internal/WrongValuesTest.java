package org.dawnsmith.missions.internal;

import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrongValuesTest extends YardTestCase {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      slot('SQ_RATS'):assign_combat_objective{ objective = slot('OBJ_YARD'), revision = 1 } | 'revision': effect argument is not declared
      squad('SQ_RATS'):place{ 1 } | '1': effect argument is not declared
      squad('SQ_RATS'):place(true) | one table of named arguments
      context:hold_spawn(setmetatable({}, { __index = { active = true } })) | active must be a boolean
      slot('O_CRATE'):set_object_active{ active = 'false' } | active must be a boolean
      slot('O_CRATE'):set_object_active{ active = 0 } | active must be a boolean
      slot('M_VOICE'):play_dialogue_cue{ cue = 1.0 } | cue must be an integer
      slot('M_VOICE'):play_dialogue_cue{ cue = '1' } | cue must be an integer
      slot('M_MUSIC'):set_music_section{ section = 128 } | from 0 to 127
      slot('SQ_KING_BOSS'):run_atoms{ atoms = { { kind = 'sleep', seconds = 'long' } } } | seconds must be a number
      slot('SQ_KING_BOSS'):run_atoms{ atoms = { { kind = 'dance' } } } | atom_kinds
      slot('SQ_KING_BOSS'):run_atoms{ atoms = {} } | 1 to 32
      slot('SQ_KING_BOSS'):run_atoms{ atoms = { { kind = 'ability', value = 1 } } } | 'value': effect argument
      slot('D_GATE'):transition{ transition = 'open' } | must be a device_transition
      slot('D_GATE'):transition{ transition = 1 } | must be a device_transition
      slot('D_GATE'):applied{ channel = sdk.device_transitions.lock } | must be a device_channel
      squad('SQ_RATS'):place{ mode = 'replace' } | must be a squad_mode
      context.lifetime:set{ state = 6 } | must be a lifetime_state
      slot('D_GATE'):set_channel{ channel = sdk.device_channels.power, value = 1 } | must be a unit_scalar
      sdk:unit(1) | with a dot
      slot('M_GOALS'):set_directive{ directive = mission.Directive.GO, navpoint = Slot.AP_DOOR } | navpoint must be a slot handle
      slot('M_GOALS'):set_directive{ directive = mission.Directive.GO, navpoint = slot('TV_DOOR') } | not an exact type-47
      slot('M_GOALS'):set_directive{ directive = mission.Directive.FAR } | another sensor
      slot('M_GOALS'):set_directive{ directive = 'GO' } | a row of mission.Directive
      slot('M_GOALS'):set_directive{ directive = mission.Directive.GO, progress = { 1, 3 } } | with a counter
      slot('SQ_RATS'):assign_combat_objective{ objective = slot('OBJ_FIELD') } | same registry
      slot('SQ_RATS'):assign_combat_objective{ objective = slot('OBJ_YARD'), task_group = mission.TaskGroup.OBJ_FIELD.GROUP_0 } | TaskGroup.OBJ_YARD
      slot('SQ_RATS'):assign_combat_objective{ objective = slot('OBJ_YARD'), task_group = 0 } | TaskGroup.OBJ_YARD
      slot('SQ_KING_BOSS'):play_actor_path{ path = slot('PATH_FIELD') } | same object
      slot('SQ_CAST_LEAD'):play_actor_action{ ability = mission.ActorAbility.SQ_KING_BOSS.GROUP_1.KEY_2 } | ActorAbility.SQ_CAST_LEAD
      slot('IDLE'):play_performance{} | state is needed
      slot('DZ'):set_darkness_zone{ wipe_seconds = 1 } | needs enabled
      slot('FX'):set_mission_effect{} | filter is needed
      slot('O_CRATE'):set_object_active{ with = { slot('O_LEVER') } } | unknown or ambiguous activity slot
      slot('O_CRATE'):fire_trigger() | not an exact type-31
      context:slot(slot('O_CRATE')) | unknown or ambiguous activity slot
      context:slot(nil) | unknown or ambiguous activity slot
      context:squad(Slot.SQ_RATS) | unknown or ambiguous activity squad
      context:scene(Slot.SC_FLY) | unknown or ambiguous authored scene
      context:select_state(8) | a row of mission.states
      squad('SQ_RATS'):place{ counts = squad('SQ_RATS').default_counts } | must be a count_vector
      squad('SQ_RATS'):place{ counts = squad('SQ_KING'):counts() } | not of SQ_KING
      context:cohort{ squads = {} } | 1 to 64
      context:cohort{ squads = { Squad.SQ_RATS, squad('SQ_RATS') } } | twice
      context:cohort{ squads = { Squad.SQ_RATS, nil, Squad.SQ_KING } } | without gaps
      rawset(context, 'x', 1) | got userdata
      """)
  void theGameRefuses(String lua, String message) {
    String error = yard.launch().attempt(lua).orElseThrow().message();
    assertTrue(error.contains(message), error);
  }

  @Test
  void whatTheGameLetsPassPasses() {
    yard.arrive()
        .call(
            "slot('SQ_KING_BOSS'):run_atoms{ atoms = { { kind = 'move_to', target = slot('PATH'), enabled = 0, extra = 1 }, { kind = 'sleep', seconds = '2' } } }")
        .call(
            "slot('O_CRATE'):set_object_active{ active = nil } context:start_timer('t', 1.5 * 1000)")
        .call("assert(not pcall(context.slot, context, 'none')) assert(context:slot(1).row == 1)");
    assertEquals(
        "2 2 sq_rats 1 2",
        yard.eval(
            "#squad('SQ_RATS').default_counts, squad('SQ_RATS'):counts():at(1), squad('SQ_RATS').name, squad('SQ_RATS').anchors.count, "
                + "#context:activate_objects{ slots = { Slot.O_CRATE, Slot.O_STONE, Slot.O_LEVER } }"));
  }
}
