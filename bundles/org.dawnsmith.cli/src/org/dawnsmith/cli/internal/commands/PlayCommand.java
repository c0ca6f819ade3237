package org.dawnsmith.cli.internal.commands;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.debug.internal.game.IdeLink;
import org.dawnsmith.debug.internal.wire.DebugPipe;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.dawnsmith.missions.internal.MissionOptions;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.mods.internal.InstalledLua;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.internal.DebugPause;
import org.dawnsmith.simulator.internal.GameClock;
import org.dawnsmith.simulator.internal.LevelChoice;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.link.GameEnvironment;
import org.dawnsmith.simulator.internal.window.GameWindow;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "Run a simulation of the game with its installed mods, for trying them and the live link. It is not the real game.")
public final class PlayCommand extends BuiltInCommand {
  private static final double AUTO_SECONDS = 3600;

  @Option(names = "--headless", description = "Run without a window.")
  boolean headless;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "Stop after so long. Default: run until Ctrl+C, or until the window is closed.")
  double seconds = Double.POSITIVE_INFINITY;

  @Option(
      names = "--map",
      paramLabel = "TAG",
      description = "The map or mission to play. Default: a mission that has a script.")
  @Nullable
  Tag map;

  @Option(
      names = "--mission",
      paramLabel = "NAME",
      description = "The mission to play, by the folder of its script.")
  @Nullable
  String mission;

  @Option(
      names = "--within",
      paramLabel = "TAG",
      description =
          "Play this map or mission, unless the mission that would be played is on this map.")
  @Nullable
  Tag within;

  @Option(
      names = "--at",
      arity = "3",
      paramLabel = "X Y Z",
      hideParamSyntax = true,
      description = "Start on the ground below this point, and not at a spawn point.")
  float[] at = {};

  @Option(
      names = "--heading",
      paramLabel = "DEGREES",
      description = "Where the player looks with --at, counter-clockwise from +X.")
  @Nullable
  Double heading;

  @Option(
      names = "--speed",
      paramLabel = "FACTOR",
      description = "How fast the game's time passes, from 0.01 to 100. 1 by default.")
  double speed = 1;

  @Option(
      names = "--auto",
      description =
          "Do whatever the mission waits for, without a window and as fast as possible. Exit with 1 unless it completes.")
  boolean auto;

  @Option(
      names = "--game-seconds",
      paramLabel = "N",
      description = "Stop after so much game time. Default: 3600 with --auto, else no limit.")
  @Nullable
  Double gameSeconds;

  @Option(
      names = {"--strict-triggers", "--strict"},
      description = "Have a trigger repeat from its first arming, while the player is inside.")
  boolean strictTriggers;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of the ids that a script can use as random numbers. 1 by default.")
  long seed = 1;

  @Mixin PortOption port = new PortOption();

  @Override
  protected void execute(CommandContext run) {
    if (!(seconds >= 0)) {
      throw run.usage("--seconds must be 0 or more");
    } else if (gameSeconds instanceof Double given && !(given >= 0)) {
      throw run.usage("--game-seconds must be 0 or more");
    } else if (!(speed >= GameClock.SLOWEST && speed <= GameClock.FASTEST)) {
      throw run.usage("--speed must be from 0.01 to 100");
    }
    LevelChoice level = level(run);
    Optional<Integer> linkPort =
        port.given(run).or(() -> LinkSettings.saved(run.projectFolder()).map(LinkSettings::port));
    Consumer<String> output =
        line -> {
          run.out()
              .println(run.wantsJson() ? JsonOutput.object("simulation", true, "log", line) : line);
          run.out().flush();
        };
    Optional<IdeLink> ide =
        run.environment().containsKey(DebugPipe.REQUESTED)
            ? Optional.of(new IdeLink(run.in(), run.out()))
            : Optional.empty();
    // The IDE has just installed its project, which need not be the one around the game.
    Optional<PlayedProject> project =
        ide.isEmpty() && run.hasProject()
            ? Optional.of(new PlayedProject(run, auto, headless))
            : Optional.empty();
    project.ifPresent(PlayedProject::requireCurrent);
    InstalledLua lua = project.map(PlayedProject::lua).orElse(InstalledLua.NONE);
    var options =
        new MissionOptions().seed(seed).strictTriggers(strictTriggers).originals(lua::originalOf);
    try (var game =
        new Simulation(
            run.game(), level, GameEnvironment.installed(), output, options, ide, run.monitor())) {
      run.monitor().done();
      project.ifPresent(
          own -> own.requirePlayed(game, map != null || mission != null || within != null));
      game.clock().setSpeed(speed);
      linkPort.ifPresent(game::link);
      Optional<String> failure = play(game, timeUp(run.monitor(), game.debugPause()));
      game.mission()
          .lastFault()
          .ifPresent(fault -> refuse(fault, game.mission().fault().isPresent(), lua));
      if (failure.isPresent()) {
        throw new Refusal(failure.get());
      }
    }
  }

  private LevelChoice level(CommandContext run) {
    if (at.length != 0 && at.length != 3) {
      throw run.usage("Give --at only once");
    } else if (heading != null && at.length == 0) {
      throw run.usage("--heading needs --at");
    }
    double degrees = heading instanceof Double given ? given : 0;
    Optional<Pose> start =
        Optional.of(at)
            .filter(given -> given.length > 0)
            .map(given -> new Vec3(given[0], given[1], given[2]))
            .map(place -> new Pose(place, Quat.aboutAxis(new Vec3(0, 0, 1), degrees), 1));
    if (start.filter(pose -> !pose.position().isFinite()).isPresent()
        || !Double.isFinite(degrees)) {
      throw run.usage("--at and --heading take finite numbers");
    } else if (auto && start.isPresent()) {
      throw run.usage("--auto does not walk, so it cannot start --at a place");
    }
    return new LevelChoice(
        Optional.ofNullable(map), Optional.ofNullable(mission), Optional.ofNullable(within), start);
  }

  /** Answers why the automatic player did not complete the mission. */
  private Optional<String> play(Simulation game, BooleanSupplier timeUp) {
    double usual = auto ? AUTO_SECONDS : Double.POSITIVE_INFINITY;
    long limit = (long) (1000 * (gameSeconds instanceof Double given ? given : usual));
    if (auto) {
      return game.playAlone(limit, timeUp);
    }
    game.clock().endAt(limit);
    BooleanSupplier done = () -> timeUp.getAsBoolean() || game.clock().millis() >= limit;
    if (headless) {
      game.runUntil(done);
    } else {
      GameWindow.play(game, done);
    }
    return Optional.empty();
  }

  private static void refuse(ScriptFault fault, boolean stands, InstalledLua lua) {
    Problem problem =
        Problem.error(
            "The mission script stopped"
                + (stands ? ": " : " earlier in this game: ")
                + fault.message());
    throw new Refusal(
        fault.at().map(at -> problem.in(lua.originalOf(at.file()), at.line())).orElse(problem));
  }

  /**
   * The time counts from the first frame, since a window can take a while to open. Pauses in the
   * debugger do not count.
   */
  private BooleanSupplier timeUp(IProgressMonitor monitor, DebugPause pause) {
    var start = new AtomicLong(Long.MIN_VALUE);
    return () -> {
      long now = System.nanoTime();
      start.compareAndSet(Long.MIN_VALUE, now);
      return monitor.isCanceled() || (now - start.get()) / 1e9 - pause.millis() / 1e3 >= seconds;
    };
  }
}
