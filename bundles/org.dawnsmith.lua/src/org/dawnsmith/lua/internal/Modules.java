package org.dawnsmith.lua.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.flow.Analysis;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.lua.internal.flow.ModuleExports;
import org.dawnsmith.lua.internal.flow.Surroundings;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/**
 * Loads modules for one analysis. A module is evaluated again only if it, or one that it needs, has
 * changed.
 */
final class Modules {
  /** Bounds the recursion; deeper modules count as unknown. */
  private static final int MAX_DEPTH = 24;

  private final SearchPath path;
  private final MissionApi api;
  private final Sources sources;
  private final Map<Path, Loaded> kept;

  /** A module that is being loaded is empty here, which ends a cycle. */
  private final Map<Path, Optional<ModuleExports>> current = new HashMap<>();

  private final Map<String, Optional<Path>> files = new HashMap<>();
  private int depth;

  record Loaded(
      Object stamp, ModuleExports exports, Map<String, Optional<ModuleExports>> required) {}

  Modules(SearchPath path, MissionApi api, Sources sources, Map<Path, Loaded> kept) {
    this.path = path;
    this.api = api;
    this.sources = sources;
    this.kept = kept;
  }

  SearchPath path() {
    return path;
  }

  Optional<Path> find(String module) {
    return files.computeIfAbsent(module, path::find);
  }

  Optional<ModuleExports> require(String module) {
    return find(module).flatMap(this::load);
  }

  /** The table that a module returns. */
  Optional<TableValue> table(String module) {
    return tableOf(require(module));
  }

  /** The table that a small module returns, without loading the modules that it requires. */
  Optional<TableValue> tableAlone(String module) {
    var alone =
        new Modules(
            new SearchPath(Optional.empty(), List.of(), List.of()), api, sources, new HashMap<>());
    return tableOf(find(module).flatMap(alone::load));
  }

  private static Optional<TableValue> tableOf(Optional<ModuleExports> module) {
    return module
        .map(exports -> exports.value().likely())
        .filter(TableValue.class::isInstance)
        .map(TableValue.class::cast);
  }

  private Optional<ModuleExports> load(Path file) {
    Optional<ModuleExports> known = current.putIfAbsent(file, Optional.empty());
    if (known != null) {
      return known;
    }
    try {
      Optional<ModuleExports> exports =
          ++depth > MAX_DEPTH ? Optional.empty() : Optional.of(refresh(file).exports);
      current.put(file, exports);
      return exports;
    } catch (Refusal unreadable) {
      return Optional.empty();
    } finally {
      depth--;
    }
  }

  /** The surroundings of a file, with what only the file that is being edited is told. */
  Surroundings around(
      Optional<ModuleExports> controller,
      Supplier<Value> mission,
      Map<String, Optional<ModuleExports>> required) {
    return new Around(controller, mission, required);
  }

  private Loaded refresh(Path file) {
    Object stamp = sources.stamp(file);
    Loaded loaded = kept.get(file);
    if (loaded == null
        || !loaded.stamp.equals(stamp)
        || !loaded.required.entrySet().stream()
            .allMatch(old -> require(old.getKey()).orElse(null) == old.getValue().orElse(null))) {
      var required = new LinkedHashMap<String, Optional<ModuleExports>>();
      Analysis facts =
          Evaluator.evaluate(
              file,
              Chunk.parse(sources.text(file)),
              path.roleOf(file),
              around(Optional.empty(), () -> Value.UNKNOWN, required));
      loaded = new Loaded(stamp, facts.exports(), required);
      kept.put(file, loaded);
    }
    return loaded;
  }

  private final class Around implements Surroundings {
    private final Optional<ModuleExports> controller;
    private final Supplier<Value> mission;
    private final Map<String, Optional<ModuleExports>> required;

    Around(
        Optional<ModuleExports> controller,
        Supplier<Value> mission,
        Map<String, Optional<ModuleExports>> required) {
      this.controller = controller;
      this.mission = mission;
      this.required = required;
    }

    @Override
    public MissionApi api() {
      return api;
    }

    @Override
    public Optional<ModuleExports> require(String module) {
      Optional<ModuleExports> exports = Modules.this.require(module);
      required.put(module, exports);
      return exports;
    }

    @Override
    public Optional<ModuleExports> controller() {
      return controller;
    }

    @Override
    public Value mission() {
      return mission.get();
    }
  }
}
