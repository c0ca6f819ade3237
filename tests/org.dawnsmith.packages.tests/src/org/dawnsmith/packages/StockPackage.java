package org.dawnsmith.packages;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.dawnsmith.fixtures.Folders;

/**
 * Writes the kinds of package that the game has and the product never writes: either layout, short,
 * encoded and inherited blocks, and spare slots. It uses none of the product's code.
 */
final class StockPackage {
  static final int CLASS = 0x80801234;

  private static final int MISC = 0x200;

  private final int id;
  private final int patch;
  private final List<byte[]> entries = new ArrayList<>();
  private final List<Block> blocks = new ArrayList<>();
  private final List<Name> names = new ArrayList<>();
  private final List<byte[]> keys = new ArrayList<>();
  private int build = 86657;
  private long group = 7;
  private int spareSlots;

  private record Block(byte[] stored, int patch, int flags, byte[] tag) {}

  private record Name(Tag tag, int reference, String text) {}

  StockPackage(int id, int patch) {
    this.id = id;
    this.patch = patch;
  }

  /** A package whose only entry is the start of its only block. */
  static StockPackage holding(int id, byte[] stored, int flags, byte[] gcmTag, int size) {
    var only = new StockPackage(id, 0).entry(CLASS, 0, 0, size);
    only.blocks.add(new Block(stored, 0, flags, gcmTag));
    return only;
  }

  static byte[] noise(long seed, int length) {
    byte[] bytes = new byte[length];
    new SplittableRandom(seed).nextBytes(bytes);
    return bytes;
  }

  static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Builds below 65536 have layout 0. */
  StockPackage build(int contentBuild) {
    build = contentBuild;
    return this;
  }

  StockPackage group(long groupId) {
    group = groupId;
    return this;
  }

  StockPackage spareSlots(int count) {
    spareSlots = count;
    return this;
  }

  StockPackage entry(int reference, int block, int offset, long size) {
    entries.add(
        buffer(16)
            .putInt(reference)
            .putInt(0x1000)
            .putLong(block + ((long) offset << 10) + (size << 28))
            .array());
    return this;
  }

  /** Adds an entry with a plain block of its own. */
  StockPackage entry(int reference, byte[] bytes) {
    return entry(reference, blocks.size(), 0, bytes.length).block(bytes);
  }

  StockPackage block(byte[] bytes) {
    blocks.add(new Block(bytes, patch, 0, new byte[16]));
    return this;
  }

  /** Starts the block table with that of an earlier generation. */
  StockPackage inherit(StockPackage earlier) {
    blocks.addAll(earlier.blocks);
    return this;
  }

  StockPackage name(Tag tag, int reference, String text) {
    names.add(new Name(tag, reference, text));
    return this;
  }

  StockPackage key(long key, Tag tag, int reference) {
    keys.add(buffer(16).putLong(key).putInt(tag.value()).putInt(reference).array());
    return this;
  }

  Path writeTo(Path game) {
    return writeTo(game, String.format(Locale.ROOT, "w64_stock_%04x_%d.pkg", id, patch));
  }

  /** Blocks lie from 0x1000 in table order, whichever file holds them; the tables follow. */
  Path writeTo(Path game, String fileName) {
    int metadata = 0x1000 + blocks.stream().mapToInt(block -> block.stored.length).sum();
    int blockTable = metadata + 0x80 + 16 * (entries.size() + spareSlots);
    ByteBuffer file = buffer(blockTable + 48 * (blocks.size() + spareSlots));
    file.putShort(0, (short) 38).putShort(2, (short) 2).putShort(4, (short) id).putLong(8, group);
    file.putInt(0x18, build).putShort(0x20, (short) patch).putInt(0x164, file.limit());
    file.putInt(0xB4, entries.size()).putInt(0xD0, blocks.size()).putInt(0xF0, MISC);
    if (build < 0x10000) {
      file.putInt(0xB8, metadata + 0x60).putInt(0xD4, blockTable);
    } else {
      file.putInt(0xF4, 0x1000 - MISC)
          .putInt(0x110, metadata)
          .putInt(0x114, file.limit() - metadata);
      file.putLong(metadata, file.limit() - metadata).putLong(metadata + 8, 1).putLong(MISC + 8, 3);
      array(file, metadata + 0x10, metadata + 0x60, 0x80809EF3, entries.size());
      array(file, metadata + 0x20, blockTable, 0x80809EEE, blocks.size());
    }
    file.position(metadata + 0x60);
    entries.forEach(file::put);
    writeBlocks(file.position(blockTable));
    writeMisc(file);
    return Folders.write(game.resolve("packages").resolve(fileName), file.array());
  }

  private void writeBlocks(ByteBuffer file) {
    int at = 0x1000;
    for (Block block : blocks) {
      file.putInt(at)
          .putInt(block.stored.length)
          .putShort((short) block.patch)
          .putShort((short) block.flags)
          .put(new byte[20])
          .put(block.tag);
      if (block.patch == patch) {
        file.put(at, block.stored);
      }
      at += block.stored.length;
    }
  }

  private void writeMisc(ByteBuffer file) {
    boolean old = build < 0x10000;
    array(file, MISC + (old ? 0x08 : 0x10), MISC + 0x80, 0x80809EEC, names.size());
    file.position(MISC + 0x80);
    int text = MISC + 0x800;
    for (Name name : names) {
      byte[] bytes = name.text.getBytes(StandardCharsets.UTF_8);
      file.putInt(name.tag.value())
          .putInt(name.reference)
          .putLong(text - file.position())
          .put(text, bytes);
      text += bytes.length + 1;
    }
    array(file, MISC + (old ? 0x28 : 0x30), MISC + 0x400, 0x80809D02, keys.size());
    file.position(MISC + 0x400);
    keys.forEach(file::put);
  }

  private void array(ByteBuffer file, int field, int rows, int rowClass, int count) {
    if (count > 0) {
      file.putLong(field, count).putLong(field + 8, rows - 16 - field - 8);
      file.putInt(rows - 20, RawPackage.MARKER)
          .putLong(rows - 16, count + spareSlots)
          .putInt(rows - 8, rowClass);
    }
  }
}
