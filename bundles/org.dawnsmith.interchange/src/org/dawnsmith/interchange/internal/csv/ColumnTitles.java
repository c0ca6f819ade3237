package org.dawnsmith.interchange.internal.csv;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.internal.Texts;

/**
 * The row of column titles, which also tells the delimiter.
 *
 * @param row its number in a spreadsheet, from 1
 */
record ColumnTitles(int row, char delimiter, List<String> titles) {
  private static final int LAST_ROW = 200;

  /** The first line that names a column of objects and another; those above it are a title. */
  static ColumnTitles find(Path file, BufferedReader lines) throws IOException {
    for (int row = 1; row <= LAST_ROW && lines.readLine() instanceof String line; row++) {
      for (char delimiter : ",;\t|".toCharArray()) {
        List<String> titles = cells(line, delimiter);
        Set<Column> known =
            titles.stream()
                .flatMap(title -> Column.titled(title).stream())
                .collect(Collectors.toSet());
        if (known.stream().anyMatch(Column::namesObject) && known.size() > 1) {
          return new ColumnTitles(row, delimiter, titles);
        }
      }
    }
    throw Refusal.in(
        file,
        "no row has the column titles; one must name key, copy_of or model, and some of name, x, y, z, qx, qy, qz, qw, scale and removed");
  }

  static CSVFormat format(char delimiter) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(delimiter)
        .setIgnoreSurroundingSpaces(delimiter != '\t')
        .get();
  }

  private static List<String> cells(String line, char delimiter) {
    try (CSVParser parser = CSVParser.parse(line, format(delimiter))) {
      return parser.stream().flatMap(CSVRecord::stream).map(Texts::trim).toList();
    } catch (IOException | UncheckedIOException notWithThisDelimiter) {
      return List.of();
    }
  }
}
