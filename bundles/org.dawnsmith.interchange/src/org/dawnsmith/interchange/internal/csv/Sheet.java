package org.dawnsmith.interchange.internal.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;

/** The rows of a CSV file, however a spreadsheet program or a person saved it. */
public final class Sheet {
  private static final Pattern YES = Pattern.compile("(?i)y|yes|true|1|x|ja|wahr|oui|vrai");
  private static final Pattern CHOICE = Pattern.compile("(?i)follows|stays");
  private static final Pattern NO = Pattern.compile("(?i)n|no|false|0|nein|falsch|non|faux");

  private final Path file;
  private final ColumnTitles header;
  private final Map<Column, Integer> positions = new EnumMap<>(Column.class);
  private final List<Row> rows = new ArrayList<>();
  private final List<Row> newRows = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final Decimals decimals;

  /**
   * @param number as a spreadsheet shows it
   * @param cells those that are not empty
   */
  record Row(int number, Map<Column, String> cells) {}

  private Sheet(Path file, String text) {
    this.file = file;
    header = ColumnTitles.find(file, text);
    for (int position = 0; position < header.titles().size(); position++) {
      addColumn(position);
    }
    readRows(text.substring(header.start()));
    decimals =
        Decimals.of(
            Stream.concat(rows.stream(), newRows.stream())
                .flatMap(
                    row ->
                        Column.NUMBERS.stream().filter(row.cells::containsKey).map(row.cells::get)),
            header.delimiter());
  }

  public static Sheet read(Path file) {
    return new Sheet(file, SheetText.read(file));
  }

  /**
   * @param name what messages call the source of the bytes
   */
  public static Sheet of(Path name, byte[] bytes) {
    return new Sheet(name, SheetText.of(name, bytes));
  }

  Path file() {
    return file;
  }

  boolean hasAllColumns() {
    return positions.containsKey(Column.NAME) && positions.keySet().containsAll(Column.NUMBERS);
  }

  /** Those about objects that exist. */
  List<Row> rows() {
    return rows;
  }

  /** Those that add an object. */
  List<Row> newRows() {
    return newRows;
  }

  boolean removes(Row row) {
    String cell = row.cells.getOrDefault(Column.REMOVED, "no");
    if (!YES.matcher(cell).matches() && !NO.matcher(cell).matches()) {
      throw refusal(row, Column.REMOVED, Texts.quote(cell) + " is neither yes nor no");
    }
    return YES.matcher(cell).matches();
  }

  /** The limits that one cell can break, so that the message can point at it. */
  void check(Row row, Object subject, Values values) {
    if (values.scale() instanceof Float scale && scale == 0) {
      throw refusal(row, Column.SCALE, "the scale of " + subject + " must be other than zero");
    } else if (values.rotation() instanceof Quat rotation && rotation.isDegenerate()) {
      throw refusal(
          row,
          Column.QW,
          "the rotation of " + subject + " must not be all zeros; 0 0 0 1 is no rotation");
    }
  }

  Set<String> notes() {
    return notes;
  }

  RowKey key(Row row) {
    String text = row.cells.getOrDefault(Column.KEY, "");
    return RowKey.parse(text)
        .orElseThrow(
            () ->
                refusal(
                    row,
                    Column.KEY,
                    text.isEmpty()
                        ? "the row has values but no KEY; to add an object, give copy_of or model"
                        : Texts.quote(text) + " is not a KEY, such as 80C70B90/Placement/30"));
  }

  float number(Row row, Column column, String cell) {
    return at(row, column, () -> decimals.read(cell));
  }

  /** What the row held when it was exported, if it says. */
  Optional<RowCells> exported(Row row) {
    if (!(row.cells.get(Column.EXPORTED) instanceof String stamp)) {
      return Optional.empty();
    }
    Optional<RowCells> cells = RowCells.ofStamp(key(row), stamp);
    if (cells.isEmpty()) {
      throw refusal(
          row,
          Column.EXPORTED,
          "the cell was changed, or belongs to another object's row; empty it to save the row as it stands");
    }
    return cells;
  }

  /** Runs work whose refusal is about one cell. */
  <T> T at(Row row, Column column, Supplier<T> work) {
    try {
      return work.get();
    } catch (Refusal e) {
      throw refusal(row, column, e);
    }
  }

  Refusal refusal(Row row, Column column, Refusal cause) {
    return new Refusal(
        new Problem(
                Problem.Severity.ERROR,
                place(row, column) + cause.getMessage(),
                cause.problem().key(),
                null,
                0)
            .in(file, row.number),
        cause);
  }

