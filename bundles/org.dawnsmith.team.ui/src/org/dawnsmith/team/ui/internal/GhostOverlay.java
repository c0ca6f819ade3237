package org.dawnsmith.team.ui.internal;

import jakarta.inject.Inject;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.ui.overlays.Overlay;
import org.dawnsmith.ui.overlays.OverlayCanvas;

/** Draws the poses of other versions: objects as ghosts, and volumes as outlines. */
public final class GhostOverlay implements Overlay {
  private static final int OPAQUE = 0xFF000000;
  private static final float LINE_WIDTH = 2;
  private static final float MARKER_SIZE = 8;

  private final ShownGhosts ghosts;
  private Runnable redraw = () -> {};
  private final Runnable stopListening;

  @Inject
  public GhostOverlay(ShownGhosts ghosts) {
    this.ghosts = ghosts;
    stopListening = ghosts.changed().listen(changed -> redraw.run());
  }

  @Override
  public void draw(OverlayCanvas canvas) {
    redraw = canvas.redrawer();
    for (Ghost ghost : ghosts.of(canvas.projectFolder())) {
      Pose pose = ghost.values().over(Pose.IDENTITY);
      boolean isShown = !canvas.poses(ghost.key()).isEmpty();
      if (ghost.values().bounds() instanceof Box bounds) {
        if (isShown) {
          outline(canvas, bounds, ghost.colour() | OPAQUE);
        }
      } else if (isShown || !ghost.key().isPlacedModel()) {
        // A copy that only the other version has looks like its source.
        canvas.ghost(isShown ? ghost.key() : ghost.key().row(), pose, ghost.colour());
      } else {
        canvas.marker(pose.position(), ghost.colour() | OPAQUE, MARKER_SIZE);
      }
    }
  }

  @Override
  public void dispose() {
    stopListening.run();
  }

  private static void outline(OverlayCanvas canvas, Box box, int colour) {
    for (int corner = 0; corner < 8; corner++) {
      for (int axis = 1; axis < 8; axis <<= 1) {
        if ((corner & axis) == 0) {
          canvas.line(box.corner(corner), box.corner(corner | axis), colour, LINE_WIDTH);
        }
      }
    }
  }
}
