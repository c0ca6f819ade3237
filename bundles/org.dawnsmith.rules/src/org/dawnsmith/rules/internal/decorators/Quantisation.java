package org.dawnsmith.rules.internal.decorators;

import java.util.List;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.DecoratorAxes;

/** The ranges within which the trees of one set are encoded. */
record Quantisation(TagData data) {
  private static final double TOLERANCE = 1e-6;
  private static final double MARGIN = 1.0001;

  boolean isFinite() {
    return Lane.ALL.stream()
        .allMatch(
            lane -> Float.isFinite(data.f32(lane.span())) && Float.isFinite(data.f32(lane.base())));
  }

  /** Where a tree's number lies in the lane's range; NaN if outside. */
  double ratio(Lane lane, DecoratorAxes tree) {
    double distance = lane.of(tree) - data.f32(lane.base());
    float span = data.f32(lane.span());
    if (span == 0) {
      return Math.abs(distance) <= TOLERANCE ? 0 : Double.NaN;
    }
    double ratio = distance / span;
    double clamped = Math.clamp(ratio, lane.isSigned() ? -1 : 0, 1);
    return Math.abs(ratio - clamped) <= TOLERANCE ? clamped : Double.NaN;
  }

  /** How far a tree's number lies outside the lane's range; not above 0 if it is inside. */
  double excess(Lane lane, DecoratorAxes tree) {
    double span = data.f32(lane.span());
    double middle = data.f32(lane.base()) + (lane.isSigned() ? 0 : span / 2);
    return Math.abs(lane.of(tree) - middle) - Math.abs(lane.isSigned() ? span : span / 2);
  }

  /** With the tightest ranges that hold all the trees in some lanes. Other bytes are kept. */
  Quantisation around(Extremes trees, List<Lane> lanes) {
    TagEditor ranges = data.edit();
    for (Lane lane : lanes) {
      double min = trees.min(lane);
      double max = trees.max(lane);
      if (lane.isSigned()) {
        float middle = (float) ((max + min) / 2);
        // Far from the origin, rounding the middle to a float can use up more than the margin.
        double half = Math.max(MARGIN * (max - min) / 2, Math.max(max - middle, middle - min));
        ranges.putFloat(lane.base(), middle).putFloat(lane.span(), (float) half);
      } else {
        ranges.putFloat(lane.base(), (float) min).putFloat(lane.span(), (float) (max - min));
      }
    }
    return new Quantisation(ranges.toData(data.tag()));
  }
}
