package org.dawnsmith.debug.internal.wire;

import java.nio.file.Path;

/**
 * A line of a script.
 *
 * @param file an absolute path, or empty for {@link #NOWHERE}
 * @param line from 1
 */
public record ScriptPlace(String file, int line) {
  public static final ScriptPlace NOWHERE = new ScriptPlace("", 0);

  public static ScriptPlace of(Path file, int line) {
    return new ScriptPlace(file.toString(), line);
  }

  public boolean isKnown() {
    return !file.isEmpty();
  }

  public Path path() {
    return Path.of(file);
  }

  /** Such as "fight.lua:12". */
  @Override
  public String toString() {
    return isKnown() ? path().getFileName() + ":" + line : "";
  }
}
