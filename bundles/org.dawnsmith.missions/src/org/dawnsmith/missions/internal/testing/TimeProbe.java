package org.dawnsmith.missions.internal.testing;

import java.util.Map;
import java.util.Optional;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.dawnsmith.missions.internal.lua.Probe;

/**
 * Applies a test's time limit inside the mission's callbacks.
 *
 * @param limit throws a refusal when the test must end
 */
record TimeProbe(Runnable limit) implements Probe {
  @Override
  public LuaState.Chunk chunk() {
    return LuaState.Chunk.resource(TimeProbe.class, "time_probe");
  }

  @Override
  public Map<String, Object> host() {
    LuaState.Service check =
        none -> {
          limit.run();
          return Optional.empty();
        };
    return Map.of("check", check);
  }
}
