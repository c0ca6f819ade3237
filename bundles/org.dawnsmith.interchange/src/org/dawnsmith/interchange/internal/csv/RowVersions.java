package org.dawnsmith.interchange.internal.csv;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.model.RowKey;

/**
 * One row, and the other versions of its values that tell what the person changed.
 *
 * @param name that in the row, if it gives one
 * @param exported what the row's stamp says
 * @param project the object's values now
 */
record RowVersions(
    RowKey key,
    Sheet.Row row,
    Optional<String> name,
    RowCells cells,
    Optional<RowCells> exported,
    RowCells project) {

  /** What becomes of a part in which the row and the project differ. */
  enum Verdict {
    SAVE,
    /** Only the project has changed it. */
    KEEP,
    /** Only an import has changed it. That may have been of another person's copy of the sheet. */
    KEEP_IMPORTED,
    /** The row's change was imported, and the project has changed it again. */
    KEEP_NEWER,
    /** The object has moved with its static, and no edit can hold it back. */
    FOLLOWS,
    /** Both may have changed it. */
    ASK
  }

  List<CellGroup> differing() {
    return cells.parts().stream().filter(part -> !cells.agrees(project, part)).toList();
  }

  /** Whether the person has changed the part, as far as the row itself tells. */
  boolean isTouched(CellGroup part) {
    return cells.has(part) && exported.filter(old -> cells.agrees(old, part)).isEmpty();
  }

  /**
   * For a row with a stamp.
   *
   * @param applied what was last saved from a row with this stamp
   */
  Verdict verdict(CellGroup part, RowCells applied) {
    if (!isTouched(part)) {
      return applied.agrees(project, part) ? Verdict.KEEP_IMPORTED : Verdict.KEEP;
    } else if (exported.orElseThrow().agrees(project, part)) {
      return Verdict.SAVE;
    }
    return cells.agrees(applied, part) ? Verdict.KEEP_NEWER : Verdict.ASK;
  }

  /** Whether the row has a cell for each of the object's numbers, as an export has. */
  boolean isFull() {
    return Column.NUMBERS.stream().filter(project::has).allMatch(cells::has);
  }

  /** The row's cells, with what they leave out of a rotation as the person last saw it. */
  RowCells completed() {
    return cells.completedFrom(exported.orElse(project));
  }
}
