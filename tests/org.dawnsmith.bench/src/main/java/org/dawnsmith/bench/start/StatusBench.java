package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;

/** {@code status} as a whole process, launcher included, with every cache warm. */
public final class StatusBench implements Benchmark {
  private static final Goal GOAL = Goal.within(1.5);

  @Override
  public String name() {
    return "status";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var plain = new User(worlds.scratch());
    var empty = new EmptyProduct(worlds.product(), worlds.scratch(), plain);
    List<Amount> times =
        Timing.medians(
            2,
            7,
            Timing.whole(empty::run),
            status(worlds, Worlds.Size.SMALL, plain),
            status(worlds, Worlds.Size.LARGE, plain));
    Amount baseline = times.getFirst();
    return List.of(
        new Ratio(
            "status of the sample / an empty Equinox application", times.get(1), baseline, GOAL),
        new Ratio("status of 5,000 edits / the same", times.get(2), baseline, GOAL));
  }

  private static Timing.Round status(Worlds worlds, Worlds.Size size, User user)
      throws IOException {
    Path project = worlds.project(size);
    Path game = worlds.game(size);
    int edits = Project.open(project, ChosenGame.NONE).state().manifest().edits().size();
    return Timing.whole(
        () -> {
          String out =
              user.run(
                  worlds.product().resolve("dawnsmith"),
                  "status",
                  "--project",
                  project,
                  "--game",
                  game);
          if (out.lines().filter(line -> line.startsWith("edit ")).count() != edits) {
            throw new IllegalStateException("status does not list " + edits + " edits");
          }
        });
  }
}
