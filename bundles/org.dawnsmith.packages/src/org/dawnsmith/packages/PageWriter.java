package org.dawnsmith.packages;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Writes into {@link Pages}, copying each page when it is first written. */
final class PageWriter {
  private final Map<Integer, byte[]> written = new HashMap<>();
  private Pages pages;

  PageWriter(Pages pages) {
    this.pages = pages;
  }

  int length() {
    return pages.length();
  }

  void put(int offset, byte[] bytes) {
    Objects.checkFromIndexSize(offset, bytes.length, length());
    for (int done = 0; done < bytes.length; ) {
      int within = offset + done & Pages.SIZE - 1;
      int count = Math.min(Pages.SIZE - within, bytes.length - done);
      System.arraycopy(bytes, done, page(offset + done >>> Pages.BITS), within, count);
      done += count;
    }
  }

  /** Writes the low bytes of a number, little-endian. */
  void put(int offset, long value, int size) {
    Objects.checkFromIndexSize(offset, size, length());
    byte[] page = page(offset >>> Pages.BITS);
    for (int i = 0; i < size; i++) {
      int within = offset + i & Pages.SIZE - 1;
      if (within == 0 && i > 0) {
        page = page(offset + i >>> Pages.BITS);
      }
      page[within] = (byte) (value >>> i * Byte.SIZE);
    }
  }

  /** The bytes so far, which later writes leave alone. */
  Pages snapshot() {
    written.forEach((number, page) -> pages = pages.with(number, page));
    written.clear();
    return pages;
  }

  private byte[] page(int number) {
    byte[] page = written.get(number);
    if (page == null) {
      int start = number << Pages.BITS;
      page = pages.copy(start, Math.min(Pages.SIZE, length() - start));
      written.put(number, page);
    }
    return page;
  }
}
