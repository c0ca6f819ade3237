package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/** {@code apply} of a sheet of copies as a whole process, each time on a new project. */
public final class ApplyBench implements Benchmark {
  private static final int COPIES = 1000;
  private static final int IN_A_ROW = 40;

  @Override
  public String name() {
    return "apply";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    var user = new User(worlds.scratch());
    Path game = worlds.game(Worlds.Size.SMALL);
    Installation installed = Installation.open(game);
    SceneSpec map = SceneSpec.ofMap(installed.ofClass(Classes.MAP_ROOT).getFirst());
    Scene scene = Scene.load(installed, map, Progress.none());
    List<Amount> times =
        Timing.medians(
            1,
            5,
            apply(worlds, user, sheet(worlds, scene, COPIES), COPIES),
            apply(worlds, user, sheet(worlds, scene, 1), 1));
    return List.of(
        new Ratio(
            "apply, 1,000 copies of a static with collision / 1 copy",
            times.get(0),
            times.get(1),
            Goal.within(3)));
  }

  /** A grid of copies beside their source. */
  private static Path sheet(Worlds worlds, Scene scene, int copies) throws IOException {
    int source = scene.ofKind(ObjectKind.STATIC).findFirst().orElseThrow();
    Vec3 start = scene.pose(source).position();
    var text = new StringBuilder("key,copy_of,x,y\n");
    for (int copy = 0; copy < copies; copy++) {
      text.append(',').append(scene.key(source).orElseThrow());
      text.append(',').append(start.x() + 1 + copy % IN_A_ROW);
      text.append(',').append(start.y() + copy / IN_A_ROW).append('\n');
    }
    return Files.writeString(worlds.scratch().resolve("copies.csv"), text);
  }

  private static Timing.Round apply(Worlds worlds, User user, Path sheet, int copies) {
    return () -> {
      Path folder = worlds.scratch();
      Path game = worlds.game(Worlds.Size.SMALL);
      Project project = Project.create(folder, "Bench", null, ChosenGame.NONE);
      Path launcher = worlds.product().resolve("dawnsmith");
      Amount time =
          Timing.once(
              () -> user.run(launcher, "apply", sheet, "--project", folder, "--game", game));
      project.refresh();
      long added =
          project.state().manifest().edits().values().stream()
              .filter(ObjectEdit::isAddition)
              .count();
      if (added != copies) {
        throw new IllegalStateException("apply added " + added + " of " + copies + " copies");
      }
      return time;
    };
  }
}
