package org.dawnsmith.render.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.world.Scene;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;

/**
 * The objects of one view, in batches that share a style, a shape and a distance level. Once its
 * arrays have grown, building it allocates nothing.
 */
public final class DrawList {
  /** Distance levels that a batch can have. */
  public static final int LEVELS = 3;

  private static final List<Style> STYLES = List.of(Style.values());
  private static final int FIRST_CAPACITY = 256;

  private final Stage stage;
  private final Scene scene;
  private final FrustumIntersection frustum = new FrustumIntersection();
  private final IntConsumer collector = this::collect;
  private IntPredicate filter = object -> true;
  private Vec3 eye = Vec3.ZERO;

  /** The objects as they were found, and the batch of each. */
  private int[] found = new int[FIRST_CAPACITY];

  private int[] foundBatches = new int[FIRST_CAPACITY];
  private int[] sorted = new int[FIRST_CAPACITY];
  private int size;

  /** By key: the batch's number plus one, or 0. */
  private int[] batchesByKey = new int[0];

  private int[] keys = new int[FIRST_CAPACITY];
  private int[] counts = new int[FIRST_CAPACITY];
  private int[] firsts = new int[FIRST_CAPACITY];
  private int batches;

  public DrawList(Stage stage) {
    this.stage = stage;
    scene = stage.scene();
  }

  /**
   * Lists what a filter accepts in a frustum, at the detail that an eye sees, without what is too
   * far to see.
   */
  public void cull(Matrix4fc view, Vec3 from, IntPredicate accepted) {
    start(from);
    filter = accepted;
    stage.index().inFrustum(frustum.set(view, false), collector);
    sort();
  }

  /** Lists the given objects, wherever they are. */
  public void list(int[] objects, Vec3 from) {
    start(from);
    for (int object : objects) {
      int level = levelOf(object);
      add(object, level == DetailRange.CULLED ? LEVELS - 1 : level);
    }
    sort();
  }

  /** How many objects there are. */
  public int size() {
    return size;
  }

  /** The object at a place; those of a batch are next to each other. */
  public int object(int place) {
    return sorted[place];
  }

  public int batches() {
    return batches;
  }

  /** The place of a batch's first object. */
  public int first(int batch) {
    return firsts[batch];
  }

  public int count(int batch) {
    return counts[batch];
  }

  public Style style(int batch) {
    return STYLES.get(keys[batch] % STYLES.size());
  }

  public int level(int batch) {
    return keys[batch] / STYLES.size() % LEVELS;
  }

  /** The number of the batch's shape; {@link Scene#NONE} for markers. */
  public int shape(int batch) {
    return keys[batch] / STYLES.size() / LEVELS - 1;
  }

  private void start(Vec3 from) {
    for (int batch = 0; batch < batches; batch++) {
      batchesByKey[keys[batch]] = 0;
    }
    int keyCount = (scene.shapes().count() + 1) * LEVELS * STYLES.size();
    if (batchesByKey.length < keyCount) {
      batchesByKey = new int[keyCount];
    }
    eye = from;
    size = 0;
    batches = 0;
  }

  private void collect(int object) {
    if (filter.test(object)) {
      int level = levelOf(object);
      if (level != DetailRange.CULLED) {
        add(object, level);
      }
    }
  }

  private int levelOf(int object) {
    return stage.style(object).isMarker() ? 0 : scene.level(object, eye.x(), eye.y(), eye.z());
  }

  private void add(int object, int level) {
    Style style = stage.style(object);
    if (!style.isMarker() && scene.shape(object) == Scene.NONE) {
      return;
    }
    if (size == found.length) {
      found = Arrays.copyOf(found, 2 * size);
      foundBatches = Arrays.copyOf(foundBatches, 2 * size);
      sorted = new int[2 * size];
    }
    int shape = style.isMarker() ? Scene.NONE : scene.shape(object);
    int batch = batchOf(((shape + 1) * LEVELS + level) * STYLES.size() + style.ordinal());
    counts[batch]++;
    found[size] = object;
    foundBatches[size++] = batch;
  }

  private int batchOf(int key) {
    if (batchesByKey[key] == 0) {
      if (batches == keys.length) {
        keys = Arrays.copyOf(keys, 2 * batches);
        counts = Arrays.copyOf(counts, 2 * batches);
        firsts = new int[2 * batches];
      }
      keys[batches] = key;
      counts[batches] = 0;
      batchesByKey[key] = ++batches;
    }
    return batchesByKey[key] - 1;
  }

  /** A counting sort, which fills each batch from its end. */
  private void sort() {
    int end = 0;
    for (int batch = 0; batch < batches; batch++) {
      end += counts[batch];
      firsts[batch] = end;
    }
    for (int i = size - 1; i >= 0; i--) {
      sorted[--firsts[foundBatches[i]]] = found[i];
    }
  }
}
