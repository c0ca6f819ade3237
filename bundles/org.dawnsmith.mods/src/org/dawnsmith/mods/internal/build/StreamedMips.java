package org.dawnsmith.mods.internal.build;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Texture;

/** Finds the textures of streamed mips, which are in no list and do not name their header. */
final class StreamedMips {
  private StreamedMips() {}

  /** Those of the mips' own package; only if there are none, those of the whole game. */
  static List<Tag> headersOf(Catalog game, Tag mips) {
    List<Tag> near = headersIn(game, mips.packageId(), mips);
    return near.isEmpty()
        ? game.packageIds().stream().flatMap(id -> headersIn(game, id, mips).stream()).toList()
        : near;
  }

  private static List<Tag> headersIn(Catalog game, int packageId, Tag mips) {
    var headers = new ArrayList<Tag>();
    for (Entry entry : game.entries(packageId)) {
      try {
        if (entry.type() == 32
            && entry.subtype() <= Texture.Type.values().length
            && game.read(entry.tag()).tagAt(0x24).equals(mips)) {
          headers.add(entry.tag());
        }
      } catch (EntryDamage damage) {
        // A header that cannot be read names no mips.
      }
    }
    return headers;
  }
}
