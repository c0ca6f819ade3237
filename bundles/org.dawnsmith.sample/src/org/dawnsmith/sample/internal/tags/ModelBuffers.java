package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.art.ShapeBuilder;
import org.dawnsmith.sample.internal.art.SkinnedModel;

/**
 * A model's buffers in the static vertex layout, with the scales that decode them.
 *
 * @param parts one run of the index buffer for each surface
 */
record ModelBuffers(
    Tag indices,
    Tag positions,
    Tag attributes,
    List<Part> parts,
    Vec3 offset,
    float scale,
    float uvScale) {
  /** The level-of-detail category that is drawn at every distance. */
  static final int ALL_LEVELS = 3;

  /** Far below the need for them, so that the most detailed meshes show 32-bit indices. */
  private static final int WIDE_INDICES_FROM = 2000;

  record Part(RepeatingTexture surface, int first, int count) {}

  static ModelBuffers add(Shelf shelf, ArtModel model) {
    return add(shelf, model, List.of());
  }

  /** With bones, the vertices are in the skinned layout instead. */
  static ModelBuffers add(Shelf shelf, ArtModel model, List<SkinnedModel.Bone> bones) {
    return add(shelf, model, bones, uvScaleOf(model));
  }

  /** One piece of a model, whose meshes all have the same scale of texture coordinates. */
  static ModelBuffers addPiece(Shelf shelf, ArtModel piece, ArtModel whole) {
    return add(shelf, piece, List.of(), uvScaleOf(whole));
  }

  private static float uvScaleOf(ArtModel model) {
    return powerOfTwoFrom(
        model
            .shape()
            .vertices()
            .mapToDouble(v -> Math.max(Math.abs(v.u()), Math.abs(v.v())))
            .max()
            .orElse(1));
  }

  private static ModelBuffers add(
      Shelf shelf, ArtModel model, List<SkinnedModel.Bone> bones, float uvScale) {
    var parts = new ArrayList<Part>();
    int first = 0;
    for (var surface : model.shape().triangles().entrySet()) {
      parts.add(new Part(surface.getKey(), first, surface.getValue().size()));
      first += surface.getValue().size();
    }
    var numbers = new LinkedHashMap<ShapeBuilder.Vertex, Integer>();
    int[] indices =
        model
            .shape()
            .vertices()
            .mapToInt(vertex -> numbers.computeIfAbsent(vertex, key -> numbers.size()))
            .toArray();
    List<ShapeBuilder.Vertex> vertices = List.copyOf(numbers.keySet());

    Vec3 centre = model.bounds().center();
    Vec3 size = model.bounds().size();
    float scale = powerOfTwoFrom(Math.max(size.x(), Math.max(size.y(), size.z())) / 2);
    return new ModelBuffers(
        BufferTags.indices(shelf, indices, vertices.size() >= WIDE_INDICES_FROM),
        BufferTags.vertices(
            shelf,
            bones.isEmpty() ? 8 : 16,
            vertices,
            (data, at, v) -> {
              TagEncodings.snorm(data, at, v.position().minus(centre).times(1 / scale));
              if (!bones.isEmpty()) {
                Skeletons.putWeights(data, at + 8, bones, v.position());
              }
            }),
        BufferTags.vertices(
            shelf,
            20,
            vertices,
            (data, at, v) -> {
              data.put16(at, TagEncodings.snorm(v.u() / uvScale))
                  .put16(at + 2, TagEncodings.snorm(v.v() / uvScale))
                  .put16(at + 18, Short.MAX_VALUE);
              TagEncodings.snorm(data, at + 4, v.normal());
              TagEncodings.snorm(data, at + 12, v.tangent());
            }),
        parts,
        centre,
        scale,
        uvScale);
  }

  Vec3 scales() {
    return new Vec3(scale, scale, scale);
  }

  private static float powerOfTwoFrom(double least) {
    return Math.scalb(1f, Math.getExponent(Math.nextDown((float) least)) + 1);
  }
}
