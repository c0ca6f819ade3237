package org.dawnsmith.props.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;

/**
 * Writes a table's array anew without the removed rows. Only a build does, so that everything else
 * finds the installed rows at their offsets.
 */
public final class EntityRemovalRule implements Rule {
  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Catalog baseline = context.baseline();
    TagData table = baseline.read(edits.getFirst().target().source());
    Optional<String> whyNotHeld =
        PlainRows.whyNotHeld(table.tag(), MapTree.containersOf(baseline, table.tag()), baseline);
    for (ObjectEdit edit : edits) {
      var row = new PlacementRow(table, edit.target().offset());
      PlainRows.refuse(
          edit,
          "removed",
          PlainRows.whyNotPlain(row).or(() -> whyNotHeld).or(() -> whyNeeded(row, baseline)));
    }
    if (context.isBuild()) {
      drop(context.current().read(table.tag()), edits, context);
    }
  }

  private static Optional<String> whyNeeded(PlacementRow row, Catalog baseline) {
    return RowIdentityIndex.sharerOf(row, baseline)
        .map(
            other ->
                other
                    + " has the same identity, and may depend on it; move it out of sight instead");
  }

  private static void drop(TagData table, List<ObjectEdit> edits, RuleContext context) {
    Set<RowKey> removed = edits.stream().map(ObjectEdit::object).collect(Collectors.toSet());
    List<PlacementRow> kept =
        PlacementRow.inTable(table).stream()
            .filter(row -> context.objectAt(RowKey.of(row)).filter(removed::contains).isEmpty())
            .toList();
    TagEditor bytes = table.edit();
    Rows rows = bytes.appendArray(8, Classes.PLACEMENT_ROW, kept.size(), PlacementRow.SIZE);
    var objects = new HashMap<Integer, RowKey>();
    for (int i = 0; i < kept.size(); i++) {
      PlacementRow row = kept.get(i);
      int at = rows.offset(i);
      bytes.put(at, table.bytes(row.offset(), PlacementRow.SIZE));
      // What the row points at stays where it is.
      for (int field : List.of(PlacementRow.PAYLOAD, PlacementRow.ATTACHMENT)) {
        table.pointer(row.offset() + field).ifPresent(to -> bytes.putPointer(at + field, to));
      }
      context.objectAt(RowKey.of(row)).ifPresent(object -> objects.put(at, object));
    }
    if (table.i64(0) == table.length()) {
      bytes.putSizeWord();
    }
    context.write(bytes.toData(table.tag()), edits);
    context.identifyRows(table.tag(), LayoutIds.PLACEMENT, objects);
  }
}
