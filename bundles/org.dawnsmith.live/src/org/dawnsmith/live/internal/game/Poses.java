package org.dawnsmith.live.internal.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.skin.BonePalette;

/**
 * The bones of the models that the game has drawn lately.
 *
 * @param player the player, as the game has confirmed it
 */
public record Poses(Map<ObjectId, List<Draw>> byOwner, Optional<ObjectId> player) {
  public static final Poses NONE = new Poses(Map.of(), Optional.empty());

  /**
   * One model of an object.
   *
   * @param constants three vectors of the model's header, by which it is recognised
   * @param palette for each bone, in the world and with the inverse bind pose applied
   */
  public record Draw(
      ObjectId owner, ObjectId component, Tag model, float[] constants, BonePalette palette) {}

  public List<Draw> of(ObjectId owner) {
    return byOwner.getOrDefault(owner, List.of());
  }
}
