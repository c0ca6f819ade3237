package org.dawnsmith.scene.geometry;

import java.util.List;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** What render stages and level-of-detail categories mean for drawing. */
final class Stages {
  /** The others repeat this geometry for shadows, depth and the like. */
  static final List<Integer> DRAWN = List.of(0, 1, 2, 6, 7);

  private static final int[] LEVELS_BY_CATEGORY = {
    0b0001, 0b0011, 0b0111, 0b1111, 0b0010, 0b0110, 0b1110, 0b0100, 0b1100, 0b1000, 0b0001
  };

  private Stages() {}

  static Surface.Pass pass(int drawnStage) {
    return switch (drawnStage) {
      case 0 -> Surface.Pass.OPAQUE;
      case 1, 2 -> Surface.Pass.ALPHA;
      default -> Surface.Pass.ADDITIVE;
    };
  }

  /** The levels at which a category is drawn; none for an unknown one. */
  static int levels(int categoryByte) {
    int category = categoryByte & 0x1F;
    return category < LEVELS_BY_CATEGORY.length ? LEVELS_BY_CATEGORY[category] : 0;
  }

  /** The start of the row that a field of the same tag picks by number. */
  static int pick(TagData data, Rows rows, int field, int index, String what) {
    if (index < 0 || index >= rows.count()) {
      throw data.malformed(field, "this names " + what + " " + index + " of " + rows.count());
    }
    return rows.offset(index);
  }
}
