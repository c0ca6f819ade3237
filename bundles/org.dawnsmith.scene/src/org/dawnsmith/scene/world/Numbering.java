package org.dawnsmith.scene.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct values from 0, so that columns can hold numbers in their place. */
final class Numbering<T> {
  private final List<T> values = new ArrayList<>();
  private final Map<T, Integer> numbers = new HashMap<>();

  int numberOf(T value) {
    return numbers.computeIfAbsent(
        value,
        added -> {
          values.add(added);
          return values.size() - 1;
        });
  }

  T get(int number) {
    return values.get(number);
  }

  int size() {
    return values.size();
  }
}
