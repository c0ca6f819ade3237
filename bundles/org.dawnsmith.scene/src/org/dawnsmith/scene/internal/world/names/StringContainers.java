package org.dawnsmith.scene.internal.world.names;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.References;

/** Looks up the game's English text by hash. A container that does not decode has no text. */
public final class StringContainers {
  private static final int CONTAINER = 0x80809A88;
  private static final int DATA = 0x80809A8A;
  private static final int STRING = 0x80809A8E;
  private static final int PART_SIZE = 0x20;

  private StringContainers() {}

  public static Optional<String> find(Catalog catalog, Tag container, int hash) {
    return Optional.ofNullable(find(catalog, container, Set.of(hash)).get(hash));
  }

  /**
   * The texts that all of the game's containers have for some hashes. Reads every container once.
   */
  public static Map<Integer, Set<String>> findAnywhere(Catalog catalog, Set<Integer> hashes) {
    var texts = new HashMap<Integer, Set<String>>();
    if (hashes.stream().anyMatch(StringContainers::isName)) {
      for (Tag container : catalog.ofClass(CONTAINER)) {
        find(catalog, container, hashes)
            .forEach(
                (hash, text) ->
                    texts.computeIfAbsent(hash, key -> new LinkedHashSet<>()).add(text));
      }
    }
    return texts;
  }

  public static boolean isName(int hash) {
    return hash != 0 && hash != -1 && hash != References.NO_NAME;
  }

  private static Map<Integer, String> find(Catalog catalog, Tag tag, Set<Integer> wanted) {
    try {
      var texts = new HashMap<Integer, String>();
      TagData container = catalog.read(tag, CONTAINER);
      Rows hashes = container.array(8, 4);
      for (int index = 0; index < hashes.count(); index++) {
        int hash = container.i32(hashes.offset(index));
        if (isName(hash) && wanted.contains(hash)) {
          texts.put(hash, text(catalog.read(container.tagAt(0x18), DATA), index));
        }
      }
      texts.values().removeIf(String::isBlank);
      return texts;
    } catch (Refusal unreadable) {
      return Map.of();
    }
  }

  private static String text(TagData data, int index) {
    Rows strings = data.array(0x48, STRING, 0x10);
    if (index >= strings.count()) {
      return "";
    }
    var text = new StringBuilder();
    int first = data.pointer(strings.offset(index)).orElse(data.length());
    for (int i = 0; i < data.i64(strings.offset(index) + 8); i++) {
      int part = first + i * PART_SIZE;
      int shift = data.u16(part + 0x18);
      byte[] bytes =
          data.bytes(data.pointer(part + 8).orElse(data.length()), data.u16(part + 0x14));
      new String(bytes, StandardCharsets.UTF_8)
          .codePoints()
          .map(point -> point + shift)
          .filter(Character::isValidCodePoint)
          .forEach(text::appendCodePoint);
    }
    return text.toString();
  }
}
