package org.dawnsmith.bench.scale;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.bench.Worlds.Size;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.Installation;

/** How opening a map grows with its objects, and opening a project with its edits. */
public final class GrowthBench implements Benchmark {
  @Override
  public String name() {
    return "growth";
  }

  @Override
  public List<String> javaOptions() {
    return Growth.JAVA_OPTIONS;
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Path large = worlds.game(Size.LARGE);
    Path tenth = worlds.game(Size.TENTH);
    Path largeProject = worlds.project(Size.LARGE);
    Path tenthProject = worlds.project(Size.TENTH);
    var ratios = new ArrayList<Ratio>();
    ratios.addAll(
        Growth.timeAndHeap(
            "opening the game and its map",
            () -> OpenMap.in(Installation.open(large)),
            () -> OpenMap.in(Installation.open(tenth))));
    ratios.addAll(
        Growth.timeAndHeap(
            "opening and compiling the project",
            () -> compiled(largeProject, large),
            () -> compiled(tenthProject, tenth)));
    return ratios;
  }

  static Project compiled(Path folder, Path game) {
    Project project = Project.open(folder, ChosenGame.of(Installation.open(game)));
    project.state().editorResult(Progress.none()).orRefuse();
    return project;
  }
}
