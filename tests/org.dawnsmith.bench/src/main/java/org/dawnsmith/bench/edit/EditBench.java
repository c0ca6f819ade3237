package org.dawnsmith.bench.edit;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.internal.Game;
import org.dawnsmith.editing.internal.OpenProject;
import org.dawnsmith.editing.internal.ProjectState;
import org.dawnsmith.editing.internal.operations.ObjectEdits;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.scene.ObjectKind;

/**
 * One edit, from the operation to the scene and its index. Locking and writing the manifest belong
 * to the row on saving.
 */
public final class EditBench implements Benchmark {
  private static final double MEDIAN = 0.5;
  private static final double SLOW = 0.99;
  private static final int TURN = 100;
  private static final int WARM_UP = Integer.getInteger("warm", 2000);
  private static final int ROUNDS = Integer.getInteger("rounds", 1000);

  /** The same kind of edit in the small world, and in the large one without and with its edits. */
  private record Kind(String label, Mover small, Mover unedited, Mover large) {
    List<Mover> movers() {
      return List.of(small, unedited, large);
    }

    List<Ratio> ratios(Amount full) {
      var ratios = new ArrayList<Ratio>();
      ratios.addAll(ratios("moving " + label, mover -> mover.first(MEDIAN), full));
      ratios.add(
          new Ratio(
              "moving " + label + ", 99th percentile / full compile and load",
              large.first(SLOW),
              full,
              Goal.faster(100)));
      ratios.addAll(ratios("dragging it on", mover -> mover.second(MEDIAN), full));
      return ratios;
    }

    private List<Ratio> ratios(String what, Function<Mover, Amount> time, Amount full) {
      Amount work = time.apply(large);
      return List.of(
          new Ratio(what + ", large / small", work, time.apply(small), Goal.within(2)),
          new Ratio(
              what + ", 5,000 earlier edits / none", work, time.apply(unedited), Goal.within(2)),
          new Ratio(what + " / full compile and load", work, full, Goal.faster(100)));
    }
  }

  private Desk small;
  private Desk unedited;
  private Desk large;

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
    List<Kind> kinds =
        List.of(
            kind("a placement", ObjectKind.PLACEMENT),
            kind("a static with collision", ObjectKind.STATIC),
            kind("a tree", ObjectKind.TREE));
    List<Mover> movers = kinds.stream().flatMap(kind -> kind.movers().stream()).toList();
    byTurns(movers, WARM_UP);
    movers.forEach(Mover::forget);
    byTurns(movers, ROUNDS);
    List.of(small, unedited, large).forEach(Desk::check);
    Amount full = Timing.medians(1, 3, Timing.whole(large::loadAfresh)).getFirst();
    return kinds.stream().flatMap(kind -> kind.ratios(full).stream()).toList();
  }

  private Kind kind(String label, ObjectKind kind) {
    return new Kind(
        label, new Mover(small, kind), new Mover(unedited, kind), new Mover(large, kind));
  }

  /** A turn is long enough for the small world to settle in the processor's caches. */
  private static void byTurns(List<Mover> movers, int rounds) throws Exception {
    for (int done = 0; done < rounds; done += TURN) {
      for (Mover mover : movers) {
        for (int round = 0; round < TURN; round++) {
          mover.round();
        }
      }
    }
  }

  private static ProjectState open(Worlds worlds, Worlds.Size size) throws IOException {
    return OpenProject.open(worlds.project(size), Game.at(GameFiles.in(worlds.game(size)))).state();
  }
}
