package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import org.dawnsmith.bench.Amount;
import org.dawnsmith.bench.Benchmark;
import org.dawnsmith.bench.Goal;
import org.dawnsmith.bench.Ratio;
import org.dawnsmith.bench.Timing;
import org.dawnsmith.bench.Worlds;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.GameFiles;

/** Building, checking and installing the large project, as whole processes. */
public final class LargeBuildBench implements Benchmark {
  private static final int ROUNDS = 3;

  private User user;
  private Path launcher;
  private Path game;
  private Path project;

  @Override
  public String name() {
    return "large-build";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    user = new User(worlds.scratch());
    launcher = worlds.product().resolve("dawnsmith");
    game = worlds.ownGame(Worlds.Size.LARGE);
    project = worlds.project(Worlds.Size.LARGE);
    List<ObjectEdit> edits =
        List.copyOf(
            Project.open(project, ChosenGame.at(GameFiles.in(game)))
                .state()
                .manifest()
                .edits()
                .values());
    Iterator<RowKey> statics = spread(edits, LayoutIds.STATIC_INSTANCE);
    Iterator<RowKey> placements = spread(edits, LayoutIds.PLACEMENT);
    Iterator<RowKey> lights = spread(edits, LayoutIds.LIGHT);
    List<Amount> times =
        Timing.medians(
            1,
            ROUNDS,
            withoutResults(() -> move(lights.next())),
            withoutResults(() -> run("build")),
            installAfterMoving(statics),
            installAfterMoving(placements),
            this::checkAgain);
    Amount first = times.get(1);
    return List.of(
        new Ratio(
            "a first build, with the load check / opening and compiling for the editor",
            first,
            times.get(0),
            Goal.within(3)),
        new Ratio(
            "install after moving a static / a first build", times.get(2), first, Goal.faster(5)),
        new Ratio(
            "install after moving a placement / a first build",
            times.get(3),
            first,
            Goal.faster(5)),
        new Ratio("check, unchanged / a first build", times.get(4), first, Goal.faster(5)));
  }

  /** Edited objects from all over the map, in an order that is the same on every run. */
  private static Iterator<RowKey> spread(List<ObjectEdit> edits, String layout) {
    var keys =
        new ArrayList<>(
            edits.stream()
                .map(ObjectEdit::object)
                .filter(key -> key.layout().equals(layout))
                .toList());
    Collections.shuffle(keys, new Random(1));
    return keys.iterator();
  }

  /** The caches of the game's indexes and of Java's classes stay warm. */
  private Timing.Round withoutResults(Timing.Task task) {
    return () -> {
      SafeFiles.LOCAL.delete(user.home().resolve(".cache/dawnsmith/results"));
      return Timing.once(task);
    };
  }

  private Timing.Round installAfterMoving(Iterator<RowKey> objects) {
    return () -> {
      move(objects.next());
      return Timing.once(() -> run("install"));
    };
  }

  private Amount checkAgain() throws Exception {
    run("check");
    return Timing.once(() -> run("check"));
  }

  private void move(RowKey object) throws IOException, InterruptedException {
    run("set", object, "--by", 0.25, 0, 0);
  }

  private void run(Object... arguments) throws IOException, InterruptedException {
    var command = new ArrayList<Object>(List.of(launcher));
    Collections.addAll(command, arguments);
    Collections.addAll(command, "--project", project, "--game", game);
    user.run(command.toArray());
  }
}
