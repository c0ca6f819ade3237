package org.dawnsmith.store.internal.git;

import java.io.File;
import java.util.Objects;
import java.util.Optional;

/** The programs on the PATH. */
public final class Programs {
  private Programs() {}

  /** Unlike Windows, it never looks in the current folder, where a clone may have put a program. */
  public static Optional<File> find(String name) {
    for (String entry : Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator)) {
      var file = new File(entry.replace("\"", ""), name);
      if (!entry.isEmpty() && file.isAbsolute() && file.isFile() && file.canExecute()) {
        return Optional.of(file);
      }
    }
    return Optional.empty();
  }
}
