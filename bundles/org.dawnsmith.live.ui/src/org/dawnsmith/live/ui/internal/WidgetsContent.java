package org.dawnsmith.live.ui.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.live.questions.WidgetTree;
import org.dawnsmith.live.questions.WidgetTree.Node;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;

/** A screen's nodes as a tree of their ids. */
final class WidgetsContent implements LazyTree.Content {
  private final Map<Integer, Integer> rowOfId = new HashMap<>();
  private final Map<Integer, List<Integer>> childrenOfRow = new HashMap<>();
  private List<Node> nodes;

  WidgetsContent(WidgetTree tree) {
    nodes = tree.nodes();
    for (int row = 0; row < nodes.size(); row++) {
      Node node = nodes.get(row);
      // The game is asked for a node by its id, so a second one with that id cannot be reached.
      if (rowOfId.putIfAbsent(node.id(), row) == null) {
        childrenOfRow.computeIfAbsent(node.parent(), parent -> new ArrayList<>()).add(node.id());
      }
    }
  }

  /** Takes over a newer tree if only the looks of its nodes differ, and answers whether it has. */
  boolean take(WidgetTree newer) {
    List<Node> next = newer.nodes();
    boolean isSame =
        next.size() == nodes.size()
            && IntStream.range(0, next.size())
                .allMatch(
                    row ->
                        next.get(row).id() == nodes.get(row).id()
                            && next.get(row).parent() == nodes.get(row).parent());
    if (isSame) {
      nodes = next;
    }
    return isSame;
  }

  @Override
  public List<?> children(Object parent) {
    return childrenOfRow.getOrDefault(rowOfId.getOrDefault(parent, -1), List.of());
  }

  @Override
  public Look look(Object id) {
    Node node = nodes.get(rowOfId.get(id));
    return Look.of(
            node.textHash().isPresent() ? "rename" : "live/screens",
            node.id() + "  " + Numbers.hex(node.nameHash()))
        .withNote(
            node.area()
                .map(
                    area ->
                        pair(area.width(), " × ", area.height())
                            + " at "
                            + pair(area.x(), ", ", area.y()))
                .orElse(""))
        .withMark(node.isHidden() ? "hidden" : "")
        .dimmedIf(node.isHidden());
  }

  private static String pair(float first, String between, float second) {
    return Numbers.rounded(first, 2) + between + Numbers.rounded(second, 2);
  }
}
