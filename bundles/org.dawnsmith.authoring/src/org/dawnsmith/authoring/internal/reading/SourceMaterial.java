package org.dawnsmith.authoring.internal.reading;

import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;

/**
 * A material in glTF's terms. Factors are linear, and multiply their images.
 *
 * @param cutoff the alpha below which a cut-out has a hole; empty for a solid material
 */
public record SourceMaterial(
    String name,
    Colour colour,
    Finish finish,
    Bumps bumps,
    Emission emission,
    Optional<Float> cutoff) {
  static final Vec3 WHITE = new Vec3(1, 1, 1);

  public record Colour(Optional<SourceImage> image, Vec3 factor, float alpha) {}

  /**
   * @param image roughness in green, and metal in blue
   */
  public record Finish(Optional<SourceImage> image, float metallic, float roughness) {}

  /**
   * @param image normals in tangent space, with green up
   */
  public record Bumps(Optional<SourceImage> image, float scale) {}

  public record Emission(Optional<SourceImage> image, Vec3 factor) {
    public static final Emission NONE = new Emission(Optional.empty(), Vec3.ZERO);

    public boolean glows() {
      return !factor.sameAs(Vec3.ZERO);
    }
  }

  /** Whether it only stands in for a material that the file does not give. */
  public boolean isStandIn() {
    return equals(plain(finish.metallic));
  }

  /** White, rough and without images. */
  static SourceMaterial plain(float metallic) {
    return new SourceMaterial(
        "default",
        new Colour(Optional.empty(), WHITE, 1),
        new Finish(Optional.empty(), metallic, 1),
        new Bumps(Optional.empty(), 1),
        Emission.NONE,
        Optional.empty());
  }

  /** Exporters round a factor to just past its range. */
  static float unit(float factor) {
    return factor > 0 ? Math.min(factor, 1) : 0;
  }

  static Vec3 unit(float red, float green, float blue) {
    return new Vec3(unit(red), unit(green), unit(blue));
  }
}
