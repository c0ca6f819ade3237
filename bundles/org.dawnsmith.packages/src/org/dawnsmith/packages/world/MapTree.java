package org.dawnsmith.packages.world;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * The tags between a map root and its placement tables. Questions about one table are answered
 * upward through the catalog's indexes, so they cost the same on a map of any size.
 */
public final class MapTree {
  static final int DEEPEST = 24;

  private static final int ROOT_ROW_CLASS = 0x80807D53;
  private static final int CONTAINER_LIST_ROW_CLASS = 0x808084C1;
  private static final int REGISTRY_ROW_CLASS = 0x80809260;

  /** The field of a container that lists its placement tables. */
  private static final int MEMBERS = 0x28;

  private static final Link CONTAINER =
      new Link("container members 1", Classes.CONTAINER, (data, keys) -> membersOf(data));

  private static final List<Link> LEVELS =
      List.of(
          new Link(
              "map bubbles 1",
              Classes.MAP_ROOT,
              (data, keys) -> wide(data, 0x10, ROOT_ROW_CLASS, keys)),
          Link.field(Classes.BUBBLE, 0x08),
          new Link(
              "bubble containers 1",
              Classes.CONTAINER_LIST,
              (data, keys) -> wide(data, 0x08, CONTAINER_LIST_ROW_CLASS, keys)),
          Link.field(Classes.STATE_ENTRY, 0x14),
          new Link(
              "registry members 1",
              Classes.REGISTRY,
              (data, keys) ->
                  Stream.of(0x08, 0x18, 0x28)
                      .flatMap(field -> data.tags(field, REGISTRY_ROW_CLASS).stream())
                      .toList()),
          CONTAINER);

  /** The class that names each class on the way from a placement table to its map. */
  private static final Map<Integer, Integer> HOLDERS =
      Map.ofEntries(
          Map.entry(Classes.PLACEMENT_TABLE, Classes.CONTAINER),
          Map.entry(Classes.CONTAINER, Classes.CONTAINER_LIST),
          Map.entry(Classes.CONTAINER_LIST, Classes.BUBBLE),
          Map.entry(Classes.BUBBLE, Classes.MAP_ROOT));

  private MapTree() {}

  /** The placement tables that a container lists, "none" included. */
  public static List<Tag> membersOf(TagData container) {
    return container.tags(MEMBERS, Classes.CONTAINER_MEMBER);
  }

  /** A container with more members. Its old array stays behind, since others may follow it. */
  public static TagData joined(TagData container, List<Tag> tables) {
    var members = new ArrayList<>(membersOf(container));
    members.addAll(tables);
    TagEditor joined = container.edit().appendTags(MEMBERS, Classes.CONTAINER_MEMBER, members);
    return (container.i64(0) == container.length() ? joined.putSizeWord() : joined)
        .toData(container.tag());
  }

  /** The container that comes of being {@link #joined} by one table after the other. */
  public static TagData joinedInTurn(TagData container, List<Tag> tables) {
    var all = new ArrayList<>(membersOf(container));
    all.addAll(tables);
    var members = new TagEditor(all.size() * Integer.BYTES);
    for (int index = 0; index < all.size(); index++) {
      members.put(index * Integer.BYTES, all.get(index));
    }
    byte[] rows = members.toArray();
    TagEditor joined = container.edit();
    boolean hasSizeWord = false;
    for (int count = all.size() - tables.size() + 1; count <= all.size(); count++) {
      hasSizeWord |= container.i64(0) == joined.length();
      int start =
          joined.appendArray(MEMBERS, Classes.CONTAINER_MEMBER, count, Integer.BYTES).start();
      joined.put(start, Arrays.copyOf(rows, count * Integer.BYTES));
    }
    return (hasSizeWord ? joined.putSizeWord() : joined).toData(container.tag());
  }

