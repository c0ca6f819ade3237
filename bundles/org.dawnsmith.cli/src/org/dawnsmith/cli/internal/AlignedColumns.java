package org.dawnsmith.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Text in aligned columns. */
public final class AlignedColumns {
  private static final int GAP = 2;

  private final List<List<String>> rows = new ArrayList<>();

  public AlignedColumns add(Object... cells) {
    rows.add(Stream.of(cells).map(Object::toString).toList());
    return this;
  }

  public List<String> lines() {
    var widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int column = 0; column < row.size(); column++) {
        widths[column] = Math.max(widths[column], row.get(column).length());
      }
    }
    return rows.stream().map(row -> line(row, widths)).toList();
  }

  private static String line(List<String> row, int[] widths) {
    var line = new StringBuilder();
    for (int column = 0; column < row.size(); column++) {
      String cell = row.get(column);
      line.append(cell).repeat(' ', widths[column] - cell.length() + GAP);
    }
    return line.toString().stripTrailing();
  }
}
