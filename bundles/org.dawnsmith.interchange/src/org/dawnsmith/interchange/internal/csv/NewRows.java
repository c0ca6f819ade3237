package org.dawnsmith.interchange.internal.csv;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.NearestStatics;
import org.dawnsmith.editing.ObjectNames;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.GroupLimits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/** Reads what the rows without a KEY ask for, and refuses a bad one with its place. */
final class NewRows {
  private final Sheet sheet;
  private final ProjectState state;
  private final Findings findings;
  private final IProgressMonitor monitor;
  private final ObjectNames names;
  private final Map<RowKey, Addition> copies = new HashMap<>();
  private final Map<List<Tag>, Addition> placements = new HashMap<>();
  private @Nullable NearestStatics statics;

  /**
   * @param source what it copies, if it is a copy
   * @param name the one in its cell
   * @param request the same for rows that say the same, whatever the project holds
   */
  record NewRow(
      Sheet.Row row,
      Addition addition,
      Optional<RowKey> source,
      Optional<String> name,
      String request) {}

  NewRows(Sheet sheet, ProjectState state, Findings findings, IProgressMonitor monitor) {
    this.sheet = sheet;
    this.state = state;
    this.findings = findings;
    this.monitor = monitor;
    names = new ObjectNames(state, monitor);
  }

  NewRow read(Sheet.Row row) {
    Map<Column, Float> numbers = numbers(row);
    Optional<RowKey> source = Optional.empty();
    Addition plain;
    if (row.cells().get(Column.COPY_OF) instanceof String cell) {
      if (row.cells().containsKey(Column.MODEL)) {
        throw sheet.refusal(row, Column.MODEL, "give copy_of or model, not both");
      }
      RowKey key = sheet.at(row, Column.COPY_OF, () -> object(cell));
      plain =
          sheet.at(
              row,
              Column.COPY_OF,
              () -> copies.computeIfAbsent(key, first -> Addition.copyOf(state, key)));
      source = Optional.of(key);
    } else {
      plain = placing(row, numbers);
    }
    Optional<String> name = Optional.ofNullable(row.cells().get(Column.NAME)).map(Names::unguarded);
    Addition addition = withNumbers(row, plain, numbers);
    if (name.isPresent()) {
      GroupLimits.checkName(
          plain.row(),
          name.get(),
          problem -> {
            throw sheet.refusal(row, Column.NAME, problem.message());
          });
      addition = addition.named(name.get());
    }
    String container = row.cells().getOrDefault(Column.CONTAINER, "");
    return new NewRow(
        row,
        addition,
        source,
        name,
        Arrays.asList(
                row.cells().get(Column.COPY_OF),
                row.cells().get(Column.MODEL),
                container,
                numbers,
                name)
            .toString());
  }

  private RowKey object(String cell) {
    String text = Names.unguarded(cell);
    return names.find(text).orElseThrow(() -> new Refusal(ObjectNames.unknown(text)));
  }

  private Addition placing(Sheet.Row row, Map<Column, Float> numbers) {
    Tag model = tag(row, Column.MODEL);
    var point = new float[3];
    for (Column axis : List.of(Column.X, Column.Y, Column.Z)) {
      if (!(numbers.get(axis) instanceof Float number)) {
        throw sheet.refusal(row, axis, "a row that places a model needs x, y and z");
      }
      point[axis.ordinal() - Column.X.ordinal()] = number;
    }
    boolean hasContainer = row.cells().containsKey(Column.CONTAINER);
    Tag container =
        hasContainer
            ? tag(row, Column.CONTAINER)
            : nearest(row, new Vec3(point[0], point[1], point[2]));
    return sheet.at(
        row,
        hasContainer ? Column.CONTAINER : Column.MODEL,
        () ->
            placements.computeIfAbsent(
                List.of(model, container), first -> Addition.placing(state, model, container)));
  }

  private Tag nearest(Sheet.Row row, Vec3 point) {
    NearestStatics known =
        statics instanceof NearestStatics loaded
            ? loaded
            : sheet.at(row, Column.MODEL, () -> new NearestStatics(state, null, monitor));
    statics = known;
    NearestStatics.Choice choice = known.at(point);
    if (choice.hasRival()) {
      findings.note(
          "For some rows " + choice.caveat() + ". A container column says where each goes.");
    }
    return choice.container();
  }

  private Tag tag(Sheet.Row row, Column column) {
    String cell = row.cells().getOrDefault(column, "");
    return Tag.parse(Names.unguarded(cell))
        .orElseThrow(
            () ->
                sheet.refusal(
                    row, column, Texts.quote(cell) + " is not a TAG, which is 8 hex digits"));
  }

  private Map<Column, Float> numbers(Sheet.Row row) {
    var numbers = new EnumMap<Column, Float>(Column.class);
    for (Column column : Column.NUMBERS) {
      if (row.cells().get(column) instanceof String cell) {
        float number = sheet.number(row, column, cell);
        if (CellGroup.ROTATION.columns().contains(column)
            && Math.abs(number) > SheetRows.LARGEST_IN_ROTATION) {
          throw sheet.refusal(row, column, SheetRows.NOT_AN_ANGLE);
        }
        numbers.put(column, number);
      }
    }
    return numbers;
  }

  /** An empty cell leaves the source's value. */
  private Addition withNumbers(Sheet.Row row, Addition plain, Map<Column, Float> numbers) {
    RowCells cells = RowCells.of(Optional.empty(), numbers);
    RowCells whole = cells.over(RowCells.of("", plain.values().over(Values.of(Pose.IDENTITY))));
    Addition addition = plain;
    for (CellGroup part : cells.parts()) {
      Values values = whole.values(Set.of(part));
      sheet.check(row, "a new object", values);
      Addition sofar = addition;
      addition = sheet.at(row, part.columns().getFirst(), () -> sofar.with(values));
    }
    return addition;
  }
}
