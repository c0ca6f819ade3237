package org.dawnsmith.packages.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BoundedCacheTest {
  private final BoundedCache<String, Integer> cache = new BoundedCache<>(2500, size -> size);
  private final List<String> loads = new ArrayList<>();

  @Test
  void theLeastRecentlyUsedValueGoesFirst() {
    Stream.of("a", "b", "a", "c", "a", "b").forEach(key -> get(key, 1000));

    assertEquals(List.of("a", "b", "c", "b"), loads);
  }

  @Test
  void aValueOverTheLimitIsNotKeptAndEvictsNothing() {
    Stream.of("a", "huge", "huge", "a").forEach(key -> get(key, key.equals("a") ? 1 : 9000));

    assertEquals(List.of("a", "huge", "huge"), loads);
  }

  private void get(String key, int size) {
    assertEquals(
        size,
        cache.get(
            key,
            () -> {
              loads.add(key);
              return size;
            }));
  }
}
