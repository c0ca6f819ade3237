package org.dawnsmith.bench.tour;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/** Runs the UI thread's events one by one, and keeps the longest that draws no frame. */
final class EventClock {
  private static final long PATIENCE = TimeUnit.MINUTES.toNanos(3);
  private static final long IDLE = TimeUnit.MILLISECONDS.toNanos(1);

  private final Display display = Display.getCurrent();
  private final Map<String, Long> longest = new HashMap<>();
  private String stage = "";
  private Viewport view;
  private long paints;
  private long drawing;

  void watch(Viewport next) {
    view = next;
    next.canvas().addListener(SWT.Paint, event -> paints++);
  }

  void begin(String name) {
    stage = name;
  }

  /** By stage, in nanoseconds. */
  Map<String, Long> longest() {
    return longest;
  }

  /** The nanoseconds of all events that drew the map. */
  long drawing() {
    return drawing;
  }

  /** Times some input, as the event that would bring it. */
  void event(Runnable input) {
    long before = pictures();
    long start = System.nanoTime();
    input.run();
    long time = System.nanoTime() - start;
    if (pictures() == before) {
      longest.merge(stage, time, Math::max);
    } else {
      drawing += time;
    }
  }

  void runUntil(BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > PATIENCE) {
        throw new IllegalStateException("The tour is stuck in " + stage);
      }
      if (!dispatch()) {
        LockSupport.parkNanos(IDLE);
      }
    }
  }

  /** Until no job runs and no event waits. */
  void settle() {
    runUntil(() -> Job.getJobManager().find(BackgroundTask.FAMILY).length == 0 && !dispatch());
  }

  private boolean dispatch() {
    var hasServed = new AtomicBoolean();
    event(() -> hasServed.set(display.readAndDispatch()));
    return hasServed.get();
  }

  private long pictures() {
    return paints + (view == null ? 0 : view.frames());
  }
}
