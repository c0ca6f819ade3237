package org.dawnsmith.compiler.internal.bindings;

import java.util.stream.Stream;

/** The arrays of a UI resource's root that hold property values, in the order of their fields. */
enum Pool {
  BOOLS(136, 0x8080468D, 1),
  AT_152(152, 0x80804696, 4),
  AT_168(168, 0x80804695, 8),
  FLOATS(184, 0x80804694, 4),
  SCREEN_FRACTIONS(200, 0x80804694, 4),
  AT_216(216, 0x80804693, 16),
  AT_232(232, 0x80804692, 4),
  AT_264(264, 0x80804690, 4),
  AT_280(280, 0x8080468B, 2),
  AT_312(312, 0x8080468F, 4),
  AT_328(328, 0x80804688, 16);

  final int field;
  final int elementClass;
  final int elementSize;

  Pool(int field, int elementClass, int elementSize) {
    this.field = field;
    this.elementClass = elementClass;
    this.elementSize = elementSize;
  }

  static Pool at(int field) {
    return Stream.of(values()).filter(pool -> pool.field == field).findFirst().orElseThrow();
  }
}
