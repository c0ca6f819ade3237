package org.dawnsmith.bench.large;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.ProjectFolder;

/** Projects of 100,000 and of 10,000 moves, spread alike over the large map. */
public final class SizeBench implements Benchmark {
  private static final int EDITS = 100_000;
  private static final Vec3 STEP = new Vec3(0.125f, 0.0625f, 0);

  /** One step of work on a project, which times itself. */
  private interface Work {
    Amount on(Path project) throws Exception;
  }

  private final List<Ratio> ratios = new ArrayList<>();
  private Path large;
  private Path tenth;
  private Shell shell;
  private RowKey light;
  private int sets;

  @Override
  public String name() {
    return "size";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    shell = new Shell(worlds, worlds.scratch(), "-Xmx2g");
    large = worlds.scratch();
    tenth = worlds.scratch();
    writeProjects(ChosenGame.at(GameFiles.in(worlds.game(Worlds.Size.LARGE))));
    compare(
        "opening, in a warm process",
        3,
        5,
        project -> Timing.once(() -> Project.open(project, ChosenGame.NONE)));
    compare("status", 1, 3, project -> Timing.once(() -> shell.dawnsmith(project, "status")));
    compare("set", 0, 1, this::set);
    compare(
        "check after that", 0, 1, project -> Timing.once(() -> shell.dawnsmith(project, "check")));
    compare("undo", 0, 1, project -> Timing.once(() -> shell.dawnsmith(project, "undo")));
    compare("merge", 0, 3, this::merge);
    return ratios;
  }

  private void compare(String what, int warmUp, int rounds, Work work) throws Exception {
    List<Amount> times = Timing.medians(warmUp, rounds, () -> work.on(large), () -> work.on(tenth));
    ratios.add(
        new Ratio(what + ": 100,000 edits / 10,000", times.get(0), times.get(1), Goal.within(12)));
  }

  private Amount set(Path project) throws Exception {
    return Timing.once(() -> shell.dawnsmith(project, "set", light, "--position", ++sets, 0, 0));
  }

  /** Each side has reverted another edit. */
  private Amount merge(Path project) throws Exception {
    Manifest base = Project.open(project, ChosenGame.NONE).state().manifest();
    Manifest our = base.withoutEdits(List.of(base.edits().firstKey()));
    List<String> last = List.of(base.edits().lastKey());
    Path ours = write("ours", our);
    Path theirs = write("theirs", base.withoutEdits(last));
    Amount time =
        Timing.once(
            () ->
                shell.dawnsmith(
                    shell.home(), "merge", project.resolve(ProjectFolder.MANIFEST), ours, theirs));
    if (Files.mismatch(ours, write("wanted", our.withoutEdits(last))) >= 0) {
      throw new IllegalStateException("The merge has not kept both changes");
    }
    return time;
  }

  private Path write(String name, Manifest manifest) throws IOException {
    return Files.write(shell.home().resolve(name), ManifestWriter.write(manifest, "\n"));
  }

  private void writeProjects(ChosenGame game) {
    Project all = Project.create(large, "Large", null, game);
    Installation installed = all.state().game();
    Scene scene =
        Scene.load(
            installed,
            SceneSpec.ofMap(installed.ofClass(Classes.MAP_ROOT).getFirst()),
            Progress.none());
    light = scene.key(scene.ofKind(ObjectKind.LIGHT).findFirst().orElseThrow()).orElseThrow();
    int[] objects =
        IntStream.concat(scene.ofKind(ObjectKind.STATIC), scene.ofKind(ObjectKind.TREE))
            .filter(object -> scene.key(object).isPresent())
            .toArray();
    all.perform(moves(scene, objects, EDITS), Progress.none());
    Project.create(tenth, "Tenth", null, game)
        .perform(moves(scene, objects, EDITS / 10), Progress.none());
  }

  private static Operation moves(Scene scene, int[] objects, int count) {
    var moves = new HashMap<RowKey, Values>();
    for (long move = 0; move < count; move++) {
      int object = objects[(int) (move * objects.length / count)];
      moves.put(
          scene.key(object).orElseThrow(),
          Values.NONE.withPosition(scene.pose(object).position().plus(STEP)));
    }
    if (moves.size() != count) {
      throw new IllegalStateException("The map has too few objects");
    }
    return new Operation(
        "Move",
        draft -> {
          draft.perform(ObjectEdits.setWherePossible(moves));
          // A few trees share a trunk.
          CompileResult result = draft.state().editorResult(Progress.none());
          draft.set(draft.manifest().withCollisionStaying(result.stuckCollision().keySet(), true));
        });
  }
}
