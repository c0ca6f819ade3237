package org.dawnsmith.bench.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.bench.edit.Mover.Gesture;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;

/**
 * One edit, from the operation to the scene and its index. Locking and writing the manifest belong
 * to the row on saving.
 */
public final class EditBench implements Benchmark {
  private static final double MEDIAN = 0.5;
  private static final double SLOW = 0.99;
  private static final int TURN = 100;
  private static final int WARM_UP = 1800;
  private static final int ROUNDS = 600;

  private final List<Ratio> ratios = new ArrayList<>();
  private Desk small;
  private Desk unedited;
  private Desk large;
  private Amount full;

  /** The same kind of edit in the small world, and in the large one without and with its edits. */
  private record Trio(Mover small, Mover unedited, Mover large) {}

  @Override
  public String name() {
    return "edit";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    small = new Desk(open(worlds, Worlds.Size.SMALL));
    large = new Desk(open(worlds, Worlds.Size.LARGE));
    ProjectState edited = open(worlds, Worlds.Size.LARGE);
    unedited =
        new Desk(
            edited.tryOut(ObjectEdits.revert(edited.manifest().edits().keySet()), Progress.none()));
    Trio placements = trio(ObjectKind.PLACEMENT, key -> true);
    Trio statics = trio(ObjectKind.STATIC, key -> true);
    Trio trees = trio(ObjectKind.TREE, key -> true);
    for (int done = 0; done < WARM_UP; done += ROUNDS) {
      byTurns(ROUNDS, placements, statics, trees);
      List.of(small, unedited, large).forEach(Desk::openMap);
    }
    byTurns(ROUNDS, placements, statics, trees);
    full = Timing.medians(0, 3, Timing.whole(large::loadAfresh)).getFirst();
    report("placement", placements);
    report("static", statics);
    report("static, copied", statics, Gesture.COPY);
    report("tree", trees);
    firstInItsTable();
    List.of(small, unedited, large).forEach(Desk::check);
    return ratios;
  }

  /**
   * The hardest move: the first in the first table gives all other tables' generated entries new
   * tags.
   */
  private void firstInItsTable() throws Exception {
    Manifest manifest = large.state().manifest();
    Tag table = large.firstGeneratingTable();
    large.perform(ObjectEdits.revert(manifest.editsIn(table).keySet()));
    Trio first = trio(ObjectKind.STATIC, key -> key.source().equals(table));
    byTurns(TURN, first);
    byTurns(TURN, first);
    report("first static of the first table, set", first, Gesture.SET);
  }

  private Trio trio(ObjectKind kind, Predicate<RowKey> inLarge) {
    return new Trio(
        new Mover(small, kind, key -> true),
        new Mover(unedited, kind, inLarge),
        new Mover(large, kind, inLarge));
  }

  private void report(String kind, Trio trio) {
    report(kind + ", set", trio, Gesture.SET);
    ratios.add(
        new Ratio(
            kind + ", set: 99th percentile / full compile and load",
            trio.large.quantile(Gesture.SET, SLOW),
            full,
            Goal.faster(100)));
    report(kind + ", dragged", trio, Gesture.DRAG);
  }

  private void report(String what, Trio trio, Gesture gesture) {
    Amount work = trio.large.quantile(gesture, MEDIAN);
    ratios.add(
        new Ratio(
            what + ": large / small", work, trio.small.quantile(gesture, MEDIAN), Goal.within(2)));
    ratios.add(
        new Ratio(
            what + ": 5,000 earlier edits / none",
            work,
            trio.unedited.quantile(gesture, MEDIAN),
            Goal.within(2)));
    ratios.add(new Ratio(what + " / full compile and load", work, full, Goal.faster(100)));
  }

  /** A turn is long enough for the small world to settle in the processor's caches. */
  private static void byTurns(int rounds, Trio... trios) throws Exception {
    List<Mover> movers =
        Stream.of(trios).flatMap(trio -> Stream.of(trio.small, trio.unedited, trio.large)).toList();
    movers.forEach(Mover::forget);
    for (int done = 0; done < rounds; done += TURN) {
      for (Mover mover : movers) {
        for (int round = 0; round < TURN; round++) {
          mover.round();
        }
      }
    }
  }

  private static ProjectState open(Worlds worlds, Worlds.Size size) throws IOException {
    return Project.open(worlds.project(size), ChosenGame.at(GameFiles.in(worlds.game(size))))
        .state();
  }
}
