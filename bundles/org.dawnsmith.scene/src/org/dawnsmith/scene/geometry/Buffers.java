package org.dawnsmith.scene.geometry;

import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Finds the data behind the header tags that meshes name. */
final class Buffers {
  private static final int HEADER_TYPE = 32;

  private Buffers() {}

  /** The header of a buffer or texture, which must be of one of the subtypes. */
  static TagData header(Catalog catalog, Tag tag, String what, int... subtypes) {
    Entry entry = catalog.entry(tag);
    if (entry.type() != HEADER_TYPE
        || IntStream.of(subtypes).noneMatch(subtype -> subtype == entry.subtype())) {
      throw new Refusal("Tag " + tag + " is not " + what);
    }
    return catalog.read(tag);
  }

  /** A header's entry names its data where another entry has its class. */
  static TagData data(Catalog catalog, Tag header) {
    return catalog.read(new Tag(catalog.entry(header).reference()));
  }
}
