package org.dawnsmith.cli.internal.commands;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.internal.link.LiveLink;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "watch",
    description =
        "Attach to a running game, and print its camera and objects whenever they change.")
final class LiveWatchCommand extends BuiltInCommand {
  private static final long LONGEST_WAIT_MILLIS = 100;

  @Mixin ProcessOption process = new ProcessOption();

  @Mixin TransportOption transport = new TransportOption();

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "Stop after this long. Default: at Ctrl+C.")
  double seconds = Double.POSITIVE_INFINITY;

  @Override
  protected void execute(CommandContext run) {
    if (!(seconds >= 0)) {
      throw run.usage("--seconds takes a number that is not negative");
    }
    LinkTarget target = process.target(run);
    var mirror = new MirrorPrinter(run, target.gameFolder().map(folder -> run.edited()));
    var polled = new Semaphore(0);
    try (LiveLink link = LiveLink.open(transport.forWatching(), target)) {
      link.addListener(polled::release);
      run.monitor().done();
      if (!link.game().isMirrored()) {
        throw new Refusal(
            "The " + link.transport() + " cannot watch a game; choose another with --transport");
      }
      long start = System.nanoTime();
      LinkStatus status;
      do {
        polled.tryAcquire(LONGEST_WAIT_MILLIS, TimeUnit.MILLISECONDS);
        polled.drainPermits();
        status = link.status();
        mirror.print(status, link.game());
      } while (status.state() != LinkStatus.State.ENDED
          && !run.monitor().isCanceled()
          && (System.nanoTime() - start) / 1e9 < seconds);
      if (status.state() == LinkStatus.State.ENDED) {
        for (Problem problem : status.problems()) {
          if (problem.isError()) {
            throw new Refusal(problem);
          }
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
