package org.dawnsmith.ui.map.internal.arrange;

import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.eclipse.swt.SWT;

/**
 * The keys that move the selection by a step. The arrows go as the camera sees the world's axes.
 */
public final class Nudge {
  private static final Set<Integer> KEYS =
      Set.of(
          SWT.ARROW_UP,
          SWT.ARROW_DOWN,
          SWT.ARROW_LEFT,
          SWT.ARROW_RIGHT,
          SWT.PAGE_UP,
          SWT.PAGE_DOWN);

  private Nudge() {}

  /** The way that a key goes, of length 1; empty for any other key. */
  public static Optional<Vec3> of(int key, Camera camera) {
    if (!KEYS.contains(key)) {
      return Optional.empty();
    }
    Vec3 seen = camera.right();
    Vec3 right =
        Math.abs(seen.x()) >= Math.abs(seen.y())
            ? Axis.X.unit().times(Math.signum(seen.x()))
            : Axis.Y.unit().times(Math.signum(seen.y()));
    Vec3 way =
        switch (key) {
          case SWT.ARROW_LEFT, SWT.ARROW_RIGHT -> right;
          case SWT.ARROW_UP, SWT.ARROW_DOWN -> Axis.Z.unit().cross(right);
          default -> Axis.Z.unit();
        };
    boolean isBack = key == SWT.ARROW_LEFT || key == SWT.ARROW_DOWN || key == SWT.PAGE_DOWN;
    return Optional.of(way.times(isBack ? -1 : 1));
  }
}
