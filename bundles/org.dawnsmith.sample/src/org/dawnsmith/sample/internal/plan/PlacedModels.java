package org.dawnsmith.sample.internal.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.ShapeBuilder;

/** Gathers placed models, and names each after its model and a running number. */
public final class PlacedModels {
  private final Map<String, Integer> counts;
  private final List<Placed> members = new ArrayList<>();

  /**
   * @param counts how many of each model the world has so far; shared, so that names are unique
   */
  public PlacedModels(Map<String, Integer> counts) {
    this.counts = counts;
  }

  /** An upright pose, turned by that many degrees. */
  public static Pose pose(double x, double y, double z, double heading) {
    return new Pose(Vec3.of(x, y, z), Quat.aboutAxis(ShapeBuilder.UP, heading), 1);
  }

  public static Pose scaled(Pose pose, double scale) {
    return new Pose(pose.position(), pose.rotation(), (float) scale);
  }

  public PlacedModels add(ArtModel model, double x, double y, double z, double heading) {
    return add(model, pose(x, y, z, heading));
  }

  public PlacedModels add(ArtModel model, Pose pose) {
    int number = counts.merge(model.name(), 1, Integer::sum);
    members.add(new Placed(model.name() + (number < 10 ? "_0" : "_") + number, model, pose));
    return this;
  }

  public List<Placed> members() {
    return List.copyOf(members);
  }
}
