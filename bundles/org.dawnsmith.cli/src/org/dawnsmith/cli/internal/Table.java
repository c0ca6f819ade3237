package org.dawnsmith.cli.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Text in aligned columns. */
public final class Table {
  private final List<List<String>> rows = new ArrayList<>();

  public Table add(Object... cells) {
    rows.add(Stream.of(cells).map(Object::toString).toList());
    return this;
  }

  public List<String> lines() {
    var widths = new HashMap<Integer, Integer>();
    for (List<String> row : rows) {
      IntStream.range(0, row.size())
          .forEach(column -> widths.merge(column, row.get(column).length(), Math::max));
    }
    return rows.stream()
        .map(
            row ->
                IntStream.range(0, row.size())
                    .mapToObj(
                        column ->
                            row.get(column)
                                + " ".repeat(widths.get(column) - row.get(column).length()))
                    .collect(Collectors.joining("  "))
                    .stripTrailing())
        .toList();
  }
}
