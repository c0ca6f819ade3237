package org.dawnsmith.scene.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;

/** A material, class {@code 808071E8}, as far as an editor draws it. */
public record Material(TagData data) {

  private static final int TEXTURE_ROW = 0x80807211;
  private static final int PIXEL_TEXTURES = 0x2D0;
  private static final int PIXEL_CONSTANTS = 0x318;
  private static final int MASK_SLOT = 1;
  private static final int BLEND = 0x20;
  private static final int OVERRIDE = 0x80;

  /**
   * A texture that the pixel shader reads.
   *
   * @param field where in the material the texture's tag is
   */
  public record Binding(int slot, Tag texture, int field) {}

  /** There is a hole wherever the texture's first channel is below the cutoff. */
  public record Mask(Tag texture, float cutoff) {}

  /**
   * @throws Refusal if the tag is missing or of another class
   */
  public static Material read(Catalog catalog, Tag tag) {
    return new Material(catalog.read(tag, Classes.MATERIAL));
  }

  /** By ascending slot. */
  public List<Binding> pixelTextures() {
    return IntStream.of(data.array(PIXEL_TEXTURES, TEXTURE_ROW, 8).offsets())
        .mapToObj(row -> new Binding(data.i32(row), data.tagAt(row + 4), row + 4))
        .sorted(Comparator.comparingInt(Binding::slot))
        .toList();
  }

  /**
   * Whether the material has a blend state of its own, in place of its {@link Surface.Pass pass}'s.
   */
  public boolean overridesBlending() {
    return (data.u8(BLEND) & OVERRIDE) != 0;
  }

  /**
   * Nothing marks the colour texture. This takes the flat sRGB texture with the lowest slot, among
   * those that can be read.
   */
  public Optional<Texture> colourTexture(Catalog catalog) {
    return pixelTextures().stream()
        .flatMap(binding -> readable(catalog, binding.texture()))
        .filter(texture -> texture.type() == Texture.Type.FLAT && texture.isSrgb())
        .findFirst();
  }

  /** What it would mean as the material of a {@link Vertices#isCutOut cut-out}. */
  public Optional<Mask> mask() {
    Rows constants = data.array(PIXEL_CONSTANTS, 16);
    return pixelTextures().stream()
        .filter(binding -> binding.slot() == MASK_SLOT && !constants.isEmpty())
        .map(binding -> new Mask(binding.texture(), data.f32(constants.start())))
        .findFirst();
  }

  private static Stream<Texture> readable(Catalog catalog, Tag tag) {
    try {
      return Stream.of(Texture.read(catalog, tag));
    } catch (Refusal unreadable) {
      return Stream.empty();
    }
  }
}
