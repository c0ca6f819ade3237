package org.dawnsmith.simulator.internal.script;

import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.dawnsmith.simulator.internal.world.Slot;

/** Something that a callback asked of the game. */
record ScriptRequest(LuaTableCopy fields) {
  long key() {
    return fields.integer("key");
  }

  Optional<String> effect() {
    return fields.find("effect", String.class);
  }

  /** The method and its arguments. */
  String text() {
    return (fields.text("call") + " " + fields.text("text")).strip();
  }

  /** Whether the simulation does more than log it. */
  boolean isSimulated() {
    return fields.find("action", LuaTableCopy.class).isPresent();
  }

  /** Carries it out, or answers why the game would refuse it. */
  Optional<String> applyTo(RunningLevel world) {
    LuaTableCopy action = fields.table("action");
    return switch (action.text("kind")) {
      case "arm" ->
          action.find("volume", LuaTableCopy.class).isEmpty()
              ? Optional.of("no_volume")
              : unless(
                  world.triggers().arm(action.text("trigger"), slot(action.table("volume"))),
                  "region_not_loaded");
      case "disarm" -> {
        world.triggers().disarm(action.text("trigger"));
        yield Optional.empty();
      }
      case "switch" ->
          unless(
              action.table("slots").list().stream()
                      .filter(slot -> !world.switchObjects(slot(slot), action.is("active")))
                      .count()
                  == 0,
              "empty_slot");
      case "select" -> unless(world.selectRegion((int) action.integer("region")), "unknown_region");
      case "place" ->
          unless(
              action.table("anchors").list().stream()
                  .map(
                      anchor -> Vec3.of(anchor.number("x"), anchor.number("y"), anchor.number("z")))
                  .allMatch(anchor -> anchor.isFinite() && world.spawnAt(anchor)),
              "no_room");
      default -> Optional.empty();
    };
  }

  private static Optional<String> unless(boolean done, String reason) {
    return done ? Optional.empty() : Optional.of(reason);
  }

  private static Slot slot(LuaTableCopy address) {
    return new Slot((int) address.integer("registry_key"), (int) address.integer("index"));
  }
}
