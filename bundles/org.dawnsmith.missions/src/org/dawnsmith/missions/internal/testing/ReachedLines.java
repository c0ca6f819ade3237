package org.dawnsmith.missions.internal.testing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.lua.internal.UnshippedLua;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.lua.Probe;

/** Gathers the script lines that ran, in missions and in tests that call a module themselves. */
final class ReachedLines implements Probe, AutoCloseable {
  private final UnshippedLua lua;
  private final Map<Path, SortedSet<Integer>> reached = new HashMap<>();
  private final Map<Path, Set<Integer>> codeLines = new HashMap<>();
  private final LuaState reader =
      new LuaState(Map.of(), LuaState.Chunk.resource(ReachedLines.class, "code_lines"));
  private Optional<Path> unshipped = Optional.empty();

  ReachedLines(UnshippedLua lua) {
    this.lua = lua;
    lua.shippedScripts().forEach(file -> reached.put(file, new TreeSet<>()));
  }

  /** A script as the game would get it. */
  static LuaState.Chunk chunkOf(Path file) {
    return new LuaState.Chunk(
        FileText.withoutMark(SafeFiles.read(file, ScriptPaths.MAX_MODULE_SIZE)), "@" + file);
  }

  @Override
  public LuaState.Chunk chunk() {
    return LuaState.Chunk.resource(ReachedLines.class, "coverage_probe");
  }

  @Override
  public Map<String, Object> host() {
    LuaState.Service note =
        argument -> {
          var place = (LuaTableCopy) argument.orElseThrow();
          reached.get(Path.of(place.text("file"))).add((int) place.integer("line"));
          return Optional.empty();
        };
    LuaState.Service unreached = argument -> argument.map(file -> loaded(Path.of(file.toString())));
    return Map.of("reached", note, "unreached", unreached);
  }

  boolean covers(Path file) {
    return reached.containsKey(file);
  }

  /** Takes a table that has, by path, a table whose keys are lines. */
  void add(LuaTableCopy files) {
    files.fields().keySet().stream()
        .map(Object::toString)
        .forEach(file -> reached.get(Path.of(file)).addAll(keysOf(files.table(file))));
  }

  /** A file that a mission has run since the last call, and that the real game will not have. */
  Optional<Path> takeUnshipped() {
    Optional<Path> file = unshipped;
    unshipped = Optional.empty();
    return file;
  }

  List<ScriptCoverage> ofShippedScripts() {
    return reached.keySet().stream().sorted().map(this::coverage).toList();
  }

  @Override
  public void close() {
    reader.close();
  }

  /** Answers the lines that are still to be reached in a file that a mission is about to run. */
  private List<Integer> loaded(Path file) {
    if (lua.holds(file)) {
      unshipped = Optional.of(file);
    }
    return covers(file) ? List.copyOf(coverage(file).missed()) : List.of();
  }

  private ScriptCoverage coverage(Path file) {
    Set<Integer> code =
        codeLines.computeIfAbsent(file, any -> keysOf(reader.call("lines", chunkOf(file))));
    var ran = new TreeSet<>(code);
    var missed = new TreeSet<>(code);
    ran.retainAll(reached.get(file));
    missed.removeAll(ran);
    return new ScriptCoverage(file, ran, missed);
  }

  private static Set<Integer> keysOf(LuaTableCopy lines) {
    return lines.fields().keySet().stream()
        .map(line -> ((Long) line).intValue())
        .collect(Collectors.toSet());
  }
}
