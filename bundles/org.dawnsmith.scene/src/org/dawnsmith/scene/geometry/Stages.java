package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** What render stages and level-of-detail categories mean for drawing. */
final class Stages {
  /** Stands for the stage of a part that has none. */
  static final int NONE = -1;

  static final int LAST = 22;

  private static final Set<Integer> COLOUR = Set.of(0, 1, 2, 6, 7);
  private static final int SHADOW = 3;
  private static final int DEPTH = 12;

  private static final int[] LEVELS_BY_CATEGORY = {
    0b0001, 0b0011, 0b0111, 0b1111, 0b0010, 0b0110, 0b1110, 0b0100, 0b1100, 0b1000, 0b0001
  };

  private Stages() {}

  static boolean isColour(int stage) {
    return COLOUR.contains(stage);
  }

  /** Whether the stage repeats the geometry of others. */
  static boolean isCopy(int stage) {
    return stage == SHADOW || stage == DEPTH;
  }

  /** Those of a colour stage; if there are none, those of the lowest stage. */
  static <T> List<T> drawn(List<T> all, ToIntFunction<T> stageOf) {
    var colour = new ArrayList<T>();
    var lowest = new ArrayList<T>();
    int least = all.stream().mapToInt(stageOf).filter(stage -> stage != NONE).min().orElse(NONE);
    for (T each : all) {
      int stage = stageOf.applyAsInt(each);
      if (isColour(stage)) {
        colour.add(each);
      } else if (stage == least) {
        lowest.add(each);
      }
    }
    return colour.isEmpty() ? lowest : colour;
  }

  static Surface.Pass pass(int stage) {
    return switch (stage) {
      case 1, 2 -> Surface.Pass.ALPHA;
      case 6, 7 -> Surface.Pass.ADDITIVE;
      default -> Surface.Pass.OPAQUE;
    };
  }

  /** As {@link #levels}, but models have no categories 5 and 6. */
  static int modelLevels(int categoryByte) {
    int category = categoryByte & 0x1F;
    return category == 5 || category == 6 ? 0 : levels(category);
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
