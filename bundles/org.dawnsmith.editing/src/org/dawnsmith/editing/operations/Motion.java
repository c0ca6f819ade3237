package org.dawnsmith.editing.operations;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.Values;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A change of place in the world: a uniform scale and a turn about a pivot, then a shift.
 *
 * @param pivot null for the centre of the box around whatever moves
 */
public record Motion(Vec3 shift, Quat turn, float scale, @Nullable Vec3 pivot) {
  /** A plain shift. */
  public static Motion by(Vec3 shift) {
    return new Motion(shift, Quat.IDENTITY, 1, null);
  }

  /** Whether it rotates at all. */
  public boolean turns() {
    return turn.x() != 0 || turn.y() != 0 || turn.z() != 0;
  }

  /** How far a point goes. For a plain shift that is the shift itself, with no rounding. */
  public Vec3 displacement(Vec3 point, Vec3 centre) {
    Vec3 arm = point.minus(centre);
    return turns() || scale != 1 ? turn.rotate(arm).times(scale).minus(arm).plus(shift) : shift;
  }

  /**
   * The new values of a row whose own space maps to the world by {@code space}. Only what this
   * motion changes is set.
   */
  public Values applyTo(Pose local, Pose space, Vec3 centre) {
    Quat toLocal = space.rotation().inverse();
    Vec3 step =
        toLocal
            .rotate(displacement(space.apply(local.position()), centre))
            .times(1 / space.scale());
    Quat localTurn = toLocal.times(turn).times(space.rotation());
    return new Values(
        local.position().plus(step),
        turns() ? localTurn.times(local.rotation()).signedLike(local.rotation()) : null,
        scale != 1 ? Float.valueOf(local.scale() * scale) : null,
        null);
  }
}
