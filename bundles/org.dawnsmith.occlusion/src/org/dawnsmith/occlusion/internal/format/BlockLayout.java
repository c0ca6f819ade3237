package org.dawnsmith.occlusion.internal.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/** Lays out a header and the aligned blocks that it points to, in the order they are added. */
final class BlockLayout {
  private static final int ALIGNMENT = 16;

  private final List<ByteBuffer> blocks = new ArrayList<>();
  private int size;
  private final ByteBuffer header;

  BlockLayout(int headerLength) {
    header = add(headerLength);
  }

  /** The value, which must fit in that many bits. */
  static int fit(int value, int bits, String what) {
    if (value >>> bits != 0) {
      throw new Refusal(what + " would be " + value + ", which does not fit in " + bits + " bits");
    }
    return value;
  }

  static void put(ByteBuffer out, Vec3 point) {
    out.putFloat(point.x()).putFloat(point.y()).putFloat(point.z());
  }

  static void put(ByteBuffer out, Box box) {
    put(out, box.min());
    put(out, box.max());
  }

  ByteBuffer header() {
    return header;
  }

  /** The length so far, which is where the next block goes. */
  int size() {
    return size;
  }

  /** Room for a block that no header field points to. */
  ByteBuffer add(int length) {
    ByteBuffer block =
        ByteBuffer.allocate(length + ALIGNMENT - 1 & -ALIGNMENT).order(ByteOrder.LITTLE_ENDIAN);
    blocks.add(block);
    size += block.capacity();
    return block;
  }

  /** Room for the block of a header field, which stays null if the block is empty. */
  ByteBuffer add(int field, int length) {
    header.putInt(field, length == 0 ? 0 : size);
    return add(length);
  }

  void add(int field, int[] words) {
    add(field, words.length * Integer.BYTES).asIntBuffer().put(words);
  }

  void add(int field, float[] values) {
    add(field, values.length * Float.BYTES).asFloatBuffer().put(values);
  }

  <T> void add(int field, List<T> rows, int rowSize, BiConsumer<T, ByteBuffer> writer) {
    ByteBuffer block = add(field, rows.size() * rowSize);
    rows.forEach(row -> writer.accept(row, block));
  }

  byte[] toArray() {
    ByteBuffer all = ByteBuffer.allocate(size);
    blocks.forEach(block -> all.put(block.array()));
    return all.array();
  }
}
