package org.dawnsmith.packages.world;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** The 288-byte row of a trigger volume inside a config: a hull, raised along Z, and its bounds. */
public record TriggerRow(TagData config, int offset) {
  public static final int SIZE = 0x120;
  public static final int POSITION = 0x40;
  public static final int BOUNDS = 0xB0;

  private static final int COMPONENT_ROW_CLASS = 0x808091A4;
  private static final int INSTANCE_CLASS = 0x808099C8;
  private static final int DEFINITION_CLASS = 0x808099C9;
  private static final int ROW_CLASS = 0x808099D0;
  private static final int VERTEX_CLASS = 0x80800094;
  private static final int TRIANGLE_CLASS = 0x80809B92;

  /** Every trigger volume that a config defines. */
  public static List<TriggerRow> in(TagData config) {
    return IntStream.of(config.array(0x30, COMPONENT_ROW_CLASS, 16).offsets())
        .filter(component -> config.i32(component + 8) == INSTANCE_CLASS)
        .flatMap(component -> config.pointer(component).stream())
        .flatMap(instance -> References.local(config, instance, DEFINITION_CLASS).stream())
        .flatMap(
            definition -> IntStream.of(config.array(definition + 0x38, ROW_CLASS, SIZE).offsets()))
        .distinct()
        .mapToObj(row -> new TriggerRow(config, row))
        .toList();
  }

  /** With {@link #slotIndex}, names the mission's slot that the volume belongs to. */
  public int registryKey() {
    return config.i32(offset + 0x0C);
  }

  /** The slot's number under its {@link #registryKey}. */
  public int slotIndex() {
    return config.u16(offset + 0x12);
  }

  /** The volume's rotation, as stored. */
  public Quat rotation() {
    return config.quat(offset + 0x30);
  }

  /** An offset of the whole shape; zero in the game's own volumes. */
  public Vec3 position() {
    return config.vec3(offset + POSITION);
  }

  /** The box around the volume, in its own space. */
  public Box bounds() {
    return config.box(offset + BOUNDS);
  }

  /** The corners of the volume's hull, as stored. */
  public List<Vec3> hullVertices() {
    return IntStream.of(config.array(offset + 0xD0, VERTEX_CLASS, 16).offsets())
        .mapToObj(config::vec3)
        .toList();
  }

  /** Three vertex indices for each triangle, as stored and so not checked against the vertices. */
  public int[] hullTriangles() {
    Rows rows = config.array(offset + 0xE0, TRIANGLE_CLASS, 3);
    return IntStream.range(0, rows.count() * 3).map(i -> config.u8(rows.start() + i)).toArray();
  }

  /** How far the hull is raised along Z. */
  public float height() {
    return config.f32(offset + 0xF0);
  }
}
