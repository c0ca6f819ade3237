package org.dawnsmith.simulator.internal.world;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;

/** An object that was spawned while the game runs. */
public final class SpawnedActor implements GameObject.Body {
  private final SpawnableEntity figure;
  private final Optional<GameObject> parent;
  private Pose local;
  private double stride;
  private boolean hidden;

  /**
   * @param local relative to the parent, if there is one
   */
  SpawnedActor(SpawnableEntity figure, Pose local, Optional<GameObject> parent) {
    this.figure = figure;
    this.local = local;
    this.parent = parent;
  }

  public SpawnableEntity figure() {
    return figure;
  }

  @Override
  public Pose pose() {
    return parent.isPresent() ? parent.get().body().pose().compose(local) : local;
  }

  @Override
  public boolean isHidden() {
    return hidden;
  }

  /**
   * For each bone, what takes a vertex of the model from its bind pose to its place in the world.
   */
  public List<Pose> bones() {
    return figure.skeleton().swung(pose(), stride);
  }

  Optional<GameObject> parent() {
    return parent;
  }

  /**
   * @param heading degrees counter-clockwise from +X
   */
  void place(Vec3 position, double heading) {
    local = new Pose(position, Quat.aboutAxis(WalkableSurface.UP, heading), 1);
  }

  void animate(double cycles) {
    stride = (stride + cycles) % 1;
  }

  void hide(boolean hide) {
    hidden = hide;
  }
}
