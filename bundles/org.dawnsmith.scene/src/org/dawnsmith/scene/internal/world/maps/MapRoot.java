package org.dawnsmith.scene.internal.world.maps;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;

/**
 * What a map's root and its definition say. The definition may be missing.
 *
 * @param devName empty if unknown
 */
record MapRoot(Tag tag, String devName, Tag nameIndex, List<MapBubble> bubbles) {
  private static final int DEFINITION = 0x80809962;
  private static final int BUBBLE_REFERENCE = 0x80807D53;
  private static final int BUBBLE_ROW = 0x808098C2;
  private static final int MASK_BYTES = 32;

  /**
   * @param tag none if the map's reference to it does not resolve
   * @param layers those that it loads; unknown without the definition
   */
  record MapBubble(Tag tag, int nameHash, Optional<BitSet> layers) {}

  private record Definition(String devName, List<MapBubble> rows) {}

  static MapRoot read(Catalog catalog, Tag tag, DecodeProblems problems) {
    TagData root = catalog.read(tag, Classes.MAP_ROOT);
    var unknown = new Definition("", List.of());
    Definition definition =
        root.tagAt(8).isNone()
            ? unknown
            : problems.attempt(
                tag, unknown, () -> definition(catalog.read(root.tagAt(8), DEFINITION)));
    var bubbles = new ArrayList<MapBubble>();
    for (int field : root.array(0x10, BUBBLE_REFERENCE, 16).offsets()) {
      MapBubble row =
          bubbles.size() < definition.rows.size()
              ? definition.rows.get(bubbles.size())
              : new MapBubble(Tag.NONE, References.NO_NAME, Optional.empty());
      Tag bubble = problems.attempt(tag, Tag.NONE, () -> wide(catalog, root, field));
      int nameHash =
          problems.attempt(
              tag,
              row.nameHash,
              () ->
                  catalog.isOfClass(bubble, Classes.BUBBLE)
                      ? catalog.read(bubble).i32(0x18)
                      : row.nameHash);
      bubbles.add(new MapBubble(bubble, nameHash, row.layers));
    }
    return new MapRoot(tag, definition.devName, root.tagAt(0x0C), bubbles);
  }

  /** The target of a reference by tag or by key; none if it holds neither. */
  static Tag wide(Catalog catalog, TagData data, int field) {
    long key = data.i64(field + 8);
    return References.wide(data, field, catalog::resolve)
        .or(() -> key == 0 || key == -1 ? Optional.of(Tag.NONE) : Optional.empty())
        .orElseThrow(
            () ->
                data.malformed(
                    field,
                    "no tag has the key " + HexFormat.of().withUpperCase().toHexDigits(key)));
  }

  static BitSet mask(TagData data, int field) {
    return BitSet.valueOf(data.bytes(field, MASK_BYTES));
  }

  static String text(TagData data, int field) {
    return data.pointer(field).stream().mapToObj(data::text).findFirst().orElse("");
  }

  /** What the game's developers called it. */
  String name(Catalog catalog) {
    return devName.isEmpty()
        ? catalog.name(tag).map(text -> text.replaceAll("^map:|:root$", "")).orElse("Map " + tag)
        : devName;
  }

  List<Integer> bubbleHashes() {
    return bubbles.stream().map(MapBubble::nameHash).toList();
  }

  private static Definition definition(TagData data) {
    return new Definition(
        text(data, 8),
        IntStream.of(data.array(0x20, BUBBLE_ROW, 0x50).offsets())
            .mapToObj(
                row -> new MapBubble(Tag.NONE, data.i32(row), Optional.of(mask(data, row + 0x28))))
            .toList());
  }
}
