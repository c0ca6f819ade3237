package org.dawnsmith.loadcheck.internal.references;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.packages.internal.cache.CacheWriter;

/**
 * All that one entry names.
 *
 * @param malformed why each part that cannot be read is so, by a name that stays when offsets move
 */
public record EntryReferences(List<TagReference> references, Map<String, String> malformed) {
  public static final EntryReferences NONE = new EntryReferences(List.of(), Map.of());

  private record Use(ReferenceField field, long written) {
    Use(TagReference reference) {
      this(reference.field(), reference.written());
    }
  }

  /** The references that no field of the same kind holds in an earlier version. */
  public List<TagReference> notIn(EntryReferences earlier) {
    Set<Use> before = new HashSet<>();
    earlier.references.forEach(reference -> before.add(new Use(reference)));
    return references.stream().filter(reference -> !before.contains(new Use(reference))).toList();
  }

  /** Writes what the entry's own bytes decide. The rest follows from the entries that they name. */
  public void writeTo(CacheWriter out) {
    out.putAll(
        references,
        reference ->
            out.put(reference.field().id())
                .put(reference.offset())
                .putLong(reference.written())
                .put(reference.isByKey())
                .put(reference.stateEntry()));
    out.putAll(malformed.entrySet(), part -> out.put(part.getKey()).put(part.getValue()));
  }

  /** Why parts cannot be read that an earlier version had right. */
  public List<String> brokenSince(EntryReferences earlier) {
    return malformed.entrySet().stream()
        .filter(part -> !earlier.malformed.containsKey(part.getKey()))
        .map(Map.Entry::getValue)
        .distinct()
        .toList();
  }
}
