package org.dawnsmith.textures.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Finds the installed headers that new textures are derived from. It is for one thread. */
public final class TextureTemplates {
  private static final int HEADER = 32;
  private static final int DATA = 40;
  private static final int FLAT = 1;
  private static final int HEADER_SIZE = 40;

  /** A game has hundreds of thousands, and a header of another format serves too. */
  private static final int MOST_COMPARED = 2048;

  private final Catalog game;
  private final Iterator<Integer> packages;
  private final Deque<Entry> unread = new ArrayDeque<>();
  private final Map<Integer, Tag> byFormat = new LinkedHashMap<>();
  private int compared;

  /** Over the installed game, never a project's changes. */
  public TextureTemplates(Catalog game) {
    this.game = game;
    packages = game.packageIds().iterator();
  }

  /**
   * The lowest header of a flat texture with no streamed mips: of that format, or else RGBA8, or
   * else any.
   *
   * @throws Refusal if the game has none
   */
  public Tag find(int dxgi) {
    while (!byFormat.containsKey(dxgi)
        && compared < MOST_COMPARED
        && (packages.hasNext() || !unread.isEmpty())) {
      if (unread.isEmpty()) {
        game.entries(packages.next()).stream().filter(this::isHeader).forEach(unread::add);
      } else {
        compare(unread.remove().tag());
      }
    }
    return Stream.concat(
            Stream.of(dxgi, NewTexture.RGBA8, NewTexture.RGBA8_SRGB)
                .filter(byFormat::containsKey)
                .map(byFormat::get),
            byFormat.values().stream())
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "A new texture needs one of the game's as a pattern, and the game has no flat texture without streamed mips"));
  }

  private boolean isHeader(Entry entry) {
    return entry.type() == HEADER
        && entry.subtype() == FLAT
        && entry.size() == HEADER_SIZE
        && game.find(new Tag(entry.reference()))
            .filter(data -> data.type() == DATA && data.subtype() == FLAT)
            .isPresent();
  }

  private void compare(Tag tag) {
    TagData header = game.read(tag);
    if (header.u16(0x0C) == 0xCAFE
        && header.u16(0x12) == 1
        && header.u16(0x14) == 1
        && header.u8(0x18) == 0) {
      byFormat.putIfAbsent(header.i32(0x04), tag);
      compared++;
    }
  }
}
