package org.dawnsmith.live.internal.mirror;

import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * An object of the running game, as the editor shows it.
 *
 * @param key of the placement that it was matched to
 * @param sceneObject the first copy of that placement in the scene; {@link Scene#NONE} without one
 * @param pose where the game has it; the authored pose if that is within a centimetre
 * @param entity whose models it has; none if it has none, or they are not known
 * @param isMarker whether a marker stands in for its models
 * @param isDisplaced whether the scene cannot draw it: it is spawned, moved or a marker
 */
public record LiveObject(
    ObjectId id,
    Origin origin,
    Optional<RowKey> key,
    int sceneObject,
    Optional<Pose> pose,
    Tag entity,
    boolean isMarker,
    boolean isDisplaced) {
  public enum Origin {
    /** A placement of the scene. */
    AUTHORED("placed"),
    SPAWNED("spawned"),
    /** Spawned, and attached to the player. */
    ON_PLAYER("on the player"),
    /** From a table, but no placement of the scene, or several, could be meant. */
    UNMATCHED("unmatched");

    private final String label;

    Origin(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }
}
