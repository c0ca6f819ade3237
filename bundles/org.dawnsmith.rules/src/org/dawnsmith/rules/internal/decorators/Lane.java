package org.dawnsmith.rules.internal.decorators;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.DecoratorAxes;

/**
 * One of the ten numbers of a tree's record, and where its code and its range are stored.
 *
 * @param field the edit value that the number comes from
 * @param code the offset in the record
 * @param span the offset in the quantisation of the half range or scale; the base is 16 further
 */
record Lane(Values.Field field, int code, int span, ToDoubleFunction<DecoratorAxes> value) {
  static final List<Lane> ALL = all();

  /**
   * Position and scale are signed 16-bit codes about a middle; the axes count up from a minimum.
   */
  boolean isSigned() {
    return field != Values.Field.ROTATION;
  }

  int base() {
    return span + 0x10;
  }

  double of(DecoratorAxes tree) {
    return value.applyAsDouble(tree);
  }

  /** The code of the ratio 1. */
  int steps() {
    return isSigned() ? Short.MAX_VALUE : 255;
  }

  /** Stores a code in the record at an offset. */
  void write(TagEditor records, int offset, int number) {
    if (isSigned()) {
      records.put16(offset + code, number);
    } else {
      records.put8(offset + code, number);
    }
  }

  private static List<Lane> all() {
    var lanes = new ArrayList<Lane>();
    for (int axis : new int[] {0, 1, 2}) {
      lanes.add(
          new Lane(
              Values.Field.POSITION,
              2 * axis,
              DecoratorAxes.HALF_RANGE + 4 * axis,
              tree -> tree.position().get(axis)));
      lanes.add(
          new Lane(
              Values.Field.ROTATION,
              8 + axis,
              DecoratorAxes.X_SCALE + 4 * axis,
              tree -> tree.x().get(axis)));
      lanes.add(
          new Lane(
              Values.Field.ROTATION,
              12 + axis,
              DecoratorAxes.Z_SCALE + 4 * axis,
              tree -> tree.z().get(axis)));
    }
    lanes.add(new Lane(Values.Field.SCALE, 6, DecoratorAxes.HALF_RANGE + 12, DecoratorAxes::scale));
    return List.copyOf(lanes);
  }
}
