package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.Placed;

/**
 * Collects the rows of a placement table. Their payloads follow the rows, and the names come last.
 */
final class PlacementTable {
  private static final int PAYLOAD_SIZE = 0x18;
  private static final int PAYLOAD_TARGET = 0x10;
  private static final long NO_IDENTITY = -1;

  private final List<Row> rows = new ArrayList<>();
  private final List<String> otherNames = new ArrayList<>();

  /** A payload's bytes without its class word. */
  private record Payload(int payloadClass, TagEditor bytes) {}

  /** A row with an empty name has none. */
  private record Row(String name, Tag entity, Pose pose, Optional<Payload> payload) {}

  /** Writes a table of entities, and notes their keys. */
  static Tag ofProps(Shelf shelf, SharedAssets assets, List<Placed> props, Keys keys) {
    TagEditor table = props(assets, props);
    Tag tag = shelf.add(Classes.PLACEMENT_TABLE, table);
    List<PlacementRow> written = PlacementRow.inTable(table.toData(tag));
    for (int i = 0; i < props.size(); i++) {
      keys.note(props.get(i).name(), tag, LayoutIds.PLACEMENT, written.get(i).offset());
    }
    return tag;
  }

  static TagEditor props(SharedAssets assets, List<Placed> props) {
    var table = new PlacementTable();
    props.forEach(
        prop ->
            table.rows.add(
                new Row(prop.name(), assets.entity(prop.model()), prop.pose(), Optional.empty())));
    return table.encode();
  }

  /** Fills in a row that places an entity, in a table or in a config. */
  static void putRow(TagEditor tag, int row, String name, Tag entity, Pose pose) {
    tag.put(row, entity)
        .put(row + PlacementRow.POSE, pose)
        .put64(row + 0x30, -1)
        .put64(row + 0x40, -1)
        .put64(row + 0x48, -1)
        .put32(row + 0x54, -1)
        .putFloat(row + 0x5C, 1)
        .put32(row + 0x60, -1)
        .put32(row + 0x64, References.nameHash(name))
        .put8(row + 0x68, 4)
        .put8(row + 0x69, 3)
        .put64(row + PlacementRow.IDENTITY, identity(name));
  }

  /** Adds a row at the origin with the usual payload, which only names its content. */
  PlacementTable holding(String name, int payloadClass, Tag content) {
    return holding(name, Tag.NONE, Pose.IDENTITY, payloadClass, content);
  }

  PlacementTable holding(String name, Tag entity, Pose pose, int payloadClass, Tag content) {
    return holding(
        name, entity, pose, payloadClass, new TagEditor(PAYLOAD_SIZE).put(PAYLOAD_TARGET, content));
  }

  PlacementTable holding(String name, Tag entity, Pose pose, int payloadClass, TagEditor payload) {
    rows.add(new Row(name, entity, pose, Optional.of(new Payload(payloadClass, payload))));
    return this;
  }

  /** Adds the text of names that other tags have only as hashes. */
  PlacementTable spelling(List<String> names) {
    otherNames.addAll(names);
    return this;
  }

  Tag addTo(Shelf shelf) {
    return shelf.add(Classes.PLACEMENT_TABLE, encode());
  }

  private TagEditor encode() {
    var table = new TagEditor(0x18);
    TagEncodings.array(
        table,
        8,
        Classes.PLACEMENT_ROW,
        PlacementRow.SIZE,
        rows,
        (at, row) -> {
          putRow(table, at, row.name, row.entity, row.pose);
          row.payload.ifPresent(
              payload -> {
                int start = table.appendObject(payload.payloadClass, payload.bytes.length(), 8);
                table
                    .put(start, payload.bytes.toArray())
                    .putPointer(at + PlacementRow.PAYLOAD, start)
                    .put64(at + PlacementRow.IDENTITY, NO_IDENTITY);
              });
        });
    List<String> names =
        Stream.concat(rows.stream().map(Row::name), otherNames.stream())
            .filter(name -> !name.isEmpty())
            .toList();
    if (!names.isEmpty()) {
      TagEncodings.strings(table, names);
    }
    return table;
  }

  /** The live link tells objects apart by this, so it differs from name to name. */
  private static long identity(String name) {
    return name.isEmpty() ? NO_IDENTITY : References.nameHash(name) * 0xC2B2AE3D27D4EB4FL;
  }
}
