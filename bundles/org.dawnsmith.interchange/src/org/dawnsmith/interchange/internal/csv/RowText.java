package org.dawnsmith.interchange.internal.csv;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.dawnsmith.model.RowKey;

/** Some rows of an export, as the bytes of the file. */
final class RowText {
  private static final int USUAL_ROW = 220;

  /** The most that a row's numbers, stamp and delimiters take. */
  private static final int FIXED_PART = Column.NUMBERS.size() * (FloatText.LONGEST + 1) + 64;

  private byte[] bytes;
  private int size;

  RowText(int rows) {
    bytes = new byte[rows * USUAL_ROW];
  }

  /**
   * @param name as its cell is written
   */
  void add(RowKey key, String name, RowCells cells, String digest) {
    byte[] spelt = key.toString().getBytes(StandardCharsets.UTF_8);
    reserve(spelt.length + 3 * (name.length() + digest.length()) + FIXED_PART);
    put(spelt);
    bytes[size++] = ',';
    put(name);
    for (int index = 0; index < RowCells.COUNT; index++) {
      bytes[size++] = ',';
      if (Float.isFinite(cells.get(index))) {
        size = FloatText.put(cells.get(index), bytes, size);
      }
    }
    bytes[size++] = ',';
    put(cells.stamp(spelt));
    put(digest);
    bytes[size++] = '\n';
  }

  void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
  }

  private void reserve(int count) {
    if (bytes.length - size < count) {
      bytes = Arrays.copyOf(bytes, 2 * size + count);
    }
  }

  private void put(String text) {
    if (!text.isEmpty()) {
      put(text.getBytes(StandardCharsets.UTF_8));
    }
  }

  private void put(byte[] more) {
    System.arraycopy(more, 0, bytes, size, more.length);
    size += more.length;
  }
}
