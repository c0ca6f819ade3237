package org.dawnsmith.sample.internal.plan;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;

/**
 * One bubble of a map.
 *
 * @param props entities, each a row of a placement table
 * @param probes where reflection probes stand
 */
public record District(
    String name,
    String title,
    List<StaticSet> statics,
    List<Placed> props,
    List<Wood> woods,
    Optional<Meadow> meadow,
    List<Light> lights,
    List<Spawn> spawns,
    List<Vec3> probes,
    Grain grain) {
  /**
   * One decorator set, and one collision mesh for its trunks.
   *
   * @param trunks those of the plants that players bump into
   */
  public record Wood(String name, List<Placed> plants, List<Placed> trunks) {}

  public record Light(String name, Vec3 position, float reach) {}

  /** A player arrives facing the pose's +X. */
  public record Spawn(String set, Pose pose) {}
}
