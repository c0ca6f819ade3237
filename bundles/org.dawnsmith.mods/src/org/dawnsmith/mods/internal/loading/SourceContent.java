package org.dawnsmith.mods.internal.loading;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;

/**
 * Finds what a root names, directly or not, among the entries of the manifest that a new one is
 * copied from. Left in the copy, the source root would bring all its own content into memory.
 */
record SourceContent(Changes changes, Pointers pointers, Set<Tag> listed) {
  private static final long LARGEST_READ = 4 << 20;

  /** The installed entries met by following every word that is a tag or a key. */
  Set<Tag> reachedFrom(Tag root) {
    var joins = new Joins(tag -> false);
    joins.add(root, List.of(root));
    joins.drain(
        tag -> {
          if (changes.created().containsKey(tag)) {
            joins.add(tag, pointers.from(tag));
            joins.add(tag, installedNamedIn(changes.read(tag)));
          } else if (listed.contains(tag) && isEntered(changes.game().entry(tag), root)) {
            joins.add(tag, installedNamedIn(changes.game().read(tag)));
          }
        });
    var reached = new TreeSet<>(joins.sources().keySet());
    reached.removeAll(changes.created().keySet());
    return reached;
  }

  private static boolean isEntered(Entry entry, Tag root) {
    return entry.size() <= LARGEST_READ
        && (entry.reference() != Classes.CONTAINER_LIST || entry.tag().equals(root));
  }

  private Set<Tag> installedNamedIn(TagData data) {
    var named = new TreeSet<Tag>();
    for (int at = 0; at <= data.length() - Integer.BYTES; at += Integer.BYTES) {
      changes.game().find(data.tagAt(at)).ifPresent(entry -> named.add(entry.tag()));
      if (at % Long.BYTES == 0 && data.has(at, Long.BYTES)) {
        changes.game().resolve(data.i64(at)).ifPresent(named::add);
      }
    }
    return named;
  }
}
