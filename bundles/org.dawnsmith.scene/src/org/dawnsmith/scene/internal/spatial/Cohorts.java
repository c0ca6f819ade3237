package org.dawnsmith.scene.internal.spatial;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Sorts the objects of a scene into cohorts, and keeps them there through edits. An object that
 * shows nothing is in none.
 */
final class Cohorts {
  private static final int KINDS = ObjectKind.values().length;
  private static final int NO_KEY = -1;

  private final Scene scene;
  private final float[] boxes;

  /** By object: which cohort it belongs in, and its place there. */
  private final int[] keys;

  private final int[] places;
  private final NavigableMap<Integer, Cohort> byKey = new TreeMap<>();

  /**
   * The keys whose objects have come or gone. They are sorted anew for the next view, so that an
   * edit does not wait for that.
   */
  private final BitSet stale = new BitSet();

  private List<Cohort> all = List.of();

  /**
   * @param boxes is filled with each object's bounds, and kept so
   */
  Cohorts(Scene scene, float[] boxes, IProgressMonitor monitor) {
    this.scene = scene;
    this.boxes = boxes;
    keys = new int[scene.capacity()];
    places = new int[scene.capacity()];
    Arrays.fill(keys, scene.size(), keys.length, NO_KEY);
    Parallel.inRanges(
        scene.size(),
        monitor,
        (from, to) -> {
          for (int object = from; object < to; object++) {
            keys[object] = measure(object);
          }
        });
    stale.set(0, keyCount());
    renew(monitor);
  }

  /** By shape, then by kind. */
  synchronized List<Cohort> all() {
    if (!stale.isEmpty()) {
      renew(Progress.none());
    }
    return all;
  }

  synchronized void follow(int object) {
    int old = keys[object];
    int key = measure(object);
    keys[object] = key;
    if (key != old) {
      IntStream.of(old, key).filter(each -> each != NO_KEY).forEach(stale::set);
    } else if (key != NO_KEY && !stale.get(key)) {
      byKey.get(key).move(places[object], scene, boxes);
    }
  }

  /** Stores an object's bounds, and answers its key. */
  private int measure(int object) {
    scene.bounds(object, boxes, object * PackedBoxes.SIZE);
    int shape = Cohort.shapeOf(scene, object);
    return PackedBoxes.isEmpty(boxes, object * PackedBoxes.SIZE)
            || shape == Scene.NONE && !scene.isMarker(object)
        ? NO_KEY
        : (shape + 1) * KINDS + scene.kind(object).ordinal();
  }

  private int keyCount() {
    return (scene.shapes().count() + 1) * KINDS;
  }

  private void renew(IProgressMonitor monitor) {
    List<int[]> members = membersOfStale();
    var made = new Cohort[members.size()];
    Parallel.forEach(
        made.length,
        monitor,
        number -> {
          made[number] = new Cohort(scene, boxes, members.get(number));
          int[] items = made[number].tree.items;
          for (int place = 0; place < items.length; place++) {
            places[items[place]] = place;
          }
        });
    byKey.keySet().removeIf(stale::get);
    Stream.of(made).forEach(cohort -> byKey.put(keys[cohort.tree.items[0]], cohort));
    stale.clear();
    all = List.copyOf(byKey.values());
  }

  /** The largest first, so that the threads end together. */
  private List<int[]> membersOfStale() {
    var counts = new int[keyCount()];
    for (int key : keys) {
      if (key != NO_KEY) {
        counts[key]++;
      }
    }
    var members = new int[counts.length][];
    Arrays.setAll(members, key -> new int[stale.get(key) ? counts[key] : 0]);
    for (int object = keys.length - 1; object >= 0; object--) {
      int key = keys[object];
      if (key != NO_KEY && members[key].length > 0) {
        members[key][--counts[key]] = object;
      }
    }
    return Stream.of(members)
        .filter(objects -> objects.length > 0)
        .sorted(Comparator.comparingInt(objects -> -objects.length))
        .toList();
  }
}
