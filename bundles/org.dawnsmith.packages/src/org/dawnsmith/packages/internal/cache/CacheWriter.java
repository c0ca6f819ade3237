package org.dawnsmith.packages.internal.cache;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/** Puts values end to end, for the key or the content of a cached result. */
public final class CacheWriter {
  private ByteBuffer buffer = ByteBuffer.allocate(256);

  public CacheWriter put(int number) {
    room(Integer.BYTES).putInt(number);
    return this;
  }

  public CacheWriter putLong(long number) {
    room(Long.BYTES).putLong(number);
    return this;
  }

  public CacheWriter put(boolean flag) {
    return put(flag ? 1 : 0);
  }

  public CacheWriter put(Tag tag) {
    return put(tag.value());
  }

  public CacheWriter put(byte[] bytes) {
    put(bytes.length).room(bytes.length).put(bytes);
    return this;
  }

  /** By its chars, as UTF-8 would give two halves of different surrogate pairs the same bytes. */
  public CacheWriter put(String text) {
    ByteBuffer into = put(text.length()).room(Character.BYTES * text.length());
    into.asCharBuffer().put(text.toCharArray());
    into.position(into.position() + Character.BYTES * text.length());
    return this;
  }

  public CacheWriter put(Entry entry) {
    return put(entry.tag())
        .put(entry.reference())
        .put(entry.typeInfo())
        .putLong(entry.size())
        .put(entry.origin().ordinal());
  }

  public CacheWriter put(Problem problem) {
    put(problem.isError()).put(problem.message()).put(problem.line());
    return putOrNull(problem.key())
        .putOrNull(problem.file() instanceof Path file ? file.toString() : null);
  }

  public CacheWriter putOrNull(@Nullable String text) {
    return text == null ? put(false) : put(true).put(text);
  }

  public CacheWriter putFloat(float number) {
    return put(Float.floatToRawIntBits(number));
  }

  public CacheWriter put(Vec3 vector) {
    return putFloat(vector.x()).putFloat(vector.y()).putFloat(vector.z());
  }

  public CacheWriter put(Quat turn) {
    return putFloat(turn.x()).putFloat(turn.y()).putFloat(turn.z()).putFloat(turn.w());
  }

  public CacheWriter put(Pose pose) {
    return put(pose.position()).put(pose.rotation()).putFloat(pose.scale());
  }

  /**
   * @param writer puts one item into this writer
   */
  public <T> CacheWriter putAll(Collection<T> items, Consumer<T> writer) {
    put(items.size());
    items.forEach(writer);
    return this;
  }

  public <T> CacheWriter putOptional(Optional<T> item, Consumer<T> writer) {
    put(item.isPresent());
    item.ifPresent(writer);
    return this;
  }

  /** The SHA-256 of all that was put. */
  public String digest() {
    return Sha256.of(buffer.array(), 0, buffer.position());
  }

  byte[] toArray() {
    return Arrays.copyOf(buffer.array(), buffer.position());
  }

  private ByteBuffer room(int size) {
    if (buffer.remaining() < size) {
      buffer = ByteBuffer.allocate(buffer.position() * 2 + size + 256).put(buffer.flip());
    }
    return buffer;
  }
}
