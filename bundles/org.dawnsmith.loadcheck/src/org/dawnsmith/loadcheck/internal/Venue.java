package org.dawnsmith.loadcheck.internal;

import org.dawnsmith.packages.Tag;

/** A map, or a mission on its map. The tag of an absent part is none. */
public record Venue(Tag map, Tag mission) {
  /** The mission if there is one, else the map. */
  public Tag tag() {
    return mission.isNone() ? map : mission;
  }

  @Override
  public String toString() {
    return (mission.isNone() ? "map " : "mission ") + tag();
  }
}
