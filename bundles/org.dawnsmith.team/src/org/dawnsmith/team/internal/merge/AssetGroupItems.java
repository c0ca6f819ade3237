package org.dawnsmith.team.internal.merge;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The items of each model, material and texture, over all versions of a merge. Half of one import
 * and half of another are no model, so a group's items are decided together.
 */
final class AssetGroupItems {
  /** By the id of the head. */
  private final Map<String, Set<Item>> groups = new HashMap<>();

  AssetGroupItems(Stream<Manifest> versions) {
    versions
        .flatMap(version -> version.assetGroups().stream())
        .forEach(
            group ->
                group
                    .parts()
                    .forEach(
                        part ->
                            groups
                                .computeIfAbsent(group.head().id(), id -> new HashSet<>())
                                .add(new Item(Item.Kind.ASSET, part.id()))));
  }

  /** All items of the groups that have one of these. */
  Set<Item> wholeGroupsOf(Collection<Item> items) {
    var some = new HashSet<>(items);
    return itemsOf(group -> group.stream().anyMatch(some::contains));
  }

  /** The items of the groups that both sides have changed, unless one has only renamed it. */
  Set<Item> contested(ManifestItems base, ManifestItems ours, ManifestItems theirs) {
    return itemsOf(
        group ->
            differs(group, base, ours, Optional::ofNullable)
                && differs(group, base, theirs, Optional::ofNullable)
                && differs(group, ours, theirs, Optional::ofNullable)
                && (differs(group, ours, theirs, Objects::isNull)
                    || differs(group, base, ours, AssetGroupItems::built)
                        && differs(group, base, theirs, AssetGroupItems::built)));
  }

  private Set<Item> itemsOf(Predicate<Set<Item>> test) {
    return groups.values().stream().filter(test).flatMap(Set::stream).collect(Collectors.toSet());
  }

  private static boolean differs(
      Set<Item> group, ManifestItems first, ManifestItems second, Aspect aspect) {
    return group.stream()
        .anyMatch(item -> !aspect.of(first.get(item)).equals(aspect.of(second.get(item))));
  }

  private static Object built(@Nullable Object value) {
    return value instanceof Asset asset
        ? Arrays.asList(asset.tag(), asset.content(), asset.base())
        : List.of();
  }

  private interface Aspect {
    Object of(@Nullable Object value);
  }
}
