package org.dawnsmith.live.questions;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.packages.Tag;

/**
 * The nodes of one screen, depth first.
 *
 * @param total how many the game counted
 * @param isIncomplete whether some did not fit or could not be read
 */
public record WidgetTree(List<Node> nodes, int total, boolean isIncomplete) {
  /**
   * One widget, or a group of them.
   *
   * @param parent the place of an earlier node; -1 for the root
   * @param isHidden whether it is a widget whose own visible bit is clear
   */
  public record Node(
      int id,
      int parent,
      long typeKey,
      Tag hierarchy,
      int nameHash,
      boolean isHidden,
      OptionalInt textHash,
      Optional<Area> area) {}

  /** Where a widget is on its screen, and how visible, from 0 to 1. */
  public record Area(float x, float y, float width, float height, float visibility) {}
}
