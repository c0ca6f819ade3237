package org.dawnsmith.lua.internal.flow;

import java.util.Optional;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.values.Value;

/** What the analysis of one file needs from outside it. */
public interface Surroundings {
  MissionApi api();

  /** What {@code require} would load; empty if that is missing, unreadable or being analysed. */
  Optional<ModuleExports> require(String module);

  /** What the controller of the file's folder shows of how the file is used. */
  Optional<ModuleExports> controller();

  /** The names in the scripts around the file; none unless the file is being checked. */
  Lexicon lexicon();

  /** The generated module of the mission that the file's folder is named after. */
  Value mission();
}
