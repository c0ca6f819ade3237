package org.dawnsmith.packages.world;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;

/**
 * Finds tags that are too damaged to say what they name. A reverse look-up passes over those, so
 * one that finds nothing asks here whether that can be believed. Not for classes without a size
 * word, other than static owners.
 */
public final class DamagedTags {
  private static final Map<Integer, Link> LINKS = new ConcurrentHashMap<>();

  private DamagedTags() {}

  /** The damaged tags of a class, ascending. */
  public static List<Tag> ofClass(Catalog catalog, int tagClass) {
    return catalog.referrers(LINKS.computeIfAbsent(tagClass, DamagedTags::link), Link.UNREADABLE);
  }

  /** The first damaged tag of some classes in the package of another tag. */
  public static Optional<Tag> beside(Catalog catalog, Tag other, int... classes) {
    return among(catalog, classes).filter(tag -> tag.packageId() == other.packageId()).findFirst();
  }

  /** As {@link #beside}, or else the first in any package. */
  public static Optional<Tag> nearest(Catalog catalog, Tag other, int... classes) {
    return beside(catalog, other, classes).or(() -> among(catalog, classes).findFirst());
  }

  /**
   * Words to end a refusal about something that was not found: they name the damaged tag that may
   * be the cause, and are empty if there is none.
   */
  public static String suspect(Catalog catalog, Tag sought, int... classes) {
    return nearest(catalog, sought, classes)
        .map(tag -> ", perhaps because tag " + tag + " is damaged")
        .orElse("");
  }

  private static Stream<Tag> among(Catalog catalog, int... classes) {
    return IntStream.of(classes).boxed().flatMap(tagClass -> ofClass(catalog, tagClass).stream());
  }

  private static Link link(int tagClass) {
    return new Link(
        "damaged 1 " + Numbers.hex(tagClass),
        tagClass,
        (data, keys) -> {
          if (tagClass == Classes.STATIC_OWNER
              ? !new StaticOwner(data).isWhole()
              : data.i64(0) != data.length()) {
            throw data.malformed(0, "the tag is damaged");
          }
          if (tagClass == Classes.PLACEMENT_TABLE) {
            PlacementRow.inTable(data).forEach(PlacementRow::payloads);
          }
          return List.of();
        });
  }
}
