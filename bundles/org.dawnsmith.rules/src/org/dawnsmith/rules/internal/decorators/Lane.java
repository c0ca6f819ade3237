package org.dawnsmith.rules.internal.decorators;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.DecoratorAxes;

/**
 * One of the ten numbers of a tree's record, and where its code and its range are stored.
 *
 * @param number its place in {@link #ALL}
 * @param field the edit value that the number comes from
 * @param code the offset in the record
 * @param span the offset in the quantisation of the half range or scale; the base is 16 further
 */
record Lane(int number, Values.Field field, int code, int span) {
  static final List<Lane> ALL = IntStream.range(0, 10).mapToObj(Lane::numbered).toList();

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
    return switch (number / 3) {
      case 0 -> tree.position().get(number % 3);
      case 1 -> tree.x().get(number % 3);
      case 2 -> tree.z().get(number % 3);
      default -> tree.scale();
    };
  }

  /** The code of the ratio 1. */
  int steps() {
    return isSigned() ? Short.MAX_VALUE : 255;
  }

  /** Stores a code in the record at an offset. */
  void write(TagEditor records, int offset, int value) {
    if (isSigned()) {
      records.put16(offset + code, value);
    } else {
      records.put8(offset + code, value);
    }
  }

  private static Lane numbered(int number) {
    int axis = number % 3;
    return switch (number / 3) {
      case 0 ->
          new Lane(number, Values.Field.POSITION, 2 * axis, DecoratorAxes.HALF_RANGE + 4 * axis);
      case 1 -> new Lane(number, Values.Field.ROTATION, 8 + axis, DecoratorAxes.X_SCALE + 4 * axis);
      case 2 ->
          new Lane(number, Values.Field.ROTATION, 12 + axis, DecoratorAxes.Z_SCALE + 4 * axis);
      default -> new Lane(number, Values.Field.SCALE, 6, DecoratorAxes.HALF_RANGE + 12);
    };
  }
}
