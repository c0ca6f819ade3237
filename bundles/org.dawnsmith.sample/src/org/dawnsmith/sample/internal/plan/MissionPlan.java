package org.dawnsmith.sample.internal.plan;

import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/** A scenario on the world's map, with the states of each district by the district's name. */
public record MissionPlan(String name, String title, Map<String, List<State>> states) {
  /**
   * One authored layout of a district.
   *
   * @param props placed whenever the state is loaded
   * @param objects each in an object slot of its name, for scripts to address
   */
  public record State(
      String name,
      List<Placed> props,
      List<Placed> objects,
      List<Trigger> triggers,
      List<Squad> squads,
      List<MissionPart> parts) {}

  /** A squad slot, whose spawn positions only the SDK lists. */
  public record Squad(String name, int members, List<Vec3> anchors) {}

  /** A player trigger {@code pt_<name>} and its volume {@code tv_<name>}. */
  public record Trigger(String name, Box volume) {
    public String slotName() {
      return "pt_" + name;
    }

    public String volumeName() {
      return "tv_" + name;
    }
  }
}
