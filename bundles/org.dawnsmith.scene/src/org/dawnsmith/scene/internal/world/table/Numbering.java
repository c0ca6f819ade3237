package org.dawnsmith.scene.internal.world.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers distinct values from 0, so that columns can hold numbers in their place. */
public final class Numbering<T> {
  private final List<T> values = new ArrayList<>();
  private final Map<T, Integer> numbers = new HashMap<>();

  private int last = -1;

  public int numberOf(T value) {
    // Readers give long runs of one instance.
    if (last < 0 || values.get(last) != value) {
      last = lookUp(value);
    }
    return last;
  }

  /** The number here of each of another's values. */
  int[] numbersOf(Numbering<T> other) {
    return other.values.stream().mapToInt(this::numberOf).toArray();
  }

  public Numbering<T> copy() {
    var copy = new Numbering<T>();
    copy.values.addAll(values);
    copy.numbers.putAll(numbers);
    return copy;
  }

  public T get(int number) {
    return values.get(number);
  }

  public int size() {
    return values.size();
  }

  private int lookUp(T value) {
    return numbers.computeIfAbsent(
        value,
        added -> {
          values.add(added);
          return values.size() - 1;
        });
  }
}
