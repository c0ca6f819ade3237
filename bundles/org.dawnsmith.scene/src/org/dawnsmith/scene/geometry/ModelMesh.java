package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** One mesh of a model: its buffers, and the parts that its readers choose from. For one thread. */
final class ModelMesh {
  static final int MODEL = 0x808073A5;

  private static final int MESH = 0x80807378;
  private static final int PART = 0x8080737E;
  private static final int BONE_COUNT = 0x40;
  private static final int NEVER_DRAWN = 0x40;

  private final Catalog catalog;
  private final TagData model;
  private final int offset;
  private final VertexStreams.Packing packing;
  private final Map<Integer, Vertices> decoded = new HashMap<>();

  /**
   * @param stage {@link Stages#NONE} if it is in no stage's range
   * @param materialGroup negative if it has a material of its own
   */
  record Part(
      int stage, Run run, Tag material, int materialGroup, int category, boolean isNeverDrawn) {}

  /** The indices of a part. Parts of several stages often have the same. */
  record Run(int primitive, int first, int count, int logicalPart) {}

  private ModelMesh(Catalog catalog, TagData model, int offset, VertexStreams.Packing packing) {
    this.catalog = catalog;
    this.model = model;
    this.offset = offset;
    this.packing = packing;
  }

  static List<ModelMesh> allOf(Catalog catalog, Tag tag) {
    TagData model = catalog.read(tag, MODEL);
    var packing =
        new VertexStreams.Packing(
            tag,
            model.vec3(Model.POSITION_SCALE),
            model.vec3(0x60),
            VertexStreams.pair(model, 0x70),
            VertexStreams.pair(model, 0x78));
    return IntStream.of(model.array(0x10, MESH, 0x88).offsets())
        .mapToObj(mesh -> new ModelMesh(catalog, model, mesh, packing))
        .toList();
  }

  /** This mesh with the position scale and offset that another tag holds for it. */
  ModelMesh packedBy(Tag header, Vec3 scale, Vec3 shift) {
    return new ModelMesh(
        catalog,
        model,
        offset,
        new VertexStreams.Packing(header, scale, shift, packing.uvScale(), packing.uvOffset()));
  }

  Tag positionStream() {
    return model.tagAt(offset);
  }

  /** In row order. A row that lies in the ranges of several stages counts for the first. */
  List<Part> parts() {
    Rows rows = model.array(offset + 0x18, PART, 0x20);
    var stages = new int[rows.count()];
    Arrays.fill(stages, Stages.NONE);
    for (int stage = Stages.LAST; stage >= 0; stage--) {
      int range = offset + 0x28 + 2 * stage;
      if (model.u16(range) < model.u16(range + 2)) {
        Stages.pick(model, rows, range, model.u16(range + 2) - 1, "part");
        Arrays.fill(stages, model.u16(range), model.u16(range + 2), stage);
      }
    }
    var parts = new ArrayList<Part>();
    for (int index = 0; index < stages.length; index++) {
      int row = rows.offset(index);
      var run =
          new Run(
              model.u16(row + 6), model.i32(row + 8), model.i32(row + 0x0C), model.i16(row + 0x14));
      parts.add(
          new Part(
              stages[index],
              run,
              model.tagAt(row),
              model.i16(row + 4),
              model.u8(row + 0x1B),
              (model.u16(row + 0x18) & NEVER_DRAWN) != 0));
    }
    return parts;
  }

  Surface surface(Part part, Tag material, int levels) {
    Vertices vertices =
        decoded.computeIfAbsent(
            part.stage == Stages.NONE
                ? Declaration.NONE
                : model.i16(offset + 0x58 + 2 * part.stage),
            this::decode);
    int[] indices =
        IndexBuffer.read(catalog, model.tagAt(offset + 0x10))
            .triangles(part.run.primitive, part.run.first, part.run.count, vertices);
    return new Surface(vertices, indices, material, Stages.pass(part.stage), levels);
  }

  private Vertices decode(int declaration) {
    var streams =
        new VertexStreams(
            catalog, IntStream.range(0, 4).mapToObj(i -> model.tagAt(offset + 4 * i)).toList());
    return streams.skinned(streams.decode(declaration, packing), model.i32(BONE_COUNT));
  }
}
