package org.dawnsmith.lua.internal.checks;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.lua.internal.api.Callback;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.syntax.Expr;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.lua.internal.values.Value;

/** Warns of comparing a field of the game with a literal that it can never equal. */
record ComparisonCheck(Analysis facts, DiagnosticList report) {
  /** The description gives these only as strings. */
  private static final Map<String, List<String>> CHOICES =
      Map.of(
          "outcome", List.of("transport_staged", "refused", "expired", "canceled"),
          "activity_role", List.of("public", "private"));

  /** Newer games have more effects, so only a slip in one of these is reported. */
  private static final List<String> EFFECTS =
      List.of(
          """
          squad.place scene.activate scene.stop scene.send_event lifetime.set mission.select_state
          mission.hold_spawn mission.restart_checkpoint mission.send_incident slot.watch_damage
          slot.set_interactable_object slot.set_ghost_link slot.assign_combat_objective
          slot.retire_actor slot.play_sequence slot.set_cinematic_active slot.play_performance
          slot.reset_objectives slot.advance_task slot.play_dialogue_cue slot.set_squad_attachment
          slot.set_object_active slot.set_channel slot.fire_trigger slot.run_atoms"""
              .split("\\s+"));

  void check(Analysis.Comparison comparison) {
    check(comparison.left(), comparison.leftValue(), comparison.right(), comparison.rightValue());
    check(comparison.right(), comparison.rightValue(), comparison.left(), comparison.leftValue());
  }

  /** A script may pass events of its own to its helpers, with any string for their kind. */
  private boolean isEvent(String name) {
    return facts
        .members()
        .api()
        .callbacks()
        .containsKey(Callback.EVENT_PREFIX + name.toLowerCase(Locale.ROOT));
  }

  private void check(Expr field, Value value, Expr literal, Value other) {
    if (!(field instanceof Expr.Chain)
        || facts.tokens().kind(field.last()) != TokenKind.NAME
        || !(other instanceof Value.Constant constant)) {
      return;
    }
    String name = facts.tokens().name(field.last());

    String kind = value instanceof Value.Typed typed ? typed.type().kind() : "";
    if (!(constant.value() instanceof String text)) {
      if (kind.equals("decimal_string") && constant.value() instanceof Number) {
        report.warn(literal, "'" + name + "' is a string of digits, so it never equals a number");
      }
    } else if (kind.equals("integer") && (!name.equals("kind") || isEvent(text))) {
      report.warn(literal, "'" + name + "' is a number, so it never equals a string");
    } else if (value.equals(facts.members().handle(MemberLookup.SLOT))
        && value != Value.UNKNOWN
        && SlotId.of(other).isPresent()) {
      report.warn(field, "this is a handle, so it never equals an id; compare its 'id'");
    } else if (value.likely() instanceof Value.Typed) {
      List<String> known = name.equals("effect") ? EFFECTS : CHOICES.getOrDefault(name, List.of());
      boolean closed = CHOICES.containsKey(name) && !kind.isEmpty();
      if (!known.contains(text) && (closed || Spelling.closest(text, known).isPresent())) {
        report.unknown(
            facts.tokens().span(literal.first(), literal.last()),
            text,
            "'" + name + "' is never \"" + text + "\"",
            () -> known);
      }
    }
  }
}
