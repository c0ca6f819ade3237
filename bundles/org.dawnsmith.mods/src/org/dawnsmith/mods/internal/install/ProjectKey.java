package org.dawnsmith.mods.internal.install;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * Tells one project's installs from all others', whatever mod id they had. The path alone would fit
 * a later project in the same folder, and the token alone a clone that brought it along.
 */
record ProjectKey(Path project, String token) {
  private static final int DIGITS = 32;
  private static final int MAX_SIZE = 1 << 10;

  /** With a new token, if the project has none yet. */
  static ProjectKey of(Path project) {
    Path file = fileOf(project);
    return new ProjectKey(
        project,
        Files.isRegularFile(file)
            ? new String(SafeFiles.read(file, MAX_SIZE), StandardCharsets.UTF_8)
            : SafeFiles.randomHex(DIGITS));
  }

  String digest() {
    return Sha256.of(token + project);
  }

  void save(SafeFiles files) {
    try {
      if (!Files.exists(fileOf(project))) {
        files.replace(fileOf(project), token.getBytes(StandardCharsets.UTF_8));
      }
    } catch (Refusal readOnly) {
      // The mod is installed. It only stays if the project takes another id.
    }
  }

  private static Path fileOf(Path project) {
    return FileGuard.local(project, "install-key");
  }
}
