package org.dawnsmith.bench.scale;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.bench.Worlds.Size;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;

/** A group of 50,000 collision parts in the large world, beside one of 5,000 in a tenth of it. */
public final class GroupBench implements Benchmark {
  private static final String GROUP = "Forest";
  private static final Vec3 SHIFT = new Vec3(1.5f, -2, 0);

  /** No building has as many parts as the trunks of a wood. */
  private static final int LEAST_TRUNKS = 10;

  @Override
  public String name() {
    return "groups";
  }

  @Override
  public List<String> javaOptions() {
    return Growth.JAVA_OPTIONS;
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    // What a process loads only once is not the smaller world's to pay for.
    new Forest(worlds, Size.TENTH, 5_000).moved();
    var forests = new ArrayDeque<Forest>();
    Amount tenthHeap =
        Timing.retainedBy(() -> forests.add(new Forest(worlds, Size.TENTH, 5_000).moved()));
    Amount largeHeap =
        Timing.retainedBy(() -> forests.add(new Forest(worlds, Size.LARGE, 50_000).moved()));
    Forest tenth = forests.getFirst();
    Forest large = forests.getLast();
    large.undo();
    tenth.undo();
    List<Amount> times =
        Timing.medians(
            1, 7, large::group, tenth::group, large::move, tenth::move, large::undo, tenth::undo);
    return List.of(
        Growth.of("grouping the parts and saving", times.get(0), times.get(1)),
        Growth.of("moving the group and saving", times.get(2), times.get(3)),
        Growth.of("undoing both and compiling", times.get(4), times.get(5)),
        Growth.of("heap of the project with its moved group", largeHeap, tenthHeap));
  }

  /** A project, and so many trunks of its map. */
  private static final class Forest {
    private final Project project;
    private final Members trunks;
    private final Vec3 lastCentre;

    Forest(Worlds worlds, Size size, int count) throws IOException {
      project = GrowthBench.compiled(worlds.project(size), worlds.game(size));
      // The trunk of a moved tree follows it, and cannot be moved by itself.
      var trees = new ArrayList<String>();
      for (ObjectEdit edit : project.state().manifest().edits().values()) {
        if (edit.target().layout().equals(LayoutIds.DECORATOR_INSTANCE)) {
          trees.add(edit.key());
        }
      }
      project.perform(ObjectEdits.revert(trees), Progress.none());
      Catalog game = project.state().game();
      var reader = new CollisionReader(game);
      trunks =
          new Members(
              List.of(),
              game.ofClass(Classes.COLLISION_OWNER).stream()
                  .flatMap(
                      owner ->
                          PlacementRow.placing(game, Classes.COLLISION_PAYLOAD, owner).stream())
                  .flatMap(row -> reader.read(row, Progress.none()).shapes().stream())
                  .filter(placed -> placed.shape().parts().size() >= LEAST_TRUNKS)
                  .flatMap(placed -> placed.parts().stream())
                  .map(PlacedPart::key)
                  .limit(count)
                  .toList());
      Growth.require(trunks.parts().size() == count, "the map has " + count + " trunks");
      lastCentre = lastCentre();
    }

    Amount group() throws Exception {
      return Timing.once(() -> project.perform(Groups.create(GROUP, trunks), Progress.none()));
    }

    Amount move() throws Exception {
      Amount time =
          Timing.once(() -> project.perform(Groups.move(GROUP, Motion.by(SHIFT)), Progress.none()));
      Growth.require(
          lastCentre().minus(lastCentre).minus(SHIFT).length() < 0.1, "the last trunk has moved");
      return time;
    }

    Amount undo() throws Exception {
      return Timing.once(
          () -> {
            project.undo(Progress.none());
            project.undo(Progress.none());
            project.state().editorResult(Progress.none()).orRefuse();
          });
    }

    Forest moved() throws Exception {
      group();
      move();
      return this;
    }

    private Vec3 lastCentre() {
      return new CollisionReader(project.state().editorResult(Progress.none()).catalog())
          .find(trunks.parts().getLast())
          .orElseThrow()
          .worldBounds()
          .center();
    }
  }
}
