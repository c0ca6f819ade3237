package org.dawnsmith.missions.internal.trace;

import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;

/** A line of a script, from 1. */
public record SourceLine(Path file, int line) {
  /** From a table's {@code file} and {@code line}. */
  public static Optional<SourceLine> in(LuaTableCopy table) {
    return table
        .find("file", String.class)
        .map(file -> new SourceLine(Path.of(file), (int) Math.max(1, table.integer("line"))));
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
