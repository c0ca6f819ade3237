package org.dawnsmith.simulator.internal;

import java.util.Optional;
import org.dawnsmith.packages.Tag;

/**
 * What the user asks to play. With neither, it is a mission that has a script.
 *
 * @param tag a map or a mission
 * @param mission the stem of an activity, which is the folder of its controller
 */
public record LevelChoice(Optional<Tag> tag, Optional<String> mission) {
  public static final LevelChoice ANY = new LevelChoice(Optional.empty(), Optional.empty());
}
