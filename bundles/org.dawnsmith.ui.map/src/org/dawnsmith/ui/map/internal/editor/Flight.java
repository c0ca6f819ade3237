package org.dawnsmith.ui.map.internal.editor;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.render.internal.tools.CameraRig;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;

/**
 * Fly mode: while it is on, held keys move the camera. They are not commands, since a command has
 * no release.
 */
final class Flight {
  private static final int TICK_MILLISECONDS = 10;

  /** A slow frame must not throw the camera far. */
  private static final float LONGEST_STEP_SECONDS = 0.25f;

  private static final Set<Integer> KEYS = "wasdqe ".chars().boxed().collect(Collectors.toSet());

  private final Canvas canvas;
  private final CameraRig rig;
  private final Runnable changed;
  private final Set<Integer> held = new HashSet<>();
  private final Runnable ticker = this::tick;
  private boolean on;
  private long lastTick;

  Flight(Canvas canvas, CameraRig rig, Runnable changed) {
    this.canvas = canvas;
    this.rig = rig;
    this.changed = changed;
    canvas.addListener(SWT.KeyDown, event -> press(event.keyCode));
    canvas.addListener(SWT.KeyUp, event -> held.remove(event.keyCode));
    canvas.addListener(SWT.FocusOut, event -> held.clear());
  }

  boolean isOn() {
    return on;
  }

  void setOn(boolean flying) {
    on = flying;
    held.clear();
    if (flying) {
      rig.set(rig.camera().withOrthographic(false));
      canvas.setFocus();
    }
    changed.run();
  }

  private void press(int key) {
    boolean wasMoving = isMoving();
    if (on && held.add(key) && !wasMoving) {
      lastTick = System.nanoTime();
      canvas.getDisplay().timerExec(TICK_MILLISECONDS, ticker);
    }
  }

  private void tick() {
    if (!canvas.isDisposed() && isMoving()) {
      long now = System.nanoTime();
      rig.fly(
          way('w', 's'),
          way('d', 'a'),
          held.contains((int) ' ') ? 1 : way('e', 'q'),
          held.contains(SWT.SHIFT),
          Math.min(LONGEST_STEP_SECONDS, (now - lastTick) / 1e9f));
      lastTick = now;
      changed.run();
      canvas.getDisplay().timerExec(TICK_MILLISECONDS, ticker);
    }
  }

  private boolean isMoving() {
    return !Collections.disjoint(held, KEYS);
  }

  private int way(int forwards, int backwards) {
    return (held.contains(forwards) ? 1 : 0) - (held.contains(backwards) ? 1 : 0);
  }
}
