package org.dawnsmith.ui.map.internal.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.dawnsmith.scene.internal.spatial.NotDecoded;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.InputQueue;
import org.eclipse.core.runtime.jobs.Job;

/**
 * Input that picks. If it meets a mesh that is not decoded, a job decodes that and the input starts
 * again, while later input waits. It must therefore change nothing before its last pick. If the job
 * is cancelled or fails, the later input is dropped too, as it was meant for what was picked.
 */
public final class PickingInput {
  private PickingInput() {}

  /** For input whose turn in the queue has come. */
  public static void run(InputQueue queue, Runnable input) {
    run(queue, input, () -> {});
  }

  /**
   * @param dropped runs if the input is given up
   */
  static void run(InputQueue queue, Runnable input, Runnable dropped) {
    attempt(queue, input, dropped, new ArrayList<>());
  }

  /** For input that has just come, and reads no object's pose. */
  public static void inOrder(InputQueue queue, Runnable input) {
    queue.inOrder(() -> run(queue, input));
  }

  /** A pick for a preview that is asked for again and again, with its answer for the meantime. */
  public static <T> T preview(Supplier<T> pick, T meanwhile) {
    try {
      return pick.get();
    } catch (NotDecoded missing) {
      decoding(missing).start();
      return meanwhile;
    }
  }

  /**
   * @param held what earlier attempts had decoded, so that a full heap cannot take it back
   */
  private static void attempt(
      InputQueue queue, Runnable input, Runnable dropped, List<List<?>> held) {
    try {
      input.run();
    } catch (NotDecoded missing) {
      int before = held.size();
      decoding(missing).onDone(held::add).holding(queue).start();
      queue.resumeLater(
          () -> {
            if (held.size() > before) {
              attempt(queue, input, dropped, held);
            } else {
              queue.discard();
              dropped.run();
            }
          });
    }
  }

  private static BackgroundTask<List<?>> decoding(NotDecoded missing) {
    var work = new BackgroundTask<List<?>>("Decode what is picked", missing::decode);
    work.job().setPriority(Job.INTERACTIVE);
    return work;
  }
}
