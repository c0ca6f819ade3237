package org.dawnsmith.live.internal.mirror;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.LongIndex;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.internal.mirror.LiveObject.Origin;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.joml.Vector3f;

/**
 * The objects of a running game, matched to the placements of a scene. It has the scene's rules for
 * threads, and following a snapshot allocates nothing.
 */
public final class Mirror {
  /** The marker that unplaced rows share is one of them. */
  public static final int MAX_PROTOTYPES = 256;

  public static final int MAX_INSTANCES = 2048;

  private static final int NO_ROW = -1;
  private static final int AMBIGUOUS = -2;

  private final ReportablePlacements reportable;
  private final RowMatcher matcher;
  private final Puppets puppets;
  private final Placements rows = new Placements();
  private final int[] placementOfRow = new int[Placements.CAPACITY];
  private final int[] rowOfPlacement;
  private final LongIndex prototypes = new LongIndex(MAX_PROTOTYPES);

  /** By placement, and only for those that are matched: whether the game has it elsewhere. */
  private final boolean[] moved;

  /** By row: whether its placement stood the same in the snapshot before. */
  private final boolean[] isStill = new boolean[Placements.CAPACITY];

  private final int[] nextPlacements = new int[Placements.CAPACITY];
  private final BitSet overInstances = new BitSet(Placements.CAPACITY);
  private final BitSet overPrototypes = new BitSet(Placements.CAPACITY);

  /** Worked out when first asked for. */
  private final BitSet modelSlots = new BitSet(ObjectId.SLOTS);

  private int prototypeCount = 1;
  private int refreshed;

  /**
   * @param puppets is told of the classes that spawned objects need
   */
  public Mirror(ReportablePlacements reportable, Puppets puppets) {
    this.reportable = reportable;
    this.puppets = puppets;
    matcher = new RowMatcher(reportable);
    rowOfPlacement = new int[reportable.count()];
    moved = new boolean[reportable.count()];
    Arrays.fill(rowOfPlacement, NO_ROW);
  }

  /** Takes in a snapshot, and answers whether it differs from the last. */
  public boolean follow(Placements next) {
    if (!rows.hasSameRows(next)) {
      match(next);
      return true;
    }
    refreshed = 0;
    for (int row = takeNextPose(next, 0); row >= 0; row = takeNextPose(next, row + 1)) {
      refresh(row);
    }
    return refreshed > 0;
  }

  /** Compares the poses again, after an edit has moved placements of the scene. */
  public void followScene() {
    for (int row = 0; row < rows.count(); row++) {
      refresh(row);
    }
  }

  /**
   * Whether the scene must leave out an object: it is gone from the game, or is drawn some other
   * way.
   */
  public boolean replaces(int sceneObject) {
    int placement = reportable.ofObject(sceneObject);
    return placement != LongIndex.ABSENT
        && (isHidden(placement) || rowOfPlacement[placement] >= 0 && moved[placement]);
  }

  /** A new set of all the objects that it {@link #replaces}. */
  public BitSet replaced() {
    var objects = new BitSet();
    reportable.copies().filter(this::replaces).forEach(objects::set);
    return objects;
  }

  /** A new set of the slots of the objects that a model is drawn for. */
  public BitSet modelSlots() {
    if (modelSlots.isEmpty()) {
      IntStream.range(0, rows.count())
          .filter(this::hasModel)
          .forEach(row -> modelSlots.set(ObjectId.slotOf(rows.handle(row))));
    }
    return (BitSet) modelSlots.clone();
  }

  /** The placements whose model the game does not draw, in the scene's order. */
  public List<RowKey> hidden() {
    return IntStream.range(0, reportable.count())
        .filter(this::isHidden)
        .mapToObj(reportable::key)
        .toList();
  }

  /** In the game's order, without spawned objects over the limit. */
  public Stream<LiveObject> objects() {
    return IntStream.range(0, rows.count())
        .filter(row -> !overInstances.get(row))
        .mapToObj(this::object);
  }

