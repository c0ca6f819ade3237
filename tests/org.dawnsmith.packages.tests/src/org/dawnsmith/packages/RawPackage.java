package org.dawnsmith.packages;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import org.dawnsmith.fixtures.Folders;

/** Reads a plain package file by fixed offsets, with none of the product's code. */
record RawPackage(ByteBuffer bytes) {
  static final int BLOCK = 0x40000;
  static final int MARKER = 0x80809FBD;

  static RawPackage of(Path file) {
    return new RawPackage(ByteBuffer.wrap(Folders.bytes(file)).order(ByteOrder.LITTLE_ENDIAN));
  }

  int i32(int at) {
    return bytes.getInt(at);
  }

  int u16(int at) {
    return bytes.getChar(at);
  }

  long i64(int at) {
    return bytes.getLong(at);
  }

  byte[] range(int at, int length) {
    return Arrays.copyOfRange(bytes.array(), at, at + length);
  }

  int metadata() {
    return i32(0x110);
  }

  byte[] misc() {
    return range(i32(0xF0), i32(0xF4));
  }

  int entryAt(int index) {
    return metadata() + 0x60 + 16 * index;
  }

  int blockAt(int index) {
    return entryAt(i32(metadata() + 0x50)) + 0x20 + 48 * index;
  }

  int blockCount() {
    return i32(0xD0);
  }

  /** Where the rows of an array field start, once its header has been checked. */
  int rows(int field, int rowClass, int count, int capacity) {
    int header = (int) (field + 8 + i64(field + 8));
    assertEquals(count, i64(field));
    assertEquals(MARKER, i32(header - 4));
    assertEquals(capacity, i64(header));
    assertEquals(Integer.toUnsignedLong(rowClass), i64(header + 8));
    return header + 16;
  }

  /** An entry's bytes, given the files of the package by patch number. */
  byte[] entry(int index, List<RawPackage> generations) {
    long word = i64(entryAt(index) + 8);
    byte[] entry = new byte[(int) (word >>> 28)];
    int start = (int) (word >> 14 & 0x3FFF) << 4;
    for (int done = 0; done < entry.length; ) {
      int record = blockAt((int) (word & 0x3FFF) + (start + done) / BLOCK);
      int inBlock = (start + done) % BLOCK;
      int length = Math.min(entry.length - done, BLOCK - inBlock);
      generations.get(u16(record + 8)).bytes.get(i32(record) + inBlock, entry, done, length);
      done += length;
    }
    return entry;
  }

  /** Checks what holds for every written file, whose own blocks start at that index. */
  void assertLayout(int patch, int firstOwnBlock) {
    assertEquals(List.of(38, 2, patch), List.of(u16(0), u16(2), u16(0x20)));
    assertEquals(List.of(0x800, 0x1000), List.of(i32(0xB0), i32(0xF0)));
    assertArrayEquals(new byte[0xE80], range(0x180, 0xE80));
    assertEquals(Math.max(0x1800, sector(0x1000 + i32(0xF4))), metadata());
    assertArrayEquals(sha1(misc()), range(0xF8, 20));
    assertArrayEquals(sha1(range(metadata(), i32(0x114))), range(0x118, 20));
    assertEquals(i32(0x114), i64(metadata()));
    assertEquals(1, i64(metadata() + 8));
    int at = sector(metadata() + i32(0x114));
    for (int index = firstOwnBlock; index < blockCount(); index++, at += BLOCK) {
      int record = blockAt(index);
      assertEquals(
          List.of(at, BLOCK, patch, 0),
          List.of(i32(record), i32(record + 4), u16(record + 8), u16(record + 10)));
      assertArrayEquals(sha1(range(at, BLOCK)), range(record + 12, 20));
      assertArrayEquals(new byte[16], range(record + 32, 16));
    }
    assertEquals(
        List.of(at, at + 0x800, at + 0x800), List.of(i32(0x160), i32(0x164), bytes.limit()));
    assertEquals(0xDEADBEEF, i32(at));
    assertArrayEquals(new byte[0x7FC], range(at + 4, 0x7FC));
  }

  private static int sector(int offset) {
    return offset + 0x7FF & ~0x7FF;
  }

  private static byte[] sha1(byte[] bytes) {
    return assertDoesNotThrow(() -> MessageDigest.getInstance("SHA-1")).digest(bytes);
  }
}
