package org.dawnsmith.debug.ui.internal.steps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Arranges a graph in rows, each step below all that it comes after. An edge that passes a row gets
 * a lane of its own there, so that no edge runs behind a step.
 *
 * @param cells by the steps' indices
 * @param edges each from the cell of a step, through lanes, to that of a later step
 * @param widths of the rows, in steps
 */
public record StepLayout(List<Cell> cells, List<Edge> edges, List<Double> widths) {
  /** How wide a lane is, in steps. */
  private static final double LANE = 0.15;

  /**
   * @param x of the middle, in steps from the middle of the graph
   */
  public record Cell(double x, int row) {}

  public record Edge(int from, int to, List<Cell> way) {}

  private static final class Node {
    final int row;
    final double width;
    final List<Node> above = new ArrayList<>();
    double x;

    Node(int row, double width) {
      this.row = row;
      this.width = width;
    }

    double pull() {
      return above.stream().mapToDouble(node -> node.x).average().orElse(0);
    }

    Cell cell() {
      return new Cell(x, row);
    }
  }

  private record Chain(int from, int to, List<Node> nodes) {}

  /**
   * @param after for each step, the indices of those that it waits for. The edge that closes a
   *     cycle is left out.
   */
  public static StepLayout of(List<List<Integer>> after) {
    var ranks = new HashMap<Integer, Integer>();
    List<Node> steps =
        IntStream.range(0, after.size())
            .mapToObj(step -> new Node(rank(step, after, ranks), 1))
            .toList();
    var all = new ArrayList<>(steps);
    var chains = new ArrayList<Chain>();
    for (int to = 0; to < steps.size(); to++) {
      for (int from : after.get(to)) {
        if (steps.get(from).row < steps.get(to).row) {
          chains.add(new Chain(from, to, join(steps.get(from), steps.get(to), all)));
        }
      }
    }
    int rows = steps.stream().mapToInt(step -> step.row + 1).max().orElse(0);
    var widths = new ArrayList<Double>();
    for (int row = 0; row < rows; row++) {
      widths.add(spread(all, row));
    }
    return new StepLayout(
        steps.stream().map(Node::cell).toList(),
        chains.stream()
            .map(
                chain ->
                    new Edge(chain.from, chain.to, chain.nodes.stream().map(Node::cell).toList()))
            .toList(),
        widths);
  }

  public int rows() {
    return widths.size();
  }

  private static int rank(int step, List<List<Integer>> after, Map<Integer, Integer> ranks) {
    if (!ranks.containsKey(step)) {
      ranks.put(step, -1);
      int rank = 0;
      for (int earlier : after.get(step)) {
        rank = Math.max(rank, rank(earlier, after, ranks) + 1);
      }
      ranks.put(step, rank);
    }
    return ranks.getOrDefault(step, 0);
  }

  private static List<Node> join(Node from, Node to, List<Node> all) {
    var chain = new ArrayList<>(List.of(from));
    for (int row = from.row + 1; row <= to.row; row++) {
      Node next = row == to.row ? to : new Node(row, LANE);
      next.above.add(chain.getLast());
      chain.add(next);
    }
    all.addAll(chain.subList(1, chain.size() - 1));
    return chain;
  }

  /** Centres a row, in the order of what its nodes hang from, and answers its width. */
  private static double spread(List<Node> all, int row) {
    List<Node> nodes =
        all.stream()
            .filter(node -> node.row == row)
            .sorted(Comparator.comparingDouble(Node::pull))
            .toList();
    double width = nodes.stream().mapToDouble(node -> node.width).sum();
    double left = -width / 2;
    for (Node node : nodes) {
      node.x = left + node.width / 2;
      left += node.width;
    }
    return width;
  }
}
