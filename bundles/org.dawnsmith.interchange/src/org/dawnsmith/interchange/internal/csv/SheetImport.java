package org.dawnsmith.interchange.internal.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.CollisionChoices;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.Source;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.GroupLimits;
import org.dawnsmith.model.internal.Validators;

/** Saves what a sheet changes, adds and removes. If one cell is refused, nothing is saved. */
public record SheetImport(SheetFile file) implements Source {
  @Override
  public Runnable applyTo(Draft draft, Findings findings) {
    draft.state().game(); // A missing game is not the fault of the first row.
    var ledger = new SheetLedger(draft.state().folder());
    var idle = new IdleRows(draft.state(), ledger);
    var sheet = new Sheet(file, idle::test, draft.monitor());
    if (!sheet.rows().isEmpty() || !sheet.newRows().isEmpty()) {
      draft.state().baseline();
    }
    sheet.notes().forEach(findings::note);
    List<RowVersions> rows = new SheetRows(sheet, draft.state(), findings).read(draft.monitor());
    Map<RowVersions, Set<CellGroup>> changes =
        new SheetChanges(draft.state(), sheet, rows, idle, ledger, findings).find();
    // First, so that a copy starts from its source as the project had it.
    var additions = new SheetAdditions(sheet, draft, findings);
    var causes = new HashMap<String, Sheet.Row>(additions.addTo(draft));
    save(sheet, draft, changes, row -> !SheetValues.follows(draft.state(), row.key()));
    // Collision that has followed its static into place needs no edit of its own.
    save(
        sheet,
        draft,
        changes,
        row -> SheetValues.follows(draft.state(), row.key()) && !isInPlace(draft, row, changes));
    rename(sheet, draft, changes);
    causes.putAll(SheetRemovals.removeFrom(draft, sheet));
    changes.forEach(
        (row, parts) -> {
          if (!parts.equals(Set.of(CellGroup.NAME))) {
            causes.put(row.key().toString(), row.row());
          }
        });
    chooseCollision(sheet, draft, causes);
    refuseProblems(sheet, draft, causes);
    for (RowVersions row : changes.keySet()) {
      if (SheetValues.onlyFollows(draft.state(), row.key()) && !isInPlace(draft, row, changes)) {
        findings.skipFollower(row.key().toString());
      }
    }
    return () -> {
      ledger.write();
      additions.remember();
    };
  }

  private static boolean isInPlace(
      Draft draft, RowVersions row, Map<RowVersions, Set<CellGroup>> changes) {
    RowCells now = RowCells.of("", SheetValues.of(draft.state(), row.key(), draft.monitor()));
    return changes.getOrDefault(row, Set.of()).stream()
        .allMatch(part -> part == CellGroup.NAME || row.cells().agrees(now, part));
  }

  private static void save(
      Sheet sheet,
      Draft draft,
      Map<RowVersions, Set<CellGroup>> changes,
      Predicate<RowVersions> wanted) {
    var chosen = new LinkedHashMap<RowKey, Values>();
    changes.forEach(
        (row, parts) -> {
          Values values = row.completed().only(parts).completedFrom(row.project()).values(parts);
          if (!values.isEmpty() && wanted.test(row)) {
            sheet.check(row.row(), row.key(), values);
            chosen.put(row.key(), values);
          }
        });
    if (!chosen.isEmpty()) {
      draft.perform(ObjectEdits.setWherePossible(chosen));
    }
  }

  private static void rename(Sheet sheet, Draft draft, Map<RowVersions, Set<CellGroup>> changes) {
    var names = new LinkedHashMap<RowKey, String>();
    changes.forEach(
        (row, parts) -> {
          if (parts.contains(CellGroup.NAME)) {
            names.put(row.key(), checkedName(sheet, row));
          }
        });
    draft.perform(ObjectEdits.name(names));
  }

  private static String checkedName(Sheet sheet, RowVersions row) {
    String name = row.name().orElseThrow();
    GroupLimits.checkName(
        row.key(),
        name,
        problem -> {
          throw sheet.refusal(row.row(), Column.NAME, problem.message());
        });
    return name;
  }

  /** A row's choice goes to the edit that it makes, or else to the one that its object has. */
  private static void chooseCollision(Sheet sheet, Draft draft, Map<String, Sheet.Row> causes) {
    sheet
        .rows()
        .forEach(
            (key, row) -> {
              if (row.cells().containsKey(Column.COLLISION)) {
                CollisionChoices.decidingEdit(draft.state(), key)
                    .ifPresent(edit -> causes.put(edit.key(), row));
              }
            });
    causes.forEach(
        (key, row) -> {
          if (row.cells().get(Column.COLLISION) instanceof String cell
              && draft.manifest().edits().containsKey(key)) {
            Operation choice =
                CollisionChoices.choose(List.of(key), cell.equalsIgnoreCase("stays"));
            try {
              draft.perform(choice);
            } catch (Refusal e) {
              throw sheet.refusal(row, Column.COLLISION, e);
            }
          }
        });
  }

  /**
   * @param causes the row behind each edit, by the edit's key
   */
  private static void refuseProblems(Sheet sheet, Draft draft, Map<String, Sheet.Row> causes) {
    if (causes.isEmpty()) {
      return;
    }
    var problems = new ArrayList<>(Validators.firstError(draft.manifest()).stream().toList());
    CompileResult result = draft.state().editorResult(draft.monitor());
    problems.addAll(result.problems());
    for (Problem problem : problems) {
      if (causes.get(String.valueOf(problem.key())) instanceof Sheet.Row row) {
        Column column =
            Stream.of(Column.KEY, Column.COPY_OF)
                .filter(row.cells()::containsKey)
                .findFirst()
                .orElse(Column.MODEL);
        if (result.stuckCollision().get(String.valueOf(problem.key())) instanceof Problem reason) {
          String advice =
              ". To make the edit and leave collision as it is, write stays in a column named collision";
          throw sheet.refusal(
              row,
              column,
              Refusal.about(
                  String.valueOf(problem.key()),
                  reason.message().replaceFirst("\\.$", "") + advice));
        }
        throw sheet.refusal(row, column, new Refusal(problem));
      }
    }
  }
}
