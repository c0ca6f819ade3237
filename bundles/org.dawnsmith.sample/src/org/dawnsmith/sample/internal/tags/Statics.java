package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.sample.internal.plan.Grain;
import org.dawnsmith.sample.internal.plan.Placed;
import org.dawnsmith.sample.internal.plan.StaticSet;

/** Writes tables of static instances, and remembers the visibility ids that it gives their rows. */
final class Statics {

  private static final int RANGE_FLAGS = 7;

  private final Shelf shelf;
  private final SharedAssets assets;
  private final Keys keys;
  private final Grain grain;
  private final List<Visible> visible = new ArrayList<>();

  /** An id that the tomes know, with the world box around every copy of its rows. */
  record Visible(long id, Box box) {}

  Statics(Shelf shelf, SharedAssets assets, Keys keys, Grain grain) {
    this.grain = grain;
    this.shelf = shelf;
    this.assets = assets;
    this.keys = keys;
  }

  List<Visible> visible() {
    return List.copyOf(visible);
  }

  /** Writes the set, and returns the placement table that holds its owner rows. */
  Tag add(StaticSet set) {
    var owner =
        new TagEditor(StaticOwner.SIZE)
            .put(StaticOwner.TABLE, shelf.name(table(set), set.name()))
            .put64(0x18, -1)
            .put8(StaticOwner.MODE, set.culling() == StaticSet.Culling.BOX ? 0 : 1)
            .put8(StaticOwner.SKIP_FLAG, set.culling() == StaticSet.Culling.WHOLE_TABLE ? 1 : 0);
    Tag tag = shelf.addUnsized(Classes.STATIC_OWNER, owner);
    var placements = new PlacementTable();
    set.owners()
        .forEach(
            pose ->
                placements.holding(
                    set.name(), assets.staticsEntity(), pose, Classes.STATIC_PAYLOAD, tag));
    return placements.addTo(shelf);
  }

  private Tag table(StaticSet set) {
    Map<Tag, List<Placed>> byMesh =
        set.rows().stream()
            .collect(
                Collectors.groupingBy(
                    row -> assets.staticMesh(row.model()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    List<Placed> rows = byMesh.values().stream().flatMap(List::stream).toList();
    var table =
        new TagEditor(InstanceTable.HEADER_SIZE)
            .put(InstanceTable.BOUNDS_TAG, bounds(set, rows))
            .put64(0x30, 112)
            .put64(0x38, rows.size())
            .put64(AmbientMaps.TABLE_KEY, Shelf.keyOf(set.name()))
            .put(InstanceTable.BOX, TagEncodings.union(rows.stream().map(Placed::bounds)));
    TagEncodings.array(
        table,
        InstanceTable.ROWS,
        Classes.INSTANCE_ROW,
        InstanceTable.ROW_SIZE,
        rows,
        (at, row) -> {
          table.put(at, row.pose()).putFloat(at + 0x20, 1).putFloat(at + 0x24, 1);
          keys.note(row.name(), shelf.next(), LayoutIds.STATIC_INSTANCE, at);
        });
    table.appendTags(InstanceTable.MESHES, InstanceTable.MESH_CLASS, List.copyOf(byMesh.keySet()));
    Rows ranges =
        table.appendArray(
            InstanceTable.RANGES,
            InstanceTable.RANGE_CLASS,
            byMesh.size(),
            InstanceTable.RANGE_SIZE);
    int mesh = 0;
    int first = 0;
    for (List<Placed> range : byMesh.values()) {
      int at = ranges.offset(mesh);
      table
          .put16(at, range.size())
          .put16(at + 2, first)
          .put16(at + 4, mesh++)
          .put16(at + 6, RANGE_FLAGS);
      first += range.size();
    }
    return shelf.add(Classes.INSTANCE_TABLE, table);
  }

  private Tag bounds(StaticSet set, List<Placed> rows) {
    List<Placed> boxed = set.culling() == StaticSet.Culling.WHOLE_TABLE ? List.of() : rows;
    long firstId = (long) shelf.next().value() << 32;
    var byPatch = new LinkedHashMap<Object, Visible>();
    var ids = new long[boxed.size()];
    for (int i = 0; i < ids.length; i++) {
      Placed row = boxed.get(i);
      var own = new Visible(firstId + i, TagEncodings.union(set.copiesOf(row).map(Placed::bounds)));
      ids[i] =
          byPatch.merge(
                  grain.patchOf(row),
                  own,
                  (first, next) -> new Visible(first.id, first.box.union(next.box)))
              .id;
    }
    visible.addAll(byPatch.values());
    return TagEncodings.boundsTable(
        shelf, boxed.stream().map(Placed::bounds).toList(), row -> ids[row]);
  }
}
