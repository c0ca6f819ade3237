package org.dawnsmith.authoring.internal.reading;

import static java.util.Objects.requireNonNullElse;
import static org.dawnsmith.authoring.internal.reading.GltfSource.or;
import static org.dawnsmith.authoring.internal.reading.SourceMaterial.unit;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import de.javagl.jgltf.impl.v2.Material;
import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Sampler;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;

/** Reads the materials of a glTF file, each when it is first used. */
final class GltfMaterials {
  private static final String TRANSFORM = "KHR_texture_transform";
  private static final String SPECULAR_GLOSSINESS = "KHR_materials_pbrSpecularGlossiness";
  private static final Mapping PLAIN = new Mapping(0, new Matrix3x2d());

  private final GltfDocument document;
  private final GlTF gltf;
  private final Omissions omissions;
  private final Map<Integer, Mapped> materials = new HashMap<>();
  private final Map<Integer, SourceImage> images = new HashMap<>();

  /** Which UVs a texture reads, and how it moves them. */
  private record Mapping(int uvSet, Matrix3x2dc transform) {}

  /** A material with the mapping of its first texture, since a vertex has room for one UV. */
  record Mapped(SourceMaterial material, boolean hasImages, int uvSet, Matrix3x2dc transform) {
    /** Applies the texture's transform in place. */
    float[] carry(float[] uvs) {
      var uv = new Vector2d();
      for (int at = 0; at < uvs.length; at += 2) {
        transform.transformPosition(uv.set(uvs[at], uvs[at + 1]));
        uvs[at] = (float) uv.x;
        uvs[at + 1] = (float) uv.y;
      }
      return uvs;
    }
  }

  /** The object of KHR_texture_transform, which Gson fills. */
  static final class UvTransform {
    float @Nullable [] offset;
    float rotation;
    float @Nullable [] scale;
    @Nullable Integer texCoord;
  }

  /** What older files have in place of a base colour, which Gson fills. */
  static final class Diffuse {
    float @Nullable [] diffuseFactor;
    @Nullable TextureInfo diffuseTexture;
  }

  GltfMaterials(GltfDocument document, Omissions omissions) {
    this.document = document;
    this.omissions = omissions;
    gltf = document.gltf();
  }

  /** The material of that number, or glTF's default for none. */
  Mapped get(@Nullable Integer number) {
    return number == null
        ? new Mapped(SourceMaterial.plain(1), false, PLAIN.uvSet, PLAIN.transform)
        : materials.computeIfAbsent(number, this::read);
  }

  private Mapped read(int number) {
    Material material = document.at(gltf.getMaterials(), number, "material");
    String name = GltfDocument.nameOf(material, "material", number);
    MaterialPbrMetallicRoughness pbr =
        requireNonNullElse(material.getPbrMetallicRoughness(), new MaterialPbrMetallicRoughness());
    Optional<Diffuse> older =
        document
            .extension(material, SPECULAR_GLOSSINESS, Diffuse.class)
            .filter(any -> pbr.getBaseColorTexture() == null && pbr.getBaseColorFactor() == null);
    float[] colour =
        document.numbers(
            older.isEmpty() ? pbr.getBaseColorFactor() : older.get().diffuseFactor,
            pbr.defaultBaseColorFactor(),
            "the colour of " + Texts.quote(name));
    float[] glow =
        document.numbers(
            material.getEmissiveFactor(),
            material.defaultEmissiveFactor(),
            "the emission of " + Texts.quote(name));
    MaterialNormalTextureInfo bumps = material.getNormalTexture();
    var mappings = new ArrayList<Mapping>();
    var converted =
        new SourceMaterial(
            name,
            new SourceMaterial.Colour(
                image(
                    older.isEmpty() ? pbr.getBaseColorTexture() : older.get().diffuseTexture,
                    name,
                    mappings),
                unit(colour[0], colour[1], colour[2]),
                unit(colour[3])),
            new SourceMaterial.Finish(
                image(pbr.getMetallicRoughnessTexture(), name, mappings),
                unit(requireNonNullElse(pbr.getMetallicFactor(), older.isEmpty() ? 1f : 0f)),
                unit(requireNonNullElse(pbr.getRoughnessFactor(), 1f))),
            new SourceMaterial.Bumps(
                image(bumps, name, mappings),
                bumps == null ? 1 : requireNonNullElse(bumps.getScale(), 1f)),
            new SourceMaterial.Emission(
                image(material.getEmissiveTexture(), name, mappings),
                unit(glow[0], glow[1], glow[2])),
            "MASK".equals(material.getAlphaMode())
                ? Optional.of(unit(requireNonNullElse(material.getAlphaCutoff(), 0.5f)))
                : Optional.empty());
    noteOmissions(material, name);
    if (mappings.stream().distinct().count() > 1) {
      omissions.add("The UV sets and transforms, beyond the first texture's, of", name);
    }
    Mapping first = mappings.isEmpty() ? PLAIN : mappings.getFirst();
    return new Mapped(converted, !mappings.isEmpty(), first.uvSet, first.transform);
  }

