package org.dawnsmith.mods.internal.loading;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * Which added entries each shipped entry points at, of those that a list can hold: by tag at a
 * 4-aligned offset, or by alias at an 8-aligned one.
 */
final class Pointers {
  private final Changes changes;
  private final int[] tags;
  private final long[] aliases;
  private final Map<Long, Tag> aliasOwners = new HashMap<>();
  private final Map<Tag, List<Tag>> found = new HashMap<>();

  Pointers(Changes changes) {
    this.changes = changes;
    List<NewEntry> added =
        changes.added().stream()
            .filter(entry -> NativeDependencies.canBeListed(entry.entry()))
            .toList();
    added.forEach(entry -> entry.aliases().forEach(alias -> aliasOwners.put(alias, entry.tag())));
    tags = added.stream().mapToInt(entry -> entry.tag().value()).sorted().toArray();
    aliases = aliasOwners.keySet().stream().mapToLong(Long::longValue).sorted().toArray();
  }

  /** Ascending. The game's own bytes cannot know of an added entry, so they point at none. */
  List<Tag> from(Tag owner) {
    return tags.length == 0 || !changes.ships(owner)
        ? List.of()
        : found.computeIfAbsent(owner, this::scan);
  }

  private List<Tag> scan(Tag owner) {
    TagData data = changes.read(owner);
    var targets = new TreeSet<Tag>();
    int lowest = tags[0];
    int span = tags[tags.length - 1] - lowest;
    for (int at = 0; at <= data.length() - Integer.BYTES; at += Integer.BYTES) {
      int word = data.i32(at);
      // One comparison rules out nearly every word.
      if (Integer.compareUnsigned(word - lowest, span) <= 0
          && Arrays.binarySearch(tags, word) >= 0) {
        targets.add(data.tagAt(at));
      }
    }
    for (int at = 0; aliases.length > 0 && at <= data.length() - Long.BYTES; at += Long.BYTES) {
      if (Arrays.binarySearch(aliases, data.i64(at)) >= 0) {
        targets.add(Objects.requireNonNull(aliasOwners.get(data.i64(at))));
      }
    }
    targets.remove(owner);
    return List.copyOf(targets);
  }
}
