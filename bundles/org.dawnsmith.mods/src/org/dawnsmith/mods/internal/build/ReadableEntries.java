package org.dawnsmith.mods.internal.build;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.editing.internal.readback.OwnBytes;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.cache.ResultCache;

/**
 * Runs the readers of {@link OwnBytes} on built entries, and spares the slow ones those that have
 * passed before. Such an entry is read alone over the game, so its verdict can rest on nothing but
 * what its digest holds. Any thread may ask.
 */
final class ReadableEntries {
  private static final int MOST_REMEMBERED = 4_096;

  private final Installation game;
  private final ResultCache cache;
  private final String key;
  private final List<String> newestFirst;
  private final Set<String> passedEarlier;
  private final Set<String> passed = new ConcurrentSkipListSet<>();

  ReadableEntries(Installation game, ResultCache cache) {
    this.game = game;
    this.cache = cache;
    key = cache.keyOf("readable entries").digest();
    newestFirst = cache.find(key).map(in -> in.all(in::text)).orElse(List.of());
    passedEarlier = Set.copyOf(newestFirst);
  }

  Optional<Problem> faultOf(Catalog built, Tag tag, Tag original) {
    Entry entry = built.entry(tag);
    if (!OwnBytes.isSlowAndSelfContained(entry)) {
      return OwnBytes.faultOf(built, tag, game, original);
    }
    TagData data = built.read(tag);
    String digest = new CacheWriter().put(entry).put(original).put(data.sha256()).digest();
    if (!passedEarlier.contains(digest)) {
      var alone = new OverlayCatalog(game, List.of(new OverlayCatalog.Item(entry, data)));
      Optional<Problem> fault = OwnBytes.faultOf(alone, tag, game, original);
      if (fault.isPresent()) {
        return fault;
      }
    }
    passed.add(digest);
    return Optional.empty();
  }

  void remember() {
    if (!passedEarlier.containsAll(passed)) {
      List<String> kept =
          Stream.concat(passed.stream(), newestFirst.stream())
              .distinct()
              .limit(MOST_REMEMBERED)
              .toList();
      var out = new CacheWriter();
      cache.put(key, out.putAll(kept, out::put));
    }
  }
}