  private void noteOmissions(Material material, String name) {
    if ("BLEND".equals(material.getAlphaMode())) {
      omissions.add("The alpha blending of", name);
    }
    if (Boolean.TRUE.equals(material.isDoubleSided())) {
      omissions.add("The back faces of the double-sided material", name);
    }
    if (material.getOcclusionTexture() != null) {
      omissions.add("The occlusion texture of", name);
    }
    GltfDocument.extensionsOf(material)
        .forEach(extension -> omissions.add("The extension " + extension + " of", name));
  }

  private Optional<SourceImage> image(
      @Nullable TextureInfo use, String material, List<Mapping> mappings) {
    if (use == null) {
      return Optional.empty();
    }
    Texture texture = document.at(gltf.getTextures(), use.getIndex(), "texture");
    if (texture.getSource() == null) {
      omissions.add("A texture that is neither PNG nor JPEG, of", material);
      return Optional.empty();
    } else if (texture.getSampler() != null) {
      noteSampling(document.at(gltf.getSamplers(), texture.getSampler(), "sampler"), material);
    }
    mappings.add(mapping(use));
    return Optional.of(images.computeIfAbsent(texture.getSource(), this::load));
  }

  private void noteSampling(Sampler sampler, String material) {
    if (or(sampler.getWrapS(), GltfConstants.GL_REPEAT) != GltfConstants.GL_REPEAT
        || or(sampler.getWrapT(), GltfConstants.GL_REPEAT) != GltfConstants.GL_REPEAT) {
      omissions.add("The clamped or mirrored wrapping of", material);
    }
    if (or(sampler.getMagFilter(), 0) == GltfConstants.GL_NEAREST) {
      omissions.add("The nearest filtering of", material);
    }
  }

  private Mapping mapping(TextureInfo use) {
    UvTransform moved =
        document.extension(use, TRANSFORM, UvTransform.class).orElseGet(UvTransform::new);
    float[] offset = document.numbers(moved.offset, new float[] {0, 0}, "a texture's offset");
    float[] scale = document.numbers(moved.scale, new float[] {1, 1}, "a texture's scale");
    // With V pointing down, the extension's counter-clockwise turn is a negative one.
    return new Mapping(
        or(moved.texCoord, or(use.getTexCoord(), 0)),
        new Matrix3x2d()
            .translate(offset[0], offset[1])
            .rotate(-moved.rotation)
            .scale(scale[0], scale[1]));
  }

  private SourceImage load(int number) {
    Image image = document.at(gltf.getImages(), number, "image");
    String uri = image.getUri();
    String name =
        uri == null || uri.startsWith("data:") ? GltfDocument.nameOf(image, "image", number) : uri;
    return new SourceImage(
        document.file() + ": the picture " + Texts.quote(name),
        uri == null
            ? GltfDocument.bytesOf(document.view(image.getBufferView()))
            : document.content(uri));
  }
}
