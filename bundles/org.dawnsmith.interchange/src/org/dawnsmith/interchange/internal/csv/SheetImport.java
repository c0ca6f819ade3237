package org.dawnsmith.interchange.internal.csv;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.Source;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.GroupLimits;

/** Saves the cells that were changed in a sheet. If one is refused, none is saved. */
public record SheetImport(Sheet sheet) implements Source {
  @Override
  public Runnable applyTo(Draft draft, Findings findings) {
    sheet.notes().forEach(findings::note);
    var ledger = new SheetLedger(draft.state().folder());
    List<RowVersions> rows = new SheetRows(sheet, draft.state(), findings).read(draft.monitor());
    Map<RowVersions, Set<CellGroup>> changes =
        new SheetChanges(draft.state(), sheet, rows, ledger, findings).find();
    save(draft, changes, row -> !SheetValues.follows(draft.state(), row.key()));
    // Collision that has followed its static into place needs no edit of its own.
    save(
        draft,
        changes,
        row -> SheetValues.follows(draft.state(), row.key()) && !isInPlace(draft, row, changes));
    rename(draft, changes, findings);
    refuseProblems(draft, changes);
    for (RowVersions row : changes.keySet()) {
      if (SheetValues.onlyFollows(draft.state(), row.key()) && !isInPlace(draft, row, changes)) {
        findings.skipFollower(row.key().toString());
      }
    }
    return ledger::write;
  }

  private static boolean isInPlace(
      Draft draft, RowVersions row, Map<RowVersions, Set<CellGroup>> changes) {
    RowCells now = RowCells.of("", SheetValues.of(draft.state(), row.key(), draft.monitor()));
    return changes.getOrDefault(row, Set.of()).stream()
        .allMatch(part -> part == CellGroup.NAME || row.cells().agrees(now, part));
  }

  private void save(
      Draft draft, Map<RowVersions, Set<CellGroup>> changes, Predicate<RowVersions> wanted) {
    var chosen = new LinkedHashMap<RowKey, Values>();
    changes.forEach(
        (row, parts) -> {
          Values values = row.completed().only(parts).completedFrom(row.project()).values(parts);
          if (!values.isEmpty() && wanted.test(row)) {
            check(row.row(), row.key(), values);
            chosen.put(row.key(), values);
          }
        });
    if (!chosen.isEmpty()) {
      draft.perform(ObjectEdits.setWherePossible(chosen));
    }
  }

  /** The limits that one cell can break, so that the message can point at it. */
  private void check(Sheet.Row row, RowKey key, Values values) {
    if (values.scale() instanceof Float scale && scale == 0) {
      throw sheet.refusal(row, Column.SCALE, "the scale of " + key + " must be other than zero");
    } else if (values.rotation() instanceof Quat rotation && rotation.isDegenerate()) {
      throw sheet.refusal(
          row,
          Column.QW,
          "the rotation of " + key + " must not be all zeros; 0 0 0 1 is no rotation");
    }
  }

  private void rename(Draft draft, Map<RowVersions, Set<CellGroup>> changes, Findings findings) {
    var names = new LinkedHashMap<RowKey, String>();
    changes.forEach(
        (row, parts) -> {
          if (parts.contains(CellGroup.NAME)) {
            names.put(row.key(), checkedName(row));
          }
        });
    draft.perform(ObjectEdits.name(names));
  }

  private String checkedName(RowVersions row) {
    String name = row.name().orElseThrow();
    GroupLimits.checkName(
        row.key(),
        name,
        problem -> {
          throw sheet.refusal(row.row(), Column.NAME, problem.message());
        });
    return name;
  }

  private void refuseProblems(Draft draft, Map<RowVersions, Set<CellGroup>> changes) {
    var moved = new HashMap<String, Sheet.Row>();
    changes.forEach(
        (row, parts) -> {
          if (!parts.equals(Set.of(CellGroup.NAME))) {
            moved.put(row.key().toString(), row.row());
          }
        });
    if (moved.isEmpty()) {
      return;
    }
    for (Problem problem : draft.state().editorResult(draft.monitor()).problems()) {
      if (moved.get(String.valueOf(problem.key())) instanceof Sheet.Row row) {
        throw sheet.refusal(row, Column.KEY, problem.message());
      }
    }
  }
}
