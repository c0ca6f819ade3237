package org.dawnsmith.simulator.internal.window;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Vertices;
import org.dawnsmith.simulator.internal.world.SpawnedActor;

/** Sketches spawned objects, which are not part of the scene, with one colour for each material. */
final class FigurePainter {
  private static final Vec3 SUN = new Vec3(0.4f, -0.5f, 0.77f);
  private static final float AMBIENT = 0.72f;
  private static final int LANES = Vertices.INFLUENCE / 2;
  private static final float FULL_WEIGHT = 255;
  private static final int GREY = 0xFFB0B0B0;

  /** A figure with more is shown as its box. */
  private static final int MOST_TRIANGLES = 20_000;

  private static final Box STAND_IN =
      new Box(new Vec3(-0.3f, -0.3f, 0), new Vec3(0.3f, 0.3f, 1.8f));

  private final Catalog catalog;
  private final Map<Tag, List<Coloured>> figures = new HashMap<>();

  private record Coloured(Surface surface, int colour) {}

  FigurePainter(Catalog catalog) {
    this.catalog = catalog;
  }

  void paint(SpawnedActor actor, Sketch sketch) {
    List<Coloured> parts = figures.computeIfAbsent(actor.figure().entity(), this::read);
    Pose pose = actor.pose();
    List<Pose> bones = actor.bones();
    if (parts.isEmpty()) {
      sketch.box(STAND_IN, pose, GREY, 2);
    }
    for (Coloured part : parts) {
      Vertices vertices = part.surface.vertices();
      int[] indices = part.surface.indices();
      for (int at = 0; at < indices.length; at += 3) {
        Vec3 a = skinned(vertices, indices[at], pose, bones);
        Vec3 b = skinned(vertices, indices[at + 1], pose, bones);
        Vec3 c = skinned(vertices, indices[at + 2], pose, bones);
        sketch.triangle(a, b, c, lit(part.colour, b.minus(a).cross(c.minus(a)).normalized()));
      }
    }
  }

  /** A vertex with no bones, or with one that the skeleton lacks, follows its owner. */
  private static Vec3 skinned(Vertices vertices, int vertex, Pose owner, List<Pose> bones) {
    Vec3 rest = vertices.position(vertex);
    short[] influences = vertices.influences();
    if (influences.length == 0) {
      return owner.apply(rest);
    }
    Vec3 sum = Vec3.ZERO;
    for (int lane = 0; lane < LANES; lane++) {
      int bone = influences[vertex * Vertices.INFLUENCE + lane];
      int weight = influences[vertex * Vertices.INFLUENCE + LANES + lane];
      if (weight != 0) {
        sum =
            sum.plus(
                (bone < bones.size() ? bones.get(bone) : owner)
                    .apply(rest)
                    .times(weight / FULL_WEIGHT));
      }
    }
    return sum;
  }

  private List<Coloured> read(Tag entity) {
    try {
      List<Surface> surfaces = new EntityModels(entity).read(catalog).surfaces(0);
      return surfaces.stream().mapToInt(surface -> surface.indices().length / 3).sum()
              > MOST_TRIANGLES
          ? List.of()
          : surfaces.stream()
              .map(surface -> new Coloured(surface, colour(surface.material())))
              .toList();
    } catch (Refusal unreadable) {
      return List.of();
    }
  }

  /** A texel of the smallest mip stands for the texture. */
  private int colour(Tag material) {
    try {
      return Material.read(catalog, material)
          .colourTexture(catalog)
          .map(
              texture ->
                  Integer.rotateRight(
                      ByteBuffer.wrap(texture.rgba(catalog, texture.largestMip(catalog, 1), 0))
                              .getInt()
                          | 0xFF,
                      Byte.SIZE))
          .orElse(GREY);
    } catch (Refusal unreadable) {
      return GREY;
    }
  }

  private static int lit(int colour, Vec3 normal) {
    float light = AMBIENT + (1 - AMBIENT) * normal.dot(SUN);
    int result = 0xFF000000;
    for (int channel = 0; channel < 3; channel++) {
      result |= Math.round(255 * Sketch.channel(colour, channel) * light) << Byte.SIZE * channel;
    }
    return result;
  }
}
