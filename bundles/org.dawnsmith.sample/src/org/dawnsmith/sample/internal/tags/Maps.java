package org.dawnsmith.sample.internal.tags;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.World;

/** Writes the root of a map and its definition. */
final class Maps {
  private static final int DEFINITION = 0x80809962;
  private static final int LAYER = 0x808098C4;
  private static final int BUBBLE_ROW = 0x808098C2;
  private static final int BUBBLE_REFERENCE = 0x80807D53;
  private static final int NAME_INDEX = 0x80809780;

  private Maps() {}

  /**
   * @param bubbleKeys the 64-bit key of each district's bubble
   */
  static Tag add(Shelf shelf, World world, List<Long> bubbleKeys) {
    var root = new TagEditor(0x20).put(0x08, definition(shelf, world)).put(0x0C, nameIndex(shelf));
    Fields.array(
        root,
        0x10,
        BUBBLE_REFERENCE,
        16,
        bubbleKeys,
        (row, key) -> root.put(row, Tag.NONE).put64(row + 8, key));
    return shelf.name(shelf.addRoot(Classes.MAP_ROOT, root), "map:" + world.name() + ":root");
  }

  static Tag nameIndex(Shelf shelf) {
    return shelf.add(NAME_INDEX, new TagEditor(0x28));
  }

  private static Tag definition(Shelf shelf, World world) {
    List<String> names = world.districts().stream().map(District::name).toList();
    var tag = new TagEditor(0x30);
    Rows layers = tag.appendArray(0x10, LAYER, names.size(), 0x18);
    Rows bubbles = tag.appendArray(0x20, BUBBLE_ROW, names.size(), 0x50);
    for (int i = 0; i < names.size(); i++) {
      int hash = References.nameHash(names.get(i));
      int layer = layers.offset(i);
      tag.put64(layer, i + 1)
          .put32(layer + 0x08, hash)
          .put16(layer + 0x0E, i)
          .put32(layer + 0x10, i);
      int bubble = bubbles.offset(i);
      Fields.layer(tag, bubble + 0x28, i)
          .put32(bubble, hash)
          .put32(bubble + 0x04, i)
          .put32(bubble + 0x48, i);
    }
    tag.putPointer(
        0x08, Fields.strings(tag, Stream.concat(Stream.of(world.name()), names.stream()).toList()));
    return shelf.add(DEFINITION, tag);
  }
}
