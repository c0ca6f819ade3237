package org.dawnsmith.packages.internal.files;

import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** The first 0x180 bytes of a package file. Bytes of unknown meaning are kept. */
public record PackageHeader(TagData bytes) {
  public static final int SIZE = 0x180;
  public static final int VERSION = 38;
  public static final int PLATFORM = 2;
  public static final int GAME_BUILD = 86657;

  public static final int PACKAGE_ID = 0x004;
  public static final int GROUP_ID = 0x008;
  public static final int CONTENT_BUILD = 0x018;
  public static final int CONTENT_REVISION = 0x01C;
  public static final int PATCH = 0x020;
  public static final int LANGUAGE = 0x022;
  public static final int SIGNATURE_OFFSET = 0x0B0;
  public static final int ENTRY_COUNT = 0x0B4;
  public static final int BLOCK_COUNT = 0x0D0;

  /** Each region is described by its offset, its size and its SHA-1. */
  public static final int MISC_REGION = 0x0F0;

  public static final int METADATA_REGION = 0x110;
  public static final int FOOTER_OFFSET = 0x160;
  public static final int FILE_SIZE = 0x164;

  /** The header of a package that has no installed one to copy. */
  public static PackageHeader blank() {
    return new PackageHeader(
        new TagEditor(SIZE)
            .put16(0, VERSION)
            .put16(2, PLATFORM)
            .put32(CONTENT_BUILD, GAME_BUILD)
            .put32(CONTENT_REVISION, 2)
            .toData(Tag.NONE));
  }

  public int version() {
    return bytes.u16(0);
  }

  public int packageId() {
    return bytes.u16(PACKAGE_ID);
  }

  public long groupId() {
    return bytes.i64(GROUP_ID);
  }

  public long contentBuild() {
    return u32(CONTENT_BUILD);
  }

  /** 0 for the tables of 2017, 1 for those with a metadata region. */
  public int layout() {
    return bytes.u8(CONTENT_BUILD + 2);
  }

  public int patch() {
    return bytes.u16(PATCH);
  }

  public boolean isStartup() {
    return bytes.u8(0x16C) != 0;
  }

  /** The SHA-1 of the metadata region, by which merge data names its package. */
  public byte[] metadataDigest() {
    return bytes.bytes(METADATA_REGION + 8, 20);
  }

  public long u32(int field) {
    return Integer.toUnsignedLong(bytes.i32(field));
  }
}
