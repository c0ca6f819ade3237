package org.dawnsmith.ui.map.internal.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.scene.internal.spatial.NotDecoded;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.InputQueue;
import org.eclipse.core.runtime.jobs.Job;

/**
 * Input that picks. If it meets a mesh that is not decoded, a job decodes that and the input starts
 * again, while later input waits. It must therefore change nothing before its last pick.
 */
public final class PickingInput {
  private PickingInput() {}

  /** For input whose turn in the queue has come. */
  public static void run(InputQueue queue, Runnable input) {
    attempt(queue, input, new ArrayList<>());
  }

  /** A pick for a preview that is asked for again and again. Empty until it can be answered. */
  public static <T> Optional<T> preview(Supplier<Optional<T>> pick) {
    try {
      return pick.get();
    } catch (NotDecoded missing) {
      decoding(missing).start();
      return Optional.empty();
    }
  }

  /**
   * @param held what earlier attempts had decoded, so that a full heap cannot take it back
   */
  private static void attempt(InputQueue queue, Runnable input, List<List<?>> held) {
    try {
      input.run();
    } catch (NotDecoded missing) {
      int before = held.size();
      decoding(missing).onDone(held::add).holding(queue).start();
      queue.resumeLater(
          () -> {
            if (held.size() > before) {
              attempt(queue, input, held);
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
