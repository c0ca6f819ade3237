package org.dawnsmith.ui.map.internal.editor;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.InputQueue;
import org.eclipse.core.runtime.jobs.Job;

/**
 * Finds the selected collision parts in a job, since that decodes their shapes again after every
 * edit. Input waits meanwhile, so none reaches a gizmo that still holds the earlier selection.
 */
final class SelectedParts {
  private final Scene scene;
  private final Picker picker;
  private final InputQueue input;
  private final Runnable onFound;
  private Optional<Found> last = Optional.empty();
  private boolean isFinding;

  private record Found(Catalog catalog, List<PartKey> keys, List<PlacedPart> parts) {}

  /**
   * @param onFound is to ask again
   */
  SelectedParts(Scene scene, Picker picker, InputQueue input, Runnable onFound) {
    this.scene = scene;
    this.picker = picker;
    this.input = input;
    this.onFound = onFound;
  }

  boolean isFinding() {
    return isFinding;
  }

  /** Those that are still there; empty until a job has found them. */
  Optional<List<PlacedPart>> of(List<PartKey> keys) {
    if (keys.isEmpty()) {
      last = Optional.empty();
      return Optional.of(List.of());
    }
    last = last.filter(found -> found.catalog == scene.catalog() && found.keys.equals(keys));
    if (last.isEmpty() && !isFinding) {
      find(scene.catalog(), keys);
    }
    return last.map(Found::parts);
  }

  private void find(Catalog catalog, List<PartKey> keys) {
    var parts = new AtomicReference<List<PlacedPart>>(List.of());
    var work = new BackgroundTask<>("Find collision parts", picker.finding(keys));
    work.job().setSystem(true);
    work.job().setPriority(Job.INTERACTIVE);
    isFinding = true;
    work.onDone(parts::set)
        .onEnd(
            () -> {
              isFinding = false;
              last = Optional.of(new Found(catalog, keys, parts.get()));
              onFound.run();
            })
        .holding(input)
        .start();
  }
}
