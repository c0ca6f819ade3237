package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.art.SkinnedModel;

/** Writes a model in either of the game's two forms. */
final class Meshes {
  private static final int MESH_DATA = 0x80807194;
  private static final int GROUP = 0x8080719B;
  private static final int STATIC_PART = 0x8080719A;
  private static final int BUFFER_SET = 0x80807199;
  private static final int MODEL = 0x808073A5;
  private static final int MODEL_MESH = 0x80807378;
  private static final int MODEL_PART = 0x8080737E;
  private static final int STAGES = 23;
  private static final int OPAQUE_STAGE = 0;
  private static final int SHADOW_STAGE = 3;

  private Meshes() {}

  static Tag staticMesh(SharedAssets assets, ArtModel model) {
    Shelf shelf = assets.shelf();
    return shelf.add(
        Classes.STATIC_MESH,
        staticMesh(shelf, model, ModelBuffers.add(shelf, model), assets::material));
  }

  /**
   * Every part is in two groups, because the shadow stage repeats the geometry. Some meshes have
   * only that stage.
   */
  static TagEditor staticMesh(
      Shelf shelf,
      ArtModel model,
      ModelBuffers geometry,
      Function<RepeatingTexture, Tag> material) {
    List<ModelBuffers.Part> parts = geometry.parts();
    var data = new TagEditor(0x40).put32(0x38, 1);
    Rows groups = data.appendArray(0x08, GROUP, (model.hasColourStage() ? 2 : 1) * parts.size(), 8);
    var materials = new ArrayList<Tag>();
    for (int group = 0; group < groups.count(); group++) {
      int part = group % parts.size();
      int at = groups.offset(group);
      data.put16(at, part)
          .put16(at + 2, part == group && model.hasColourStage() ? OPAQUE_STAGE : SHADOW_STAGE)
          .put16(at + 4, VertexDeclarations.STATIC);
      materials.add(material.apply(parts.get(part).surface()));
    }
    TagEncodings.array(
        data,
        0x18,
        STATIC_PART,
        0x0C,
        parts,
        (row, part) ->
            data.put32(row, part.first())
                .put32(row + 4, part.count())
                .put8(row + 10, ModelBuffers.ALL_LEVELS)
                .put8(row + 11, BufferTags.TRIANGLE_LIST));
    int buffers = data.appendArray(0x28, BUFFER_SET, 1, 0x10).start();
    data.put(buffers, geometry.indices())
        .put(buffers + 4, geometry.positions())
        .put(buffers + 8, geometry.attributes());

    float radius = model.bounds().size().length() / 2;
    return new TagEditor(0x90)
        .put(0x08, shelf.add(MESH_DATA, data))
        .put(0x38, new Vec3(radius, radius, radius))
        .put(0x50, model.bounds().center())
        .putFloat(0x5C, radius)
        .put(0x60, geometry.offset())
        .putFloat(0x6C, geometry.scale())
        .putFloat(0x70, geometry.uvScale())
        .putFloat(0x74, geometry.uvScale())
        .put(0x80, Tag.NONE)
        .appendTags(0x10, TagEncodings.TAG_ROW, materials);
  }

  static Tag entityModel(SharedAssets assets, ArtModel model, List<SkinnedModel.Bone> bones) {
    ModelBuffers geometry = ModelBuffers.add(assets.shelf(), model, bones);
    return assets.shelf().add(MODEL, model(assets, List.of(geometry), bones.size()));
  }

  /** The meshes' own scales and offsets are in the tree's type. */
  static Tag treeModel(SharedAssets assets, List<ModelBuffers> meshes) {
    return assets
        .shelf()
        .add(MODEL, model(assets, meshes, 0).put(0x50, new Vec3(1, 1, 1)).put(0x60, Vec3.ZERO));
  }

  /** The second mesh is for the distance, and here has the buffers of the first. */
  static Tag groundModel(SharedAssets assets, ModelBuffers plants) {
    return assets.shelf().add(MODEL, model(assets, List.of(plants, plants), 0));
  }

  private static TagEditor model(SharedAssets assets, List<ModelBuffers> meshes, int bones) {
    ModelBuffers first = meshes.getFirst();
    int declaration = bones == 0 ? VertexDeclarations.STATIC : VertexDeclarations.SKINNED;
    var tag =
        new TagEditor(0xA0)
            .put32(0x40, bones)
            .put(0x50, first.scales())
            .put(0x60, first.offset())
            .putFloat(0x70, first.uvScale())
            .putFloat(0x74, first.uvScale());
    TagEncodings.array(
        tag,
        0x10,
        MODEL_MESH,
        0x88,
        meshes,
        (mesh, geometry) -> putMesh(assets, tag, mesh, geometry, declaration));
    return tag;
  }

  private static void putMesh(
      SharedAssets assets, TagEditor tag, int mesh, ModelBuffers geometry, int declaration) {
    tag.put(mesh, geometry.positions())
        .put(mesh + 4, geometry.attributes())
        .put64(mesh + 8, -1)
        .put(mesh + 0x10, geometry.indices());
    for (int stage = 0; stage < STAGES; stage++) {
      tag.put16(mesh + 0x28 + 2 * (stage + 1), geometry.parts().size())
          .put16(mesh + 0x58 + 2 * stage, stage == OPAQUE_STAGE ? declaration : -1);
    }
    TagEncodings.array(
        tag,
        mesh + 0x18,
        MODEL_PART,
        0x20,
        geometry.parts(),
        (row, part) ->
            tag.put(row, assets.material(part.surface()))
                .put16(row + 0x04, -1)
                .put16(row + 0x06, BufferTags.TRIANGLE_LIST)
                .put32(row + 0x08, part.first())
                .put32(row + 0x0C, part.count())
                .put16(row + 0x14, geometry.parts().indexOf(part))
                .put8(row + 0x1B, ModelBuffers.ALL_LEVELS));
  }
}
