package org.dawnsmith.sample.internal.tags;

import java.util.List;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;

/** Writes the containers of placement tables. */
final class Containers {
  private Containers() {}

  /** A container that loads on its own. A container list names it by the key of its name. */
  static Tag root(Shelf shelf, String name, int layer, List<Tag> tables) {
    Tag tag = shelf.addRoot(Classes.CONTAINER, holding(onLayer(layer), tables));
    return shelf.key(shelf.name(tag, name), name);
  }

  /** A container that loads with its container list. */
  static Tag listed(Shelf shelf, String name, int layer, List<Tag> tables) {
    return shelf.name(shelf.add(Classes.CONTAINER, holding(onLayer(layer), tables)), name);
  }

  /** As {@link #listed}, whatever the layers. */
  static Tag listedAlways(Shelf shelf, String name, List<Tag> tables) {
    return shelf.name(shelf.add(Classes.CONTAINER, holding(new TagEditor(0x38), tables)), name);
  }

  private static TagEditor onLayer(int layer) {
    return TagEncodings.layers(new TagEditor(0x38), 0x08, List.of(layer));
  }

  private static TagEditor holding(TagEditor header, List<Tag> tables) {
    return header.appendTags(0x28, Classes.CONTAINER_MEMBER, tables);
  }
}
