package org.dawnsmith.live.internal.game;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;

/**
 * The objects of one scan of the game, in flat arrays that are filled again for the next. Not safe
 * for several threads.
 */
public final class Placements {
  public static final int CAPACITY = 16_384;

  /** The game made it, and no table has a row for it. */
  public static final int SPAWNED = 1;

  /** It is placed and not hidden, or the game could not tell. */
  public static final int PLACED = 2;

  public static final int ON_PLAYER = 4;
  public static final int HAS_POSE = 8;
  public static final int HAS_SCALE = 16;

  /** Floats in a pose: the position, the scale, and a rotation of length 1. */
  public static final int POSE = 8;

  public static final int SCALE = 3;
  public static final int ROTATION = 4;

  private final long[] ids = new long[CAPACITY];
  private final long[] origins = new long[CAPACITY];
  private final int[] classes = new int[CAPACITY];
  private final byte[] flags = new byte[CAPACITY];
  private final float[] poses = new float[CAPACITY * POSE];
  private int count;
  private boolean exhaustive;

  public int count() {
    return count;
  }

  /** Whether an object without a row is known to be gone. */
  public boolean isExhaustive() {
    return exhaustive;
  }

  public ObjectId id(int row) {
    return new ObjectId(handle(row), (int) ids[row]);
  }

  public int handle(int row) {
    return (int) (ids[row] >> Integer.SIZE);
  }

  /** The row of an object, or -1. */
  public int rowOf(ObjectId id) {
    long wanted = LongIndex.pair(id.handle(), id.generation());
    return IntStream.range(0, count).filter(row -> ids[row] == wanted).findFirst().orElse(-1);
  }

  /** The {@link LongIndex#pair} of the placement table's tag and the row number in it. */
  public long origin(int row) {
    return origins[row];
  }

  /** The tag of a spawned object's entity. */
  public int classTag(int row) {
    return classes[row];
  }

  public boolean is(int row, int flag) {
    return (flags[row] & flag) != 0;
  }

  /** {@link #POSE} floats for each row, which count only with {@link #HAS_POSE}. */
  public float[] poses() {
    return poses;
  }

  public Optional<Pose> pose(int row, float scaleIfUnknown) {
    int at = row * POSE;
    return is(row, HAS_POSE)
        ? Optional.of(poseAt(poses, at, is(row, HAS_SCALE) ? poses[at + SCALE] : scaleIfUnknown))
        : Optional.empty();
  }

  /** The position and the rotation of the {@link #POSE} floats at a place, with a given scale. */
  public static Pose poseAt(float[] lanes, int at, float scale) {
    int turn = at + ROTATION;
    return new Pose(
        new Vec3(lanes[at], lanes[at + 1], lanes[at + 2]),
        new Quat(lanes[turn], lanes[turn + 1], lanes[turn + 2], lanes[turn + 3]),
        scale);
  }

  public void reset(boolean isExhaustive) {
    resize(0, isExhaustive);
  }

  /** Keeps the rows below the count; the caller sets any new ones. */
  public void resize(int rowCount, boolean isExhaustive) {
    count = rowCount;
    exhaustive = isExhaustive;
  }

  /**
   * Adds a row, whose pose the caller then writes into {@link #poses}.
   *
   * @param id the {@link LongIndex#pair} of its handle and its generation
   */
  public void add(long id, long origin, int classTag, int rowFlags) {
    set(count, id, origin, classTag);
    setFlags(count++, rowFlags);
  }

  /** As {@link #add}, for a row that is there. */
  public void set(int row, long id, long origin, int classTag) {
    ids[row] = id;
    origins[row] = origin;
    classes[row] = classTag;
  }

  public void setFlags(int row, int rowFlags) {
    flags[row] = (byte) rowFlags;
  }

  /** Whether a row has the state and the pose of another scan's row. */
  public boolean standsAs(int row, Placements other, int its) {
    return flags[row] == other.flags[its]
        && Arrays.equals(
            poses, row * POSE, (row + 1) * POSE, other.poses, its * POSE, (its + 1) * POSE);
  }

  /** Whether the other has the same objects in the same order and states, wherever they stand. */
  public boolean hasSameRows(Placements other) {
    return count == other.count
        && exhaustive == other.exhaustive
        && Arrays.equals(ids, 0, count, other.ids, 0, count)
        && Arrays.equals(origins, 0, count, other.origins, 0, count)
        && Arrays.equals(classes, 0, count, other.classes, 0, count)
        && Arrays.equals(flags, 0, count, other.flags, 0, count);
  }

  /**
   * Takes over the next pose, from a row on, that differs in the same rows; answers its row, or -1.
   */
  public int takeNextPose(Placements other, int from) {
    int differing =
        Arrays.mismatch(poses, from * POSE, count * POSE, other.poses, from * POSE, count * POSE);
    if (differing < 0) {
      return -1;
    }
    int row = from + differing / POSE;
    System.arraycopy(other.poses, row * POSE, poses, row * POSE, POSE);
    return row;
  }

  public void copy(Placements other) {
    count = other.count;
    exhaustive = other.exhaustive;
    System.arraycopy(other.ids, 0, ids, 0, count);
    System.arraycopy(other.origins, 0, origins, 0, count);
    System.arraycopy(other.classes, 0, classes, 0, count);
    System.arraycopy(other.flags, 0, flags, 0, count);
    System.arraycopy(other.poses, 0, poses, 0, count * POSE);
  }
}
