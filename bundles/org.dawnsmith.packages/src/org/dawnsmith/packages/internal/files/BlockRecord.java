package org.dawnsmith.packages.internal.files;

import org.dawnsmith.packages.BlockCodec;
import org.dawnsmith.packages.TagData;

/** One row of a block table. */
public record BlockRecord(int packageId, int index, TagData table, int at)
    implements BlockCodec.Block {
  public static final int SIZE = 48;

  public long offset() {
    return Integer.toUnsignedLong(table.i32(at));
  }

  public long size() {
    return Integer.toUnsignedLong(table.i32(at + 4));
  }

  /** The generation whose file holds the bytes. */
  public int patch() {
    return table.u16(at + 8);
  }

  @Override
  public int flags() {
    return table.u16(at + 10);
  }

  @Override
  public byte[] authenticationTag() {
    return table.bytes(at + 32, 16);
  }
}
