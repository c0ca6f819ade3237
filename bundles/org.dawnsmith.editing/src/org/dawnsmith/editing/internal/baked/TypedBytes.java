package org.dawnsmith.editing.internal.baked;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/**
 * Saves bytes that were typed, as fields or in hex. Those that move a {@linkplain BakedObjects
 * baked object}, or one that has an edit already, become its edit. The others go into the tag's
 * delta.
 */
public final class TypedBytes {
  private TypedBytes() {}

  /**
   * As {@link ByteEdits#patch}. It refuses to move an object whose row only a rule can write, such
   * as a tree, also by the bytes of another tag.
   */
  public static Operation patch(Tag tag, Map<Integer, Byte> bytes) {
    return new Operation("Change Bytes of " + tag, draft -> save(draft, tag, bytes));
  }

  private static void save(Draft draft, Tag tag, Map<Integer, Byte> bytes) {
    var plain = new TreeMap<>(bytes);
    Map<RowKey, Values> moves = takeMoves(draft, tag, plain);
    if (moves.isEmpty() || !plain.isEmpty()) {
      draft.perform(ByteEdits.patch(tag, plain));
    }
    if (!moves.isEmpty()) {
      draft.perform(ObjectEdits.set("Edit Objects", moves));
    }
  }

  /** Takes the bytes of each move out of the others. */
  private static Map<RowKey, Values> takeMoves(
      Draft draft, Tag tag, NavigableMap<Integer, Byte> bytes) {
    CompileResult result = draft.state().editorResult(draft.monitor());
    Catalog before = result.catalog();
    result.baseline().requireApplied(tag);
    if (!bytes.tailMap(before.read(tag).length()).isEmpty()
        || !before.read(tag).equals(result.keyedCatalog().read(tag))) {
      return Map.of(); // A patch refuses offsets past the end, and in rows that have moved.
    }
    TagEditor patched = before.read(tag).edit();
    bytes.forEach((offset, value) -> patched.put8(offset, value));
    Catalog after =
        new OverlayCatalog(
            before, List.of(new OverlayCatalog.Item(before.entry(tag), patched.toData(tag))));
    var baked = new BakedObjects(draft.state());
    var moves = new HashMap<RowKey, Values>();
    for (InstalledLayout layout : draft.state().registry().layouts()) {
      for (Row row : baked.installedRows(layout, tag)) {
        Map<Integer, Byte> inRow = bytes.subMap(row.offset(), row.offset() + row.length());
        RowKey key = layout.key(row);
        if (inRow.isEmpty()
            || !draft.manifest().edits().containsKey(key.toString())
                && !baked.isBaked(layout, row)) {
          continue;
        }
        Values old = layout.read(before, row);
        Values all = layout.read(after, row);
        Values changed =
            all.keeping(field -> !all.keeping(field::equals).equals(old.keeping(field::equals)));
        if (!changed.isEmpty()) {
          BitSet ofMove = layout.bytesOf(before, row, changed);
          if (ofMove.isEmpty()) {
            throw Refusal.about(
                key,
                "these bytes hold its position, rotation and scale in packed form; change it in the Inspector, or with \"dawnsmith set\"");
          }
          moves.put(key, changed);
          inRow.keySet().removeIf(offset -> ofMove.get(offset - row.offset()));
        }
      }
    }
    return moves;
  }
}
