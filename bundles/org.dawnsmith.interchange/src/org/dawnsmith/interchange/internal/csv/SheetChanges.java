package org.dawnsmith.interchange.internal.csv;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.ImportQuestion;
import org.dawnsmith.interchange.internal.csv.RowVersions.Verdict;
import org.dawnsmith.model.RowKey;

/** Tells the cells that a person changed from those that the project has changed since. */
final class SheetChanges {
  private final ProjectState state;
  private final SheetLedger ledger;
  private final Findings findings;
  private final List<RowVersions> rows;
  private final boolean hasAllColumns;

  /** An export has rows that change nothing; a sheet written to set values seldom has. */
  private boolean hasIdleRows;

  /** Whether it lists objects as they were, and so cannot be taken for a list of wishes. */
  private final boolean isListing;

  /** Whether a row with no stamp shows that the sheet is older than one of the project's edits. */
  private final boolean isOlder;

  SheetChanges(
      ProjectState state,
      Sheet sheet,
      List<RowVersions> rows,
      IdleRows idle,
      SheetLedger ledger,
      Findings findings) {
    this.state = state;
    this.rows = rows;
    this.ledger = ledger;
    this.findings = findings;
    hasAllColumns = sheet.hasAllColumns();
    isListing = idle.hasUnedited();
    hasIdleRows = idle.hasAny();
    for (RowVersions row : rows) {
      hasIdleRows |=
          ledger.applied(row.key(), row.exported()).isEmpty() && row.differing().isEmpty();
    }
    isOlder = hasIdleRows && rows.stream().anyMatch(this::showsAge);
  }

  /** The parts to save, of the rows that have any. The ledger hears of them. */
  Map<RowVersions, Set<CellGroup>> find() {
    var changes = new LinkedHashMap<RowVersions, Set<CellGroup>>();
    for (RowVersions row : rows) {
      RowCells applied = ledger.applied(row.key(), row.exported()).orElse(RowCells.NONE);
      Set<CellGroup> saved = decide(row, applied);
      if (!saved.isEmpty()) {
        changes.put(row, saved);
      }
      RowCells all = row.completed().only(saved).completedFrom(applied);
      if (!all.parts().isEmpty()) {
        ledger.putApplied(row.key(), row.exported(), all);
      }
    }
    return changes;
  }

  private Set<CellGroup> decide(RowVersions row, RowCells applied) {
    Set<CellGroup> saved = EnumSet.noneOf(CellGroup.class);
    Set<CellGroup> asked = EnumSet.noneOf(CellGroup.class);
    for (CellGroup part : row.differing()) {
      Verdict verdict =
          row.exported().isPresent() ? row.verdict(part, applied) : unstamped(row, part, applied);
      switch (verdict) {
        case SAVE -> saved.add(part);
        case ASK -> asked.add(part);
        case KEEP_IMPORTED -> findings.keepImported(row.key().toString());
        case KEEP_NEWER -> findings.keepNewer(row.key().toString());
        case FOLLOWS -> findings.skipFollower(row.key().toString());
        case KEEP -> {
          if (!SheetValues.follows(state, row.key())) {
            findings.keep(row.key());
          }
        }
      }
    }
    if (!asked.isEmpty() && agrees(row, asked)) {
      saved.addAll(asked);
    }
    boolean isMoved = saved.stream().anyMatch(part -> part != CellGroup.NAME);
    if (isMoved && state.manifest().removalOf(row.key()).isPresent()) {
      findings.note(row.key() + " is removed, so its new values show once it is restored.");
    }
    return saved;
  }

  private boolean agrees(RowVersions row, Set<CellGroup> parts) {
    String titles = parts.stream().map(CellGroup::title).collect(Collectors.joining(", "));
    return findings.ask(
        ImportQuestion.OVERWRITE,
        row.key().toString(),
        "row "
            + row.row().number()
            + (row.exported().isPresent()
                ? " changes " + titles + ", which the project has also changed since the export"
                : " has no \"exported\" cell, and may be older than the project's " + titles));
  }

  /** A row with no stamp is meant as it stands, unless it looks like a row of an older export. */
  private Verdict unstamped(RowVersions row, CellGroup part, RowCells applied) {
    RowCells installed = SheetValues.installed(state, row.key());
    List<RowCells> known = known(row.key());
    boolean isOld = known.stream().anyMatch(old -> row.cells().agrees(old, part));
    boolean isWholeExport = hasAllColumns && row.isFull();
    if (isOld && part != CellGroup.NAME && SheetValues.onlyFollows(state, row.key())) {
      return Verdict.FOLLOWS;
    } else if (!hasIdleRows && !isWholeExport) {
      boolean isOldRow = known.stream().anyMatch(old -> isSame(row.cells(), old));
      return isOldRow && ledger.hasExports() ? Verdict.ASK : Verdict.SAVE;
    }
    boolean isProjectKnown = known.stream().anyMatch(old -> old.agrees(row.project(), part));
    boolean mayBeOld =
        row.cells().agrees(applied, part)
            || isWholeExport && hasIdleRows
            || isListing && !applied.agrees(row.project(), part);
    boolean replacesEdit = !installed.agrees(row.project(), part);
    return isOld || mayBeOld && !isProjectKnown || isOlder && replacesEdit
        ? Verdict.ASK
        : Verdict.SAVE;
  }

  private boolean showsAge(RowVersions row) {
    return row.exported().isEmpty()
        && !SheetValues.onlyFollows(state, row.key())
        && !row.differing().isEmpty()
        && known(row.key()).stream().anyMatch(old -> isSame(row.cells(), old));
  }

  /** The rows that an export may have had for an object. */
  private List<RowCells> known(RowKey key) {
    var known = new ArrayList<>(ledger.exported(key));
    known.add(SheetValues.installed(state, key));
    return known;
  }

  private static boolean isSame(RowCells cells, RowCells other) {
    return cells.parts().stream().allMatch(part -> cells.agrees(other, part));
  }
}
