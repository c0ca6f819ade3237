package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Nature;

/** Writes the types that decorator sets name, with their models and tables. */
final class PlantTypes {
  /** Readers follow a type without asking its class, and the game's own is not known. */
  private static final int TYPE = 0x8080717C;

  private static final int LEVEL_TABLE = 0x80807180;
  private static final int MESH_ROWS = 0x80807184;
  private static final int MESH_ROW = 0x80807186;
  private static final int BYTE_ROW = 0x80800005;
  private static final int FLOAT_ROW = 0x8080000F;
  private static final int VECTOR_ROW = 0x80800090;
  private static final Vec3 LEVEL_DISTANCES = new Vec3(60, 200, 600);

  private PlantTypes() {}

  /**
   * A tree's parts are its distance levels, so each surface is a mesh, and a billboard is the last.
   * Only the mesh rows decode them: the model's own scale is 1.
   */
  static Tag tree(SharedAssets assets, ArtModel model) {
    return assets.named(
        model.name() + ":tree",
        () -> {
          var meshes = new ArrayList<ModelBuffers>();
          for (ArtModel piece : model.bySurface()) {
            meshes.add(ModelBuffers.addPiece(assets.shelf(), piece, model));
          }
          meshes.add(ModelBuffers.addPiece(assets.shelf(), Nature.billboard(model), model));
          Tag drawn = assets.named(model.name() + ":model", () -> Meshes.treeModel(assets, meshes));
          return assets
              .shelf()
              .add(TYPE, type(assets, drawn, 1, 1).put(0x14, meshRows(assets, meshes)));
        });
  }

  static Tag groundPlants(SharedAssets assets, ArtModel model) {
    ModelBuffers near = ModelBuffers.add(assets.shelf(), model);
    Tag drawn = assets.named(model.name() + ":model", () -> Meshes.groundModel(assets, near));
    return assets
        .shelf()
        .add(TYPE, type(assets, drawn, near.parts().size(), 2).put8(0x0C, 1).put(0x14, Tag.NONE));
  }

  /** The three bytes after the flag for ground plants are no part of it. */
  private static TagEditor type(SharedAssets assets, Tag model, int bands, int levels) {
    var table = new TagEditor(0x58);
    List<Integer> rows = Collections.nCopies(bands, levels);
    TagEncodings.array(table, 0x08, BYTE_ROW, 1, rows, (row, count) -> table.put8(row, count));
    TagEncodings.array(
        table, 0x18, VECTOR_ROW, 16, rows, (row, count) -> table.put(row, LEVEL_DISTANCES));
    TagEncodings.array(table, 0x28, FLOAT_ROW, 4, rows, (row, count) -> table.putFloat(row, 1));
    return new TagEditor(0x18)
        .put(0x08, model)
        .put32(0x0C, 0xFFFFFF00)
        .put(0x10, assets.shelf().add(LEVEL_TABLE, table));
  }

  private static Tag meshRows(SharedAssets assets, List<ModelBuffers> meshes) {
    var tag = new TagEditor(0x18);
    TagEncodings.array(
        tag,
        8,
        MESH_ROW,
        0x50,
        meshes,
        (row, mesh) -> tag.put(row, mesh.scales()).put(row + 0x10, mesh.offset()));
    return assets.shelf().add(MESH_ROWS, tag);
  }
}
