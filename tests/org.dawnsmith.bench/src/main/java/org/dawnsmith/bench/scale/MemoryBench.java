package org.dawnsmith.bench.scale;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.bench.Worlds.Size;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/** Opens and edits the large map in a process that has 1 GiB of heap. */
public final class MemoryBench implements Benchmark {
  private static final int EDITS = 200;
  private static final Amount LIMIT = Amount.bytes(1 << 30);
  private static final List<ObjectKind> KINDS =
      List.of(ObjectKind.STATIC, ObjectKind.TREE, ObjectKind.PLACEMENT, ObjectKind.LIGHT);

  @Override
  public String name() {
    return "memory";
  }

  @Override
  public List<String> javaOptions() {
    return List.of("-Xmx1g");
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Project project =
        Project.open(
            worlds.project(Size.LARGE), ChosenGame.of(Installation.open(worlds.game(Size.LARGE))));
    Stage stage = OpenMap.in(project.state().editorResult(Progress.none()));
    var ratios = new ArrayList<>(List.of(held("with the large map and its project open")));
    var random = new Random(EDITS);
    for (int edit = 0; edit < EDITS; edit++) {
      ObjectKind kind = KINDS.get(edit % KINDS.size());
      Scene scene = stage.scene();
      move(
          project,
          scene,
          random
              .ints(0, scene.size())
              .filter(object -> scene.kind(object) == kind && scene.key(object).isPresent())
              .findFirst()
              .orElseThrow());
    }
    ratios.add(held("after " + EDITS + " edits that can be undone"));
    project.state().buildResult(Set.of(), Progress.none()).orRefuse();
    ratios.add(held("after compiling for a build too"));
    Reference.reachabilityFence(stage);
    Reference.reachabilityFence(project);
    return ratios;
  }

  private static void move(Project project, Scene scene, int object) {
    CompileResult before = project.state().editorResult(Progress.none());
    Vec3 wanted = scene.pose(object).position().plus(new Vec3(0.5f, 0.25f, 0));
    project.perform(
        ObjectEdits.set(scene.key(object).orElseThrow(), Values.NONE.withPosition(wanted)),
        Progress.none());
    CompileResult after = project.state().editorResult(Progress.none());
    scene.update(after, after.changedSince(before));
    if (scene.pose(object).position().minus(wanted).length() > 0.02) {
      throw new IllegalStateException("The scene does not follow an edit");
    }
  }

  private static Ratio held(String when) {
    return new Ratio(
        "live heap " + when + " / 1 GiB", Amount.bytes(Timing.liveHeap()), LIMIT, Goal.within(1));
  }
}
