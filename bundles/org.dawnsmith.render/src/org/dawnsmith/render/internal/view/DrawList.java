package org.dawnsmith.render.internal.view;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.geometry.Scatter;
import org.dawnsmith.scene.internal.spatial.Cohort;
import org.dawnsmith.scene.internal.spatial.Sight;
import org.dawnsmith.scene.internal.world.Scene;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;

/**
 * The numbers of the objects of one view, in batches that share a style, a shape and a distance
 * level, in memory that the driver can read. Once its arrays have grown, culling allocates nothing.
 */
public final class DrawList {
  /** Distance levels that a batch can have. */
  public static final int LEVELS = DetailRange.LEVELS;

  private static final List<Style> STYLES = List.of(Style.values());

  /** The outlines of a whole forest would cost far more than the picture under them. */
  private static final int MOST_LISTED_AFAR = 5_000;

  /** The fields of a batch. */
  private static final int FIRST = 0;

  private static final int COUNT = 1;
  private static final int STYLE = 2;
  private static final int SHAPE = 3;
  private static final int LEVEL = 4;
  private static final int WIDTH = 5;

  private final Stage stage;
  private final Scene scene;
  private final Sight sight = new Sight();
  private final IntBuffer objects;
  private int[] fields = new int[0];
  private int batches;
  private Vec3 viewpoint = Vec3.ZERO;
  private final FrustumIntersection frustum = new FrustumIntersection();
  private boolean isCulled;

  /**
   * For {@link #list}: each object under its batch's key, so that sorting brings a batch together.
   */
  private long[] listed = new long[0];

  public DrawList(Stage stage) {
    this.stage = stage;
    scene = stage.scene();
    objects =
        ByteBuffer.allocateDirect(scene.capacity() * Integer.BYTES)
            .order(ByteOrder.nativeOrder())
            .asIntBuffer()
            .limit(0);
  }

  /**
   * Lists what a filter accepts in a frustum, at the detail that an eye sees, without what is too
   * far to see. The filter's answers are kept until it is another one, or {@link #filterChanged} is
   * called.
   */
  public void cull(Matrix4fc view, Vec3 eye, IntPredicate accepted) {
    cull(view, eye, accepted, false);
  }

  /** As {@link #cull}, for only what casts shadows. */
  public void cullCasters(Matrix4fc view, Vec3 eye, IntPredicate accepted) {
    cull(view, eye, accepted, true);
  }

  public void filterChanged() {
    sight.filterChanged();
  }

  /**
   * Lists some distinct objects, wherever they are; of very many, those near enough to be drawn.
   */
  public void list(int[] chosen, Vec3 eye) {
    start(eye);
    isCulled = false;
    int count = 0;
    listed = listed.length < chosen.length ? new long[chosen.length] : listed;
    for (int object : chosen) {
      if (scene.isMarker(object)
          || scene.shape(object) != Scene.NONE
              && (chosen.length <= MOST_LISTED_AFAR
                  || scene.level(object, eye.x(), eye.y(), eye.z()) != DetailRange.CULLED)) {
        listed[count++] = (long) keyOf(object, eye) << Integer.SIZE | object;
      }
    }
    Arrays.sort(listed, 0, count);
    for (int i = 0, first = 0; i < count; i++) {
      objects.put((int) listed[i]);
      int key = (int) (listed[i] >> Integer.SIZE);
      if (i + 1 == count || key != listed[i + 1] >> Integer.SIZE) {
        endBatch(
            first,
            STYLES.get(key % STYLES.size()),
            key / STYLES.size() / LEVELS - 1,
            key / STYLES.size() % LEVELS);
        first = i + 1;
      }
    }
    objects.flip();
  }

  /**
   * The objects, up to its limit; those of a batch are next to each other. Leave its position
   * alone.
   */
  public IntBuffer objects() {
    return objects;
  }

  /** How many objects there are. */
  public int size() {
    return objects.limit();
  }

  public int object(int place) {
    return objects.get(place);
  }

  public int batches() {
    return batches;
  }

  /** The place of a batch's first object. */
  public int first(int batch) {
    return fields[batch * WIDTH + FIRST];
  }

  public int count(int batch) {
    return fields[batch * WIDTH + COUNT];
  }

  public Style style(int batch) {
    return STYLES.get(fields[batch * WIDTH + STYLE]);
  }

  public int level(int batch) {
    return fields[batch * WIDTH + LEVEL];
  }

  /** The number of the batch's shape; {@link Scene#NONE} for markers. */
  public int shape(int batch) {
    return fields[batch * WIDTH + SHAPE];
  }

  /** The world poses of the copies of one band that a batch of ground plants shows. */
  public List<Pose> plants(int batch, Scatter scatter, Scatter.Band band) {
    var poses = new ArrayList<Pose>();
    for (int place = first(batch); place < first(batch) + count(batch); place++) {
      poses.addAll(scatter.near(band, scene.worldPose(object(place)), viewpoint, this::isInView));
    }
    return poses;
  }

  private boolean isInView(Box box) {
    Vec3 min = box.min();
    Vec3 max = box.max();
    return !isCulled || frustum.testAab(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
  }

  private void cull(Matrix4fc view, Vec3 eye, IntPredicate accepted, boolean castersOnly) {
    start(eye);
    isCulled = true;
    frustum.set(view, false);
    sight.set(view, eye, accepted);
    List<Cohort> cohorts = stage.index().cohorts();
    for (int i = 0; i < cohorts.size(); i++) {
      Cohort cohort = cohorts.get(i);
      Style style = Style.of(cohort.kind(), cohort.shape() == Scene.NONE);
      if ((!castersOnly || style.castsShadow()) && sight.look(cohort)) {
        for (int level = 0; level < LEVELS; level++) {
          int first = objects.position();
          sight.write(level, objects);
          endBatch(first, style, cohort.shape(), level);
        }
      }
    }
    objects.flip();
  }

  private void start(Vec3 eye) {
    viewpoint = eye;
    objects.clear();
    batches = 0;
  }

  private int keyOf(int object, Vec3 eye) {
    Style style = stage.style(object);
    int shape = style.isMarker() ? Scene.NONE : scene.shape(object);
    int level = style.isMarker() ? 0 : scene.level(object, eye.x(), eye.y(), eye.z());
    return ((shape + 1) * LEVELS + (level == DetailRange.CULLED ? LEVELS - 1 : level))
            * STYLES.size()
        + style.ordinal();
  }

  /** Makes a batch of the objects from a place on, if there are any. */
  private void endBatch(int first, Style style, int shape, int level) {
    if (first == objects.position()) {
      return;
    }
    int at = batches++ * WIDTH;
    if (at == fields.length) {
      fields = Arrays.copyOf(fields, 2 * batches * WIDTH);
    }
    fields[at + FIRST] = first;
    fields[at + COUNT] = objects.position() - first;
    fields[at + STYLE] = style.ordinal();
    fields[at + SHAPE] = shape;
    fields[at + LEVEL] = level;
  }
}
