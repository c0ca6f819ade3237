package org.dawnsmith.live.internal.mirror;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.LongIndex;
import org.dawnsmith.live.Placements;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.WorldMatrices;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * The authored placements of a scene that the game can report, numbered from 0: one for each row of
 * a placement table that is an entity or a marker, with all the copies that the scene has of it.
 */
public final class ReportablePlacements {
  /** For a game whose map is not at hand. */
  public static final ReportablePlacements NONE = new ReportablePlacements(Optional.empty());

  private static final float STILL_METRES = 0.01f;
  private static final float STILL_TERM = 0.001f;
  private static final int POSITION = 9;

  private Optional<Scene> scene;
  private final int[] byObject;
  private final int[] copies;
  private final LongIndex byOrigin;
  private final int[] firstCopies;
  private final int[] tables;
  private final int[] tableRows;

  /** By identity and table, for the rows whose identity no other of their table has. */
  private final LongIndex byIdentity;

  private final BitSet uncertain = new BitSet();
  private final Matrix4x3f matrix = new Matrix4x3f();
  private final float[] authored = new float[WorldMatrices.SIZE];
  private final float[] observed = new float[WorldMatrices.SIZE];

  private ReportablePlacements(Optional<Scene> scene) {
    this.scene = scene;
    byObject = new int[scene.map(Scene::capacity).orElse(0)];
    Arrays.fill(byObject, LongIndex.ABSENT);
    copies =
        IntStream.range(0, scene.map(Scene::size).orElse(0)).filter(this::isTableRow).toArray();
    byOrigin = new LongIndex(copies.length);
    var firsts = IntStream.builder();
    int count = 0;
    for (int object : copies) {
      int placement =
          byOrigin.putIfAbsent(
              LongIndex.pair(
                  scene().key(object).orElseThrow().source().value(), scene().rowNumber(object)),
              count);
      if (placement == LongIndex.ABSENT) {
        placement = count++;
        firsts.add(object);
      } else {
        // Copies of a row share its identity, and are one object of the game only if it has one.
        long identity = scene().placement(object).orElseThrow().identity();
        uncertain.set(placement, identity == 0 || identity == -1);
      }
      byObject[object] = placement;
    }
    firstCopies = firsts.build().toArray();
    tables = IntStream.range(0, count).map(placement -> key(placement).source().value()).toArray();
    tableRows = IntStream.of(firstCopies).map(object -> scene().rowNumber(object)).toArray();
    byIdentity = indexIdentities();
  }

  /** This looks at every object, so keep it off the UI thread. */
  public static ReportablePlacements of(Scene scene) {
    scene.matrices();
    return new ReportablePlacements(Optional.of(scene));
  }

  /**
   * As {@link #of(Scene)} for a scene that another thread changes, of which it reads a snapshot.
   */
  public static ReportablePlacements of(Scene scene, Scene snapshot) {
    var reportable = new ReportablePlacements(Optional.of(snapshot));
    reportable.scene = Optional.of(scene);
    return reportable;
  }

  int count() {
    return firstCopies.length;
  }

  /** The number of a row of a table as that is installed, or {@link LongIndex#ABSENT}. */
  int at(int table, int tableRow) {
    return byOrigin.get(LongIndex.pair(table, tableRow));
  }

  /** The number of the one row of a table that has an identity, or {@link LongIndex#ABSENT}. */
  int withIdentity(int table, long identity) {
    return byIdentity.get(inTable(identity, table));
  }

  int table(int placement) {
    return tables[placement];
  }

  int tableRow(int placement) {
    return tableRows[placement];
  }

  /** Whether the project removes it. */
  boolean isRemoved(int placement) {
    return scene().isRemoved(firstCopies[placement]);
  }

  private LongIndex indexIdentities() {
    var sharing = new HashMap<Long, Integer>();
    for (int placement = 0; placement < count(); placement++) {
      PlacementRow row = scene().placement(firstCopies[placement]).orElseThrow();
      if (row.identity() != 0 && row.identity() != -1) {
        long key = inTable(row.identity(), row.source().tag().value());
        sharing.merge(key, placement, (one, other) -> LongIndex.ABSENT);
      }
    }
    sharing.values().removeIf(placement -> placement == LongIndex.ABSENT);
    var index = new LongIndex(sharing.size());
    sharing.forEach(index::putIfAbsent);
    return index;
  }

  /** Identities are 64-bit hashes, so two tables' never meet by this. */
  private static long inTable(long identity, int table) {
    return identity ^ (long) table << 32;
  }

  /** The number of the placement that an object is a copy of, or {@link LongIndex#ABSENT}. */
  int ofObject(int object) {
    return byObject[object];
  }

  int firstCopy(int placement) {
    return firstCopies[placement];
  }

  /** Whether its copies are several objects of the game, which nothing tells apart. */
  boolean isUncertain(int placement) {
    return uncertain.get(placement);
  }

  RowKey key(int placement) {
    return scene().key(firstCopies[placement]).orElseThrow();
  }

  Pose pose(int placement) {
    return scene().worldPose(firstCopies[placement]);
  }

  /** Its entity, or none. */
  Tag entity(int placement) {
    int object = firstCopies[placement];
    return scene().shape(object) == Scene.NONE
        ? Tag.NONE
        : scene().shapes().get(scene().shape(object)).tag();
  }

  boolean hasModel(int placement) {
    return !scene().isMarker(firstCopies[placement]);
  }

  /** The objects of the scene that are copies of any placement, ascending. */
  IntStream copies() {
    return IntStream.of(copies);
  }

  /** Whether a row with a pose stands visibly elsewhere than its placement. Allocates nothing. */
  boolean differs(int placement, Placements rows, int row) {
    WorldMatrices matrices = scene().matrices();
    matrices.copy(firstCopies[placement], authored, 0);
    float[] pose = rows.poses();
    int at = row * Placements.POSE;
    if (Vector3f.distanceSquared(
            pose[at],
            pose[at + 1],
            pose[at + 2],
            authored[POSITION],
            authored[POSITION + 1],
            authored[POSITION + 2])
        > STILL_METRES * STILL_METRES) {
      return true;
    }
    int turn = at + Placements.ROTATION;
    float scale =
        rows.is(row, Placements.HAS_SCALE)
            ? pose[at + Placements.SCALE]
            : matrices.scale(firstCopies[placement]);
    matrix
        .translationRotateScale(
            pose[at],
            pose[at + 1],
            pose[at + 2],
            pose[turn],
            pose[turn + 1],
            pose[turn + 2],
            pose[turn + 3],
            scale,
            scale,
            scale)
        .get(observed);
    for (int term = 0; term < POSITION; term++) {
      if (Math.abs(observed[term] - authored[term]) > STILL_TERM) {
        return true;
      }
    }
    return false;
  }

  private boolean isTableRow(int object) {
    return scene().kind(object) == ObjectKind.PLACEMENT
        && scene().key(object).orElse(null) instanceof RowKey key
        && scene().placement(object).map(RowKey::of).filter(key::equals).isPresent();
  }

  private Scene scene() {
    return scene.orElseThrow();
  }
}