  /** Those with a pose that are closest to a point, the closest first. */
  public List<LiveObject> nearest(Vec3 point, int limit) {
    float[] poses = rows.poses();
    LongStream.Builder byDistance = LongStream.builder();
    for (int row = 0; row < rows.count(); row++) {
      if (rows.is(row, Placements.HAS_POSE) && !overInstances.get(row)) {
        int at = row * Placements.POSE;
        float distance =
            Vector3f.distance(
                poses[at], poses[at + 1], poses[at + 2], point.x(), point.y(), point.z());
        // A distance that is not negative sorts by its bits.
        byDistance.add(LongIndex.pair(Float.floatToIntBits(distance), row));
      }
    }
    return byDistance.build().sorted().limit(limit).mapToObj(pair -> object((int) pair)).toList();
  }

  public Optional<LiveObject> find(ObjectId id) {
    for (int row = 0; row < rows.count(); row++) {
      if (rows.handle(row) == id.handle() && rows.id(row).equals(id)) {
        return Optional.of(object(row));
      }
    }
    return Optional.empty();
  }

  /** The object of the game that an object of the scene was matched to. */
  public Optional<LiveObject> find(int sceneObject) {
    int placement = reportable.ofObject(sceneObject);
    return placement == LongIndex.ABSENT || rowOfPlacement[placement] < 0
        ? Optional.empty()
        : Optional.of(object(rowOfPlacement[placement]));
  }

  public List<Problem> problems() {
    var problems = new ArrayList<Problem>();
    if (!overInstances.isEmpty()) {
      problems.add(
          Problem.warning(
              "Spawned objects over the limit of "
                  + MAX_INSTANCES
                  + " are not shown: "
                  + overInstances.cardinality()));
    }
    if (!overPrototypes.isEmpty()) {
      problems.add(
          Problem.warning(
              "Spawned objects over the limit of "
                  + MAX_PROTOTYPES
                  + " different models are shown as markers: "
                  + overPrototypes.cardinality()));
    }
    problems.addAll(puppets.problems());
    return problems;
  }

  /** The displaced objects, and the matched ones in the slots of some others. */
  Stream<LiveObject> displacedOr(Set<ObjectId> others) {
    var slots = new BitSet(ObjectId.SLOTS);
    others.forEach(id -> slots.set(ObjectId.slotOf(id.handle())));
    return IntStream.range(0, rows.count())
        .filter(
            row ->
                isMatched(row)
                    ? moved[placementOfRow[row]]
                        || !rows.is(row, Placements.PLACED)
                        || slots.get(ObjectId.slotOf(rows.handle(row)))
                    : isInstance(row))
        .mapToObj(this::object);
  }

  Optional<Pose> authoredPose(LiveObject object) {
    return object.sceneObject() == Scene.NONE
        ? Optional.empty()
        : Optional.of(reportable.pose(reportable.ofObject(object.sceneObject())));
  }

  /** How many rows the last snapshot had it look at again. */
  public int refreshed() {
    return refreshed;
  }

  /**
   * Takes over the next pose, from a row on, that differs in the same rows; answers its row, or -1.
   */
  private int takeNextPose(Placements next, int from) {
    int start = from * Placements.POSE;
    int end = rows.count() * Placements.POSE;
    int differing = Arrays.mismatch(rows.poses(), start, end, next.poses(), start, end);
    if (differing < 0) {
      return NO_ROW;
    }
    int row = from + differing / Placements.POSE;
    int at = row * Placements.POSE;
    System.arraycopy(next.poses(), at, rows.poses(), at, Placements.POSE);
    return row;
  }

  /** Whether a row has the state and the pose of a row of the next snapshot. */
  private boolean standsAs(int row, Placements next, int nextRow) {
    int at = row * Placements.POSE;
    int nextAt = nextRow * Placements.POSE;
    return rows.flags(row) == next.flags(nextRow)
        && Arrays.equals(
            rows.poses(), at, at + Placements.POSE, next.poses(), nextAt, nextAt + Placements.POSE);
  }

