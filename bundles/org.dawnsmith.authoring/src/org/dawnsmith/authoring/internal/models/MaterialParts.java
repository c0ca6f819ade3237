package org.dawnsmith.authoring.internal.models;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.authoring.internal.profile.GameTemplates;
import org.dawnsmith.authoring.internal.profile.MaterialKind;
import org.dawnsmith.authoring.internal.profile.MaterialTemplate;
import org.dawnsmith.authoring.internal.reading.Omissions;
import org.dawnsmith.authoring.internal.reading.SourceImage;
import org.dawnsmith.authoring.internal.reading.SourceMaterial;
import org.dawnsmith.authoring.internal.reading.SourcePart;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.AssetParts;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.textures.internal.NewTexture;
import org.dawnsmith.textures.internal.Pictures;
import org.dawnsmith.textures.internal.TextureTemplates;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** The entries of a model's materials, with their constants and textures. */
final class MaterialParts {
  /** With nine entries each, they fit the 8,192 of a package. */
  private static final int MOST_MATERIALS = 900;

  /** Three textures of the largest size, which take 1 GiB with their mips. */
  private static final long MOST_PIXELS = 3L * 8192 * 8192;

  private final GameTemplates templates;
  private final Omissions omissions;
  private final Map<MaterialKind, Optional<String>> obstacles = new HashMap<>();
  private final Map<Use, OwnMaterial> materials = new LinkedHashMap<>();

  /** Where a texture that is made from an image has been added, so that materials share it. */
  private final Map<TextureRecipe, String> shared = new HashMap<>();

  private int textureCount;

  private record Use(SourceMaterial source, MaterialKind kind) {}

  MaterialParts(GameTemplates templates, Omissions omissions) {
    this.templates = templates;
    this.omissions = omissions;
  }

  /** The material that a part gets. They are numbered by first use. */
  OwnMaterial of(SourcePart part) {
    var use = new Use(part.material(), kindOf(part));
    return materials.computeIfAbsent(
        use, key -> new OwnMaterial(materials.size(), use.kind, use.source));
  }

  int count() {
    return materials.size();
  }

  int textureCount() {
    return textureCount;
  }

  /** Reads only the images' headers, so that too much is refused before the slow work. */
  void checkLimits(Path file) {
    if (count() > MOST_MATERIALS) {
      throw Refusal.in(
          file, "it has " + count() + " materials, and a model can have at most " + MOST_MATERIALS);
    }
    long pixels =
        materials.values().stream()
            .flatMap(material -> material.textures().stream())
            .distinct()
            .mapToLong(recipe -> pixelsOf(recipe.images()))
            .sum();
    if (pixels > MOST_PIXELS + 3L * MOST_MATERIALS) {
      throw Refusal.in(
          file,
          "its textures would have more pixels in all than three of 8192 x 8192; use smaller pictures");
    }
  }

