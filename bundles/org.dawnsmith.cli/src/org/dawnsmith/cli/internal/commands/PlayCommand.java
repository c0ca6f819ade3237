package org.dawnsmith.cli.internal.commands;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.internal.GameClock;
import org.dawnsmith.simulator.internal.Simulation;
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
      names = "--speed",
      paramLabel = "FACTOR",
      description = "How fast the game's time passes, from 0.01 to 100. 1 by default.")
  double speed = 1;

  @Mixin PortOption port = new PortOption();

  @Override
  protected void execute(CommandContext run) {
    if (!(seconds >= 0)) {
      throw run.usage("--seconds must be 0 or more");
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
    try (var game = new Simulation(run.game(), Optional.ofNullable(map), output, run.monitor())) {
      run.monitor().done();
      game.clock().setSpeed(speed);
      linkPort.ifPresent(game::link);
      BooleanSupplier done = timeUp(run.monitor());
      if (headless) {
        game.runUntil(done);
      } else {
        GameWindow.play(game, done);
      }
    }
  }

  /** The time counts from the first frame, since a window can take a while to open. */
  private BooleanSupplier timeUp(IProgressMonitor monitor) {
    var start = new AtomicLong(Long.MIN_VALUE);
    return () -> {
      long now = System.nanoTime();
      start.compareAndSet(Long.MIN_VALUE, now);
      return monitor.isCanceled() || (now - start.get()) / 1e9 >= seconds;
    };
  }
}
