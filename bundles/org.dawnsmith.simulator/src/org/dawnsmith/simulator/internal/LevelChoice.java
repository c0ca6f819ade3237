package org.dawnsmith.simulator.internal;

import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Tag;

/**
 * What the user asks to play. With nothing, it is a mission that has a script.
 *
 * @param tag a map or a mission
 * @param mission the stem of an activity, which is the folder of its controller
 * @param within a map or a mission that is played instead, if those lead elsewhere
 * @param start above the place where the player begins, instead of at a spawn point
 */
public record LevelChoice(
    Optional<Tag> tag, Optional<String> mission, Optional<Tag> within, Optional<Pose> start) {
  public static final LevelChoice ANY = of(Optional.empty());

  static LevelChoice of(Optional<Tag> tag) {
    return new LevelChoice(tag, Optional.empty(), Optional.empty(), Optional.empty());
  }
}
