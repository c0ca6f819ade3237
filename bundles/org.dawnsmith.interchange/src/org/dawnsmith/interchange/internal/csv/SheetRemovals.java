package org.dawnsmith.interchange.internal.csv;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;

/** Removes the objects of the rows that say so. */
final class SheetRemovals {
  private SheetRemovals() {}

  /** Returns the row of each removal, by the key of its edit. */
  static Map<String, Sheet.Row> removeFrom(Draft draft, Sheet sheet) {
    var removed = new LinkedHashMap<RowKey, Sheet.Row>();
    for (Map.Entry<RowKey, Sheet.Row> entry : sheet.rows().entrySet()) {
      Sheet.Row row = entry.getValue();
      if (!sheet.removes(row)) {
        continue;
      }
      RowKey key = entry.getKey();
      if (Additions.whyNotRemoved(draft.state().registry(), key).orElse(null)
          instanceof String reason) {
        throw sheet.refusal(row, Column.REMOVED, key + ": " + reason);
      } else if (!isDeleted(draft.manifest(), key)) {
        removed.put(key, row);
      }
    }
    var rows = new HashMap<String, Sheet.Row>();
    if (!removed.isEmpty()) {
      draft.perform(Additions.remove(removed.keySet()));
      removed.forEach(
          (key, row) ->
              draft.manifest().removalOf(key).ifPresent(removal -> rows.put(removal.key(), row)));
    }
    return rows;
  }

  /** Whether it is the KEY of a new object that the project does not have. */
  static boolean isDeleted(Manifest manifest, RowKey key) {
    return key.isAddition() && !manifest.edits().containsKey(key.toString());
  }
}
