package org.dawnsmith.mods.internal;

import java.util.List;
import java.util.Map;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Short ways to make a mod's entries. */
public final class Entries {
  private Entries() {}

  /** Bytes that name each tag in turn, after a word of zeros. */
  public static byte[] naming(Tag... targets) {
    var out = new TagEditor(8 + 4 * targets.length);
    for (int i = 0; i < targets.length; i++) {
      out.put(8 + 4 * i, targets[i]);
    }
    return out.toArray();
  }

  public static NewEntry added(Tag tag, int tagClass, byte[] bytes, Long... aliases) {
    return entry(
        new Entry(tag, tagClass, TestGame.STRUCTURED, bytes.length, Entry.Origin.ADDED),
        bytes,
        null,
        aliases);
  }

  public static NewEntry added(Tag tag, int reference, int typeInfo, byte[] bytes, Tag base) {
    return entry(
        new Entry(tag, reference, typeInfo, bytes.length, Entry.Origin.ADDED), bytes, base);
  }

  public static NewEntry generated(Tag tag, Tag source, byte[] bytes) {
    return entry(
        new Entry(tag, 0x80800001, TestGame.STRUCTURED, bytes.length, Entry.Origin.GENERATED),
        bytes,
        source);
  }

  public static Changes changes(Installation game, Map<Tag, byte[]> edited, NewEntry... created) {
    return Changes.of(game, List.of(), game)
        .editing(
            edited.entrySet().stream()
                .map(edit -> TagData.wrap(edit.getKey(), edit.getValue()))
                .toList())
        .creating(List.of(created));
  }

  private static NewEntry entry(Entry entry, byte[] bytes, Tag source, Long... aliases) {
    return new NewEntry(
        "id" + entry.tag(),
        "asset" + entry.tag().index(),
        entry,
        TagData.wrap(entry.tag(), bytes),
        "",
        List.of(aliases),
        source);
  }
}
