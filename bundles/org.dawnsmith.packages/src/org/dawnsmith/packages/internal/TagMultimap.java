package org.dawnsmith.packages.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.Tag;

/** Tags by tag, as one sorted array of pairs that goes to disk as it is. */
public final class TagMultimap {
  private final SortedLongs pairs;

  /** Takes over what {@link SortedLongs#encode} made of {@link #pair} values. */
  public TagMultimap(ByteBuffer pairs) {
    this.pairs = new SortedLongs(pairs.asLongBuffer());
  }

  public static long pair(Tag key, Tag value) {
    return (long) key.value() << 32 | Integer.toUnsignedLong(value.value());
  }

  public List<Tag> get(Tag key) {
    var values = new ArrayList<Tag>();
    for (int i = pairs.firstFrom(pair(key, new Tag(0)));
        i < pairs.size() && (int) (pairs.get(i) >> 32) == key.value();
        i++) {
      values.add(new Tag((int) pairs.get(i)));
    }
    return List.copyOf(values);
  }
}
