package org.dawnsmith.scene.internal.world.names;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.internal.world.decoding.DecodeProblems;

/**
 * Turns name hashes back into text, from the string blocks of some tags and the names of named
 * tags.
 */
public final class NameHashes {
  private static final int STRING_BLOCK = 0x80800065;
  private static final int LONGEST_NAME = 1024;

  /** Stands for a hash that two texts share. */
  private static final String AMBIGUOUS = "";

  private final Map<Integer, String> inBlocks = new HashMap<>();
  private final Map<Integer, String> ofTags = new HashMap<>();

  public NameHashes(Catalog catalog, Stream<Tag> tags) {
    var ignored = new DecodeProblems();
    tags.distinct().sorted().forEach(tag -> ignored.attempt(tag, () -> scan(catalog.read(tag))));
    catalog.names().values().forEach(name -> add(ofTags, name));
    // The spawn set of ordinary arrivals, which the game names in its code.
    add(ofTags, "default");
  }

  public Optional<String> text(int hash) {
    return Optional.ofNullable(inBlocks.getOrDefault(hash, ofTags.get(hash)))
        .filter(text -> !text.equals(AMBIGUOUS));
  }

  private void scan(TagData data) {
    for (int at = 0; data.has(at, 12); at += 4) {
      if (data.i32(at) == STRING_BLOCK && data.has(at + 12, data.i64(at + 4))) {
        int length = (int) data.i64(at + 4);
        for (String text :
            new String(data.bytes(at + 12, length), StandardCharsets.UTF_8).split("\0")) {
          add(inBlocks, text);
        }
        at += length / 4 * 4;
      }
    }
  }

  private static void add(Map<Integer, String> texts, String text) {
    // Bytes that are not UTF-8 were decoded as the replacement character.
    if (!text.isEmpty()
        && text.length() <= LONGEST_NAME
        && text.chars().noneMatch(c -> Character.isISOControl(c) || c == 0xFFFD)) {
      texts.merge(
          References.nameHash(text),
          text,
          (known, other) -> known.equalsIgnoreCase(other) ? known : AMBIGUOUS);
    }
  }
}