  Refusal refusal(Row row, Column column, String cause) {
    return refusal(row.number, place(row, column) + cause);
  }

  String place(Row row, Column column) {
    return "row " + row.number + ", column " + column.title() + ": ";
  }

  private Refusal refusal(int row, String text) {
    return new Refusal(Problem.error(text).in(file, row));
  }

  private void addColumn(int position) {
    String title = header.titles().get(position);
    Optional<Column> column = Column.titled(title);
    if (column.isPresent() && positions.put(column.get(), position) != null) {
      throw refusal(
          header.row(),
          "row "
              + header.row()
              + ", column "
              + (position + 1)
              + ": there are two columns named "
              + column.get().title()
              + "; delete one");
    } else if (column.isEmpty() && !title.isEmpty()) {
      notes.add("The column " + Texts.quote(title) + " is not one of Dawnsmith's, and is ignored.");
    }
  }

  private void readRows(String text) {
    int number = header.row();
    try (CSVParser parser = CSVParser.parse(text, ColumnTitles.format(header.delimiter()))) {
      for (CSVRecord record : parser) {
        addRow(number++, record.stream().map(Texts::trim).toList());
      }
    } catch (IOException | UncheckedIOException e) {
      throw refusal(
          number,
          "row " + number + ": a quoted cell is not closed, or text follows its closing quote");
    }
  }

  /** Such as a row of units, or a note under the table. */
  private static boolean isRemark(Map<Column, String> cells) {
    return !cells.getOrDefault(Column.KEY, "").contains("/")
        && !hasSource(cells)
        && !YES.matcher(cells.getOrDefault(Column.REMOVED, "")).matches()
        && Column.NUMBERS.stream()
            .noneMatch(
                column -> cells.getOrDefault(column, "").chars().anyMatch(Character::isDigit));
  }

  private static boolean hasSource(Map<Column, String> cells) {
    return RowKey.parse(cells.getOrDefault(Column.COPY_OF, "")).isPresent()
        || Tag.parse(cells.getOrDefault(Column.MODEL, "")).isPresent();
  }

  /** As in files that were joined. */
  private static boolean repeatsTitles(Map<Column, String> cells) {
    return cells.entrySet().stream()
        .anyMatch(
            cell ->
                cell.getKey().namesObject()
                    && Column.titled(cell.getValue()).equals(Optional.of(cell.getKey())));
  }

  private void addRow(int number, List<String> record) {
    var cells = new EnumMap<Column, String>(Column.class);
    positions.forEach(
        (column, position) -> {
          if (position < record.size() && !record.get(position).isEmpty()) {
            cells.put(column, record.get(position));
          }
        });
    boolean isNew =
        !cells.containsKey(Column.KEY)
            && (cells.containsKey(Column.COPY_OF) || cells.containsKey(Column.MODEL));
    // A name may start with the mark of a comment.
    boolean isComment =
        record.getFirst().startsWith("#")
            && RowKey.parse(cells.getOrDefault(Column.KEY, "")).isEmpty()
            && !(isNew && record.getFirst().equals(cells.get(Column.NAME)));
    if (cells.isEmpty() || isComment || repeatsTitles(cells)) {
      return;
    }
    if (isRemark(cells) && !isNew) {
      notes.add("Row " + number + " has no KEY and no number, and is ignored.");
      return;
    }
    int last = header.titles().size();
    while (header.titles().get(last - 1).isEmpty()) {
      last--;
    }
    for (int position = last; position < record.size(); position++) {
      if (!record.get(position).isEmpty()) {
        throw refusal(
            number,
            "row "
                + number
                + ", column "
                + (position + 1)
                + ": the row has more cells than there are titles; put a name or a number that holds the delimiter in quotes");
      }
    }
    var row = new Row(number, cells);
    if (cells.get(Column.COLLISION) instanceof String cell && !CHOICE.matcher(cell).matches()) {
      throw refusal(row, Column.COLLISION, Texts.quote(cell) + " is neither follows nor stays");
    } else if (isNew && removes(row)) {
      throw refusal(row, Column.REMOVED, "a row that adds an object cannot also remove it");
    } else if (!isNew && (hasSource(cells) || cells.containsKey(Column.COPY_OF))) {
      throw refusal(
          row,
          Column.KEY,
          "the row has a KEY and also copy_of or model; to add an object, leave its key empty");
    }
    (isNew ? newRows : rows).add(row);
  }
}