  void addTo(AssetParts entries, Consumer<String> warnings, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 3 * count());
    var headers = new TextureTemplates(templates.game());
    for (OwnMaterial material : materials.values()) {
      List<String> slots = new ArrayList<>();
      MaterialTemplate template = templates.material(material.kind());
      addMaterial(entries, material.role(), template, material, slots);
      if (material.kind() != MaterialKind.CUT_OUT) {
        addConstants(entries, template, material);
      }
      for (TextureRecipe recipe : material.textures()) {
        String prefix = material.prefix() + recipe.word() + ".";
        String earlier = recipe.images().isEmpty() ? null : shared.putIfAbsent(recipe, prefix);
        slots.add((earlier == null ? prefix : earlier) + "texture");
        if (earlier == null) {
          addTexture(entries, prefix, recipe, headers, progress.split(1)).ifPresent(warnings);
        }
      }
      if (material.kind() == MaterialKind.CUT_OUT) {
        List<String> mask = List.of(slots.get(1));
        addMaterial(entries, material.shadowRole(), templates.cutOutShadow(), material, mask);
      }
    }
  }

  private MaterialKind kindOf(SourcePart part) {
    SourceMaterial source = part.material();
    boolean isCutOut = source.cutoff().isPresent() && isDrawn(MaterialKind.CUT_OUT, source);
    if (isCutOut && part.hasColours()) {
      omissions.add("The vertex colours of the cut-out", source.name());
    }
    MaterialKind kind =
        isCutOut
            ? MaterialKind.CUT_OUT
            : part.hasColours() && isDrawn(MaterialKind.VERTEX_COLOURS, source)
                ? MaterialKind.VERTEX_COLOURS
                : MaterialKind.STANDARD;
    if (kind != MaterialKind.STANDARD) {
      String beside = "Beside " + kind.label() + ", the ";
      if (!source.isStandIn()) {
        omissions.add(beside + "metal and roughness of", source.name());
      }
      if (source.emission().glows()) {
        omissions.add(beside + "emission of", source.name());
      }
    } else if (source.emission().glows() && source.emission().image().isPresent()) {
      omissions.add("The hues, but not the brightness, of the emissive texture of", source.name());
    }
    return kind;
  }

  private boolean isDrawn(MaterialKind kind, SourceMaterial source) {
    boolean isDrawn = obstacles.computeIfAbsent(kind, templates::whyNot).isEmpty();
    if (!isDrawn) {
      omissions.add(
          "As this game lacks their template, the " + kind.label() + " of", source.name());
    }
    return isDrawn;
  }

  /**
   * @param slots the roles of its textures, which are looked at only when the model is saved
   */
  private void addMaterial(
      AssetParts entries,
      String role,
      MaterialTemplate template,
      OwnMaterial material,
      List<String> slots) {
    entries.derived(
        role,
        templates.game().entry(template.tag()),
        tags -> {
          TagEditor bytes = template.data().edit();
          template
              .textures()
              .forEach(row -> bytes.put(row.field(), tags.apply(slots.get(row.slot()))));
          if (material.kind() == MaterialKind.CUT_OUT) {
            bytes.putFloat(template.cutoffField(), material.source().cutoff().orElseThrow());
          } else {
            bytes.put(
                MaterialTemplate.CONSTANT_BUFFER, tags.apply(material.prefix() + "constants"));
          }
          return bytes.toArray();
        });
  }

  /** The last row turns a normal texture's 0 to 1 into -1 to 1. */
  private void addConstants(AssetParts entries, MaterialTemplate template, OwnMaterial material) {
    Vec3 glow = material.source().emission().factor();
    float[] constants =
        material.kind() == MaterialKind.STANDARD
            ? new float[] {glow.x(), glow.y(), glow.z(), 0, 1, 0, 0, 0, 2, -1, 0, 0}
            : new float[] {1, 1, 1, 1, 2, -1, 0, 0};
    var bytes = new TagEditor(Float.BYTES * constants.length);
    for (int i = 0; i < constants.length; i++) {
      bytes.putFloat(Float.BYTES * i, constants[i]);
    }
    Catalog game = templates.game();
    Tag header = template.constantBuffer();
    entries.buffer(
        material.prefix() + "constants",
        game,
        header,
        game.read(header).toArray(),
        bytes.toArray());
  }

  /** Returns a warning if the texture is unusually large. */
  private Optional<String> addTexture(
      AssetParts entries,
      String prefix,
      TextureRecipe recipe,
      TextureTemplates headers,
      IProgressMonitor monitor) {
    String subject = recipe.images().stream().map(SourceImage::subject).findFirst().orElse(prefix);
    NewTexture texture =
        NewTexture.of(subject, recipe.paint(), recipe instanceof TextureRecipe.Colours, monitor);
    Tag template = headers.find(texture.dxgi());
    Catalog game = templates.game();
    entries.texture(prefix, game, template, texture.header(game.read(template)), texture.pixels());
    textureCount++;
    return texture.warning(subject);
  }

  /** A texture of two images is as wide as the wider, and as high as the higher. */
  private static long pixelsOf(List<SourceImage> images) {
    long width = 1;
    long height = 1;
    for (SourceImage image : images) {
      Pictures.Size size = Pictures.sizeOf(image.subject(), image.bytes());
      width = Math.max(width, size.width());
      height = Math.max(height, size.height());
    }
    return width * height;
  }
}
