package org.dawnsmith.occlusion;

import java.util.Optional;
import org.dawnsmith.packages.TagData;

/**
 * The outcome of editing a tome.
 *
 * @param tome the new bytes, which equal the old if nothing had to change or nothing could
 * @param note what could not be done and why, for the user
 */
public record TomeEdit(TagData tome, Optional<String> note) {
  /** The outcome for a tome that cannot follow the geometry. */
  public static TomeEdit unchanged(TagData tome, String reason) {
    return new TomeEdit(
        tome,
        Optional.of(
            "Occlusion tome "
                + tome.tag()
                + " was left unchanged: "
                + reason
                + ". In the game, things behind the old place of a moved or removed object may stay hidden"));
  }
}
