package org.dawnsmith.packages.internal.cache;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Tag;

/** Takes out what a {@link CacheWriter} has put, in the same order. */
public final class CacheReader {
  private final ByteBuffer buffer;

  CacheReader(byte[] bytes) {
    buffer = ByteBuffer.wrap(bytes);
  }

  public int number() {
    return buffer.getInt();
  }

  public long longNumber() {
    return buffer.getLong();
  }

  public boolean flag() {
    return number() != 0;
  }

  public Tag tag() {
    return new Tag(number());
  }

  public byte[] bytes() {
    var bytes = new byte[number()];
    buffer.get(bytes);
    return bytes;
  }

  public String text() {
    var chars = new char[number()];
    buffer.asCharBuffer().get(chars);
    buffer.position(buffer.position() + Character.BYTES * chars.length);
    return new String(chars);
  }

  public Problem problem() {
    Problem.Severity severity = flag() ? Problem.Severity.ERROR : Problem.Severity.WARNING;
    String message = text();
    int line = number();
    return new Problem(
        severity, message, flag() ? text() : null, flag() ? Path.of(text()) : null, line);
  }

  /**
   * @param reader takes one item from this reader
   */
  public <T> List<T> all(Supplier<T> reader) {
    var items = new ArrayList<T>();
    for (int left = number(); left > 0; left--) {
      items.add(reader.get());
    }
    return items;
  }

  public <T> Optional<T> optional(Supplier<T> reader) {
    return flag() ? Optional.of(reader.get()) : Optional.empty();
  }
}
