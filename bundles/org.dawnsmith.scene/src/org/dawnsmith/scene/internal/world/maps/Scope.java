package org.dawnsmith.scene.internal.world.maps;

import org.dawnsmith.scene.internal.world.Scene;

/**
 * Where in a map or mission an object was reached: ordinals of {@link Scene#bubbles} and of that
 * bubble's states.
 */
public record Scope(int bubble, int state) {
  /** The state of the map's own objects. */
  public static final int MAP = -1;

  public boolean isMission() {
    return state != MAP;
  }
}
