package org.dawnsmith.editing.internal;

import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.dawnsmith.model.Manifest;

/** The steps that can be undone and redone. They live in memory until the project closes. */
final class History {
  /**
   * A manifest to go back to. Undo and redo are the same swap, so nothing is ever inverted.
   *
   * @param payloads the files that it needs and that the folder no longer has
   */
  record Step(String label, Manifest manifest, Map<String, byte[]> payloads) {}

  final Deque<Step> undo = new ConcurrentLinkedDeque<>();
  final Deque<Step> redo = new ConcurrentLinkedDeque<>();

  void add(Step step) {
    undo.push(step);
    redo.clear();
  }

  void clear() {
    undo.clear();
    redo.clear();
  }
}
