package org.dawnsmith.rules;

import java.util.List;
import java.util.function.DoubleToIntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.shapes.MeshBuilder;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/** The tags of one set of trees in a {@link StaticScene}. */
public record Trees(
    Tag set, Tag header, Tag ranges, Tag block, Tag buffer, Tag vertices, Tag cells, Tag type) {

  /** Where the first record of a block is. */
  public static final int FIRST_RECORD = 0x30;

  public static final Box TRUNK = new Box(new Vec3(-0.25f, -0.25f, 0), new Vec3(0.25f, 0.25f, 2));

  /** One collision mesh with a part for each tree of a placed set. */
  public static byte[] trunks(List<Pose> trees, Pose placement) {
    int[][] faces = {
      {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}
    };
    var mesh = new MeshBuilder();
    for (Pose tree : trees) {
      for (int[] face : faces) {
        mesh.polygon(
            IntStream.of(face)
                .mapToObj(TRUNK::corner)
                .map(placement.compose(tree)::apply)
                .toArray(Vec3[]::new));
      }
    }
    return mesh.toBytes();
  }

  /**
   * Adds trees whose positions lie within 10 of the middle, and whose scales lie within 0.5 of 1.
   *
   * @param cellStarts ends with the number of trees
   */
  public static Trees add(StaticScene scene, Vec3 middle, List<Pose> poses, int... cellStarts) {
    var ranges =
        new TagEditor(0x60).put(0, new Quat(10, 10, 10, 0.5f)).put(0x10, middle).putFloat(0x1C, 1);
    for (int at : new int[] {0x20, 0x40}) {
      ranges.put(at, new Quat(2, 2, 2, 5)).put(at + 0x10, new Quat(-1, -1, -1, 6));
    }
    var block = new TagEditor(0x18);
    block.appendArray(8, 0x80807175, poses.size(), 16);
    var vertices = new TagEditor(16 * poses.size());
    for (int i = 0; i < poses.size(); i++) {
      encode(block, FIRST_RECORD + 16 * i, poses.get(i), middle, code -> (int) code);
      encode(vertices, 16 * i, poses.get(i), middle, code -> (int) Math.round(code));
      block.put8(FIRST_RECORD + 16 * i + 11, 0xB1).put8(FIRST_RECORD + 16 * i + 15, 0xB2);
      vertices.put8(16 * i + 11, 0xC1).put8(16 * i + 15, 0xC2);
    }
    var cells = new TagEditor(0x18);
    Rows boxes = cells.appendArray(8, 0x80809673, cellStarts.length - 1, 0x30);
    Box all = Box.EMPTY;
    for (int cell = 0; cell < boxes.count(); cell++) {
      Box box =
          poses.subList(cellStarts[cell], cellStarts[cell + 1]).stream()
              .map(pose -> StaticScene.MESH_BOX.mapped(pose::apply).grownBy(0.2f))
              .reduce(Box::union)
              .orElse(StaticScene.MESH_BOX);
      cells.put(boxes.offset(cell), box).put64(boxes.offset(cell) + 0x20, 900 + cell);
      all = all.union(box);
    }
    return link(
        scene,
        ranges,
        block.putSizeWord(),
        vertices,
        cells.putSizeWord(),
        set(all, poses.size(), cellStarts));
  }

  private static TagEditor set(Box box, int count, int[] cellStarts) {
    var set = new TagEditor(0x90).put(0x70, box);
    set.put32(set.appendArray(0x18, 0x80800007, 2, 4).offset(1), count);
    Rows starts = set.appendArray(0x38, 0x80800007, cellStarts.length, 4);
    IntStream.range(0, cellStarts.length).forEach(i -> set.put32(starts.offset(i), cellStarts[i]));
    return set;
  }

  private static Trees link(
      StaticScene scene,
      TagEditor rangeBytes,
      TagEditor blockBytes,
      TagEditor vertexBytes,
      TagEditor cellBytes,
      TagEditor set) {
    Tag ranges = scene.add(0x8080716B, rangeBytes);
    Tag block = scene.add(0x80807173, blockBytes);
    Tag vertices = scene.add(ranges.value() + 3, Entry.typeInfo(40, 4), vertexBytes);
    Tag buffer =
        scene.add(
            vertices.value(),
            Entry.typeInfo(32, 4),
            new TagEditor(12).put32(0, vertexBytes.length()).put16(4, 16).put32(8, 0xDEADBEEF));
    Tag header =
        scene.add(
            0x80807170,
            new TagEditor(0x20).put(0x14, ranges).put(0x18, buffer).put(0x1C, block).putSizeWord());
    Tag cells = scene.add(0x80809671, cellBytes);
    Tag type = scene.add(0x8080717E, new TagEditor(0x10).put(8, Tag.NONE).putSizeWord());
    set.appendTags(8, 0x8080717D, List.of(type)).put(0x48, header).put(0x4C, cells).putSizeWord();
    return new Trees(
        scene.add(0x80807164, set), header, ranges, block, buffer, vertices, cells, type);
  }

  private static void encode(
      TagEditor records, int at, Pose pose, Vec3 middle, DoubleToIntFunction round) {
    for (int axis = 0; axis < 3; axis++) {
      records.put16(
          at + 2 * axis,
          round.applyAsInt((pose.position().get(axis) - middle.get(axis)) / 10.0 * 32767));
      records.put8(
          at + 8 + axis,
          round.applyAsInt((pose.rotation().rotate(new Vec3(1, 0, 0)).get(axis) + 1) / 2.0 * 255));
      records.put8(
          at + 12 + axis,
          round.applyAsInt((pose.rotation().rotate(new Vec3(0, 0, 1)).get(axis) + 1) / 2.0 * 255));
    }
    records.put16(at + 6, round.applyAsInt((pose.scale() - 1) / 0.5 * 32767));
  }
}
