package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.textures.internal.Bitmap;
import org.dawnsmith.textures.internal.PngFile;

/** The materials and textures of a file that is being written, each once. */
final class GlbMaterials {
  private static final int LONGEST_SIDE = 1024;
  private static final float[] COLLISION = {0.91f, 0.45f, 0.1f, 0.35f};
  private static final float[] TRIGGER = {0.2f, 0.55f, 0.85f, 0.25f};
  private static final float[] UNTEXTURED = {0.5f, 0.5f, 0.5f, 1};

  private final GlTF gltf;
  private final GlbBuffer buffer;
  private final Catalog catalog;
  private final Consumer<String> warnings;
  private final Map<String, Integer> materials = new HashMap<>();
  private final Map<Tag, Integer> textures = new HashMap<>();

  GlbMaterials(GlTF gltf, GlbBuffer buffer, Catalog catalog, Consumer<String> warnings) {
    this.gltf = gltf;
    this.buffer = buffer;
    this.catalog = catalog;
    this.warnings = warnings;
  }

  int of(ObjectKind kind, Surface surface) {
    boolean blends = surface.pass() != Surface.Pass.OPAQUE;
    return switch (kind) {
      case COLLISION ->
          materials.computeIfAbsent(
              kind.label(), name -> add(name, COLLISION, true, Optional.empty()));
      case TRIGGER ->
          materials.computeIfAbsent(
              kind.label(), name -> add(name, TRIGGER, true, Optional.empty()));
      default ->
          materials.computeIfAbsent(
              surface.material() + (blends ? " blended" : ""),
              name -> add(name, UNTEXTURED, blends, textureOf(surface.material())));
    };
  }

  private int add(String name, float[] colour, boolean blends, Optional<Integer> texture) {
    var look = new MaterialPbrMetallicRoughness();
    look.setMetallicFactor(0f);
    if (texture.isPresent()) {
      var info = new TextureInfo();
      info.setIndex(texture.get());
      look.setBaseColorTexture(info);
    } else {
      look.setBaseColorFactor(colour);
    }
    var material = new Material();
    material.setName(name);
    material.setPbrMetallicRoughness(look);
    material.setAlphaMode(blends ? "BLEND" : "OPAQUE");
    material.setDoubleSided(true);
    gltf.addMaterials(material);
    return gltf.getMaterials().size() - 1;
  }

  private Optional<Integer> textureOf(Tag material) {
    try {
      return material.isNone()
          ? Optional.empty()
          : org.dawnsmith.scene.geometry.Material.read(catalog, material)
              .colourTexture(catalog)
              .map(texture -> textures.computeIfAbsent(texture.tag(), tag -> add(texture)));
    } catch (Refusal e) {
      warnings.accept(
          "the material " + material + " is exported without a texture: " + e.getMessage());
      return Optional.empty();
    }
  }

  private int add(Texture texture) {
    int mip = texture.largestMip(catalog, LONGEST_SIDE);
    var png = new ByteArrayOutputStream();
    try {
      PngFile.write(
          new Bitmap(texture.width(mip), texture.height(mip), texture.rgba(catalog, mip, 0)), png);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    var image = new Image();
    image.setName(texture.tag().toString());
    image.setMimeType("image/png");
    image.setBufferView(buffer.view(png.toByteArray(), null));
    gltf.addImages(image);
    var entry = new de.javagl.jgltf.impl.v2.Texture();
    entry.setSource(gltf.getImages().size() - 1);
    gltf.addTextures(entry);
    return gltf.getTextures().size() - 1;
  }
}
