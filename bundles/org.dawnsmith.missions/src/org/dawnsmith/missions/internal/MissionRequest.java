package org.dawnsmith.missions.internal;

import java.util.Optional;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.trace.SourceLine;

/**
 * Something that a callback asked of the game.
 *
 * @param call the method's name
 * @param slot what it is for; a squad and a scene are their slots
 * @param effect what its result reports
 * @param arguments checked and with their defaults; handles are SDK keys, and enums their names
 */
public record MissionRequest(
    long key,
    String call,
    Optional<SlotRow> slot,
    Optional<String> effect,
    LuaTableCopy arguments,
    Optional<SourceLine> at) {
  public String subject() {
    return slot.map(SlotRow::key).orElse("");
  }

  public SlotRow target() {
    return slot.orElseThrow();
  }
}
