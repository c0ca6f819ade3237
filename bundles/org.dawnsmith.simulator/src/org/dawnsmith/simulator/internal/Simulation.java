package org.dawnsmith.simulator.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.debug.internal.game.IdeLink;
import org.dawnsmith.loadcheck.internal.LoadFinding;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.missions.internal.MissionOptions;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.missions.internal.sdk.ScriptedActivity;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.SharedCauses;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.dawnsmith.simulator.internal.edit.LinkedGame;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.dawnsmith.simulator.internal.link.GameTransport;
import org.dawnsmith.simulator.internal.link.ServedParts;
import org.dawnsmith.simulator.internal.screens.OpenScreens;
import org.dawnsmith.simulator.internal.script.GameMission;
import org.dawnsmith.simulator.internal.script.Scripting;
import org.dawnsmith.simulator.internal.staging.RunningTags;
import org.dawnsmith.simulator.internal.world.Level;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * A simulated game that has loaded. It has no thread or window of its own: whoever runs it calls
 * {@link #frame} again and again, and uses its parts only on that thread.
 */
public final class Simulation implements AutoCloseable {
  /** How long to wait between frames. */
  public static final int FRAME_MILLIS = 1000 / GameClock.STEPS_PER_SECOND;

  private final GameClock clock = new GameClock();
  private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
  private final List<GameTransport.Serving> links = new ArrayList<>();
  private final LongSupplier millis;
  private final GameLog log;
  private final Scripting scripting;
  private final RunningLevel world;
  private final GameMission mission;
  private final OpenScreens screens;
  private final RunningTags tags;
  private final Installation installed;
  private final LoadedMods mods;
  private final Optional<IdeLink> ide;
  private final DebugPause debugPause;
  private Optional<LinkedGame> linked = Optional.empty();
  private long lastFrame;
  private boolean playerWasStuck;

  /** With the usual answers to its mission. */
  public Simulation(
      Installation game,
      Optional<Tag> level,
      GameEnvironment environment,
      Consumer<String> output,
      IProgressMonitor monitor) {
    this(
        game,
        LevelChoice.of(level),
        environment,
        output,
        new MissionOptions(),
        Optional.empty(),
        monitor);
  }

  /**
   * Loads a game with its mods and starts a level.
   *
   * @param output gets each line of the log
   * @param ide that launched the game; with one, the script starts only in the first frame
   * @throws Refusal if there is no such level, or it does not load
   */
  public Simulation(
      Installation game,
      LevelChoice level,
      GameEnvironment environment,
      Consumer<String> output,
      MissionOptions options,
      Optional<IdeLink> ide,
      IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, "Loading the simulated game", 10);
    GameSettings settings = GameSettings.in(game.files());
    millis = environment.millis();
    installed = game;
    log =
        new GameLog(
            clock,
            output,
            Optional.of(game.files().sunrise().resolve("logs/sunrise.log"))
                .filter(file -> settings.fileLog()));
    mods = LoadedMods.in(game);
    scripting = Scripting.of(game.files(), mods, settings.missionScripting());
    Worlds worlds = Worlds.discover(mods.catalog(), progress.split(1));
    Destination destination =
        Destination.choose(level, worlds, activities(scripting.files(), log), scripting.files());
    log.write(
        "ev=start text=\"Dawnsmith's simulated game, not the real one\" game="
            + GameLog.quoted(game.files().folder().toString()));
    report(mods, log);
    destination.caveat().ifPresent(log::warn);
    SceneSpec spec = worlds.spec(destination.tag());
    var venue = new Venue(spec.map(), spec.mission());
    var loader =
        new StrictLoader(new ServedGame(game).withMods(mods.catalog(), mods.servedFiles()));
    loadStrictly(loader, mods, venue, log, progress.split(2));
    world =
        new RunningLevel(Level.load(mods.catalog(), worlds, destination.tag(), progress.split(7)));
    log.write(
        "ev=world tag="
            + destination.tag()
            + " title="
            + GameLog.quoted(world.level().title())
            + " objects="
            + world.level().scene().size());
    SharedCauses.saidOnce(world.level().scene().problems(), world.level().scene()::catalog)
        .forEach(problem -> log.warn(problem.message()));
    mission =
        new GameMission(
            scripting, destination.activity(), world, level.start(), options, clock, log::write);
    tags =
        new RunningTags(
            game, mods, world, tag -> loader.loadsAnyOf(venue, List.of(tag)), log::warn);
    screens = new OpenScreens(world, mission, clock::isPaused, log::warn);
    String name = destination.activity().map(ScriptedActivity::name).orElse(world.level().title());
    this.ide = ide;
    debugPause = new DebugPause(millis, links, log, this::serveLinksInAPause);
    ide.ifPresent(link -> link.watch(options, mission::run, debugPause::begin));
    launch();
    var parts =
        new ServedParts(
            game.files().folder(),
            settings.studioAttach(),
            world,
            name,
            screens,
            mission,
            tags,
            () -> post(this::restart),
            log::write);
    environment.transports().forEach(transport -> links.add(transport.serve(parts)));
    lastFrame = millis.getAsLong();
    log.write(
        "ev=ready pid="
            + ProcessHandle.current().pid()
            + " studio_attach="
            + settings.studioAttach());
  }

  public RunningLevel world() {
    return world;
  }

  public GameClock clock() {
    return clock;
  }

  public GameMission mission() {
    return mission;
  }

  public DebugPause debugPause() {
    return debugPause;
  }

  public OpenScreens screens() {
    return screens;
  }

  public Scripting scripting() {
    return scripting;
  }

  /** Has the game connect to the socket link whenever an editor listens on that port. */
  public void link(int port) {
    linked = Optional.of(new LinkedGame(this, installed, mods, port, log::write));
    log.write("ev=link address=127.0.0.1:" + port);
  }

  public Optional<LinkedGame> linked() {
    return linked;
  }

  /** In edit mode the game's time stands still, except for single steps. */
  public boolean isEditing() {
    return linked.filter(game -> game.link().isEditing()).isPresent();
  }

  /** Has the next frame run something first. This alone may be called from any thread. */
  public void post(Runnable work) {
    posted.add(work);
  }

  /** Catches the game up with real time, then serves the link. */
  public void frame() {
    runPosted();
    linked.ifPresent(LinkedGame::update);
    long now = millis.getAsLong();
    clock.advance(isEditing() ? 0 : now - lastFrame, mission::step);
    lastFrame = now;
    reportStuckPlayer();
    links.forEach(GameTransport.Serving::frame);
    ide.ifPresent(IdeLink::serve);
  }

  /** As {@link GameMission#playAlone}, in place of frames. */
  public Optional<String> playAlone(long limit, BooleanSupplier cancelled) {
    debugPause.setIdleWork(() -> !cancelled.getAsBoolean());
    runPosted();
    Optional<String> failure = mission.playAlone(limit, cancelled);
    ide.ifPresent(IdeLink::serve);
    return failure;
  }

  /** Runs frames on this thread, without a window. */
  public void runUntil(BooleanSupplier done) {
    debugPause.setIdleWork(() -> !done.getAsBoolean());
    while (!done.getAsBoolean()) {
      frame();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FRAME_MILLIS));
    }
  }

  /**
   * Starts the level and its script again. Mods are not loaded again, but an editor's patches
   * apply.
   */
  public void restart() {
    log.write("ev=restart");
    tags.loadAgain();
    launch();
  }

  @Override
  public void close() {
    linked.ifPresent(LinkedGame::close);
    links.forEach(GameTransport.Serving::close);
    mission.close();
    log.write("ev=stop");
  }

  /**
   * A script that can pause starts with the next frame. The window and the links are up by then,
   * and neither an earlier script nor a request of theirs is under way.
   */
  private void launch() {
    if (ide.orElse(null) instanceof IdeLink link) {
      world.restart(RunningLevel.Start.UNSCRIPTED);
      post(
          () -> {
            link.begin();
            launchMission();
          });
    } else {
      launchMission();
    }
  }

  private void launchMission() {
    mission.launch();
    tags.forcedRegion().ifPresent(world::selectRegion);
  }

  private void runPosted() {
    for (int waiting = posted.size(); waiting > 0; waiting--) {
      posted.remove().run();
    }
  }

  private void serveLinksInAPause() {
    linked.ifPresent(LinkedGame::update);
    links.forEach(GameTransport.Serving::frameInPause);
  }

  private void reportStuckPlayer() {
    boolean isStuck = world.player().isStuck();
    if (isStuck && !playerWasStuck) {
      log.warn(
          "The player finds no way to the next trigger, and waits at " + world.player().position());
    }
    playerWasStuck = isStuck;
  }

  /**
   * Loads every bubble and state at the start, so that a play-test need not wander into the one
   * that would hang the game.
   */
  private static void loadStrictly(
      StrictLoader loader, LoadedMods mods, Venue venue, GameLog log, IProgressMonitor monitor) {
    var failures = new ArrayList<LoadFinding>();
    for (LoadFinding finding : loader.load(venue, monitor)) {
      if (finding.failsTheLoad()) {
        failures.add(finding);
        log.write("ev=load result=fail error=" + GameLog.quoted(finding.cause()));
      } else {
        log.warn(finding.cause());
      }
    }
    if (!failures.isEmpty()) {
      throw Refusal.about(
          failures.getFirst().subject(),
          "The game would hang while loading "
              + venue
              + ". "
              + failures.getFirst().cause()
              + (mods.mods().size() > 1
                  ? ". \"dawnsmith clashes\" names the mods that cause it"
                  : ""));
    }
    log.write("ev=load result=ok tag=" + venue.tag());
  }

  private static List<ScriptedActivity> activities(ScriptFiles files, GameLog log) {
    try {
      return ScriptedActivity.in(files);
    } catch (Refusal broken) {
      log.warn(broken.problem().message());
      return List.of();
    }
  }

  private static void report(LoadedMods mods, GameLog log) {
    mods.mods()
        .forEach(
            mod ->
                log.write(
                    "ev=mod result=loaded id="
                        + mod.details().id()
                        + " version="
                        + mod.details().version()
                        + " tags="
                        + mod.tags().size()));
    mods.refused()
        .forEach(
            mod ->
                log.write(
                    "ev=mod result=refused folder="
                        + GameLog.quoted(mod.folder().getFileName().toString())
                        + " reason="
                        + mod.reason()
                        + " error="
                        + GameLog.quoted(mod.cause())));
    mods.newRows().forEach(rows -> log.write("ev=table text=" + GameLog.quoted(rows)));
    mods.warnings().forEach(log::warn);
  }
}
