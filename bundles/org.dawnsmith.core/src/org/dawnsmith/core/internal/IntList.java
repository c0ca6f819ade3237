package org.dawnsmith.core.internal;

import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A read-only list of elements that are made on demand from numbers, so that millions cost little.
 */
public final class IntList<T> extends AbstractList<T> implements RandomAccess {
  private final int[] numbers;
  private final IntFunction<T> element;

  public IntList(int[] numbers, IntFunction<T> element) {
    this.numbers = numbers;
    this.element = element;
  }

  @Override
  @NonNullByDefault({})
  public T get(int index) {
    return element.apply(numbers[index]);
  }

  @Override
  public int size() {
    return numbers.length;
  }
}
