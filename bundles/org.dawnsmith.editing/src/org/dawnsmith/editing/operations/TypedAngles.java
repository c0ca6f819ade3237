package org.dawnsmith.editing.operations;

import java.util.Map;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;

/**
 * The angles last typed for some objects. Several sets of angles make one rotation: 0 120 0 reads
 * back as 180 60 180. A third angle that is typed next must go with the two that the user typed, so
 * they stand for as long as the rotation does. Thread-safe.
 */
public final class TypedAngles {
  private static final float TOLERANCE = 1e-5f;

  private volatile Map<RowKey, Vec3> typed = Map.of();

  /** The angles of an object's rotation, in degrees. */
  Vec3 of(RowKey key, Quat rotation) {
    return typed.get(key) instanceof Vec3 angles && isSame(Quat.fromEuler(angles), rotation)
        ? angles
        : rotation.toEuler();
  }

  void replaceWith(Map<RowKey, Vec3> angles) {
    typed = angles;
  }

  private static boolean isSame(Quat typed, Quat saved) {
    Quat like = typed.signedLike(saved);
    return Math.abs(like.x() - saved.x())
            + Math.abs(like.y() - saved.y())
            + Math.abs(like.z() - saved.z())
            + Math.abs(like.w() - saved.w())
        < TOLERANCE;
  }
}
