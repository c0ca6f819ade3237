package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.jdt.annotation.NonNull;

/**
 * A model, class {@code 808073A5}, in its bind pose: a tree, water, a piece of sky or part of an
 * entity.
 */
public record Model(@NonNull Tag tag) implements Shape {
  static final int POSITION_SCALE = 0x50;

  private static final int MODEL = 0x808073A5;
  private static final int MESH = 0x80807378;
  private static final int PART = 0x8080737E;
  private static final int BONE_COUNT = 0x40;
  private static final int NEVER_DRAWN = 0x40;

  @Override
  public Mesh read(Catalog catalog) {
    return Mesh.sized(surfaces(catalog, List.of()));
  }

  /**
   * @param variants the material to take for each material group of the model's owner
   */
  List<Surface> surfaces(Catalog catalog, List<Tag> variants) {
    TagData model = catalog.read(tag, MODEL);
    var packing =
        new VertexStreams.Packing(
            tag,
            model.vec3(POSITION_SCALE),
            model.vec3(0x60),
            VertexStreams.pair(model, 0x70),
            VertexStreams.pair(model, 0x78));
    var surfaces = new ArrayList<Surface>();
    for (int mesh : model.array(0x10, MESH, 0x88).offsets()) {
      var streams =
          new VertexStreams(
              catalog, IntStream.range(0, 4).mapToObj(i -> model.tagAt(mesh + 4 * i)).toList());
      var decoded = new HashMap<Integer, Vertices>();
      for (int stage : Stages.DRAWN) {
        for (int part : parts(model, mesh, stage)) {
          int group = model.i16(part + 4);
          Tag material =
              group >= 0 && group < variants.size() ? variants.get(group) : model.tagAt(part);
          int levels = Stages.levels(model.u8(part + 0x1B));
          if (!material.isNone() && levels != 0 && (model.u16(part + 0x18) & NEVER_DRAWN) == 0) {
            Vertices vertices =
                decoded.computeIfAbsent(
                    model.i16(mesh + 0x58 + 2 * stage),
                    id -> streams.skinned(streams.decode(id, packing), model.i32(BONE_COUNT)));
            int[] indices =
                IndexBuffer.read(catalog, model.tagAt(mesh + 0x10))
                    .triangles(
                        model.u16(part + 6), model.i32(part + 8), model.i32(part + 0x0C), vertices);
            surfaces.add(new Surface(vertices, indices, material, Stages.pass(stage), levels));
          }
        }
      }
    }
    return surfaces;
  }

  /** The first vertex stream of every mesh, drawn or not. */
  List<Tag> positionStreams(Catalog catalog) {
    TagData model = catalog.read(tag, MODEL);
    return IntStream.of(model.array(0x10, MESH, 0x88).offsets()).mapToObj(model::tagAt).toList();
  }

  private static int[] parts(TagData model, int mesh, int stage) {
    Rows parts = model.array(mesh + 0x18, PART, 0x20);
    int range = mesh + 0x28 + 2 * stage;
    return IntStream.range(model.u16(range), model.u16(range + 2))
        .map(index -> Stages.pick(model, parts, range, index, "part"))
        .toArray();
  }
}
