package org.dawnsmith.sample.internal.art;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;

/** A model with a skeleton. It faces +X, and its first bone is the root. */
public record SkinnedModel(ArtModel model, List<Bone> bones) {
  /**
   * @param parent an earlier bone, or -1
   * @param joint where it turns, about the X axis of that pose
   * @param reach the vertices that follow it; those within reach of several bones follow each
   *     equally
   */
  public record Bone(String name, int parent, Pose joint, Box reach) {}
}
