package org.dawnsmith.live;

import java.util.Arrays;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.LongIndex;
import org.dawnsmith.packages.Tag;

/**
 * The objects of one report of the game, a row for each. An object either comes from a row of a
 * placement table, by which Dawnsmith matches it to the project's, or is spawned. No two rows have
 * one id. Not safe for several threads.
 *
 * <p>Most transports fill it with {@link #addPlaced} and {@link #addSpawned}. The rows are flat
 * arrays, so one that decodes thousands for each frame can instead rewrite single rows in place,
 * with {@link #resize}, {@link #set}, {@link #setFlags} and {@link #poses}.
 */
public final class Placements {
  /** The most rows. */
  public static final int CAPACITY = 16_384;

  /** A flag: the game made the object, and no table has a row for it. */
  public static final int SPAWNED = 1;

  /** A flag: it is placed and not hidden, or the game could not tell. Others show as markers. */
  public static final int PLACED = 2;

  /** A flag: it is attached to the player. */
  public static final int ON_PLAYER = 4;

  /** A flag: its position and rotation are known. */
  public static final int HAS_POSE = 8;

  /** A flag: its scale is known too. */
  public static final int HAS_SCALE = 16;

  /**
   * Floats in a pose, all finite: the position in the world, the scale, and a quaternion of length
   * 1.
   */
  public static final int POSE = 8;

  /** Where in a pose the scale is. */
  public static final int SCALE = 3;

  /** Where in a pose the quaternion's x, y, z and w start. */
  public static final int ROTATION = 4;

  private static final int HANDLE = 0;
  private static final int GENERATION = 1;
  private static final int TABLE = 2;
  private static final int TABLE_ROW = 3;
  private static final int ENTITY = 4;
  private static final int IDENTITY_HIGH = 5;
  private static final int IDENTITY_LOW = 6;
  private static final int NUMBERS = 7;

  private final int[] numbers = new int[CAPACITY * NUMBERS];
  private final byte[] flags = new byte[CAPACITY];
  private final float[] poses = new float[CAPACITY * POSE];
  private int count;
  private boolean exhaustive;

  /**
   * Drops all rows, to begin a report.
   *
   * @param isExhaustive whether it will list every object, so that the map hides the placements
   *     that it lacks
   */
  public void reset(boolean isExhaustive) {
    resize(0, isExhaustive);
  }

  /**
   * Adds an object of the map.
   *
   * @param table the placement table, which is the tag in the object's KEY
   * @param tableRow the number of its row in that table, from 0
   * @param pose in the world
   * @throws Refusal if there is no room, or the pose is not finite or has a rotation of length 0
   */
  public void addPlaced(ObjectId id, Tag table, int tableRow, Pose pose) {
    int row = add(id, pose, 0);
    set(row, id.handle(), id.generation(), table.value(), tableRow, Tag.NONE.value());
  }

  /**
   * Adds an object that the game has made.
   *
   * @param entity whose models it has; none shows a marker
   * @throws Refusal as {@link #addPlaced} does
   */
  public void addSpawned(ObjectId id, Tag entity, Pose pose) {
    int row = add(id, pose, SPAWNED);
    set(row, id.handle(), id.generation(), Tag.NONE.value(), -1, entity.value());
  }

  /**
   * Keeps the rows below the count; the caller sets any new ones.
   *
   * @throws Refusal if that is more than {@link #CAPACITY}
   */
  public void resize(int rowCount, boolean isExhaustive) {
    if (rowCount < 0 || rowCount > CAPACITY) {
      throw new Refusal("A game can report at most " + CAPACITY + " objects");
    }
    count = rowCount;
    exhaustive = isExhaustive;
  }

  /** Says which object a row is. The table and the entity are the values of tags. */
  public void set(int row, int handle, int generation, int table, int tableRow, int entity) {
    int at = row * NUMBERS;
    numbers[at + HANDLE] = handle;
    numbers[at + GENERATION] = generation;
    numbers[at + TABLE] = table;
    numbers[at + TABLE_ROW] = tableRow;
    numbers[at + ENTITY] = entity;
    setIdentity(row, 0);
  }

