package org.dawnsmith.simulator.internal.screens;

import java.util.List;
import java.util.stream.Stream;

/**
 * An open screen.
 *
 * @param tag its resource; for the simulation's own screens, which are in no package, the hash of
 *     their name
 * @param layer 0, or 1 for those in front
 * @param widgets depth first, the root first
 */
public record Screen(int tag, int viewHash, int layer, List<Widget> widgets) {
  /** What a player would read on it. */
  public Stream<String> texts() {
    return widgets.stream()
        .filter(widget -> widget.visible() && !widget.text().isEmpty())
        .map(Widget::text);
  }
}
