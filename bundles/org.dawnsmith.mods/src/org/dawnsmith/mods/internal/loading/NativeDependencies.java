package org.dawnsmith.mods.internal.loading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The resident entries, added or installed, that must be loaded with an entry. */
final class NativeDependencies {
  private final Changes changes;
  private final Map<Tag, List<Tag>> known = new HashMap<>();

  NativeDependencies(Changes changes) {
    this.changes = changes;
  }

  /**
   * @throws Refusal if a field names an entry of the wrong kind
   */
  List<Tag> of(Tag owner) {
    return known.computeIfAbsent(owner, tag -> resident(owner, needs(changes.read(owner))));
  }

  /**
   * Those of an edited entry that its original lacks. What the game itself shipped is not judged.
   */
  List<Tag> gainedBy(Tag edited) {
    Set<Tag> before;
    if (needsNothing(changes.read(edited))) {
      return List.of();
    }
    try {
      before =
          needs(changes.game().read(edited)).stream()
              .map(NativeFields.Need::target)
              .collect(Collectors.toSet());
    } catch (Refusal unknownShape) {
      return List.of();
    }
    return resident(
        edited,
        needs(changes.read(edited)).stream()
            .filter(need -> !before.contains(need.target()))
            .toList());
  }

  /** True of most entries, whose originals then need not be read. */
  private boolean needsNothing(TagData data) {
    try {
      return needs(data).isEmpty();
    } catch (Refusal unknownShape) {
      return false;
    }
  }

  private List<NativeFields.Need> needs(TagData data) {
    return NativeFields.of(changes.find(data.tag()).orElseThrow(), data);
  }

  private List<Tag> resident(Tag owner, List<NativeFields.Need> needs) {
    return needs.stream()
        .map(need -> checked(owner, need))
        .filter(entry -> !entry.isStreamed())
        .map(Entry::tag)
        .distinct()
        .sorted()
        .toList();
  }

  private Entry checked(Tag owner, NativeFields.Need need) {
    Optional<Entry> target = changes.find(need.target());
    return target
        .filter(need.kind().test())
        .orElseThrow(
            () ->
                Refusal.about(
                    owner,
                    "Tag "
                        + owner
                        + " names "
                        + need.target()
                        + " where the game needs "
                        + need.kind().description()
                        + ", and "
                        + (target.isPresent()
                            ? "that entry is of another kind"
                            : "neither the game nor the project has that tag")));
  }
}
