package org.dawnsmith.packages.internal;

import java.util.LinkedHashMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Keeps the most recently used values up to a total size. Loading happens outside its lock. */
public final class BoundedCache<K, V> {
  /** Charged for each value, so that empty ones cannot pile up. */
  private static final int OVERHEAD = 128;

  private final long limit;
  private final ToLongFunction<V> size;
  private final LinkedHashMap<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
  private long used;

  public BoundedCache(long limit, ToLongFunction<V> size) {
    this.limit = limit;
    this.size = size;
  }

  public V get(K key, Supplier<V> load) {
    synchronized (this) {
      if (values.containsKey(key)) {
        return values.get(key);
      }
    }
    V loaded = load.get();
    return cost(loaded) > limit ? loaded : keep(key, loaded);
  }

  private synchronized V keep(K key, V value) {
    if (values.containsKey(key)) {
      return values.get(key);
    }
    values.put(key, value);
    used += cost(value);
    while (used > limit) {
      used -= cost(values.pollFirstEntry().getValue());
    }
    return value;
  }

  private long cost(V value) {
    return size.applyAsLong(value) + OVERHEAD;
  }
}
