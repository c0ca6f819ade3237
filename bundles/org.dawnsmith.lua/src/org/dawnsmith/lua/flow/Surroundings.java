package org.dawnsmith.lua.flow;

import java.util.Optional;
import org.dawnsmith.lua.api.MissionApi;
import org.dawnsmith.lua.values.Value;

/** What the analysis of one file needs from outside it. */
public interface Surroundings {
  MissionApi api();

  /** What {@code require} would load; empty if that is missing, unreadable or being analysed. */
  Optional<Exports> require(String module);

  /** What the controller of the file's folder shows of how the file is used. */
  Optional<Exports> controller();

  /** The generated module of the mission that the file's folder is named after. */
  Value mission();
}
