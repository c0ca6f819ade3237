package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.dawnsmith.fixtures.Folders;

/** Runs shell scripts in a folder, with more variables in their environment. */
record Bash(Path folder, Map<String, String> environment) {
  static Path executable(Path file, String script) {
    assertTrue(Folders.write(file, "#!/bin/sh\n" + script + "\n").toFile().setExecutable(true));
    return file;
  }

  /** All that the script prints, which must exit with that code. */
  String run(int code, String script) {
    var builder =
        new ProcessBuilder("bash", "-e", "-c", script)
            .directory(folder.toFile())
            .redirectErrorStream(true);
    builder.environment().putAll(environment);
    try {
      Process bash = builder.start();
      String output = new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertEquals(code, bash.waitFor(), output);
      return output;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
