package org.dawnsmith.scene.internal.skin;

import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * Something to draw that is no object of a scene.
 *
 * @param part empty for a marker
 * @param pose in the world; it places what the palette does not
 */
public record Actor(Optional<Puppet.Part> part, Pose pose, Optional<BonePalette> palette) {
  public static Actor marker(Pose pose) {
    return new Actor(Optional.empty(), pose, Optional.empty());
  }

  /** The box around it at rest, in the space of its pose. */
  public Box bounds() {
    return part.map(model -> model.mesh().bounds())
        .orElseGet(() -> Box.EMPTY.including(Vec3.ZERO).grownBy(Scene.MARKER_RADIUS));
  }
}
