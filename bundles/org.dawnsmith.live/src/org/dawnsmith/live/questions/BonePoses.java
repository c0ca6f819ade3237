package org.dawnsmith.live.questions;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.packages.Tag;

/**
 * The bones of the models that the game has drawn lately.
 *
 * @param player the player, as the game has confirmed it
 */
public record BonePoses(Map<ObjectId, List<Draw>> byOwner, Optional<ObjectId> player) {
  /** No bones, so that every model keeps its bind pose. */
  public static final BonePoses NONE = new BonePoses(Map.of(), Optional.empty());

  /**
   * One model of an object. Nobody changes its arrays.
   *
   * @param constants three vectors of the model's header, by which it is recognised
   * @param bones for each bone in that format, what takes a vertex from the bind pose to the world
   */
  public record Draw(
      ObjectId owner,
      ObjectId component,
      Tag model,
      float[] constants,
      BoneFormat format,
      float[] bones) {}

  /** How one bone is written, in vectors of four floats. */
  public enum BoneFormat {
    /** Two vectors: the real part, then the dual part. */
    DUAL_QUATERNION,
    /** Three rows, each ending in its part of the translation. */
    MATRIX_3X4,
    /** The same, with a fourth row that changes nothing. */
    MATRIX_4X4;

    /** How many vectors one bone takes. */
    public int vectorsPerBone() {
      return switch (this) {
        case DUAL_QUATERNION -> 2;
        case MATRIX_3X4 -> 3;
        case MATRIX_4X4 -> 4;
      };
    }
  }

  /** The models of one object. */
  public List<Draw> of(ObjectId owner) {
    return byOwner.getOrDefault(owner, List.of());
  }
}
