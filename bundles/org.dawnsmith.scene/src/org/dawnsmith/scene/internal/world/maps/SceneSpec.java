package org.dawnsmith.scene.internal.world.maps;

import org.dawnsmith.packages.Tag;

/**
 * What a scene shows: a map, a mission on its map, or a mission's own objects. The tag of an absent
 * part is none.
 */
public record SceneSpec(Tag map, Tag mission, StateChoice states) {
  public static SceneSpec ofMap(Tag map) {
    return new SceneSpec(map, Tag.NONE, StateChoice.ALL);
  }

  public static SceneSpec ofMission(Tag map, Tag mission) {
    return new SceneSpec(map, mission, StateChoice.ALL);
  }

  public SceneSpec withStates(StateChoice choice) {
    return new SceneSpec(map, mission, choice);
  }
}
