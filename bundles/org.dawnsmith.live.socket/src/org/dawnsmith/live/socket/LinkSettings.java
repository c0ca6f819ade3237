package org.dawnsmith.live.socket;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.live.runtime.Json;

/**
 * A project's settings for the socket link. They are one user's, and so are kept in {@code .local}.
 *
 * @param sources the source folder that the runtime is embedded in
 * @param restartsOnRefusal whether a value that the game cannot apply restarts it
 */
public record LinkSettings(int port, Optional<Path> sources, boolean restartsOnRefusal) {
  public static final int LAST_PORT = 65535;
  private static final int FIRST_DRAWN = 8000;
  private static final int LAST_DRAWN = 8999;
  private static final int MAX_SIZE = 1 << 16;

  /**
   * The first call draws the project's port.
   *
   * @throws Refusal if the file is damaged
   */
  public static synchronized LinkSettings of(Path project) {
    return saved(project)
        .orElseGet(
            () ->
                new LinkSettings(
                        ThreadLocalRandom.current().nextInt(FIRST_DRAWN, LAST_DRAWN + 1),
                        Optional.empty(),
                        false)
                    .save(project));
  }

  /** Empty for a project that has never used the link. */
  public static Optional<LinkSettings> saved(Path project) {
    Path file = file(project);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      Json json = Json.parse(new String(SafeFiles.read(file, MAX_SIZE), StandardCharsets.UTF_8));
      int port = (int) json.get("port").number();
      if (!isPort(port)) {
        throw new IllegalArgumentException("the port is not from 1 to " + LAST_PORT);
      }
      return Optional.of(
          new LinkSettings(
              port,
              Optional.of(json.get("sources").text()).filter(text -> !text.isEmpty()).map(Path::of),
              json.get("restartsOnRefusal").isTrue()));
    } catch (IllegalArgumentException e) {
      throw Refusal.in(file, e.getMessage() + "; mend the file, or delete it to get a new port");
    }
  }

  public static boolean isPort(int number) {
    return number >= 1 && number <= LAST_PORT;
  }

  public LinkSettings withPort(int other) {
    return new LinkSettings(other, sources, restartsOnRefusal);
  }

  public LinkSettings save(Path project) {
    Json json =
        Json.object(
            "port",
            port,
            "sources",
            sources.map(Path::toString).orElse(""),
            "restartsOnRefusal",
            restartsOnRefusal);
    SafeFiles.LOCAL.createFolder(local(project));
    SafeFiles.LOCAL.replace(file(project), (json + "\n").getBytes(StandardCharsets.UTF_8));
    return this;
  }

  static Path local(Path project) {
    return project.resolve(".local");
  }

  private static Path file(Path project) {
    return local(project).resolve("live-edit.json");
  }
}
