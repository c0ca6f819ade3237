package org.dawnsmith.editing;

import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Differences;

/**
 * The steps that can be undone and redone. They live in memory until the project closes, or until
 * there are too many or they hold too much.
 */
final class History {
  static final int MOST_STEPS = 1000;
  static final long MOST_BYTES = 256L << 20;

  /** About what a changed edit or name keeps alive, with its share of the map around it. */
  private static final int BYTES_PER_ITEM = 500;

  /**
   * A manifest to go back to. Undo and redo are the same swap, so nothing is ever inverted.
   *
   * @param payloads the files that it needs and that the folder no longer has
   * @param bytes about how much memory it holds that the step after it does not
   */
  record Step(String label, Manifest manifest, Map<String, byte[]> payloads, long bytes) {
    /** The step that leads back from one manifest to the one before it. */
    static Step back(String label, Manifest from, Manifest to, Map<String, byte[]> payloads) {
      Differences changed = Differences.between(to, from);
      long items = changed.edits().size() + changed.names().size() + changed.groups().size();
      long files = payloads.values().stream().mapToLong(payload -> payload.length).sum();
      return new Step(label, to, payloads, items * BYTES_PER_ITEM + files);
    }
  }

  final Deque<Step> undo = new ConcurrentLinkedDeque<>();
  final Deque<Step> redo = new ConcurrentLinkedDeque<>();

  void add(Step step) {
    undo.push(step);
    redo.clear();
    trim();
  }

  void clear() {
    undo.clear();
    redo.clear();
  }

  /**
   * Drops the oldest steps, then the furthest to redo. The next one each way stays, however large.
   */
  void trim() {
    long bytes = bytesOf(undo) + bytesOf(redo);
    int steps = undo.size() + redo.size();
    for (Deque<Step> side : List.of(undo, redo)) {
      while ((steps > MOST_STEPS || bytes > MOST_BYTES) && side.peekFirst() != side.peekLast()) {
        bytes -= side.removeLast().bytes();
        steps--;
      }
    }
  }

  private static long bytesOf(Deque<Step> steps) {
    return steps.stream().mapToLong(Step::bytes).sum();
  }
}
