package org.dawnsmith.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;

/**
 * A new folder in the system's temporary one, for work that needs a file where the user has a pipe.
 */
public record TemporaryFolder(Path path) implements AutoCloseable {
  /** Its name starts with the purpose. */
  public static TemporaryFolder create(String purpose) {
    try {
      return new TemporaryFolder(Files.createTempDirectory("dawnsmith-" + purpose + "-"));
    } catch (IOException e) {
      throw Refusal.io(Path.of(System.getProperty("java.io.tmpdir")), "create a folder in it", e);
    }
  }

  /**
   * Writes a file in it.
   *
   * @throws Refusal if the name is not that of one file
   */
  public Path write(Path name, byte[] bytes) {
    Path file = path.resolve(name).normalize();
    if (name.getNameCount() != 1 || !path.equals(file.getParent())) {
      throw new Refusal(Texts.quote(name.toString()) + " is not a file's name without a folder");
    }
    SafeFiles.LOCAL.replace(file, bytes);
    return file;
  }

  @Override
  public void close() {
    SafeFiles.LOCAL.discard(path);
  }
}
