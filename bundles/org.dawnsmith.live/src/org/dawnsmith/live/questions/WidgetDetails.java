package org.dawnsmith.live.questions;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.packages.Tag;

/**
 * What the game knows of one node of a screen.
 *
 * @param parent a node id; empty at the root
 * @param slots ten values, of which 1 to 4 are its area and 6 its visibility; none if unread
 */
public record WidgetDetails(
    int node,
    OptionalInt parent,
    long typeKey,
    Tag hierarchy,
    int nameHash,
    int stateFlags,
    int slotFlags,
    int objectFlags,
    int childCount,
    List<Float> slots,
    Optional<Caption> caption) {
  /** A node of an open screen, by its {@link WidgetTree.Node#id}. */
  public record Address(Screens.Address screen, int node) {}

  /**
   * What a text widget has besides.
   *
   * @param text empty if the game could not copy it
   */
  public record Caption(
      int hash,
      int styleKey,
      int source,
      int state,
      int mode,
      Optional<String> text,
      boolean isCut) {}
}
