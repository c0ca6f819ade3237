package org.dawnsmith.layouts.internal;

import java.util.AbstractMap;
import java.util.Arrays;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Rows;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The values of an array's rows by their offsets, which would crowd a few buckets of a hash map.
 */
@NonNullByDefault({})
public final class ArrayValues extends AbstractMap<Integer, Values> {
  private final Rows rows;
  private final Values[] values;

  /**
   * @param read is given the index of each row
   */
  public ArrayValues(Rows rows, IntFunction<Values> read) {
    this.rows = rows;
    values = new Values[rows.count()];
    Arrays.setAll(values, read);
  }

  @Override
  public Values get(Object key) {
    int index = key instanceof Integer offset ? rows.indexAt(offset) : -1;
    return index < 0 ? null : values[index];
  }

  @Override
  public Set<Map.Entry<Integer, Values>> entrySet() {
    return IntStream.range(0, values.length)
        .mapToObj(index -> Map.entry(rows.offset(index), values[index]))
        .collect(Collectors.toUnmodifiableSet());
  }
}
