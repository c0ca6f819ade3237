package org.dawnsmith.interchange.internal.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The rows of a CSV file that have something to say, however a spreadsheet program or a person
 * saved it. The others are dropped as they are read, since an export can have half a million.
 */
final class Sheet {
  private static final Pattern YES = Pattern.compile("(?i)y|yes|true|1|x|ja|wahr|oui|vrai");
  private static final Pattern CHOICE = Pattern.compile("(?i)follows|stays");
  private static final Pattern NO = Pattern.compile("(?i)n|no|false|0|nein|falsch|non|faux");

  private final SheetFile file;

  /** By position; null for one that is ignored. */
  private final @Nullable Column[] columns;

  private final Map<RowKey, Row> rows = new LinkedHashMap<>();
  private final List<Row> newRows = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private final int width;
  private final Decimals decimals;

  /**
   * @param number as a spreadsheet shows it
   * @param cells those that are not empty
   */
  record Row(int number, Map<Column, String> cells) {}

  /**
   * @param isIdle whether the row of an object can be dropped
   */
  Sheet(SheetFile file, BiPredicate<RowKey, Row> isIdle, IProgressMonitor monitor) {
    this.file = file;
    List<String> titles = file.header().titles();
    columns = new @Nullable Column[titles.size()];
    int last = 0;
    for (int position = 0; position < titles.size(); position++) {
      addColumn(position);
      last = titles.get(position).isEmpty() ? last : position;
    }
    width = last + 1;
    decimals = new Decimals(file.header().delimiter());
    LongStream.Builder seen = LongStream.builder();
    forEachRow(
        monitor,
        (key, row) -> {
          for (Column column : Column.NUMBERS) {
            decimals.learnFrom(row.cells.getOrDefault(column, ""));
          }
          if (key.isEmpty()) {
            newRows.add(row);
          } else {
            seen.add(fingerprint(key.get()));
            if (!isIdle.test(key.get(), row)) {
              rows.putIfAbsent(key.get(), row);
            }
          }
        });
    Set<Long> repeated = repeats(seen.build().toArray());
    if (!repeated.isEmpty()) {
      // Some rows of such an object may have been dropped.
      Predicate<RowKey> isRepeated = key -> repeated.contains(fingerprint(key));
      rows.keySet().removeIf(isRepeated);
      forEachRow(
          monitor,
          (key, row) ->
              key.filter(isRepeated).ifPresent(object -> rows.merge(object, row, this::merged)));
      rows.entrySet()
          .removeIf(
              row -> isRepeated.test(row.getKey()) && isIdle.test(row.getKey(), row.getValue()));
    }
  }

  boolean hasAllColumns() {
    return Stream.concat(Stream.of(Column.NAME), Column.NUMBERS.stream()).allMatch(this::has);
  }

  private boolean has(Column column) {
    return Arrays.asList(columns).contains(column);
  }

  /** One for each object that exists. Several may have named it, as long as they agree. */
  Map<RowKey, Row> rows() {
    return rows;
  }

  /** Those that add an object. */
  List<Row> newRows() {
    return newRows;
  }

  /** Whether a cell of the column "removed" says no. */
  static boolean isNo(String cell) {
    return NO.matcher(cell).matches();
  }

