package org.dawnsmith.loadcheck.internal;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListSet;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.loadcheck.internal.lists.EntrySet;
import org.dawnsmith.loadcheck.internal.lists.ManifestList;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.CacheReader;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.cache.ResultCache;
import org.eclipse.core.runtime.IProgressMonitor;

/** Finds the few of a game's manifests that can concern a build, without reading all each time. */
final class ListingManifests {
  private ListingManifests() {}

  /** At least the installed manifests that list any of those entries, or cannot be read. */
  static List<Tag> of(EntrySet entries, Installation game, IProgressMonitor monitor) {
    if (entries.isEmpty()) {
      return List.of();
    }
    // By package, so that the answer outlasts most edits.
    var packages = new TreeSet<Integer>();
    entries.tags().forEach(tag -> packages.add(tag.packageId()));
    try (var cache = ResultCache.of(game)) {
      CacheWriter inputs = cache.keyOf("listing manifests");
      String key = inputs.putAll(packages, inputs::put).digest();
      if (cache.find(key).orElse(null) instanceof CacheReader earlier) {
        return earlier.all(earlier::tag);
      }
      List<Tag> found = scan(packages, game, monitor);
      var out = new CacheWriter();
      cache.put(key, out.putAll(found, out::put));
      return found;
    }
  }

  private static List<Tag> scan(
      Set<Integer> packages, Installation game, IProgressMonitor monitor) {
    var found = new ConcurrentSkipListSet<Tag>();
    List<Tag> all = game.ofClass(ManifestList.CLASS);
    Parallel.forEach(
        all.size(),
        monitor,
        index -> {
          ManifestList manifest = ManifestList.read(game, all.get(index));
          if (!manifest.isReadable() || manifest.list().entries().hasAnyIn(packages)) {
            found.add(all.get(index));
          }
        });
    return List.copyOf(found);
  }
}
