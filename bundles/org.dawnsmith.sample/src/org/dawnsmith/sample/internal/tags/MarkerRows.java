package org.dawnsmith.sample.internal.tags;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.District;

/** Writes the rows that have no geometry: lights, spawn points and reflection probes. */
final class MarkerRows {
  private static final int LIGHT = 0x8080713E;
  private static final int LIGHT_TRANSFORM = 0x80809F75;
  private static final int SPAWN_POINT = 0x80809164;
  private static final float PROBE_REACH = 40;

  private MarkerRows() {}

  static Tag lights(Shelf shelf, List<District.Light> lights, Keys keys) {
    List<Box> boxes =
        lights.stream()
            .map(light -> Box.EMPTY.including(light.position()).grownBy(light.reach()))
            .toList();
    var tag =
        new TagEditor(0x60)
            .put(0x10, TagEncodings.union(boxes.stream()))
            .put(0x58, TagEncodings.boundsTable(shelf, boxes, light -> 0));
    TagEncodings.array(
        tag,
        0x30,
        LIGHT,
        0xA0,
        lights,
        (row, light) -> {
          TagEncodings.matrix(tag, row + 0x20, light.reach(), Vec3.ZERO);
          tag.put64(row + 0x80, -1).put64(row + 0x88, -1);
        });
    TagEncodings.array(
        tag,
        0x40,
        LIGHT_TRANSFORM,
        0x20,
        lights,
        (row, light) -> {
          tag.put(row, Pose.at(light.position()));
          keys.note(light.name(), shelf.next(), LayoutIds.LIGHT, row);
        });
    return new PlacementTable()
        .holding("lights", Classes.LIGHT_PAYLOAD, shelf.add(Classes.LIGHT_COLLECTION, tag))
        .addTo(shelf);
  }

  /**
   * The table has one row and no name, since Sunrise finds the spawn set at a fixed offset. It
   * holds the names of the sets, because only a tag that ends with its points can take more.
   */
  static Tag spawns(Shelf shelf, List<District.Spawn> spawns, Keys keys) {
    var tag = new TagEditor(0x18);
    TagEncodings.array(
        tag,
        8,
        SPAWN_POINT,
        0x30,
        spawns,
        (row, spawn) -> {
          tag.put(row, spawn.pose()).put32(row + 0x20, References.nameHash(spawn.set()));
          keys.note(spawn.set(), shelf.next(), LayoutIds.SPAWN_POINT, row);
        });
    return new PlacementTable()
        .holding("", Classes.SPAWN_PAYLOAD, shelf.add(Classes.SPAWN_SET, tag))
        .spelling(spawns.stream().map(District.Spawn::set).distinct().toList())
        .addTo(shelf);
  }

  /** A probe holds a world matrix of its own, which is why its row is read-only. */
  static Tag probes(Shelf shelf, List<Vec3> positions) {
    var table = new PlacementTable();
    for (Vec3 position : positions) {
      var probe = new TagEditor(0x1C0);
      TagEncodings.matrix(probe, 0xC0, PROBE_REACH, position);
      table.holding(
          "reflection_probe", Tag.NONE, Pose.at(position), Classes.REFLECTION_PROBE_PAYLOAD, probe);
    }
    return table.addTo(shelf);
  }
}