  /**
   * Gives a row that is added or set the identity of its placement, if the game reports it. That
   * finds the placement where a mod has dropped earlier rows of its table.
   */
  public void setIdentity(int row, long identity) {
    numbers[row * NUMBERS + IDENTITY_HIGH] = (int) (identity >>> 32);
    numbers[row * NUMBERS + IDENTITY_LOW] = (int) identity;
  }

  /** The identity of its placement; 0 and all ones mean none. */
  public long identity(int row) {
    return LongIndex.pair(
        numbers[row * NUMBERS + IDENTITY_HIGH], numbers[row * NUMBERS + IDENTITY_LOW]);
  }

  /** Replaces all the flags of a row. */
  public void setFlags(int row, int rowFlags) {
    flags[row] = (byte) rowFlags;
  }

  /**
   * The array itself, with {@link #POSE} floats for each row. They count only with {@link
   * #HAS_POSE}.
   */
  public float[] poses() {
    return poses;
  }

  /** Becomes a copy of another. */
  public void copy(Placements other) {
    resize(other.count, other.exhaustive);
    System.arraycopy(other.numbers, 0, numbers, 0, count * NUMBERS);
    System.arraycopy(other.flags, 0, flags, 0, count);
    System.arraycopy(other.poses, 0, poses, 0, count * POSE);
  }

  /** How many rows there are. */
  public int count() {
    return count;
  }

  /** Whether an object without a row is known to be gone. */
  public boolean isExhaustive() {
    return exhaustive;
  }

  /** The object of a row. */
  public ObjectId id(int row) {
    return new ObjectId(handle(row), numbers[row * NUMBERS + GENERATION]);
  }

  /** The handle of its {@link #id}. */
  public int handle(int row) {
    return numbers[row * NUMBERS + HANDLE];
  }

  /** The value of the tag of its placement table, unless it is spawned. */
  public int table(int row) {
    return numbers[row * NUMBERS + TABLE];
  }

  /** The number of its row in that table. */
  public int tableRow(int row) {
    return numbers[row * NUMBERS + TABLE_ROW];
  }

  /** The value of the tag of its entity, if it is spawned. */
  public int entity(int row) {
    return numbers[row * NUMBERS + ENTITY];
  }

  /** All the flags of a row. */
  public int flags(int row) {
    return flags[row];
  }

  /** Whether a row has a flag. */
  public boolean is(int row, int flag) {
    return (flags[row] & flag) != 0;
  }

  /** Where the object is, if that is known. */
  public Optional<Pose> pose(int row, float scaleIfUnknown) {
    if (!is(row, HAS_POSE)) {
      return Optional.empty();
    }
    int at = row * POSE;
    int turn = at + ROTATION;
    return Optional.of(
        new Pose(
            new Vec3(poses[at], poses[at + 1], poses[at + 2]),
            new Quat(poses[turn], poses[turn + 1], poses[turn + 2], poses[turn + 3]),
            is(row, HAS_SCALE) ? poses[at + SCALE] : scaleIfUnknown));
  }

  /** Whether the other has the same objects in the same order and states, wherever they stand. */
  public boolean hasSameRows(Placements other) {
    return count == other.count
        && exhaustive == other.exhaustive
        && Arrays.equals(numbers, 0, count * NUMBERS, other.numbers, 0, count * NUMBERS)
        && Arrays.equals(flags, 0, count, other.flags, 0, count);
  }

  private int add(ObjectId id, Pose pose, int origin) {
    Vec3 at = pose.position();
    Quat turn = pose.rotation();
    float length =
        (float)
            Math.sqrt(
                turn.x() * turn.x()
                    + turn.y() * turn.y()
                    + turn.z() * turn.z()
                    + turn.w() * turn.w());
    float[] lanes = {at.x(), at.y(), at.z(), pose.scale(), turn.x(), turn.y(), turn.z(), turn.w()};
    for (int lane = 0; lane < POSE; lane++) {
      lanes[lane] /= lane < ROTATION ? 1 : length;
      if (!Float.isFinite(lanes[lane]) || !Float.isFinite(length)) {
        throw new Refusal("The game's object " + id + " has no valid pose: " + pose);
      }
    }
    int row = count;
    resize(row + 1, exhaustive);
    System.arraycopy(lanes, 0, poses, row * POSE, POSE);
    setFlags(row, origin | PLACED | HAS_POSE | HAS_SCALE);
    return row;
  }
}
