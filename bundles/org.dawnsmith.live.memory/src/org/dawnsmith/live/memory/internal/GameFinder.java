package org.dawnsmith.live.memory.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.memory.internal.platform.Processes;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.memory.internal.platform.Simulations;

/** Finds the process of the game that a link is for. */
final class GameFinder {
  private static final Pattern PROGRAM = Pattern.compile(".*/destiny2(\\.exe)?");

  private GameFinder() {}

  /**
   * @throws Refusal if there is none, or more than one
   */
  static GameProcess one(SharedMemory memory, LinkTarget target) {
    return atMostOne(memory, target)
        .orElseThrow(
            () ->
                new Refusal(
                    target.processId().isPresent()
                        ? "Process " + target.processId().getAsLong() + " is not running"
                        : "No game is running from "
                            + folder(target)
                            + "; start it, or the simulated one with \"dawnsmith play\""));
  }

  /**
   * @throws Refusal if there is more than one
   */
  static Optional<GameProcess> atMostOne(SharedMemory memory, LinkTarget target) {
    List<GameProcess> found = all(memory, target);
    if (found.size() > 1) {
      throw new Refusal(
          "Several games are running from "
              + folder(target)
              + " (processes "
              + found.stream()
                  .map(game -> Long.toString(game.id()))
                  .collect(Collectors.joining(", "))
              + "); close all but one, or choose one with --pid");
    }
    return found.stream().findFirst();
  }

  /** Whether an executable is the game's, anywhere under an installation. */
  static boolean isGame(String executable, Path installation) {
    String program = comparable(executable);
    return PROGRAM.matcher(program).matches()
        && Stream.of(installation.toAbsolutePath().normalize(), SafeFiles.realPath(installation))
            .anyMatch(folder -> program.startsWith(comparable(folder + "/")));
  }

  private static List<GameProcess> all(SharedMemory memory, LinkTarget target) {
    boolean isChosen = target.processId().isPresent();
    List<ProcessHandle> candidates =
        (isChosen
                ? ProcessHandle.of(target.processId().getAsLong()).stream()
                : ProcessHandle.allProcesses())
            .toList();
    List<ProcessHandle> simulations =
        target
            .gameFolder()
            .map(folder -> simulations(candidates, memory, folder))
            .orElse(List.of());
    return candidates.stream()
        .filter(
            process ->
                isChosen
                    || simulations.contains(process)
                    || isGame(process.info().command().orElse(""), folder(target)))
        .filter(Processes::isRunning)
        .sorted()
        .map(process -> new GameProcess(process, simulations.contains(process)))
        .toList();
  }

  private static List<ProcessHandle> simulations(
      List<ProcessHandle> processes, SharedMemory memory, Path folder) {
    try {
      return Simulations.among(processes, memory, folder);
    } catch (IOException e) {
      throw Refusal.io(folder, "look for a game that runs from it", e);
    }
  }

  private static Path folder(LinkTarget target) {
    return target
        .gameFolder()
        .orElseThrow(
            () ->
                new Refusal(
                    "No game is chosen, so there is none to look for. Pass --game DIR or --pid N, or choose one in the IDE with Mod > Game Installations"));
  }

  private static String comparable(String path) {
    return path.replace('\\', '/').replace("//", "/").toLowerCase(Locale.ROOT);
  }
}
