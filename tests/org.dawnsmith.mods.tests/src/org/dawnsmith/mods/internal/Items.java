package org.dawnsmith.mods.internal;

import java.util.stream.IntStream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/** Builds the investment tables and items of a test game. */
public final class Items {
  public static final Tag TABLE = new Tag(0x81327CCB);
  public static final Tag DISPLAYS = new Tag(0x81613CF1);
  public static final int ITEM = 0x80807BEA;
  public static final int DISPLAY = 0x80805CE1;

  /** Where {@link #item} keeps the row of its socket's first plug. */
  public static final int PLUG_FIELD = 242;

  private Items() {}

  /** A table of items or of their displays. */
  public static byte[] table(Tag... tags) {
    var out = new TagEditor(24);
    Rows rows = out.appendArray(8, 0x80800003, tags.length, 24);
    IntStream.range(0, tags.length).forEach(i -> out.put(rows.offset(i) + 16, tags[i]));
    return out.putSizeWord().toArray();
  }

  /** An item with one socket, which names item rows in all three ways; 0xFFFF is none. */
  public static byte[] item(int kind, int plug, int plugSet, int... members) {
    var out = new TagEditor(192).put8(184, kind);
    int block = out.appendObject(0x808077C1, 16, 8);
    int socket = out.putPointer(104, block).appendArray(block, 0x808077C4, 1, 80).start();
    out.put16(socket + 2, plug).put16(socket + 12, plugSet).put16(socket + 32, 0xFFFF);
    return withMembers(out, socket + 64, members);
  }

  /** The table of plug sets, holding one. */
  public static byte[] plugSets(int... members) {
    var out = new TagEditor(24);
    return withMembers(out, out.appendArray(8, 0x80800003, 1, 24).start() + 8, members);
  }

  private static byte[] withMembers(TagEditor out, int field, int... members) {
    Rows rows = out.appendArray(field, 0x80802E03, members.length, 32);
    IntStream.range(0, members.length).forEach(i -> out.put32(rows.offset(i), members[i]));
    return out.putSizeWord().toArray();
  }
}
