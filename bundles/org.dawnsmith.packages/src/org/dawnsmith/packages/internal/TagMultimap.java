package org.dawnsmith.packages.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dawnsmith.packages.Tag;

/** Tags by tag, as one sorted array of pairs that goes to disk as it is. */
public final class TagMultimap {
  private final long[] pairs;

  /** Takes over an ascending array of {@link #pair} values. */
  public TagMultimap(long[] pairs) {
    this.pairs = pairs;
  }

  public static long pair(Tag key, Tag value) {
    return (long) key.value() << 32 | Integer.toUnsignedLong(value.value());
  }

  public List<Tag> get(Tag key) {
    int found = Arrays.binarySearch(pairs, pair(key, new Tag(0)));
    var values = new ArrayList<Tag>();
    for (int i = found < 0 ? -found - 1 : found;
        i < pairs.length && (int) (pairs[i] >> 32) == key.value();
        i++) {
      values.add(new Tag((int) pairs[i]));
    }
    return List.copyOf(values);
  }

  long[] pairs() {
    return pairs;
  }
}
