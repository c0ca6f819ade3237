package org.dawnsmith.simulator.internal.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.SolidScene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.simulator.internal.GameLog;
import org.dawnsmith.simulator.internal.Simulation;
import org.eclipse.core.runtime.NullProgressMonitor;

/**
 * Keeps a level's collision as the edited project would build it. The wire tells of objects only,
 * and what their collision does is for the rules to say, so this compiles what the editor has
 * saved.
 */
final class EditedCollision {
  private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final Simulation game;
  private final Installation installed;
  private final LoadedMods mods;
  private final SceneSpec spec;
  private final Consumer<String> log;
  private Optional<Path> folder = Optional.empty();
  private Optional<Thread> worker = Optional.empty();
  private long nextPoll = System.nanoTime();

  // For the worker, of which one runs at a time.
  private Optional<Project> project = Optional.empty();
  private String lastRefusal = "";

  EditedCollision(Simulation game, Installation installed, LoadedMods mods, Consumer<String> log) {
    this.game = game;
    this.installed = installed;
    this.mods = mods;
    this.log = log;
    spec = game.world().level().scene().spec();
  }

  void follow(Path manifestFile) {
    folder = Optional.ofNullable(manifestFile.getParent());
  }

  /** Looks for a new save now and then, on another thread, as a compile can take seconds. */
  void poll() {
    if (folder.orElse(null) instanceof Path wanted
        && System.nanoTime() - nextPoll >= 0
        && worker.filter(Thread::isAlive).isEmpty()) {
      nextPoll = System.nanoTime() + POLL_NANOS;
      worker =
          Optional.of(
              Thread.ofPlatform().name("Edited collision").daemon().start(() -> catchUp(wanted)));
    }
  }

  private void catchUp(Path wanted) {
    try {
      Project known = project.filter(open -> open.state().folder().equals(wanted)).orElse(null);
      if (known == null || known.refresh()) {
        project =
            Optional.of(known != null ? known : Project.open(wanted, ChosenGame.of(installed)));
        publish(project.get().state());
      }
      lastRefusal = "";
    } catch (Refusal refusal) {
      String cause = refusal.problem().message();
      if (!cause.equals(lastRefusal)) {
        game.post(() -> log.accept("ev=collision result=stale error=" + GameLog.quoted(cause)));
      }
      lastRefusal = cause;
    }
  }

  private void publish(ProjectState state) {
    var collision = new SolidScene(amongOtherMods(state), spec, new NullProgressMonitor());
    game.post(
        () -> {
          game.world().useCollision(collision);
          log.accept("ev=collision result=ok edits=" + state.manifest().edits().size());
        });
  }

  /** The project's build in place of its installed mod. It wins a tag that both change. */
  private Catalog amongOtherMods(ProjectState state) {
    CompileResult built = state.buildResult(Set.of(), new NullProgressMonitor());
    Set<Tag> own = built.changed();
    String id = state.manifest().mod().map(ModDetails::id).orElse("");
    var others = new ArrayList<OverlayCatalog.Item>();
    mods.mods().stream()
        .filter(mod -> !mod.details().id().equals(id))
        .flatMap(mod -> mod.tags().stream())
        .distinct()
        .filter(tag -> !own.contains(tag))
        .flatMap(tag -> mods.catalog().find(tag).stream())
        .forEach(
            entry -> others.add(new OverlayCatalog.Item(entry, mods.catalog().read(entry.tag()))));
    return new OverlayCatalog(built.catalog(), others);
  }
}
