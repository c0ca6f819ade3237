package org.dawnsmith.scene.internal.world.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;

/**
 * Finds the objects with a key. Readers add a tag's rows in order, so it keeps only where each such
 * run is, and searches those.
 */
public final class ObjectsByKey {
  private final ObjectTable objects;
  private final Map<Tag, List<Run>> runs = new HashMap<>();

  /** Consecutive objects from one tag, at rising offsets. */
  private record Run(int first, int end) {}

  /** Of the first so many objects. */
  public ObjectsByKey(ObjectTable objects, int count) {
    this.objects = objects;
    int first = 0;
    for (int object = 1; object <= count; object++) {
      if (object == count || !objects.continuesRun(object)) {
        if (objects.isEditable(first)) {
          runs.computeIfAbsent(objects.row(first).orElseThrow().source(), tag -> new ArrayList<>())
              .add(new Run(first, object));
        }
        first = object;
      }
    }
  }

  public int[] find(RowKey key) {
    return runs.getOrDefault(key.source(), List.of()).stream()
        .mapToInt(run -> search(run, key.offset()))
        .filter(object -> objects.row(object).orElseThrow().equals(key))
        .toArray();
  }

  /** The only object of a run that can be at an offset. */
  private int search(Run run, int offset) {
    int low = run.first;
    int high = run.end - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (objects.offset(middle) < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