  private void match(Placements next) {
    lookUp(next);
    for (int row = 0; row < rows.count(); row++) {
      if (placementOfRow[row] != LongIndex.ABSENT) {
        rowOfPlacement[placementOfRow[row]] = NO_ROW;
      }
    }
    rows.copy(next);
    modelSlots.clear();
    overInstances.clear();
    overPrototypes.clear();
    int instances = 0;
    for (int row = 0; row < rows.count(); row++) {
      boolean isSpawned = rows.is(row, Placements.SPAWNED);
      placementOfRow[row] = nextPlacements[row];
      if (placementOfRow[row] != LongIndex.ABSENT) {
        claim(placementOfRow[row], row);
      } else if (isSpawned && rows.is(row, Placements.HAS_POSE) && ++instances > MAX_INSTANCES) {
        overInstances.set(row);
      } else if (isSpawned && rows.is(row, Placements.PLACED)) {
        overPrototypes.set(row, !admit(rows.entity(row)));
      }
    }
    refreshed = 0;
    for (int row = 0; row < rows.count(); row++) {
      if (!isStill[row] && isMatched(row)) {
        refresh(row);
      }
    }
  }

  /** Objects come and go, and those that stay then change rows without having moved. */
  private void lookUp(Placements next) {
    matcher.match(next, nextPlacements);
    for (int row = 0; row < next.count(); row++) {
      int placement = nextPlacements[row];
      isStill[row] =
          placement != LongIndex.ABSENT
              && rowOfPlacement[placement] >= 0
              && standsAs(rowOfPlacement[placement], next, row);
    }
  }

  /**
   * One row and one object match, whatever their identities. In any other case each row's identity
   * would have to select an object of its own, and cannot: the copies of a placement share one
   * identity, or have none.
   */
  private void claim(int placement, int row) {
    rowOfPlacement[placement] =
        rowOfPlacement[placement] == NO_ROW && !reportable.isUncertain(placement) ? row : AMBIGUOUS;
  }

  private boolean admit(int classTag) {
    if (prototypes.get(classTag) != LongIndex.ABSENT) {
      return true;
    } else if (prototypeCount == MAX_PROTOTYPES) {
      return false;
    }
    prototypes.putIfAbsent(classTag, prototypeCount++);
    puppets.want(new Tag(classTag));
    return true;
  }

  private void refresh(int row) {
    refreshed++;
    if (isMatched(row)) {
      moved[placementOfRow[row]] =
          rows.is(row, Placements.HAS_POSE) && reportable.differs(placementOfRow[row], rows, row);
    }
  }

  private boolean isMatched(int row) {
    return placementOfRow[row] != LongIndex.ABSENT && rowOfPlacement[placementOfRow[row]] == row;
  }

  private boolean isInstance(int row) {
    return rows.is(row, Placements.SPAWNED)
        && rows.is(row, Placements.HAS_POSE)
        && !overInstances.get(row);
  }

  private boolean hasModel(int row) {
    return rows.is(row, Placements.PLACED)
        && (isMatched(row)
            ? reportable.hasModel(placementOfRow[row])
            : isInstance(row) && !overPrototypes.get(row));
  }

  private boolean isHidden(int placement) {
    int row = rowOfPlacement[placement];
    return row == NO_ROW
        ? rows.isExhaustive()
        : row != AMBIGUOUS && !rows.is(row, Placements.PLACED);
  }

  private LiveObject object(int row) {
    boolean isMarker = !rows.is(row, Placements.PLACED);
    if (isMatched(row)) {
      int placement = placementOfRow[row];
      Pose authored = reportable.pose(placement);
      return new LiveObject(
          rows.id(row),
          Origin.AUTHORED,
          Optional.of(reportable.key(placement)),
          reportable.firstCopy(placement),
          rows.pose(row, authored.scale()).map(live -> moved[placement] ? live : authored),
          reportable.entity(placement),
          isMarker,
          isMarker || moved[placement]);
    } else if (!rows.is(row, Placements.SPAWNED)) {
      return new LiveObject(
          rows.id(row),
          Origin.UNMATCHED,
          Optional.empty(),
          Scene.NONE,
          rows.pose(row, 1),
          Tag.NONE,
          isMarker,
          false);
    }
    var entity = new Tag(rows.entity(row));
    return new LiveObject(
        rows.id(row),
        rows.is(row, Placements.ON_PLAYER) ? Origin.ON_PLAYER : Origin.SPAWNED,
        Optional.empty(),
        Scene.NONE,
        rows.pose(row, 1),
        entity,
        isMarker || overPrototypes.get(row) || puppets.hasFailed(entity),
        true);
  }
}