  /** The containers that a bubble lists and the catalog has. */
  public static List<Tag> containersIn(Catalog catalog, Tag bubble) {
    TagData list = catalog.read(catalog.read(bubble).tagAt(0x08), Classes.CONTAINER_LIST);
    return wide(list, 0x08, CONTAINER_LIST_ROW_CLASS, catalog::resolve).stream()
        .filter(container -> catalog.isOfClass(container, Classes.CONTAINER))
        .toList();
  }

  /** The roots of the maps that a placement table or container is in; ascending. */
  public static List<Tag> mapsOf(Catalog catalog, Tag member) {
    return List.copyOf(nearest(catalog, member, Classes.MAP_ROOT));
  }

  /** The containers of a placement table that some map loads, ascending. */
  public static List<Tag> containersOf(Catalog catalog, Tag table) {
    return catalog.referrers(CONTAINER, table).stream()
        .filter(container -> isInAMap(catalog, container))
        .toList();
  }

  /**
   * The bubbles, of any map, that a placement table or container is in; ascending.
   *
   * @throws Refusal if the map is nested too deeply
   */
  public static List<Tag> bubblesOf(Catalog catalog, Tag member) {
    return nearest(catalog, member, Classes.BUBBLE).stream()
        .filter(bubble -> isInAMap(catalog, bubble))
        .toList();
  }

  /**
   * A damaged tag that may hide a bubble of a member: some way up from the member ends before a map
   * root, and the tag is of the level that would come next.
   */
  public static Optional<Tag> damageAbove(Catalog catalog, Tag member) {
    var seen = new HashSet<>(Set.of(member));
    var waiting = new ArrayDeque<>(seen);
    while (!waiting.isEmpty()) {
      Tag tag = waiting.remove();
      var above = new ArrayList<Tag>();
      LEVELS.forEach(link -> above.addAll(catalog.referrers(link, tag)));
      Integer holder = HOLDERS.get(catalog.entry(tag).reference());
      if (above.isEmpty() && holder != null) {
        Optional<Tag> damaged = DamagedTags.nearest(catalog, tag, holder);
        if (damaged.isPresent()) {
          return damaged;
        }
      }
      above.stream().filter(seen::add).forEach(waiting::add);
    }
    return Optional.empty();
  }

  /** Ends a refusal about a member that is in no map: see {@link DamagedTags#suspect}. */
  public static String suspect(Catalog catalog, Tag member) {
    return DamagedTags.suspect(
        catalog, member, LEVELS.reversed().stream().mapToInt(Link::ownerClass).toArray());
  }

  /** How tags of a class name the level below, if they are a level of a map. */
  static Optional<Link> level(int tagClass) {
    return LEVELS.stream().filter(link -> link.ownerClass() == tagClass).findFirst();
  }

  static Refusal tooDeep(Tag tag) {
    return Refusal.about(
        tag,
        "its map is nested more than "
            + DEEPEST
            + " levels deep, so its objects cannot be edited; revert those edits");
  }

  private static boolean isInAMap(Catalog catalog, Tag member) {
    return !nearest(catalog, member, Classes.MAP_ROOT).isEmpty();
  }

  /** The first tag of a class on each way up. */
  private static SortedSet<Tag> nearest(Catalog catalog, Tag start, int tagClass) {
    var found = new TreeSet<Tag>();
    var seen = new HashSet<>(Set.of(start));
    List<Tag> level = List.of(start);
    for (int depth = 0; !level.isEmpty(); depth++) {
      if (depth > DEEPEST) {
        throw tooDeep(start);
      }
      var above = new ArrayList<Tag>();
      for (Tag tag : level) {
        for (Link link : LEVELS) {
          Collection<Tag> into = link.ownerClass() == tagClass ? found : above;
          catalog.referrers(link, tag).stream().filter(seen::add).forEach(into::add);
        }
      }
      level = above;
    }
    return found;
  }

  /** A key that stands for no tag gives {@link Tag#NONE}. */
  private static List<Tag> wide(
      TagData data, int field, int rowClass, LongFunction<Optional<Tag>> keys) {
    return IntStream.of(data.array(field, rowClass, 16).offsets())
        .mapToObj(at -> References.wide(data, at, keys).orElse(Tag.NONE))
        .toList();
  }
}
