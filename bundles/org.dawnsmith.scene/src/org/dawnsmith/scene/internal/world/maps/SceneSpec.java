package org.dawnsmith.scene.internal.world.maps;

import java.util.Optional;
import org.dawnsmith.packages.Tag;

/**
 * What a scene shows: a map, a mission on its map, or a mission's own objects. The tag of an absent
 * part is none.
 *
 * @param excerpt all that is wanted of the map, if not the whole; its objects are in no bubble
 */
public record SceneSpec(Tag map, Tag mission, StateChoice states, Optional<Excerpt> excerpt) {
  /** The rows of one placement table, and what the row at that offset holds. */
  public record Excerpt(Tag table, int opened) {}

  public SceneSpec(Tag map, Tag mission, StateChoice states) {
    this(map, mission, states, Optional.empty());
  }

  public static SceneSpec ofExcerpt(Tag map, Excerpt excerpt) {
    return new SceneSpec(map, Tag.NONE, StateChoice.ALL, Optional.of(excerpt));
  }

  public static SceneSpec ofMap(Tag map) {
    return new SceneSpec(map, Tag.NONE, StateChoice.ALL);
  }

  public static SceneSpec ofMission(Tag map, Tag mission) {
    return new SceneSpec(map, mission, StateChoice.ALL);
  }

  public SceneSpec withStates(StateChoice choice) {
    return new SceneSpec(map, mission, choice, excerpt);
  }
}
