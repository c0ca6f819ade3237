package org.dawnsmith.team.internal.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.merge.Item.Kind;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Placements and bindings name an asset by its tag, which may be another asset's on the other side
 * of a merge. The assets' ids tell.
 */
public final class MovedAssets {
  private MovedAssets() {}

  /**
   * Gives the assets that one side has renumbered, and what names them, their new tags in all three
   * versions.
   *
   * @param staying assets whose bytes hold their old tags, and would not follow
   * @return the items about each tag that the other side newly names, and this one has given away
   */
  static List<Item> follow(
      ManifestItems base, ManifestItems side, ManifestItems other, Set<Item> staying) {
    Map<Tag, Item> before = owners(base);
    Map<Tag, Item> sides = owners(side);
    Map<Tag, Item> others = owners(other);
    var moves = new HashMap<Tag, Tag>();
    others.forEach(
        (tag, item) -> {
          // After a squash no ancestor has the asset, but it has made way for another.
          boolean stayed =
              base.get(item) == null ? sides.containsKey(tag) : item.equals(before.get(tag));
          if (stayed
              && !staying.contains(item)
              && tagOf(side.get(item)) instanceof Tag next
              && !next.equals(tag)) {
            moves.put(tag, next);
          }
        });
    boolean isBlocked = true;
    while (isBlocked) {
      isBlocked =
          moves.values().removeIf(next -> others.containsKey(next) && !moves.containsKey(next));
    }
    move(other, moves);
    moves.keySet().removeIf(tag -> !Objects.equals(before.get(tag), others.get(tag)));
    move(base, moves);
    return givenAway(base, side, other);
  }

  /** An asset, placement or binding with another tag, if it has the old one. */
  public static Object retargeted(Object value, Tag old, Tag next) {
    if (!Objects.equals(old, tagOf(value))) {
      return value;
    }
    Map<Tag, Tag> move = Map.of(old, next);
    return switch (value) {
      case Asset asset -> AssetLinks.following(asset, move);
      case ConfigBinding binding -> AssetLinks.following(binding, move);
      case ObjectEdit edit -> AssetLinks.following(edit, move);
      default -> value;
    };
  }

  /** The item of a retargeted value. A binding's is named by its tag. */
  public static Item placeOf(Item item, @Nullable Object value) {
    return value instanceof ConfigBinding binding
        ? new Item(Kind.BINDING, binding.tag() + "/" + binding.site().identity())
        : item;
  }

  private static List<Item> givenAway(ManifestItems base, ManifestItems side, ManifestItems other) {
    Map<Tag, Item> sides = owners(side);
    var unclear = new ArrayList<Item>();
    owners(other)
        .forEach(
            (tag, asset) -> {
              if (base.get(asset) != null && !asset.equals(sides.getOrDefault(tag, asset))) {
                List<Item> named = about(tag, other);
                if (!about(tag, base).containsAll(named)) {
                  unclear.addAll(named);
                  unclear.addAll(about(tag, side));
                }
              }
            });
    return unclear;
  }

  private static void move(ManifestItems facts, Map<Tag, Tag> moves) {
    var moved = new LinkedHashMap<Item, Object>();
    moves.forEach(
        (old, next) -> {
          for (Item item : about(old, facts)) {
            Object value = retargeted(Objects.requireNonNull(facts.get(item)), old, next);
            moved.put(placeOf(item, value), value);
            if (item.kind() == Kind.BINDING) {
              facts.set(item, null);
            }
          }
        });
    moved.forEach(facts::set);
  }

  private static List<Item> about(Tag tag, ManifestItems facts) {
    var items = new ArrayList<Item>();
    facts.forEach(
        (item, value) -> {
          if (Objects.equals(tag, tagOf(value))) {
            items.add(item);
          }
        });
    return items;
  }

  private static Map<Tag, Item> owners(ManifestItems facts) {
    var owners = new HashMap<Tag, Item>();
    for (Item item : facts.items(Kind.ASSET)) {
      if (tagOf(facts.get(item)) instanceof Tag tag) {
        owners.put(tag, item);
      }
    }
    return owners;
  }

  private static @Nullable Tag tagOf(@Nullable Object value) {
    return switch (value) {
      case Asset asset -> asset.tag().orElse(null);
      case ConfigBinding binding -> binding.tag();
      case ObjectEdit edit -> edit.model();
      case null, default -> null;
    };
  }
}