  boolean removes(Row row) {
    String cell = row.cells.getOrDefault(Column.REMOVED, "no");
    if (!YES.matcher(cell).matches() && !isNo(cell)) {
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

  float number(Row row, Column column, String cell) {
    return at(row, column, () -> decimals.read(cell));
  }

  /** What the row held when it was exported, if it says. */
  Optional<RowCells> exported(RowKey key, Row row) {
    if (!(row.cells.get(Column.EXPORTED) instanceof String stamp)) {
      return Optional.empty();
    }
    Optional<RowCells> cells = RowCells.ofStamp(key, stamp);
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
            .in(file.path(), row.number),
        cause);
  }

  Refusal refusal(Row row, Column column, String cause) {
    return file.refusal(row.number, place(row, column) + cause);
  }

  String place(Row row, Column column) {
    return "row " + row.number + ", column " + column.title() + ": ";
  }

  private void addColumn(int position) {
    ColumnTitles header = file.header();
    String title = header.titles().get(position);
    Optional<Column> column = Column.titled(title);
    if (column.isPresent() && has(column.get())) {
      throw file.refusal(
          header.row(),
          "row "
              + header.row()
              + ", column "
              + (position + 1)
              + ": there are two columns named "
              + column.get().title()
              + "; delete one");
    } else if (column.isPresent()) {
      columns[position] = column.get();
    } else if (!title.isEmpty()) {
      notes.add("The column " + Texts.quote(title) + " is not one of Dawnsmith's, and is ignored.");
    }
  }

  /** A row that adds an object has no key. */
  private void forEachRow(IProgressMonitor monitor, BiConsumer<Optional<RowKey>, Row> action) {
    file.forEachRecord(
        monitor,
        (record, number) -> {
          var row = new Row(number, cells(record));
          Optional<RowKey> key = RowKey.parse(row.cells.getOrDefault(Column.KEY, ""));
          if (key.isPresent() || !isPassedOver(row, record.getFirst())) {
            checkWidth(number, record);
            checkPurpose(row, key.isPresent());
            action.accept(key, row);
          }
        });
  }

  private Map<Column, String> cells(List<String> record) {
    var cells = new EnumMap<Column, String>(Column.class);
    for (int position = 0; position < Math.min(width, record.size()); position++) {
      if (columns[position] instanceof Column column && !record.get(position).isEmpty()) {
        cells.put(column, record.get(position));
      }
    }
    return cells;
  }

  /** Far smaller than a set of KEYs. Two that share one only cost a second reading. */
  private static long fingerprint(RowKey key) {
    long place = (long) key.source().value() << Integer.SIZE | key.offset();
    return place + (key.layout().hashCode() + key.addition()) * 0x9E3779B97F4A7C15L;
  }

  private static Set<Long> repeats(long[] numbers) {
    Arrays.sort(numbers);
    var repeats = new HashSet<Long>();
    for (int at = 1; at < numbers.length; at++) {
      if (numbers[at] == numbers[at - 1]) {
        repeats.add(numbers[at]);
      }
    }
    return repeats;
  }

  private Row merged(Row first, Row second) {
    if (first.cells.equals(second.cells)) {
      return first;
    }
    var cells = new EnumMap<>(second.cells);
    first.cells.forEach(
        (column, cell) -> {
          if (!cells.computeIfAbsent(column, absent -> cell).equals(cell) && column != Column.KEY) {
            throw refusal(
                second,
                column,
                "row " + first.number + " gives this object another value; delete one of them");
          }
        });
    return new Row(first.number, cells);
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

  private static boolean isNew(Map<Column, String> cells) {
    return !cells.containsKey(Column.KEY)
        && (cells.containsKey(Column.COPY_OF) || cells.containsKey(Column.MODEL));
  }

  /** For a row that has no KEY. */
  private boolean isPassedOver(Row row, String firstCell) {
    // A name may start with the mark of a comment.
    boolean isComment =
        firstCell.startsWith("#")
            && !(isNew(row.cells) && firstCell.equals(row.cells.get(Column.NAME)));
    if (row.cells.isEmpty() || isComment || repeatsTitles(row.cells)) {
      return true;
    } else if (isRemark(row.cells) && !isNew(row.cells)) {
      notes.add("Row " + row.number + " has no KEY and no number, and is ignored.");
      return true;
    }
    return false;
  }

  private void checkWidth(int number, List<String> record) {
    for (int position = width; position < record.size(); position++) {
      if (!record.get(position).isEmpty()) {
        throw file.refusal(
            number,
            "row "
                + number
                + ", column "
                + (position + 1)
                + ": the row has more cells than there are titles; put a name or a number that holds the delimiter in quotes");
      }
    }
  }

  /** A row either names an object or adds one. */
  private void checkPurpose(Row row, boolean hasKey) {
    Map<Column, String> cells = row.cells;
    if (cells.get(Column.COLLISION) instanceof String cell && !CHOICE.matcher(cell).matches()) {
      throw refusal(row, Column.COLLISION, Texts.quote(cell) + " is neither follows nor stays");
    } else if (isNew(cells)) {
      if (removes(row)) {
        throw refusal(row, Column.REMOVED, "a row that adds an object cannot also remove it");
      }
    } else if (cells.containsKey(Column.COPY_OF)
        || cells.containsKey(Column.MODEL) && hasSource(cells)) {
      throw refusal(
          row,
          Column.KEY,
          "the row has a KEY and also copy_of or model; to add an object, leave its key empty");
    } else if (!hasKey) {
      throw refusal(
          row,
          Column.KEY,
          cells.get(Column.KEY) instanceof String text
              ? Texts.quote(text) + " is not a KEY, such as 80C70B90/Placement/30"
              : "the row has values but no KEY; to add an object, give copy_of or model");
    }
  }
}
