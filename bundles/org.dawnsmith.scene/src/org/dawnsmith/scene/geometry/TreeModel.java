package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.References;
import org.eclipse.jdt.annotation.NonNull;

/**
 * The model of one type of tree. The parts of a stage are its distance levels, and the type says
 * how each mesh's positions are packed. The last of several meshes is a billboard that the game's
 * shader turns to the camera, and is left out.
 *
 * @param tag the model
 */
public record TreeModel(@NonNull Tag tag, @NonNull Tag type) implements Shape {
  /** The class of the table that {@link #meshRows} reads. */
  public static final int MESH_ROWS = 0x80807184;

  static final int MODEL_TAG = 0x08;

  private static final int LEVEL_TABLE_TAG = 0x10;
  private static final int MESH_ROWS_TAG = 0x14;

  private static final int MESH_ROW = 0x80807186;

  @Override
  public Mesh read(Catalog catalog) {
    References.required(catalog, catalog.read(type), MODEL_TAG);
    TagData fields = catalog.read(type);
    if (!fields.has(MESH_ROWS_TAG, Integer.BYTES)
        || fields.tagAt(LEVEL_TABLE_TAG).isNone() && fields.tagAt(MESH_ROWS_TAG).isNone()) {
      return new Model(tag).read(catalog); // Nothing says that its parts are levels.
    }
    List<ModelMesh> meshes = packed(catalog, fields, ModelMesh.allOf(catalog, tag));
    var surfaces = new ArrayList<Surface>();
    long levels =
        meshes.isEmpty()
            ? 0
            : meshes.getFirst().parts().stream().filter(part -> part.stage() == 0).count();
    int lastLevel = Math.clamp(levels - 1, 0, DetailRange.LEVELS - 1);
    for (ModelMesh mesh : meshes.size() > 1 ? meshes.subList(0, meshes.size() - 1) : meshes) {
      var byStage = new TreeMap<Integer, List<ModelMesh.Part>>();
      for (ModelMesh.Part part : Stages.drawn(mesh.parts(), ModelMesh.Part::stage)) {
        byStage.computeIfAbsent(part.stage(), stage -> new ArrayList<>()).add(part);
      }
      for (List<ModelMesh.Part> parts : byStage.values()) {
        int last = Math.min(lastLevel, parts.size() - 1);
        for (int level = 0; level <= last; level++) {
          ModelMesh.Part part = parts.get(level);
          int drawnAt = level < last ? 1 << level : Surface.ALL_LEVELS >> level << level;
          if (!part.isNeverDrawn()) {
            surfaces.add(mesh.surface(part, part.material(), drawnAt));
          }
        }
      }
    }
    return Mesh.sized(surfaces);
  }

  /**
   * The rows of a type's table of scales and offsets, one for each mesh.
   *
   * @throws Refusal if they do not lie in the tag
   */
  public static Rows meshRows(TagData table) {
    return table.array(8, MESH_ROW, 0x50);
  }

  /**
   * A mesh for which the type has no row that can be read keeps the model's own scale and offset.
   */
  private static List<ModelMesh> packed(Catalog catalog, TagData fields, List<ModelMesh> meshes) {
    if (!catalog.isOfClass(fields.tagAt(MESH_ROWS_TAG), MESH_ROWS)) {
      return meshes;
    }
    TagData table;
    Rows rows;
    try {
      table = catalog.read(fields.tagAt(MESH_ROWS_TAG));
      rows = meshRows(table);
    } catch (EntryDamage cut) {
      return meshes;
    }
    var packed = new ArrayList<>(meshes);
    for (int mesh = 0; mesh < Math.min(rows.count(), meshes.size()); mesh++) {
      int row = rows.offset(mesh);
      packed.set(
          mesh, meshes.get(mesh).packedBy(table.tag(), table.vec3(row), table.vec3(row + 0x10)));
    }
    return packed;
  }
}
