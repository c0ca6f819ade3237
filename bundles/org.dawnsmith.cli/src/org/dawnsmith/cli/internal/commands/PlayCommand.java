package org.dawnsmith.cli.internal.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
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
      description = "Decides the ids that a script can draw chance from. 1 by default.")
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
    InstalledLua lua =
        ide.isEmpty() && run.hasProject()
            ? InstalledLua.of(run.state(), run.game().files())
            : InstalledLua.NONE;
    requireCurrent(lua, run);
    var options =
        new MissionOptions().seed(seed).strictTriggers(strictTriggers).originals(lua::originalOf);
    var level = new LevelChoice(Optional.ofNullable(map), Optional.ofNullable(mission));
    try (var game =
        new Simulation(
            run.game(), level, GameEnvironment.installed(), output, options, ide, run.monitor())) {
      run.monitor().done();
      game.mission().controller().ifPresent(played -> requireOwn(played, lua, run));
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

  /** Without a window, the exit code is all that someone may look at. */
  private void requireCurrent(InstalledLua lua, CommandContext run) {
    List<String> differences = lua.differences();
    if (!differences.isEmpty()) {
      String others =
          differences.size() > 1
              ? ", and more differs in " + Numbers.count(differences.size() - 1, "file")
              : "";
      object(
          "The installed mod is stale: "
              + differences.getFirst()
              + others
              + ". Run \"dawnsmith install\" first",
          auto || headless,
          run);
    }
  }

  /** Another mod's mission is played only if the user names it. */
  private void requireOwn(Path played, InstalledLua lua, CommandContext run) {
    boolean isExpected =
        map == null && mission == null
            ? !lua.controllers().isEmpty()
            : lua.controllers().stream().anyMatch(played::endsWith);
    if (isExpected && lua.folder().filter(played::startsWith).isEmpty()) {
      object(
          "The game runs "
              + played
              + ", and not the project's script. "
              + (lua.folder().isEmpty()
                  ? "Run \"dawnsmith install\" first"
                  : "Choose the mission with --mission, or see \"dawnsmith clashes\""),
          auto,
          run);
    }
  }

  private static void object(String message, boolean isFatal, CommandContext run) {
    if (isFatal) {
      throw new Refusal(message);
    }
    run.warn(message);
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
