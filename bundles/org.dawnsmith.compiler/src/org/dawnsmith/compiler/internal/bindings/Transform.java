package org.dawnsmith.compiler.internal.bindings;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.TagData;

/** What a binding row does to the value that it carries. Its class word precedes the offset. */
record Transform(int offset, Kind kind, String comparison) {
  static final int OPERAND = 4;
  static final int SIZE = 8;

  private static final List<String> COMPARISONS =
      List.of("Equal", "NotEqual", "Less", "LessOrEqual", "GreaterOrEqual", "Greater");

  /** In the order of the stored kind byte. */
  enum Kind {
    NOT(0x808046E0, "Not"),
    INTEGER(0x808046DC, "CompareInteger"),
    FLOAT(0x808046DB, "CompareFloat"),
    HASH(0x808046DA, "CompareHash");

    final int recordClass;
    final String text;

    Kind(int recordClass, String text) {
      this.recordClass = recordClass;
      this.text = text;
    }
  }

  /**
   * The transform of a binding row, if it has one.
   *
   * @throws Refusal if it is malformed
   */
  static Optional<Transform> of(TagData data, int row) {
    return data.pointer(row + CuiResource.TRANSFORM_POINTER).stream()
        .mapToObj(offset -> at(data, offset))
        .findFirst();
  }

  int operand() {
    return offset + OPERAND;
  }

  private static Transform at(TagData data, int offset) {
    int number = data.u8(offset);
    Kind[] kinds = Kind.values();
    if (number >= kinds.length || kinds[number].recordClass != data.classAt(offset)) {
      throw data.malformed(
          offset,
          "no transform has class " + Numbers.hex(data.classAt(offset)) + " and kind " + number);
    }
    if (kinds[number] == Kind.NOT) {
      return new Transform(offset, Kind.NOT, "");
    }
    if (!data.has(offset, SIZE) || data.u8(offset + 1) >= COMPARISONS.size()) {
      throw data.malformed(offset, "the transform is cut off or has an unknown comparison");
    }
    return new Transform(offset, kinds[number], COMPARISONS.get(data.u8(offset + 1)));
  }
}
