package org.dawnsmith.cli.internal.commands;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Option;

/** The option that narrows a listing to one map or mission. */
final class MapOption {
  @Option(
      names = "--map",
      paramLabel = "TAG",
      description = "Only this map, or this mission on its map. Default: all of them.")
  @Nullable
  Tag map;

  /** Loads the chosen scenes one at a time, and adds what they could not read to the gaps. */
  void forEachScene(
      CommandContext run, Set<Problem> gaps, SubMonitor progress, Consumer<Scene> visitor) {
    progress.setWorkRemaining(10);
    Worlds worlds = Worlds.discover(run.edited(), progress.split(1));
    List<SceneSpec> scenes =
        map instanceof Tag one ? List.of(worlds.spec(one)) : worlds.everything();
    progress.setWorkRemaining(scenes.size());
    if (map == null) {
      gaps.addAll(worlds.problems());
    }
    for (SceneSpec spec : scenes) {
      Scene scene = load(run, spec, progress.split(1));
      visitor.accept(scene);
      gaps.addAll(scene.problems());
    }
  }

  /** With the objects that the project adds and removes, if there is a project. */
  static Scene load(CommandContext run, SceneSpec spec, IProgressMonitor monitor) {
    return run.hasProject()
        ? Scene.load(run.state().editorResult(run.monitor()), spec, monitor)
        : Scene.load(run.game(), spec, monitor);
  }
}
