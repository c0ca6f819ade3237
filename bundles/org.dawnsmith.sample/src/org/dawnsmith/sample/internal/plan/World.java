package org.dawnsmith.sample.internal.plan;

import java.util.List;
import org.dawnsmith.sample.internal.art.Model;
import org.dawnsmith.sample.internal.art.Surface;

/** A map and its mission. The landscape belongs to the first district. */
public record World(
    String name, String title, Landscape landscape, List<District> districts, Mission mission) {
  /** The backdrop is scenery far outside the map. */
  public record Landscape(Ground ground, Surface cover, Placed water, Model backdrop) {}
}
