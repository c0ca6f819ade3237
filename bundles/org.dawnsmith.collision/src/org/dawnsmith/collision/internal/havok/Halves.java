package org.dawnsmith.collision.internal.havok;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.dawnsmith.core.geometry.Vec3;

/**
 * Items divided along the axis on which their centres spread most. The left half is never the
 * larger.
 */
public record Halves<T>(List<T> left, List<T> right) {
  public static <T> Halves<T> of(List<T> items, Function<T, Vec3> centre) {
    Vec3 spread = Domains.around(items.stream().map(centre).toList()).size();
    int wider = spread.y() > spread.x() ? 1 : 0;
    int axis = spread.z() > spread.get(wider) ? 2 : wider;
    var sorted = new ArrayList<>(items);
    sorted.sort(Comparator.comparingDouble(item -> centre.apply(item).get(axis)));
    return new Halves<>(
        sorted.subList(0, sorted.size() / 2), sorted.subList(sorted.size() / 2, sorted.size()));
  }
}
