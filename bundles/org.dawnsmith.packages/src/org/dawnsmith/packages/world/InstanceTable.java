package org.dawnsmith.packages.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Static instances: poses in the table's own space, and the mesh that each range of them draws. */
public record InstanceTable(TagData data) {
  public static final int HEADER_SIZE = 0xA0;
  public static final int ROW_SIZE = 0x30;
  public static final int RANGE_SIZE = 8;
  public static final int MESH_CLASS = 0x8080967D;
  public static final int RANGE_CLASS = 0x80807190;

  public static final int BOUNDS_TAG = 0x18;
  public static final int ROWS = 0x40;
  public static final int MESHES = 0x58;
  public static final int RANGES = 0x68;
  public static final int BOX = 0x80;

  /** Consecutive rows that draw one of {@link InstanceTable#meshes}. */
  public record Range(int count, int first, int mesh, int flags) {
    /** Whether the instance with that index is in the range. */
    public boolean covers(int row) {
      return row >= first && row - first < count;
    }
  }

  /**
   * @throws Refusal if the tag is missing or of another class
   */
  public static InstanceTable read(Catalog catalog, Tag tag) {
    return new InstanceTable(catalog.read(tag, Classes.INSTANCE_TABLE));
  }

  /** The array of instances. */
  public Rows rows() {
    return data.array(ROWS, Classes.INSTANCE_ROW, ROW_SIZE);
  }

  /** The pose of an instance, by its index, in the space of the table's owner. */
  public Pose pose(int row) {
    return data.pose(rows().offset(row));
  }

  /** The meshes that the instances draw. */
  public List<Tag> meshes() {
    return data.tags(MESHES, MESH_CLASS);
  }

  /**
   * @throws Refusal if a range leaves the rows or the meshes
   */
  public List<Range> ranges() {
    int rows = rows().count();
    int meshes = data.array(MESHES, MESH_CLASS, 4).count();
    var ranges = new ArrayList<Range>();
    for (int at : data.array(RANGES, RANGE_CLASS, RANGE_SIZE).offsets()) {
      var range = new Range(data.u16(at), data.u16(at + 2), data.u16(at + 4), data.u16(at + 6));
      if (range.first + range.count > rows || range.mesh >= meshes) {
        throw data.malformed(at, "the range names rows or a mesh that the table does not have");
      }
      ranges.add(range);
    }
    return ranges;
  }

  /** The mesh of the first range that covers a row. To visit every row, use {@link #ranges}. */
  public Optional<Tag> mesh(int row) {
    return ranges().stream()
        .filter(range -> range.covers(row))
        .findFirst()
        .map(range -> meshes().get(range.mesh));
  }

  /** Its {@link BoundsTable}, which has a row for each of this table's, or none at all. */
  public Tag boundsTag() {
    return data.tagAt(BOUNDS_TAG);
  }

  /** The box around all rows. */
  public Box box() {
    return data.box(BOX);
  }

  /** The placement rows that place this table through an owner; by owner, table and row. */
  public List<PlacementRow> placements(Catalog catalog) {
    return StaticOwner.of(catalog, data.tag()).stream()
        .flatMap(owner -> owner.placements(catalog).stream())
        .toList();
  }
}
