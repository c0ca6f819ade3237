package org.dawnsmith.interchange.internal.csv;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

  private static final Pattern DECORATION = Pattern.compile("[(\\[]M[)\\]]|[\\s\\p{Z}\\p{Cf}_*:-]");
  private static final Map<String, Column> BY_PLAIN_TITLE =
      Stream.of(values())
          .collect(Collectors.toMap(column -> column.name().replace("_", ""), column -> column));

  /** Any letter case, spaces, a mark for "required" and the unit of length are fine. */
  static Optional<Column> titled(String title) {
    String upper = title.toUpperCase(Locale.ROOT).replace('\u0130', 'I');
    return Optional.ofNullable(BY_PLAIN_TITLE.get(DECORATION.matcher(upper).replaceAll("")));
  }

  /** Whether such a cell says which object its row is about. */
  boolean namesObject() {
    return this == KEY || this == COPY_OF || this == MODEL;
  }

  String title() {
    return name().toLowerCase(Locale.ROOT);
  }
}
