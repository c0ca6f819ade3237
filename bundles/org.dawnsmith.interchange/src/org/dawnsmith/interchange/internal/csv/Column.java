package org.dawnsmith.interchange.internal.csv;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The columns of a sheet. */
enum Column {
  KEY,
  NAME,
  X,
  Y,
  Z,
  QX,
  QY,
  QZ,
  QW,
  SCALE,
  /** The {@link RowCells#stamp stamp} of the row as it was exported. */
  EXPORTED,
  COPY_OF,
  MODEL,
  CONTAINER,
  REMOVED,
  COLLISION;

  /** Those of an export, in its order. */
  static final List<Column> OF_EXPORT = List.copyOf(EnumSet.range(KEY, EXPORTED));

  static final List<Column> NUMBERS = List.of(X, Y, Z, QX, QY, QZ, QW, SCALE);

  /** Any letter case, spaces, a mark for "required" and the unit of length are fine. */
  static Optional<Column> titled(String title) {
    String plain =
        title
            .toUpperCase(Locale.ROOT)
            .replace('\u0130', 'I')
            .replaceAll("[(\\[]M[)\\]]|[\\s\\p{Z}\\p{Cf}_*:-]", "");
    return Stream.of(values())
        .filter(column -> column.name().replace("_", "").equals(plain))
        .findFirst();
  }

  /** Whether such a cell says which object its row is about. */
  boolean namesObject() {
    return this == KEY || this == COPY_OF || this == MODEL;
  }

  String title() {
    return name().toLowerCase(Locale.ROOT);
  }
}
