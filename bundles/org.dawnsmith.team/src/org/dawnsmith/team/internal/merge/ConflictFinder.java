package org.dawnsmith.team.internal.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.Texts;

/** Sorts the items in which a merge's two results differ into decisions that stand alone. */
final class ConflictFinder {
  private static final int PHRASES_SHOWN = 4;

  private final ManifestItems ours;
  private final ManifestItems theirs;
  private final Claims ourClaims;
  private final Claims theirClaims;
  private final Phrases phrases;
  private final Merged merged;
  private final GroupItems groupItems;

  ConflictFinder(Merged merged, ObjectTitles titles) {
    this.merged = merged;
    groupItems = new GroupItems(merged);
    ours = new ManifestItems(merged.ours());
    theirs = new ManifestItems(merged.theirs());
    ourClaims = new Claims(ours);
    theirClaims = new Claims(theirs);
    phrases = new Phrases(merged.ours(), merged.theirs(), titles);
  }

  List<Conflict> find() {
    List<Item> differing = ManifestItems.differing(ours, theirs);
    var byTie = new HashMap<String, List<Item>>();
    differing.forEach(
        item ->
            ties(item)
                .forEach(tie -> byTie.computeIfAbsent(tie, key -> new ArrayList<>()).add(item)));
    var conflicts = new ArrayList<Conflict>();
    var seen = new HashSet<Item>();
    for (Item first : differing) {
      if (seen.add(first)) {
        var items = new ArrayList<>(List.of(first));
        for (int next = 0; next < items.size(); next++) {
          ties(items.get(next))
              .map(byTie::remove)
              .filter(Objects::nonNull)
              .flatMap(List::stream)
              .filter(seen::add)
              .forEach(items::add);
        }
        conflicts.add(conflict(items));
      }
    }
    return conflicts;
  }

  /** Items that share one of these must be decided together. */
  private Stream<String> ties(Item item) {
    Stream<String> groups =
        Stream.concat(groupIds(item), item.namedGroup().stream().flatMap(this::names));
    return Stream.concat(
        Stream.concat(subjects(item), groups.map(Item::ofGroup)),
        Stream.concat(Claims.of(item, ours.get(item)), Claims.of(item, theirs.get(item)))
            .filter(claim -> !ourClaims.hasSameProvider(theirClaims, claim)));
  }

  private Stream<String> subjects(Item item) {
    return values(item)
        .flatMap(
            value ->
                phrases
                    .assetGroupOf(value)
                    .map(group -> Stream.of(group.tag().toString(), Texts.printable(group.name())))
                    .orElseGet(() -> Stream.of(item.subject(value))));
  }

  /** The groups that an item names, fills or places. */
  private Stream<String> groupIds(Item item) {
    return switch (item.kind()) {
      case GROUP, MEMBER, SUPPLIED -> values(item).flatMap(value -> item.group(value).stream());
      default -> groupItems.groupsOf(item).stream();
    };
  }

  private Stream<String> names(String groupId) {
    return Stream.of(merged.ours(), merged.theirs())
        .map(
            side ->
                side.groups().get(groupId) instanceof ObjectGroup group
                    ? group.name()
                    : side.supplement().items(Section.GROUP_NAMES).get(groupId))
        .filter(Objects::nonNull);
  }

  private Stream<Object> values(Item item) {
    return Stream.of(ours, theirs)
        .<Object>mapMulti(
            (facts, values) -> {
              if (facts.get(item) instanceof Object value) {
                values.accept(value);
              }
            });
  }

  private Conflict conflict(List<Item> items) {
    // An object's KEY says more than the id of its group.
    items.sort(
        Comparator.comparing((Item item) -> item.kind() == Item.Kind.GROUP)
            .thenComparing(Item::kind));
    Item first = items.getFirst();
    List<String> ids = items.stream().flatMap(this::groupIds).distinct().toList();
    List<String> groups = ids.stream().flatMap(this::names).distinct().toList();
    var subjects = new LinkedHashSet<String>();
    items.stream().flatMap(this::subjects).forEach(subjects::add);
    Stream.concat(ids.stream(), groups.stream()).map(Item::ofGroup).forEach(subjects::add);
    return new Conflict(
        List.copyOf(subjects),
        groups,
        title(first),
        subjects.stream()
            .flatMap(key -> RowKey.parse(key).flatMap(phrases.titles()::mapOf).stream())
            .findFirst()
            .orElse(""),
        List.copyOf(items),
        words(items, ours, theirs, !groups.isEmpty()),
        words(items, theirs, ours, !groups.isEmpty()));
  }

  private String title(Item item) {
    return phrases.title(item, values(item).findFirst().orElseThrow());
  }

  private String words(
      List<Item> items, ManifestItems side, ManifestItems other, boolean isOfGroup) {
    // Each side calls a group by its own name for it.
    Phrases own =
        side == ours ? phrases : new Phrases(merged.theirs(), merged.ours(), phrases.titles());
    var words = new ArrayList<String>();
    var assetGroups = new HashSet<AssetGroup>();
    for (Item item : items) {
      boolean isImplied = item.namedGroup().isPresent() && other.get(item) == null;
      if (side.get(item) instanceof Asset asset
          && asset
                  .tag()
                  .flatMap(merged.of(side == ours ? Side.OURS : Side.THEIRS)::assetGroup)
                  .orElse(null)
              instanceof AssetGroup group) {
        if (assetGroups.add(group)) {
          words.add(Phrases.of(group));
        }
      } else if (side.get(item) instanceof Object value && !isImplied) {
        String member =
            isOfGroup
                    && items.size() > 1
                    && item.kind() != Item.Kind.GROUP
                    && item.kind() != Item.Kind.SUPPLIED
                ? title(item) + " "
                : "";
        words.add(member + own.contrast(item, value, other.get(item)));
      }
    }
    Item first = items.getFirst();
    if (words.isEmpty()) {
      return Phrases.absent(first, values(first).findFirst().orElseThrow());
    }
    return String.join("; ", words.subList(0, Math.min(words.size(), PHRASES_SHOWN)))
        + (words.size() > PHRASES_SHOWN ? "; and " + (words.size() - PHRASES_SHOWN) + " more" : "");
  }
}
