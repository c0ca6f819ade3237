package org.dawnsmith.packages.world;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * What one bubble loads.
 *
 * @param tables its placement tables that can be read, ascending
 * @param unreadable the tags in it that are missing or malformed, or name something that is
 */
public record BubbleScope(Tag bubble, SortedSet<Tag> tables, SortedSet<Tag> unreadable) {

  /** Class ids lie among the tags, so an index of references can find tables by payload class. */
  private static final Link BY_PAYLOAD_CLASS =
      new Link(
          "placement payload classes 1",
          Classes.PLACEMENT_TABLE,
          (table, keys) ->
              payloads(table).map(payload -> new Tag(payload.payloadClass())).toList());

  /**
   * Walks down to the placement tables without reading them.
   *
   * @throws Refusal if the bubble is nested too deeply
   */
  public static BubbleScope read(Catalog catalog, Tag bubble) {
    var scope = new BubbleScope(bubble, new TreeSet<>(), new TreeSet<>());
    var seen = new HashSet<Tag>();
    List<Tag> level = List.of(bubble);
    for (int depth = 0; !level.isEmpty(); depth++) {
      if (depth > MapTree.DEEPEST) {
        throw MapTree.tooDeep(bubble);
      }
      level =
          level.stream()
              .filter(seen::add)
              .flatMap(tag -> scope.visit(catalog, tag).stream())
              .toList();
    }
    catalog.referrers(BY_PAYLOAD_CLASS, Link.UNREADABLE).stream()
        .filter(scope.tables::remove)
        .forEach(scope.unreadable::add);
    return scope;
  }

  /** The rows of this bubble that have a payload of that class, by table and row. */
  public List<PlacementRow> rowsWith(Catalog catalog, int payloadClass) {
    return catalog.referrers(BY_PAYLOAD_CLASS, new Tag(payloadClass)).stream()
        .filter(tables::contains)
        .flatMap(table -> PlacementRow.inTable(catalog.read(table)).stream())
        .filter(row -> row.payloads().stream().anyMatch(p -> p.payloadClass() == payloadClass))
        .toList();
  }

  /** The tags that this bubble's id map payloads name, ascending. */
  public List<Tag> idMaps(Catalog catalog) {
    return rowsWith(catalog, Classes.ID_MAP_PAYLOAD).stream()
        .flatMap(row -> row.payloads().stream())
        .filter(payload -> payload.payloadClass() == Classes.ID_MAP_PAYLOAD)
        .map(PlacementRow.Payload::target)
        .distinct()
        .sorted()
        .toList();
  }

  /** Takes note of one tag, and returns those below it. */
  private List<Tag> visit(Catalog catalog, Tag tag) {
    try {
      int tagClass = catalog.entry(tag).reference();
      if (tagClass == Classes.PLACEMENT_TABLE) {
        tables.add(tag);
      }
      Optional<Link> level = MapTree.level(tagClass);
      if (level.isEmpty() || tagClass == Classes.BUBBLE && !tag.equals(bubble)) {
        return List.of();
      }
      Collection<Tag> below = level.get().reader().targets(catalog.read(tag), catalog::resolve);
      if (tagClass == Classes.CONTAINER_LIST && below.contains(Tag.NONE)) {
        unreadable.add(tag);
      }
      return below.stream().filter(child -> !child.isNone()).toList();
    } catch (EntryDamage missingOrMalformed) {
      unreadable.add(tag);
      return List.of();
    }
  }

  private static Stream<PlacementRow.Payload> payloads(TagData table) {
    return PlacementRow.inTable(table).stream().flatMap(row -> row.payloads().stream());
  }
}
