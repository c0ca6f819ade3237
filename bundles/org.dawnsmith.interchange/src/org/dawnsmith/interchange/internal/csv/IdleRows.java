package org.dawnsmith.interchange.internal.csv;

import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.RowKey;

/**
 * Tells the rows that change nothing and need no mention, which are nearly all of an export's. It
 * never refuses: where there is any doubt, the row is left to {@link SheetRows}.
 */
final class IdleRows {
  private final ProjectState state;
  private final Set<RowKey> imported;
  private final ChangedObjects changed;
  private boolean hasAny;
  private boolean hasUnedited;

  IdleRows(ProjectState state, SheetLedger ledger) {
    this.state = state;
    imported = ledger.appliedObjects();
    changed = new ChangedObjects(state);
  }

  boolean test(RowKey key, Sheet.Row row) {
    Map<Column, String> cells = row.cells();
    if (imported.contains(key)
        || cells.containsKey(Column.COLLISION)
        || cells.get(Column.REMOVED) instanceof String removed && !Sheet.isNo(removed)
        || !(RowCells.ofCertain(cells).orElse(null) instanceof RowCells said)) {
      return false;
    }
    boolean isIdle;
    if (cells.get(Column.EXPORTED) instanceof String stamp) {
      isIdle =
          RowCells.ofStamp(cells.getOrDefault(Column.KEY, ""), stamp)
                  .filter(said::isWithin)
                  .isPresent()
              && !isKeptFromRow(key, stamp, said);
    } else {
      isIdle = isAsInProject(key, said);
    }
    hasAny |= isIdle;
    if (isIdle && !hasUnedited && Column.NUMBERS.stream().anyMatch(said::has)) {
      hasUnedited = !state.manifest().edits().containsKey(key.toString());
    }
    return isIdle;
  }

  /** Whether any row was idle. */
  boolean hasAny() {
    return hasAny;
  }

  /**
   * Whether an idle row has numbers of an object that nobody has edited, as only a listing does.
   */
  boolean hasUnedited() {
    return hasUnedited;
  }

  /**
   * Whether an untouched row counts among those for which the project keeps other values. It reads
   * the game only for an object that has changed since the export, and never compiles.
   */
  private boolean isKeptFromRow(RowKey key, String stamp, RowCells said) {
    return (key.isAddition() || !RowCells.digestIn(stamp).equals(changed.digest(key)))
        && !SheetValues.follows(state, key)
        && !isAsInProject(key, said);
  }

  private boolean isAsInProject(RowKey key, RowCells said) {
    state.baseline(); // Its fault is not this row's.
    try {
      String name = said.has(CellGroup.NAME) ? state.manifest().nameOf(key).orElse("") : "";
      return said.isWithin(RowCells.of(name, SheetValues.of(state, key, Progress.none())));
    } catch (Refusal gone) {
      return false;
    }
  }
}
