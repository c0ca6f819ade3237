package org.dawnsmith.ui.map.internal.arrange;

import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/**
 * An object's pose, for moving many objects differently without a compile for each.
 *
 * @param space maps the pose to the world, at the first place where the object shows
 */
public record Standing(Pose pose, Pose space) {
  /**
   * @throws Refusal if the object cannot be moved in the world
   */
  public static Standing of(Draft draft, RowKey key) {
    ObjectInfo object = draft.state().object(key);
    Pose space =
        object.spaces(draft.monitor()).stream().map(Space::pose).findFirst().orElse(Pose.IDENTITY);
    if (!object.layout().fields().contains(Values.Field.POSITION)) {
      throw Refusal.about(key, "it has no position");
    } else if (!space.isInvertible()) {
      throw Refusal.about(key, "the placement that holds it has a scale of zero");
    }
    return new Standing(object.pose(), space);
  }

  /** In the world. */
  public Vec3 position() {
    return space.apply(pose.position());
  }

  /** The values that change in a motion about a point of the world. */
  public Values moved(Motion motion, Vec3 pivot) {
    return motion.applyTo(pose, space, pivot);
  }
}
