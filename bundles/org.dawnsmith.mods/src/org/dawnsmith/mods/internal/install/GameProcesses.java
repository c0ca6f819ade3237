package org.dawnsmith.mods.internal.install;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;

/** Finds a game that runs from an installation, on Windows or under Wine. */
public final class GameProcesses {
  private static final Pattern WINDOWS_PATH = Pattern.compile("([a-z]):(/.*)");

  /** The game's folder as given and with its links resolved, in the form of {@link #comparable}. */
  private final List<String> folders;

  GameProcesses(Path gameFolder) {
    folders =
        Stream.of(gameFolder.toAbsolutePath(), SafeFiles.realPath(gameFolder))
            .map(folder -> comparable(folder.toString()))
            .toList();
  }

  /** A process that runs a program of that installation, if there is one. */
  public static Optional<ProcessHandle> in(GameFiles game) {
    var finder = new GameProcesses(game.folder());
    return ProcessHandle.allProcesses()
        .filter(process -> !process.equals(ProcessHandle.current()) && finder.matches(process))
        .findFirst();
  }

  /**
   * @param action completes "close it before you ..."
   */
  public static Optional<Problem> problem(GameFiles game, String action) {
    return in(game)
        .map(
            process ->
                Problem.error(
                    "The game in "
                        + game.folder()
                        + " is running (process "
                        + process.pid()
                        + "); close it before you "
                        + action));
  }

  public static void requireClosed(GameFiles game, String action) {
    problem(game, action)
        .ifPresent(
            problem -> {
              throw new Refusal(problem);
            });
  }

  /**
   * Whether the arguments are those of Wine running a program of the game, or of such a program
   * under Wine.
   */
  boolean isWineCommand(List<String> arguments, Path workingFolder) {
    boolean runsPrograms = true;
    for (String argument : arguments.stream().map(GameProcesses::comparable).toList()) {
      if (runsPrograms && argument.endsWith(".exe")) {
        return isWinePathInGame(argument, workingFolder);
      }
      String program = argument.substring(argument.lastIndexOf('/') + 1);
      runsPrograms = program.startsWith("wine");
    }
    return false;
  }

  private boolean matches(ProcessHandle process) {
    if (process
        .info()
        .command()
        .map(GameProcesses::comparable)
        .filter(this::isInGame)
        .isPresent()) {
      return true;
    }
    // Wine puts the Windows program in argument 0, which ProcessHandle does not show.
    Path details = Path.of("/proc", Long.toString(process.pid()));
    try {
      String line =
          new String(Files.readAllBytes(details.resolve("cmdline")), StandardCharsets.UTF_8);
      return isWineCommand(List.of(line.split("\0")), details.resolve("cwd"));
    } catch (IOException endedOrNotLinux) {
      return false;
    }
  }

  private boolean isWinePathInGame(String program, Path workingFolder) {
    Matcher windows = WINDOWS_PATH.matcher(program);
    if (!windows.matches()) {
      return isInGame(
          program.startsWith("/")
              ? program
              : comparable(SafeFiles.realPath(workingFolder).toString())
                  + "/"
                  + program.replaceFirst("^\\./", ""));
    }
    String path = windows.group(2);
    if (windows.group(1).equals("z")) {
      return isInGame(path);
    }
    // Where another drive starts is unknown, so any tail of the game's folder may be on it.
    return IntStream.range(1, path.length())
        .filter(at -> path.charAt(at) == '/')
        .anyMatch(
            at -> folders.stream().anyMatch(folder -> folder.endsWith(path.substring(0, at))));
  }

  private boolean isInGame(String program) {
    return folders.stream().anyMatch(folder -> program.startsWith(folder + "/"));
  }

  private static String comparable(String path) {
    return path.replace('\\', '/').toLowerCase(Locale.ROOT);
  }
}
