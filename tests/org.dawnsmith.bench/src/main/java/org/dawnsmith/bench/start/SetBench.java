package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/** {@code set} as a whole process, launcher included, with every cache warm. */
public final class SetBench implements Benchmark {
  private static final int EDITS = 100;
  private static final int HAVOK_TYPE = 26;
  private static final Vec3 STEP = new Vec3(0.25f, 0, 0);
  private static final List<ObjectKind> EDITED =
      List.of(ObjectKind.STATIC, ObjectKind.PLACEMENT, ObjectKind.TREE);

  private Worlds worlds;
  private User user;

  /** A world's map, as installed. */
  private record Site(Path game, Scene scene) {
    static Site of(Path game) {
      Installation installed = Installation.open(game);
      SceneSpec map = SceneSpec.ofMap(installed.ofClass(Classes.MAP_ROOT).getFirst());
      return new Site(game, Scene.load(installed, map, Progress.none()));
    }

    /** The objects of a kind, from all over the map, in an order that is the same on every run. */
    Iterator<Integer> objects(ObjectKind kind) {
      var all =
          new ArrayList<>(
              IntStream.range(0, scene.size())
                  .filter(object -> scene.kind(object) == kind && scene.key(object).isPresent())
                  .boxed()
                  .toList());
      Collections.shuffle(all, new Random(1));
      return all.iterator();
    }

    RowKey key(int object) {
      return scene.key(object).orElseThrow();
    }

    Vec3 position(int object, int steps) {
      return scene.pose(object).position().plus(STEP.times(steps));
    }
  }

  @Override
  public String name() {
    return "set";
  }

  @Override
  public List<Ratio> run(Worlds given) throws Exception {
    worlds = given;
    user = new User(worlds.scratch());
    Site small = Site.of(worlds.game(Worlds.Size.SMALL));
    Site large = Site.of(worlds.game(Worlds.Size.LARGE));
    var labels = new ArrayList<String>();
    var rounds = new ArrayList<Timing.Round>();
    for (int edits : List.of(1, EDITS)) {
      for (ObjectKind kind : List.of(ObjectKind.STATIC, ObjectKind.PLACEMENT)) {
        labels.add(
            "set on %s, %s in each project, large / small"
                .formatted(
                    kind == ObjectKind.STATIC ? "a static with collision" : "a placement",
                    Numbers.count(edits, "edit")));
        rounds.add(set(large, kind, edits));
        rounds.add(set(small, kind, edits));
      }
    }
    List<Amount> times = Timing.medians(1, 5, rounds.toArray(Timing.Round[]::new));
    return IntStream.range(0, labels.size())
        .mapToObj(
            row ->
                new Ratio(
                    labels.get(row), times.get(2 * row), times.get(2 * row + 1), Goal.within(1.3)))
        .toList();
  }

  /** Moves one of a new project's edited objects a step further each time. */
  private Timing.Round set(Site site, ObjectKind kind, int edits) throws IOException {
    Path folder = worlds.scratch();
    var project = Project.create(folder, "Bench", null, ChosenGame.at(GameFiles.in(site.game)));
    Map<ObjectKind, Iterator<Integer>> objects = new HashMap<>();
    EDITED.forEach(each -> objects.put(each, site.objects(each)));
    int object = editNext(project, site, objects.get(kind));
    for (int turn = 0; project.state().manifest().edits().size() < edits; turn++) {
      Iterator<Integer> more = objects.get(EDITED.get(turn % EDITED.size()));
      if (more.hasNext()) {
        editNext(project, site, more);
      }
    }
    var steps = new AtomicInteger(1);
    return Timing.whole(
        () -> {
          Vec3 to = site.position(object, steps.incrementAndGet());
          String out =
              user.run(
                  worlds.product().resolve("dawnsmith"),
                  "set",
                  site.key(object),
                  "--position",
                  to.x(),
                  to.y(),
                  to.z(),
                  "--project",
                  folder,
                  "--game",
                  site.game,
                  "--json");
          if (!out.contains("\"changed\": true")) {
            throw new IllegalStateException("set saved nothing: " + out);
          }
        });
  }

  /** Moves the next object that can move; a static must take collision with it. */
  private static int editNext(Project project, Site site, Iterator<Integer> objects) {
    while (true) {
      int object = objects.next();
      Operation move =
          ObjectEdits.set(site.key(object), Values.NONE.withPosition(site.position(object, 1)));
      try {
        if (site.scene.kind(object) != ObjectKind.STATIC || movesCollision(project.state(), move)) {
          project.perform(move, Progress.none());
          return object;
        }
      } catch (Refusal fixedInPlace) {
        // Try the next.
      }
    }
  }

  private static boolean movesCollision(ProjectState before, Operation move) {
    CompileResult old = before.editorResult(Progress.none());
    CompileResult moved = before.tryOut(move, Progress.none()).editorResult(Progress.none());
    return moved.changedSince(old).stream()
        .anyMatch(tag -> moved.catalog().entry(tag).type() == HAVOK_TYPE);
  }
}
