package org.dawnsmith.sample.internal.plan;

import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.RepeatingTexture;

/** One map. The landscape and the routes belong to the first district. */
public record Place(
    String name,
    String title,
    Landscape landscape,
    List<District> districts,
    List<Layer> layers,
    List<Route> routes) {
  /** A line of waypoints, whose poses are relative to its own. */
  public record Route(String name, Pose pose, List<Placed> waypoints) {}

  /** The backdrop is scenery far outside the map. */
  public record Landscape(
      List<HeightField> grounds, RepeatingTexture cover, Placed water, ArtModel backdrop) {}

  /**
   * Props on a layer of their own, beside the one that each district has.
   *
   * @param districts the names of those that hold the props
   * @param inMissions whether a mission loads them; the plain map always does
   */
  public record Layer(String name, List<String> districts, boolean inMissions, List<Placed> props) {
    public boolean isIn(District district) {
      return districts.contains(district.name());
    }
  }

  /** The districts' own layers come first. */
  public int numberOf(Layer layer) {
    return districts.size() + layers.indexOf(layer);
  }
}
