package org.dawnsmith.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PersistentMapTest {
  @Property(seed = "1", tries = 60)
  void behavesAsATreeMapAndListsItsDifferences(@ForAll long seed) {
    var random = new Random(seed);
    var plain = new TreeMap<Integer, Integer>();
    PersistentMap<Integer, Integer> map = PersistentMap.empty();
    for (int round = 0; round < 30; round++) {
      var plainBefore = new TreeMap<>(plain);
      PersistentMap<Integer, Integer> before = map;
      for (int step = random.nextInt(40); step > 0; step--) {
        int key = random.nextInt(200);
        if (random.nextInt(3) == 0) {
          plain.remove(key);
          map = map.without(key);
        } else {
          plain.put(key, random.nextInt(3));
          map = map.with(key, plain.get(key));
        }
      }
      int from = random.nextInt(200);
      int to = from + random.nextInt(100);

      assertSameContent(plain, map);
      assertSameContent(plainBefore, before);
      assertSameContent(plain.subMap(from, to), map.subMap(from, to));
      assertSameContent(plain.headMap(from), map.headMap(from));
      assertSameContent(plain.tailMap(from), map.tailMap(from));
      assertEquals(plain.headMap(from).size(), map.rank(from));
      assertEquals(differences(plainBefore, plain), before.differencesTo(map));
      assertEquals(
          differences(plainBefore, plain), PersistentMap.copyOf(plainBefore).differencesTo(map));
      assertEquals(plainBefore.equals(plain), before.equals(map));
    }
  }

  @Test
  void aChangeAndItsDifferenceCompareFewKeysAmong50000() {
    var comparisons = new AtomicInteger();
    PersistentMap<Counted, String> map = PersistentMap.empty();
    for (int i = 0; i < 50_000; i++) {
      map = map.with(new Counted(2 * i, comparisons), "old");
    }
    for (int number = 0; number < 100_000; number += 997) {
      var key = new Counted(number, comparisons);
      comparisons.set(0);

      assertEquals(1, map.differencesTo(map.with(key, "new")).size());
      assertEquals(1 - number % 2, map.differencesTo(map.without(key)).size());
      assertTrue(comparisons.get() < 250, comparisons + " comparisons");
    }
  }

  private record Counted(int number, AtomicInteger comparisons) implements Comparable<Counted> {
    @Override
    public int compareTo(Counted other) {
      comparisons.incrementAndGet();
      return Integer.compare(number, other.number);
    }
  }

  private static void assertSameContent(
      SortedMap<Integer, Integer> expected, SortedMap<Integer, Integer> map) {
    assertEquals(List.copyOf(expected.entrySet()), map.entrySet().stream().toList());
    assertEquals(List.copyOf(expected.keySet()), List.copyOf(map.keySet()));
    assertEquals(expected, map);
    assertEquals(expected.hashCode(), map.hashCode());
    assertEquals(expected.firstEntry(), map.firstEntry());
    assertEquals(expected.lastEntry(), map.lastEntry());
  }

  private static List<Difference<Integer, Integer>> differences(
      Map<Integer, Integer> before, Map<Integer, Integer> after) {
    return IntStream.range(0, 200)
        .filter(key -> !Objects.equals(before.get(key), after.get(key)))
        .mapToObj(key -> new Difference<>(key, before.get(key), after.get(key)))
        .toList();
  }
}
