package org.dawnsmith.bench.edit;

import java.util.List;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.bench.edit.Mover.Gesture;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.scene.ObjectKind;

/** One edit, from the operation to the scene and its index, without locking and writing. */
public final class EditBench implements Benchmark {
  private static final double MEDIAN = 0.5;
  private static final int TURN = 100;
  private static final int WARM_UP = 1800;
  private static final int ROUNDS = 600;

  @Override
  public String name() {
    return "edit";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var game = ChosenGame.at(GameFiles.in(worlds.game(Worlds.Size.PLAIN)));
    var desk = new Desk(Project.open(worlds.project(Worlds.Size.PLAIN), game).state());
    var placements = new Mover(desk, ObjectKind.PLACEMENT);
    var statics = new Mover(desk, ObjectKind.STATIC);
    var trees = new Mover(desk, ObjectKind.TREE);
    for (int done = 0; done < WARM_UP; done += ROUNDS) {
      byTurns(placements, statics, trees);
      desk.openMap();
    }
    byTurns(placements, statics, trees);
    Amount full = Timing.medians(2, 5, Timing.whole(desk::loadAfresh)).getFirst();
    desk.check();
    return List.of(
        row("moving a placement", placements.quantile(Gesture.SET, MEDIAN), full, 11_700),
        row("moving a static", statics.quantile(Gesture.SET, MEDIAN), full, 2_070),
        row("dragging it on", statics.quantile(Gesture.DRAG, MEDIAN), full, 2_210),
        row("copying it", statics.quantile(Gesture.COPY, MEDIAN), full, 3_010),
        row("moving a tree", trees.quantile(Gesture.SET, MEDIAN), full, 4_460));
  }

  private static Ratio row(String edit, Amount work, Amount full, double releasedTimesFaster) {
    return new Ratio(
        edit + " / a full compile and load", work, full, Goal.guard(1 / releasedTimesFaster));
  }

  private static void byTurns(Mover... movers) throws Exception {
    List.of(movers).forEach(Mover::forget);
    for (int done = 0; done < ROUNDS; done += TURN) {
      for (Mover mover : movers) {
        for (int round = 0; round < TURN; round++) {
          mover.round();
        }
      }
    }
  }
}
