package org.dawnsmith.live.socket.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.live.runtime.Json;

/**
 * A project's settings for the socket link. They are one user's, and so are kept in {@code .local}.
 *
 * @param sources the source folder that the runtime is embedded in
 * @param restartsOnRefusal whether a value that the game cannot apply restarts it
 */
public record LinkSettings(int port, Optional<Path> sources, boolean restartsOnRefusal) {
  public static final int LAST_PORT = 65535;
  private static final int VERSION = 2;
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
      Json json = Json.parse(FileText.read(file, MAX_SIZE));
      int port = (int) json.get("port").number();
      if (!isPort(port)) {
        throw new IllegalArgumentException("the port is not from 1 to " + LAST_PORT);
      }
      // Without a version, the file is from before choices were noted. Its runtime shows one.
      boolean isEarly = json.get("version").isNull();
      Optional<Path> sources =
          Optional.of(json.get("sources").text())
              .filter(text -> !text.isEmpty())
              .map(Path::of)
              .filter(
                  folder ->
                      Files.exists(choice(project, folder))
                          || isEarly && Embedding.isIn(folder, port));
      return Optional.of(new LinkSettings(port, sources, json.get("restartsOnRefusal").isTrue()));
    } catch (IllegalArgumentException e) {
      throw Refusal.in(file, e.getMessage() + "; correct the file, or delete it to get a new port");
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
            "version",
            VERSION,
            "port",
            port,
            "sources",
            sources.map(Path::toString).orElse(""),
            "restartsOnRefusal",
            restartsOnRefusal);
    sources.ifPresent(folder -> SafeFiles.LOCAL.replace(choice(project, folder), new byte[0]));
    SafeFiles.LOCAL.replace(file(project), (json + "\n").getBytes(StandardCharsets.UTF_8));
    return this;
  }

  /**
   * The note that this user has chosen a source folder for a project. It is kept with the user's
   * settings, since a clone can bring a {@code .local} that names any folder.
   */
  private static Path choice(Path project, Path sources) {
    return UserFolders.settings()
        .resolve("embedded")
        .resolve(Sha256.of(SafeFiles.realPath(project) + "\n" + sources));
  }

  private static Path file(Path project) {
    return FileGuard.local(project, "live-edit.json");
  }
}
