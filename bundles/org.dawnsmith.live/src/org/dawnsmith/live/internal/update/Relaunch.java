package org.dawnsmith.live.internal.update;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.eclipse.core.runtime.IProgressMonitor;

/** How a running game was started, so that it can be closed and started again in the same way. */
record Relaunch(
    FoundGame game, ProcessHandle process, List<String> command, Optional<Path> workingFolder) {
  private static final long PATIENCE_SECONDS = 30;
  private static final long STEP_MILLIS = 50;

  /** The command is empty if the system does not tell enough of it. */
  static Relaunch of(FoundGame game) {
    if (game.process().isEmpty()) {
      throw new Refusal(
          "Dawnsmith cannot close " + game + "; close it yourself, then install the mod");
    }
    ProcessHandle process = game.process().get();
    Path details = Path.of("/proc", Long.toString(process.pid()));
    try {
      String line =
          new String(Files.readAllBytes(details.resolve("cmdline")), StandardCharsets.UTF_8);
      return new Relaunch(
          game,
          process,
          List.of(line.split("\0")),
          Optional.of(details.resolve("cwd").toRealPath()));
    } catch (IOException notLinux) {
      // Windows tells only the program, which is all that the real game needs.
      Optional<String> program = process.info().command().filter(path -> !game.isSimulation());
      return new Relaunch(
          game, process, program.stream().toList(), program.map(path -> Path.of(path).getParent()));
    }
  }

  void close(IProgressMonitor monitor) {
    process.destroy();
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (process.isAlive()) {
      Progress.checkCanceled(monitor);
      if (System.nanoTime() - deadline > 0) {
        throw new Refusal(
            "Nothing was installed, as "
                + game
                + " does not close; close it yourself, then install the mod");
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(STEP_MILLIS));
    }
  }

  /** The new process; empty if the user has to start it. */
  Optional<ProcessHandle> start() {
    if (command.isEmpty()) {
      return Optional.empty();
    }
    var builder =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    workingFolder.map(Path::toFile).ifPresent(builder::directory);
    try {
      return Optional.of(builder.start().toHandle());
    } catch (IOException e) {
      throw new Refusal(
          Problem.error(
              "The mod is installed, but the game does not start again: " + e.getMessage()),
          e);
    }
  }
}
