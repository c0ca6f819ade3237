package org.dawnsmith.mods.internal.build;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.dawnsmith.core.Problem;
import org.dawnsmith.mods.internal.build.BuiltAnswers.Inquiry;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.cache.ResultCache;

/**
 * Runs small checks of a build's files, and spares those that have passed before. A pass holds only
 * while the files give the same answer to every question that the check asked. Any thread may call.
 */
final class PassedChecks {
  /** Of the passes that this build has no use for, which may be another project's. */
  private static final int MOST_UNUSED = 4_096;

  private final Catalog built;
  private final BuiltAnswers answers;
  private final ResultCache cache;
  private final String key;
  private final Map<String, Inquiry> earlier = new LinkedHashMap<>();
  private final Map<String, Inquiry> passed = new ConcurrentHashMap<>();

  PassedChecks(Catalog built, BuiltAnswers answers, ResultCache cache) {
    this.built = built;
    this.answers = answers;
    this.cache = cache;
    key = cache.keyOf("passed checks").digest();
    if (cache.find(key).orElse(null) instanceof CacheReader in) {
      for (int left = in.number(); left > 0; left--) {
        earlier.put(in.text(), Inquiry.read(in));
      }
    }
  }

  /**
   * @param name tells the check from every other
   * @param check must learn of the build only from the catalog that it is given
   */
  List<Problem> run(String name, Function<Catalog, List<Problem>> check) {
    if (earlier.get(name) instanceof Inquiry pass && answers.areAsIn(pass)) {
      passed.put(name, pass);
      return List.of();
    }
    var asked = new AskedTags(built);
    List<Problem> problems = check.apply(asked);
    // A check that reads nothing is quicker than its record.
    if (problems.isEmpty() && !asked.listedAll && !asked.read.isEmpty()) {
      passed.put(name, answers.to(asked));
    }
    return problems;
  }

  void remember() {
    if (!earlier.entrySet().containsAll(passed.entrySet())) {
      var kept = new LinkedHashMap<>(passed);
      earlier.entrySet().stream()
          .filter(pass -> !passed.containsKey(pass.getKey()))
          .limit(MOST_UNUSED)
          .forEach(pass -> kept.put(pass.getKey(), pass.getValue()));
      var out = new CacheWriter();
      cache.put(
          key,
          out.putAll(kept.entrySet(), pass -> pass.getValue().writeTo(out.put(pass.getKey()))));
    }
  }
}
