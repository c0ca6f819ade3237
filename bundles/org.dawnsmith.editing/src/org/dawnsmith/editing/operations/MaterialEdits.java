package org.dawnsmith.editing.operations;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Texture;

/** Cloning materials, and changing what they draw with. */
public final class MaterialEdits {
  static final int MESH_MATERIALS = 0x10;

  private static final int VERTEX_SHADER = 0x48;

  private MaterialEdits() {}

  /**
   * Adds a copy of a material as it is in the project. It shares the textures and shaders, and gets
   * its own constant buffer when one of those values is set.
   */
  public static Operation copy(Tag material, String name) {
    return new Operation(
        "Clone Material",
        draft -> {
          AssetGroups.requireFree(draft.manifest(), name);
          byte[] bytes = savedBytes(draft, material, Classes.MATERIAL).toArray();
          var parts =
              new AssetParts(AssetGroup.Kind.MATERIAL)
                  .derived("material", templateOf(draft, material), tags -> bytes);
          draft.perform(AssetGroups.save("Clone Material", name, parts));
        });
  }

  /**
   * Has a static mesh draw with another material wherever it used one. The two must have the same
   * vertex shader, since that reads the mesh's vertices.
   */
  public static Operation exchange(Tag mesh, Tag old, Tag material) {
    return new Operation(
        "Change Mesh " + mesh,
        draft -> {
          TagData data = savedBytes(draft, mesh, Classes.STATIC_MESH);
          int[] rows = data.array(MESH_MATERIALS, Integer.BYTES).offsets();
          List<Tag> used = IntStream.of(rows).mapToObj(data::tagAt).distinct().toList();
          if (!used.contains(old)) {
            throw Refusal.about(
                mesh, "the mesh does not use the material " + old + ", but " + used);
          } else if (!savedBytes(draft, material, Classes.MATERIAL)
              .tagAt(VERTEX_SHADER)
              .equals(savedBytes(draft, old, Classes.MATERIAL).tagAt(VERTEX_SHADER))) {
            throw Refusal.about(
                material,
                "its vertex shader is not that of "
                    + old
                    + ", so it may not fit the mesh's vertices; use a clone of "
                    + old);
          }
          TagEditor edited = data.edit();
          IntStream.of(rows)
              .filter(row -> data.tagAt(row).equals(old))
              .forEach(row -> edited.put(row, material));
          draft.setBytes(edited.toData(mesh));
        });
  }

  /** Sets the four floats of one of the {@link MaterialConstant#of constants} of a material. */
  public static Operation setConstant(Tag material, String id, float x, float y, float z, float w) {
    return new Operation(
        "Change Material " + material,
        draft -> {
          var values = new Quat(x, y, z, w);
          if (!values.isFinite()) {
            throw Refusal.about(material, "a constant must be four finite numbers");
          }
          savedBytes(draft, material, Classes.MATERIAL);
          MaterialConstant constant = constant(draft, material, id);
          if (constant.values().equals(List.of(x, y, z, w))) {
            return;
          } else if (!constant.holder().equals(material)) {
            ConstantBuffers.separate(draft, material, constant);
            constant = constant(draft, material, id);
          }
          Tag holder = constant.holder();
          draft.setBytes(
              savedBytes(draft, holder).edit().put(constant.offset(), values).toData(holder));
        });
  }

  /** The installed entry that a tag is, or is derived from. */
  static Entry templateOf(Draft draft, Tag tag) {
    if (draft.manifest().looseFiles().at(tag).isPresent()) {
      throw Refusal.about(
          tag,
          "it is a loose tag; copy it with \"tag clone\", or with Clone as a Loose Tag in the IDE");
    }
    Optional<Asset> asset = draft.manifest().asset(tag);
    if (asset.isPresent() && asset.get().base() == null) {
      throw Refusal.about(tag, "it is not derived from an installed tag, so it cannot be cloned");
    }
    return draft
        .state()
        .game()
        .entry(
            asset.isPresent() && asset.get().base() instanceof Asset.Base base ? base.tag() : tag);
  }

  static TagData savedBytes(Draft draft, Tag tag) {
    draft.state().baseline().requireApplied(tag);
    return draft.state().baseline().catalog().read(tag);
  }

  private static TagData savedBytes(Draft draft, Tag tag, int tagClass) {
    draft.state().baseline().requireApplied(tag);
    return draft.state().baseline().catalog().read(tag, tagClass);
  }

  private static MaterialConstant constant(Draft draft, Tag material, String id) {
    return MaterialConstant.of(draft.state().baseline().catalog(), material).stream()
        .filter(constant -> constant.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.about(
                    material,
                    "the material has no constant "
                        + Texts.quote(id)
                        + "; \"material show\" lists them"));
  }

  /** Has a slot of a material's pixel shader read another texture of the same type. */
  public static Operation setTexture(Tag material, int slot, Tag texture) {
    return new Operation(
        "Change Material " + material,
        draft -> {
          Catalog catalog = draft.state().editorResult(draft.monitor()).catalog();
          Material.Binding binding =
              Material.read(catalog, material).pixelTextures().stream()
                  .filter(each -> each.slot() == slot)
                  .findFirst()
                  .orElseThrow(
                      () -> Refusal.about(material, "the material has no texture in slot " + slot));
          Texture.read(catalog, texture);
          if (catalog
              .find(binding.texture())
              .filter(old -> old.subtype() != catalog.entry(texture).subtype())
              .isPresent()) {
            throw Refusal.about(
                texture,
                "slot "
                    + slot
                    + " takes a texture of the same type (flat, cube or volume) as "
                    + binding.texture());
          }
          draft.setBytes(
              draft
                  .state()
                  .baseline()
                  .catalog()
                  .read(material)
                  .edit()
                  .put(binding.field(), texture)
                  .toData(material));
        });
  }
}
