package org.dawnsmith.store.internal;

import java.util.Set;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.store.internal.json.JsonValue;

/**
 * Reads the spawn points that a fork of Studio adds, as edits of a kind of ours. Its form is never
 * written: all of a set's points would have one KEY.
 */
final class ForkSpawnPoints {
  private static final String LAYOUT = "AddedSpawnPoint";
  private static final String KIND = "org.dawnsmith.AddArrivalPoint";
  private static final String ROLE = "spawnRole";

  /** Keeps the identity below 2⁵³. */
  private static final int HIGHEST_INDEX = (1 << 21) - 2;

  private ForkSpawnPoints() {}

  /**
   * @param edit what the JSON says, read like any other edit
   */
  static ObjectEdit converted(ObjectEdit edit, JsonValue json) {
    RowRef row = edit.target();
    JsonValue role = json.get(ROLE);
    if (!row.layout().equalsIgnoreCase(LAYOUT)) {
      if (role.isPresent()) {
        throw role.refusal("only the layout " + LAYOUT + " can have one");
      }
      return edit;
    } else if (!role.stringOrEmpty().equals("arrival")) {
      throw json.refusal("an added spawn point needs \"" + ROLE + "\": \"arrival\"");
    } else if (!edit.kind().equals(EditKinds.TRANSFORM)
        || edit.model() != null
        || !edit.values().fields().equals(Set.of(Values.Field.POSITION, Values.Field.ROTATION))) {
      throw json.refusal(
          "an added spawn point must be a "
              + EditKinds.TRANSFORM
              + " with just a position and a rotation");
    } else if (row.offset() != 0
        || row.index() < 0
        || row.index() > HIGHEST_INDEX
        || row.identity() >>> 32 != 0) {
      throw json.get("target")
          .refusal(
              "an added spawn point must have the offset 0, an index from 0, and a 32-bit identity");
    }
    // As for our own points, the low half is the set; the high half keeps the fork's order.
    long identity = row.index() + 1L << 32 | row.identity();
    var set = new RowKey(row.source(), LayoutIds.SPAWN_SET, 0);
    return new ObjectEdit(
        KIND,
        new RowRef(set, row.length(), -1, identity, row.sha256()),
        edit.name(),
        edit.values(),
        null);
  }
}
