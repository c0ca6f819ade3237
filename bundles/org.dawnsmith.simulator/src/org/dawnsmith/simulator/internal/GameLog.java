package org.dawnsmith.simulator.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;

/** Labels each line as the simulation's, and gives it to a listener and to {@code sunrise.log}. */
public final class GameLog {
  private final GameClock clock;
  private final Consumer<String> listener;
  private Optional<Path> file;
  private boolean hasFolder;

  GameLog(GameClock clock, Consumer<String> listener, Optional<Path> file) {
    this.clock = clock;
    this.listener = listener;
    this.file = file;
  }

  void write(String text) {
    String line =
        String.format(
            Locale.ROOT,
            "[simulation] t=%.2f %s",
            clock.millis() / 1000.0,
            text.replaceAll("\\p{Cntrl}", " "));
    listener.accept(line);
    file.ifPresent(path -> append(path, line));
  }

  void warn(String message) {
    write("ev=warning text=" + quoted(message));
  }

  public static String quoted(String text) {
    return '"' + text.replace('"', '\'') + '"';
  }

  /** Appends, because the file may hold what the real game wrote. */
  private void append(Path path, String line) {
    try {
      if (!hasFolder) {
        Files.createDirectories(path.getParent());
        hasFolder = true;
      }
      Files.write(
          path,
          (line + "\n").getBytes(StandardCharsets.UTF_8),
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException e) {
      file = Optional.empty();
      warn(Refusal.io(path, "write the log", e).problem().message());
    }
  }
}
