package org.dawnsmith.ui.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import org.eclipse.core.runtime.ILog;

/**
 * Gives a project's input the effect that it would have if edits took no time. An edit is saved by
 * a job and shown by another, so a key or a click that comes sooner would act on the old selection
 * and the old poses. It waits here instead, and nothing overtakes it.
 *
 * <ul>
 *   <li>Input runs in the order of its arrival, and at once if nothing is before it.
 *   <li>Jobs that save or show an edit each take a hold. While there is one, input that waits for
 *       edits stays at the head, and all input behind it waits too.
 *   <li>Input never runs inside other input. One that throws is logged, and the rest still runs.
 *   <li>Input is lost only through {@link #discard}.
 * </ul>
 *
 * <p>For the UI thread.
 */
public final class InputQueue {
  private final Deque<Input> waiting = new ArrayDeque<>();
  private final UiEvent<InputQueue> busyChanged = new UiEvent<>();
  private int holds;
  private boolean isRunning;
  private boolean wasBusy;

  private record Input(Runnable action, boolean waitsForEdits, boolean isForSelection) {}

  InputQueue() {}

  /** Runs once the earlier input has run, and every edit so far is saved and shown. */
  public void afterEdits(Runnable action) {
    waiting.add(new Input(action, true, true));
    advance();
  }

  /** As {@link #afterEdits}, for tidying up, which is never dropped. */
  public void afterEditsForProject(Runnable action) {
    waiting.add(new Input(action, true, false));
    advance();
  }

  /** Runs once the earlier input has run. For what reads no object, such as moving the camera. */
  public void inOrder(Runnable action) {
    waiting.add(new Input(action, false, true));
    advance();
  }

  /** As {@link #inOrder}, for what does not depend on the selection, and so is never dropped. */
  public void inOrderForProject(Runnable action) {
    waiting.add(new Input(action, false, false));
    advance();
  }

  /**
   * As {@link #inOrderForProject}, but at once when the running input asks: what that starts is
   * part of it, and must come before the input that waits behind it.
   */
  public void inItsTurn(Runnable action) {
    if (isRunning) {
      action.run();
    } else {
      inOrderForProject(action);
    }
  }

  /** Has the running input go on once every hold is released, ahead of all that waits behind it. */
  public void resumeLater(Runnable rest) {
    waiting.addFirst(new Input(rest, true, true));
    advance();
  }

  /** Whether input would wait. A command cannot tell until then whether it applies. */
  public boolean isBusy() {
    return holds > 0 || !waiting.isEmpty();
  }

  public UiEvent<InputQueue> busyChanged() {
    return busyChanged;
  }

  /**
   * Drops the waiting input that acts on the selection, because it was meant for objects that were
   * not made.
   */
  public void discard() {
    waiting.removeIf(Input::isForSelection);
    advance();
  }

  /** Has input wait until the matching {@link #release}. */
  void hold() {
    holds++;
    advance();
  }

  void release() {
    holds--;
    advance();
  }

  private void advance() {
    if (!isRunning) {
      isRunning = true;
      try {
        while (!waiting.isEmpty() && (holds == 0 || !waiting.element().waitsForEdits)) {
          run(waiting.remove().action);
        }
      } finally {
        isRunning = false;
      }
    }
    if (wasBusy != isBusy()) {
      wasBusy = !wasBusy;
      busyChanged.fire(this);
    }
  }

  private static void run(Runnable action) {
    try {
      action.run();
    } catch (RuntimeException e) {
      ILog.get().error("An input failed", e); // The rest must not wait for ever.
    }
  }
}
