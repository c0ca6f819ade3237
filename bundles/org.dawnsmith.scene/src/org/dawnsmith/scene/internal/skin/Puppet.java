package org.dawnsmith.scene.internal.skin;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Model;

/** The models of an entity, kept apart so that each can follow bones of its own. */
public record Puppet(List<Part> parts) {
  private static final int BONE_COUNT = 0x40;
  private static final int CONSTANTS = 0x50;
  private static final int CONSTANT_COUNT = 12;

  /**
   * Those of the constants that have a known meaning: position scale and offset, UV scale and
   * offset.
   */
  private static final int[] KNOWN_LANES = {0, 1, 2, 4, 5, 6, 8, 9, 10, 11};

  private static final float TOLERANCE = 1e-4f;

  /** One model. Parts are equal only if they are the same. */
  public static final class Part {
    private final Tag model;
    private final Mesh mesh;
    private final int bones;
    private final float[] constants = new float[CONSTANT_COUNT];

    private Part(TagData header, Mesh mesh) {
      this.mesh = mesh;
      model = header.tag();
      bones = header.i32(BONE_COUNT);
      IntStream.of(KNOWN_LANES)
          .forEach(lane -> constants[lane] = header.f32(CONSTANTS + lane * Float.BYTES));
    }

    public Tag model() {
      return model;
    }

    public Mesh mesh() {
      return mesh;
    }

    /**
     * Whether a capture is of this very model. Bones that were meant for other vertices would tear
     * it apart.
     */
    public boolean agreesWith(Tag capturedModel, float[] capturedConstants, BonePalette palette) {
      return model.equals(capturedModel)
          && bones == palette.bones()
          && IntStream.of(KNOWN_LANES)
              .allMatch(
                  lane ->
                      Math.abs(constants[lane] - capturedConstants[lane])
                          <= TOLERANCE * Math.max(1, Math.abs(constants[lane])));
    }
  }

  /**
   * Reads an entity's models, or one model by itself.
   *
   * @throws Refusal if the tag is neither, or is malformed
   */
  public static Puppet read(Catalog catalog, Tag tag) {
    Map<Model, Mesh> meshes =
        catalog.isOfClass(tag, Classes.ENTITY)
            ? new EntityModels(tag).readEach(catalog)
            : Map.of(new Model(tag), new Model(tag).read(catalog));
    return new Puppet(
        meshes.entrySet().stream()
            .filter(each -> !each.getValue().isEmpty())
            .map(each -> new Part(catalog.read(each.getKey().tag()), each.getValue()))
            .toList());
  }
}
