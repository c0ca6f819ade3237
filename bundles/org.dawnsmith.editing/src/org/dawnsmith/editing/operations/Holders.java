package org.dawnsmith.editing.operations;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;

/** Placements that show only through what they hold, such as a town's statics. */
public final class Holders {
  private Holders() {}

  /** A sentence on what stays when such a placement moves; empty for any other object. */
  public static Optional<String> whatStays(ProjectState state, ObjectInfo object) {
    if (object.key().isAddition()
        || !state.baseline().catalog().isOfClass(object.row().source(), Classes.PLACEMENT_TABLE)) {
      return Optional.empty();
    }
    Set<Integer> held = payloadClasses(state, object);
    if (held.contains(Classes.STATIC_PAYLOAD) || held.contains(Classes.DECORATOR_PAYLOAD)) {
      return Optional.of(
          "Only what this placement holds moves with it. The lights, entities, spawn points and placed meshes around those stay, unless they are in a group with it.");
    } else if (held.contains(Classes.LIGHT_PAYLOAD) || held.contains(Classes.SPAWN_PAYLOAD)) {
      return Optional.of(
          "The lights or spawn points of this placement have their own places in the world, and do not move with it. Move them instead.");
    }
    return Optional.empty();
  }

  private static Set<Integer> payloadClasses(ProjectState state, ObjectInfo object) {
    try {
      return new PlacementRow(
              state.baseline().catalog().read(object.row().source()), object.row().offset())
          .payloads().stream().map(PlacementRow.Payload::payloadClass).collect(Collectors.toSet());
    } catch (Refusal reportedByTheScene) {
      return Set.of();
    }
  }
}
