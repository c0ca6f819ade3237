package org.dawnsmith.interchange.internal.csv;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.internal.Draft;
import org.dawnsmith.editing.internal.ProjectState;
import org.dawnsmith.editing.internal.operations.ObjectEdits;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.Source;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.GroupLimits;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.core.runtime.IProgressMonitor;

/** Saves the cells of a sheet that differ from the project: all of them, or none. */
public record SheetImport(Sheet sheet) implements Source {
  /** Excel shows, and so saves, very small numbers with three digits. */
  private static final float NEGLIGIBLE = 1e-7f;

  /** Excel's General format keeps at least seven digits of a larger number. */
  private static final float ROUNDING = 1e-7f;

  @Override
  public void applyTo(Draft draft, Findings findings) {
    sheet.notes().forEach(findings::note);
    Map<RowKey, Sheet.Row> rows = merged();
    ProjectState before = draft.state();
    Map<RowKey, Values> changes = changes(before, rows, draft.monitor());
    save(draft, rows, changes, key -> !SheetValues.follows(key));
    // Collision that has followed its static into place needs no edit of its own.
    save(
        draft,
        rows,
        changes,
        key ->
            SheetValues.follows(key)
                && !changed(rows.get(key), SheetValues.of(draft.state(), key, draft.monitor()))
                    .isEmpty());
    rename(draft, rows, findings);
    for (Problem problem :
        changes.isEmpty()
            ? List.<Problem>of()
            : draft.state().editorResult(draft.monitor()).problems()) {
      RowKey.parse(String.valueOf(problem.key()))
          .filter(changes::containsKey)
          .ifPresent(
              key -> {
                throw sheet.refusal(rows.get(key), Column.KEY, problem.message());
              });
    }
  }

  /** One row for each object. Several may name it, as long as they agree. */
  private Map<RowKey, Sheet.Row> merged() {
    var rows = new LinkedHashMap<RowKey, Sheet.Row>();
    for (Sheet.Row row : sheet.rows()) {
      rows.merge(
          sheet.key(row),
          row,
          (first, second) -> {
            var cells = new EnumMap<>(second.cells());
            first
                .cells()
                .forEach(
                    (column, cell) -> {
                      if (!cells.computeIfAbsent(column, absent -> cell).equals(cell)
                          && column != Column.KEY) {
                        throw sheet.refusal(
                            second,
                            column,
                            "row "
                                + first.number()
                                + " gives this object another value; delete one of them");
                      }
                    });
            return new Sheet.Row(first.number(), cells);
          });
    }
    return rows;
  }

  private Map<RowKey, Values> changes(
      ProjectState state, Map<RowKey, Sheet.Row> rows, IProgressMonitor monitor) {
    state.baseline(); // A missing game is not the fault of the first row.
    var changes = new LinkedHashMap<RowKey, Values>();
    rows.forEach(
        (key, row) -> {
          Progress.checkCanceled(monitor);
          Values changed =
              changed(
                  row,
                  sheet.at(row, Column.KEY, () -> SheetValues.of(state, key, Progress.none())));
          if (!changed.isEmpty()) {
            changes.put(key, changed);
          }
        });
    return changes;
  }

  /** The values in which some cell differs, completed from the current ones. */
  private Values changed(Sheet.Row row, Values current) {
    var differing = new EnumMap<Column, Float>(Column.class);
    sheet
        .numbers(row)
        .forEach(
            (column, number) -> {
              float old =
                  column
                      .of(current)
                      .orElseThrow(
                          () ->
                              sheet.refusal(
                                  row,
                                  column,
                                  "a "
                                      + sheet.key(row).layout()
                                      + " has no such value; leave the cell empty"));
              if (!(Math.abs(number - old) <= Math.max(NEGLIGIBLE, ROUNDING * Math.abs(old)))) {
                differing.put(column, number);
              }
            });
    Function<Column, Float> value =
        column -> differing.getOrDefault(column, column.of(current).orElse(0f));
    Values changed = Values.NONE.withScale(differing.get(Column.SCALE));
    if (Stream.of(Column.X, Column.Y, Column.Z).anyMatch(differing::containsKey)) {
      changed =
          changed.withPosition(
              new Vec3(value.apply(Column.X), value.apply(Column.Y), value.apply(Column.Z)));
    }
    if (Stream.of(Column.QX, Column.QY, Column.QZ, Column.QW).anyMatch(differing::containsKey)) {
      changed =
          changed.withRotation(
              new Quat(
                  value.apply(Column.QX),
                  value.apply(Column.QY),
                  value.apply(Column.QZ),
                  value.apply(Column.QW)));
    }
    return changed;
  }

  private void save(
      Draft draft,
      Map<RowKey, Sheet.Row> rows,
      Map<RowKey, Values> changes,
      Predicate<RowKey> wanted) {
    var chosen = new LinkedHashMap<>(changes);
    chosen.keySet().removeIf(wanted.negate());
    chosen.forEach((key, values) -> check(rows.get(key), key, values));
    if (!chosen.isEmpty()) {
      ObjectEdits.set("", chosen).work().accept(draft);
    }
  }

  /** The limits that one cell can break, so that the message can point at it. */
  private void check(Sheet.Row row, RowKey key, Values values) {
    if (values.scale() instanceof Float scale && (scale == 0 || scale < 0 && key.isAddition())) {
      throw sheet.refusal(
          row,
          Column.SCALE,
          "the scale of "
              + key
              + " must be "
              + (key.isAddition() ? "above" : "other than")
              + " zero");
    } else if (values.rotation() instanceof Quat rotation && rotation.isDegenerate()) {
      throw sheet.refusal(
          row,
          Column.QW,
          "the rotation of " + key + " must not be all zeros; 0 0 0 1 is no rotation");
    }
  }

  private void rename(Draft draft, Map<RowKey, Sheet.Row> rows, Findings findings) {
    var names = new LinkedHashMap<RowKey, String>();
    rows.forEach(
        (key, row) -> {
          String name = Names.unguarded(row.cells().getOrDefault(Column.NAME, ""));
          if (!name.isEmpty()
              && !Names.isDamaged(
                  draft.manifest().nameOf(key).orElse(""), name, sheet.isUnicode())) {
            GroupLimits.checkName(
                key,
                name,
                problem -> {
                  throw sheet.refusal(row, Column.NAME, problem.message());
                });
            if (!sheet.isUnicode() && !Names.isAscii(name)) {
              findings.note(
                  sheet.place(row, Column.NAME)
                      + "the file is not in Unicode, so this was read as Western European: "
                      + Texts.quote(name)
                      + ". If that is wrong, save it as CSV UTF-8.");
            }
            names.put(key, name);
          }
        });
    ObjectEdits.name(names).work().accept(draft);
  }
}
