package org.dawnsmith.ui.map.internal.arrange;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.render.internal.view.Axis;

/** Ways to line things up along an axis, by the boxes around them. */
enum Alignment {
  MINIMUM("Align Low Sides"),
  CENTRE("Align Centres"),
  MAXIMUM("Align High Sides"),
  /** The outermost two stay, and all gaps become equal. */
  DISTRIBUTE("Distribute");

  private final String label;

  /** Objects that move as one. */
  record Body(List<RowKey> objects, Box box) {}

  Alignment(String label) {
    this.label = label;
  }

  String label(Axis axis) {
    return label + " in " + axis;
  }

  /** Each group is one body, unless there is nothing else to line it up with. */
  static List<Body> bodies(Manifest manifest, List<RowKey> objects, Function<RowKey, Box> boxes) {
    var byGroup = new LinkedHashMap<String, List<RowKey>>();
    for (RowKey key : objects) {
      String id = Groups.holding(manifest, key).map(ObjectGroup::id).orElse(key.toString());
      byGroup.computeIfAbsent(id, any -> new ArrayList<>()).add(key);
    }
    Stream<List<RowKey>> sets =
        byGroup.size() > 1 ? byGroup.values().stream() : objects.stream().map(List::of);
    return sets.map(keys -> new Body(keys, keys.stream().map(boxes).reduce(Box.EMPTY, Box::union)))
        .toList();
  }

  /**
   * @throws Refusal if there are too few bodies
   */
  Operation of(List<Body> bodies, Axis axis) {
    int fewest = this == DISTRIBUTE ? 3 : 2;
    if (bodies.size() < fewest) {
      throw new Refusal("Select at least " + fewest + " objects or groups");
    }
    Map<Body, Float> shifts =
        this == DISTRIBUTE ? spread(bodies, axis.ordinal()) : lined(bodies, axis.ordinal());
    return new Operation(
        label(axis),
        draft -> {
          var values = new LinkedHashMap<RowKey, Values>();
          shifts.forEach(
              (body, metres) -> {
                Motion motion = Motion.by(axis.unit().times(metres));
                body.objects.forEach(
                    key -> values.put(key, Standing.of(draft, key).moved(motion, Vec3.ZERO)));
              });
          draft.perform(ObjectEdits.set("", values));
        });
  }

  private Map<Body, Float> lined(List<Body> bodies, int axis) {
    float line = side(bodies.stream().map(Body::box).reduce(Box.EMPTY, Box::union)).get(axis);
    var shifts = new LinkedHashMap<Body, Float>();
    bodies.forEach(body -> shifts.put(body, line - side(body.box).get(axis)));
    return shifts;
  }

  private static Map<Body, Float> spread(List<Body> bodies, int axis) {
    List<Body> row =
        bodies.stream()
            .sorted(Comparator.comparingDouble(body -> body.box.center().get(axis)))
            .toList();
    double edge = row.getFirst().box.max().get(axis);
    List<Body> between = row.subList(1, row.size() - 1);
    double taken = between.stream().mapToDouble(body -> body.box.size().get(axis)).sum();
    double gap = (row.getLast().box.min().get(axis) - edge - taken) / (row.size() - 1);
    var shifts = new LinkedHashMap<Body, Float>();
    for (Body body : between) {
      shifts.put(body, (float) (edge + gap - body.box.min().get(axis)));
      edge += gap + body.box.size().get(axis);
    }
    return shifts;
  }

  private Vec3 side(Box box) {
    return this == MINIMUM ? box.min() : this == MAXIMUM ? box.max() : box.center();
  }
}
