package org.dawnsmith.interchange.internal.csv;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.core.runtime.IProgressMonitor;

/** Reads what each row of a sheet says of its object, without what a spreadsheet has damaged. */
record SheetRows(Sheet sheet, ProjectState state, Findings findings) {
  /** A quaternion is normalised, but a cell beyond this was more likely meant as an angle. */
  static final float LARGEST_IN_ROTATION = 2;

  static final String NOT_AN_ANGLE =
      "a rotation must be a quaternion, with cells from -1 to 1, and not an angle";

  List<RowVersions> read(IProgressMonitor monitor) {
    var rows = new ArrayList<RowVersions>();
    sheet
        .rows()
        .forEach(
            (key, row) -> {
              Progress.checkCanceled(monitor);
              read(key, row).ifPresent(rows::add);
            });
    return rows;
  }

  /** Empty for an untouched row whose object the project no longer has. */
  private Optional<RowVersions> read(RowKey key, Sheet.Row row) {
    Optional<RowCells> exported = sheet.exported(key, row);
    if (sheet.removes(row) && SheetRemovals.isDeleted(state.manifest(), key)) {
      findings.skip(key.toString(), "row " + row.number() + " removes it, and it is gone already");
      return Optional.empty();
    }
    String oldName = state.manifest().nameOf(key).orElse("");
    Optional<String> name =
        Optional.of(Names.unguarded(row.cells().getOrDefault(Column.NAME, "")))
            .filter(cell -> !cell.isEmpty() && !Names.isDamaged(oldName, cell));
    RowCells project;
    try {
      project =
          sheet.at(
              row,
              Column.KEY,
              () -> RowCells.of(oldName, SheetValues.of(state, key, Progress.none())));
    } catch (Refusal gone) {
      RowCells old = exported.orElseThrow(() -> gone);
      RowCells cells = RowCells.of(name, numbers(key, row, old, old));
      if (cells.parts().stream().allMatch(part -> cells.agrees(old, part))) {
        return Optional.empty();
      }
      throw gone;
    }
    RowCells cells = RowCells.of(name, numbers(key, row, exported.orElse(project), project));
    return Optional.of(new RowVersions(key, row, name, cells, exported, project));
  }

  private Map<Column, Float> numbers(RowKey key, Sheet.Row row, RowCells old, RowCells project) {
    var numbers = new EnumMap<Column, Float>(Column.class);
    for (Column column : Column.NUMBERS) {
      if (!(row.cells().get(column) instanceof String cell)) {
        continue;
      } else if (!project.has(column)) {
        throw sheet.refusal(
            row, column, "a " + key.layout() + " has no such value; leave the cell empty");
      }
      float was = old.getOrZero(column);
      if (Decimals.hasLostItsMark(cell, was)) {
        findings.skip(
            key.toString(),
            sheet.place(row, column)
                + Texts.quote(cell)
                + " looks like "
                + FloatText.of(was)
                + " with its point taken for a thousands separator; if it is meant, write it with one decimal");
      } else {
        numbers.put(column, sheet.number(row, column, cell));
      }
    }
    for (Column column : CellGroup.ROTATION.columns()) {
      float limit = Math.max(LARGEST_IN_ROTATION, 2 * Math.abs(old.getOrZero(column)));
      if (Math.abs(numbers.getOrDefault(column, 0f)) > limit) {
        findings.skip(key.toString(), sheet.place(row, column) + NOT_AN_ANGLE);
        CellGroup.ROTATION.columns().forEach(numbers::remove);
      }
    }
    return numbers;
  }
}
