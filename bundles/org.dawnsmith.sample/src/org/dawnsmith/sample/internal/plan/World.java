package org.dawnsmith.sample.internal.plan;

import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.sample.internal.art.Figure;
import org.dawnsmith.sample.internal.art.Model;
import org.dawnsmith.sample.internal.art.Surface;

/**
 * A map and its mission. The landscape and the routes belong to the first district. The figures
 * stand nowhere: a running game spawns them.
 */
public record World(
    String name,
    String title,
    Landscape landscape,
    List<District> districts,
    Mission mission,
    List<Figure> figures,
    List<Route> routes) {
  /** A line of waypoints, whose poses are relative to its own. */
  public record Route(String name, Pose pose, List<Placed> waypoints) {}

  /** The backdrop is scenery far outside the map. */
  public record Landscape(List<Ground> grounds, Surface cover, Placed water, Model backdrop) {}
}
