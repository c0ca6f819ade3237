package org.dawnsmith.sample.internal.tags;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.sample.internal.art.Props;

/**
 * What own models, materials and textures are modelled on. No list loads any of it, so a mod that
 * uses it loads only if its build extends them. The sample's authoring profile names these tags and
 * the hashes of these shaders, so new entries go at the end.
 */
final class AuthoringTemplates {
  private static final int VECTOR = 0x80800090;
  private static final int EXTRA_PART = 0x80807193;
  private static final int RGBA8 = 28;
  private static final int RGBA8_SRGB = 29;
  private static final int BC7_SRGB = 99;

  private final Shelf shelf;
  private final Tag sampler;
  private final Tag data;
  private final Tag colour;

  private AuthoringTemplates(Shelf shelf) {
    this.shelf = shelf;
    sampler = Shading.sampler(shelf);
    data = Textures.addGrey(shelf, RGBA8, 32);
    colour = Textures.addGrey(shelf, RGBA8_SRGB, 32);
    Textures.addGrey(shelf, BC7_SRGB, 8);
  }

  static void add(Shelf shelf) {
    new AuthoringTemplates(shelf).addAll();
  }

  private void addAll() {
    Tag shared = vertexShader("standard");
    Tag standard = material("standard", shared, 48, List.of(2, 0, 1));
    Tag shadow = material("shadow", vertexShader("shadow"), 0, List.of());
    material("depth", vertexShader("depth"), 0, List.of());
    material("coloured", vertexShader("coloured"), 32, List.of(1, 0));
    material("cut_out", shared, 0, List.of(1, 2, 0));
    material("cut_out_shadow", vertexShader("cut_out_shadow"), 0, List.of(0));

    // A search for the template must pass over the first two: another shader, and an extra part.
    ModelBuffers crate = ModelBuffers.add(shelf, Props.crate());
    shelf.add(Classes.STATIC_MESH, mesh(crate, shadow));
    shelf.add(Classes.STATIC_MESH, withDecal(mesh(crate, standard), crate, standard));
    shelf.name(shelf.add(Classes.STATIC_MESH, mesh(crate, standard)), "template_mesh");
  }

  private Tag vertexShader(String name) {
    return Shading.shader(shelf, Shading.VERTEX, "template_" + name + ":vertex_shader");
  }

  /**
   * @param slots in the order of their rows; slot 0 has the colours
   */
  private Tag material(String name, Tag vertexShader, int constantBytes, List<Integer> slots) {
    TagEditor material =
        new Shading(
                vertexShader,
                sampler,
                Shading.shader(shelf, Shading.PIXEL, "template_" + name + ":pixel_shader"),
                constantBytes == 0 ? Tag.NONE : Shading.constants(shelf, constantBytes))
            .material(slots, slot -> slot == 0 ? colour : data);
    for (int field : List.of(0x30, 0x50)) {
      Rows rows = material.appendArray(Shading.PIXEL_STAGE + field, VECTOR, 2, 16);
      material.put(rows.offset(0), new Vec3(0.25f, 1, 1)).putFloat(rows.offset(1), 2);
    }
    return shelf.name(shelf.add(Classes.MATERIAL, material), "template_" + name + ":material");
  }

  private TagEditor mesh(ModelBuffers geometry, Tag material) {
    return Meshes.staticMesh(shelf, Props.crate(), geometry, surface -> material);
  }

  private static TagEditor withDecal(TagEditor mesh, ModelBuffers geometry, Tag material) {
    int part = mesh.appendArray(0x20, EXTRA_PART, 1, 0x20).start();
    return mesh.put16(part, 1)
        .put16(part + 2, VertexDeclarations.STATIC)
        .put8(part + 4, ModelBuffers.ALL_LEVELS)
        .put8(part + 6, BufferTags.TRIANGLE_LIST)
        .put(part + 0x08, geometry.indices())
        .put(part + 0x0C, geometry.positions())
        .put(part + 0x10, geometry.attributes())
        .put32(part + 0x18, 3)
        .put(part + 0x1C, material);
  }
}
