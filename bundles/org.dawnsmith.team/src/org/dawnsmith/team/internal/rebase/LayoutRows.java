package org.dawnsmith.team.internal.rebase;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** The rows of one layout in one tag, indexed by what can identify them. */
final class LayoutRows {
  final List<Row> rows;

  private final Catalog tags;
  private final InstalledLayout layout;
  private final Map<Integer, Integer> byOffset = new HashMap<>();
  private final Map<Trait, List<Object>> traits = new EnumMap<>(Trait.class);
  private final Map<Trait, Map<Object, List<Integer>>> indexes = new EnumMap<>(Trait.class);

  /** What two versions of a row can have in common, from the most telling. */
  enum Trait {
    IDENTITY,
    BYTES,
    /** A row with a relative pointer has other bytes once it has shifted. */
    VALUES
  }

  LayoutRows(Catalog tags, InstalledLayout layout, Tag source) {
    this.tags = tags;
    this.layout = layout;
    rows = tags.find(source).isPresent() ? layout.rows(tags, source) : List.of();
    IntStream.range(0, rows.size()).forEach(index -> byOffset.put(rows.get(index).offset(), index));
  }

  /** The index of the row that starts there, or -1. */
  int indexAt(int offset) {
    return byOffset.getOrDefault(offset, -1);
  }

  Object trait(Trait trait, int index) {
    return all(trait).get(index);
  }

  /** The indices of the rows with that value of a trait. */
  List<Integer> with(Trait trait, Object value) {
    return indexes
        .computeIfAbsent(
            trait,
            key ->
                IntStream.range(0, rows.size())
                    .boxed()
                    .collect(Collectors.groupingBy(all(trait)::get)))
        .getOrDefault(value, List.of());
  }

  private List<Object> all(Trait trait) {
    return traits.computeIfAbsent(
        trait, key -> rows.stream().map(row -> read(trait, row)).toList());
  }

  private Object read(Trait trait, Row row) {
    return switch (trait) {
      case IDENTITY -> row.identity();
      case BYTES -> tags.read(row.source()).sha256(row.offset(), row.length());
      case VALUES -> layout.read(tags, row);
    };
  }
}
