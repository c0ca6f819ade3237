package org.dawnsmith.editing.operations;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Texture;

/** Changing what a material draws with. */
public final class MaterialEdits {
  private MaterialEdits() {}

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
