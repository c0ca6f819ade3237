package org.dawnsmith.missions.internal.lua;

import java.util.Map;

/**
 * Lua code that watches a script, for coverage or a debugger. Its chunk runs once in each of the
 * script's Lua states, with the whole standard library and the arguments {@code (host, sandbox)}.
 * It returns a table with any of these functions:
 *
 * <ul>
 *   <li>{@code line(file, line)} runs before each line of a script, whose frame is at level 3. It
 *       is outside the instruction budget, and may block.
 *   <li>{@code pulse()} runs about every 1,000 instructions, and ends the script if it gives a
 *       cause.
 *   <li>{@code load(file)} runs when a script has been compiled.
 *   <li>{@code fault(message)} runs at an error, before the stack unwinds.
 *   <li>{@code leave()} runs after the top-level code and after each callback.
 * </ul>
 *
 * <p>Its table {@code wanted}, if it has one, holds the line numbers that it still cares about as
 * keys. It may be spared the others, which is several times faster.
 */
public interface Probe {
  LuaState.Chunk chunk();

  /** Values, and a {@link LuaState.Service} for each function. */
  Map<String, Object> host();
}
