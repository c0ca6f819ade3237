package org.dawnsmith.sample.internal.plan;

import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.sample.internal.art.ArtModel;

/**
 * A model at a pose.
 *
 * @param name unique in its world; it reaches the game data where the row's format has a name
 */
public record Placed(String name, ArtModel model, Pose pose) {
  public Box bounds() {
    return model.bounds().mapped(pose::apply);
  }
}
