package org.dawnsmith.sample.internal.province;

import java.util.List;
import java.util.stream.Stream;

/** An upright rectangle on the map. */
record Area(double west, double south, double width, double depth) {
  double middleX() {
    return west + width / 2;
  }

  double middleY() {
    return south + depth / 2;
  }

  /** How far a point is outside along either axis; 0 inside. */
  double distance(double x, double y) {
    return Math.max(
        0, Math.max(Math.abs(x - middleX()) - width / 2, Math.abs(y - middleY()) - depth / 2));
  }

  /** One piece for each weight, in proportion to it and as square as halving makes them. */
  List<Area> divided(List<Double> weights) {
    if (weights.size() == 1) {
      return List.of(this);
    }
    int cut = Math.max(1, weights.size() / 3);
    List<Double> first = weights.subList(0, cut);
    double share = sum(first) / sum(weights);
    boolean wide = width >= depth;
    Area near =
        wide
            ? new Area(west, south, width * share, depth)
            : new Area(west, south, width, depth * share);
    Area far =
        wide
            ? new Area(west + near.width, south, width - near.width, depth)
            : new Area(west, south + near.depth, width, depth - near.depth);
    return Stream.concat(
            near.divided(first).stream(),
            far.divided(weights.subList(cut, weights.size())).stream())
        .toList();
  }

  static double sum(List<Double> weights) {
    return weights.stream().reduce(0.0, Double::sum);
  }
}
