package org.dawnsmith.sample.internal.plan;

import java.util.List;
import org.dawnsmith.sample.internal.art.Figure;
import org.dawnsmith.sample.internal.art.Model;
import org.dawnsmith.sample.internal.art.Surface;

/**
 * A map and its mission. The landscape belongs to the first district. The figures stand nowhere: a
 * running game spawns them.
 */
public record World(
    String name,
    String title,
    Landscape landscape,
    List<District> districts,
    Mission mission,
    List<Figure> figures) {
  /** The backdrop is scenery far outside the map. */
  public record Landscape(List<Ground> grounds, Surface cover, Placed water, Model backdrop) {}
}
