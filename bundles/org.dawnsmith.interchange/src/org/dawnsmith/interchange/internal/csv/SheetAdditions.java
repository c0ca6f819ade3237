package org.dawnsmith.interchange.internal.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.LedgerFile;
import org.dawnsmith.interchange.internal.csv.NewRows.NewRow;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Adds the objects of the rows without a KEY, each only once: a row is passed over while the object
 * that it made in this clone exists, or the project has one just like it.
 */
final class SheetAdditions {
  private final Sheet sheet;
  private final Findings findings;
  private final LedgerFile ledger;

  /** By a digest of each row that was applied, the KEY of its object. */
  private final SortedMap<String, String> made = new TreeMap<>();

  /** What two new objects have in common if one doubles the other. */
  private record Likeness(String kind, RowKey row, @Nullable Tag model, Values values) {
    static Likeness of(Addition addition) {
      Values values = addition.values();
      return new Likeness(
          addition.kind().id(),
          addition.row(),
          addition.model(),
          values.rotation() instanceof Quat turn ? values.withRotation(turn.normalized()) : values);
    }

    static Likeness of(ObjectEdit edit) {
      return new Likeness(edit.kind(), edit.object().row(), edit.model(), edit.values());
    }
  }

  SheetAdditions(Sheet sheet, Draft draft, Findings findings) {
    this.sheet = sheet;
    this.findings = findings;
    ledger = new LedgerFile(draft.state().folder(), "additions");
  }

  /** Returns the row of each new object, by its KEY. */
  Map<String, Sheet.Row> addTo(Draft draft) {
    var rows = new HashMap<String, Sheet.Row>();
    if (sheet.newRows().isEmpty()) {
      return rows;
    }
    Map<String, NewRow> wanted = read(draft);
    ledger.read().ifPresent(made::putAll);
    made.values().removeIf(key -> !draft.manifest().edits().containsKey(key));
    findTwins(wanted, draft.manifest());
    var missing = new ArrayList<String>();
    var additions = new ArrayList<Addition>();
    wanted.forEach(
        (digest, row) -> {
          if (made.get(digest) instanceof String key) {
            findings.skip(
                key,
                "row "
                    + row.row().number()
                    + " adds this object, which the project has already"
                    + collisionLeft(row.row(), draft.manifest(), key));
          } else {
            missing.add(digest);
            additions.add(row.addition());
          }
        });
    var keys = new ArrayList<RowKey>();
    draft.perform(Additions.add("Add Objects", state -> additions, keys::add));
    for (int index = 0; index < keys.size(); index++) {
      made.put(missing.get(index), keys.get(index).toString());
      rows.put(keys.get(index).toString(), wanted.get(missing.get(index)).row());
    }
    return rows;
  }

  /** To be run once the draft is saved. */
  void remember() {
    try {
      if (!made.isEmpty()) {
        ledger.write(made.entrySet());
      }
    } catch (Refusal readOnly) {
      // The objects are still found by their values.
    }
  }

  /** Rows that say the same are told apart by their order. */
  private Map<String, NewRow> read(Draft draft) {
    var reader = new NewRows(sheet, draft.state(), findings, draft.monitor());
    var repeats = new HashMap<String, Integer>();
    var wanted = new LinkedHashMap<String, NewRow>();
    for (Sheet.Row row : sheet.newRows()) {
      Progress.checkCanceled(draft.monitor());
      NewRow read = reader.read(row);
      wanted.put(Sha256.of(read.request() + repeats.merge(read.request(), 1, Integer::sum)), read);
    }
    return wanted;
  }

  /** Gives each row that has no object yet one that is just like its own, if there is one left. */
  private void findTwins(Map<String, NewRow> wanted, Manifest manifest) {
    Set<String> taken = new HashSet<>();
    wanted.keySet().forEach(digest -> taken.add(made.getOrDefault(digest, "")));
    var free = new HashMap<Likeness, List<ObjectEdit>>();
    for (ObjectEdit edit : manifest.edits().values()) {
      if (edit.isAddition() && !taken.contains(edit.key())) {
        free.computeIfAbsent(Likeness.of(edit), first -> new ArrayList<>()).add(edit);
      }
    }
    wanted.forEach(
        (digest, row) -> {
          if (!made.containsKey(digest)
              && free.get(Likeness.of(row.addition())) instanceof List<ObjectEdit> alike) {
            alike.stream()
                .filter(edit -> !row.source().equals(Optional.of(edit.object())))
                .filter(edit -> row.name().isEmpty() || row.name().get().equals(edit.name()))
                .findFirst()
                .ifPresent(
                    twin -> {
                      alike.remove(twin);
                      made.put(digest, twin.key());
                    });
          }
        });
  }

  /** The project's choice may be newer than the row's, so the row does not overrule it. */
  private static String collisionLeft(Sheet.Row row, Manifest manifest, String key) {
    return row.cells().get(Column.COLLISION) instanceof String cell
            && cell.equalsIgnoreCase("stays") != manifest.collisionStays(key)
        ? ", with the other choice of collision; change that with \"set --collision\""
        : "";
  }
}
