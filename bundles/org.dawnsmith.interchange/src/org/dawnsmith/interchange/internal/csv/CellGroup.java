package org.dawnsmith.interchange.internal.csv;

import java.util.List;
import java.util.Locale;

/** The cells of a row that change as one. */
enum CellGroup {
  NAME(Column.NAME),
  X(Column.X),
  Y(Column.Y),
  Z(Column.Z),
  ROTATION(Column.QX, Column.QY, Column.QZ, Column.QW),
  SCALE(Column.SCALE);

  private final List<Column> columns;

  CellGroup(Column... columns) {
    this.columns = List.of(columns);
  }

  List<Column> columns() {
    return columns;
  }

  String title() {
    return name().toLowerCase(Locale.ROOT);
  }
}
