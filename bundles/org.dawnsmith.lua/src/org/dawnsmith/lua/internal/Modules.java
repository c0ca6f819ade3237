package org.dawnsmith.lua.internal;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
import org.dawnsmith.lua.internal.flow.Lexicon;
import org.dawnsmith.lua.internal.flow.ModuleExports;
import org.dawnsmith.lua.internal.flow.Surroundings;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;
import org.eclipse.jdt.annotation.Nullable;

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

  /** The modules through which loading one comes to load a file; empty if it does not. */
  List<String> routeTo(Path file, String module) {
    var reachedFrom = new HashMap<>(Map.of(module, ""));
    var waiting = new ArrayDeque<>(List.of(module));
    while (!waiting.isEmpty()) {
      String next = waiting.remove();
      if (find(next).filter(file::equals).isPresent()) {
        var route = new ArrayList<String>();
        for (String at = next; !at.isEmpty(); at = reachedFrom.getOrDefault(at, "")) {
          route.addFirst(at);
        }
        return route;
      }
      for (String imported : require(next).map(ModuleExports::imports).orElse(List.of())) {
        if (reachedFrom.putIfAbsent(imported, next) == null) {
          waiting.add(imported);
        }
      }
    }
    return List.of();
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
      Lexicon lexicon,
      Map<String, Optional<ModuleExports>> required) {
    return new Around(controller, mission, lexicon, required);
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
              around(Optional.empty(), () -> Value.UNKNOWN, Lexicon.NONE, required));
      loaded = new Loaded(stamp, facts.exports(), required);
      kept.put(file, loaded);
    }
    return loaded;
  }

  private final class Around implements Surroundings {
    private final Optional<ModuleExports> controller;
    private final Supplier<Value> missionLoader;
    private @Nullable Value mission;
    private final Lexicon lexicon;
    private final Map<String, Optional<ModuleExports>> required;

    Around(
        Optional<ModuleExports> controller,
        Supplier<Value> missionLoader,
        Lexicon lexicon,
        Map<String, Optional<ModuleExports>> required) {
      this.lexicon = lexicon;
      this.controller = controller;
      this.missionLoader = missionLoader;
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
      Value known = mission;
      if (known == null) {
        known = missionLoader.get();
        mission = known;
      }
      return known;
    }

    @Override
    public Lexicon lexicon() {
      return lexicon;
    }
  }
}
