package org.dawnsmith.rules.internal.maps;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;

/** What the installed row of a placement holds, and so what moves when that is edited. */
public final class Holdings {
  private Holdings() {}

  public static boolean isOfPlacement(ObjectEdit edit) {
    return edit.target().layout().equals(LayoutIds.PLACEMENT);
  }

  /** Whether the edit is of a placement that surely has no payload of a class. */
  public static boolean isPlacementWithout(int payloadClass, ObjectEdit edit, Catalog installed) {
    try {
      return isOfPlacement(edit) && targets(rowOf(edit, installed), payloadClass).isEmpty();
    } catch (Refusal unreadable) {
      return false;
    }
  }

  /** The installed row of an edit of a placement. */
  public static PlacementRow rowOf(ObjectEdit edit, Catalog installed) {
    return new PlacementRow(installed.read(edit.target().source()), edit.target().offset());
  }

  /** The tags that the row's payloads of one class name. */
  public static List<Tag> targets(PlacementRow row, int payloadClass) {
    return row.payloads().stream()
        .filter(payload -> payload.payloadClass() == payloadClass)
        .map(PlacementRow.Payload::target)
        .toList();
  }

  /**
   * The instance tables of a row.
   *
   * @throws Refusal if an owner is damaged
   */
  public static List<Tag> tables(PlacementRow row, Catalog catalog) {
    var tables = new ArrayList<Tag>();
    for (Tag target : targets(row, Classes.STATIC_PAYLOAD)) {
      Tag table =
          catalog.isOfClass(target, Classes.STATIC_OWNER)
              ? new StaticOwner(catalog.read(target)).table()
              : target;
      if (catalog.isOfClass(table, Classes.INSTANCE_TABLE)) {
        tables.add(table);
      }
    }
    return tables;
  }

  /** Stands for a static that has no edit of its own, where an edit is needed to name it. */
  public static ObjectEdit standIn(InstanceTable table, int row) {
    var key = new RowKey(table.data().tag(), LayoutIds.STATIC_INSTANCE, table.rows().offset(row));
    return new ObjectEdit(
        EditKinds.TRANSFORM, new RowRef(key, InstanceTable.ROW_SIZE, row, 0, ""), Values.NONE);
  }

  /**
   * Where an installed row is now. A byte delta may have moved the array of rows, so the row is
   * found again by its number.
   *
   * @throws Refusal about the edit, if a byte delta has removed the row
   */
  public static Pose currentPose(PlacementRow installed, ObjectEdit edit, Catalog current) {
    TagData list = current.read(installed.source().tag());
    int index = installed.source().array(8, PlacementRow.SIZE).indexAt(installed.offset());
    Rows rows = list.array(8, PlacementRow.SIZE);
    if (index >= rows.count()) {
      throw edit.refusal(
          "the byte delta of "
              + list.tag()
              + " removes the row that places it or its collision; revert that delta or this edit");
    }
    return new PlacementRow(list, rows.offset(index)).pose();
  }
}
