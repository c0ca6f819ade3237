package org.dawnsmith.rules.internal.revisions;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;

/** A tag that a rule's earlier call read, as it was then and as it is now. */
public record InputChange(int tagClass, TagData before, TagData after) {
  private static final ByteRange NOTHING = new ByteRange(0, 0);
  private static final ByteRange TABLE_BOX = new ByteRange(InstanceTable.BOX, TagData.BOX_SIZE);

  public Tag tag() {
    return after.tag();
  }

  /**
   * Whether this is an instance or bounds table in which only such rows and the table's box differ.
   */
  public boolean isOfInstances(IntPredicate rows) {
    return switch (tagClass) {
      case Classes.INSTANCE_TABLE -> isWithin(new InstanceTable(after).rows(), rows, TABLE_BOX);
      case Classes.BOUNDS_TABLE -> isWithin(new BoundsTable(after).rows(), rows, NOTHING);
      default -> false;
    };
  }

  /** Whether this is a placement table in which only rows with such numbers differ. */
  public boolean isOfPlacements(IntPredicate rows) {
    return tagClass == Classes.PLACEMENT_TABLE && isWithin(placements(), rows, NOTHING);
  }

  /** Whether this is a placement table in which no row with a payload of those classes differs. */
  public boolean keepsPlacementsOf(int... payloadClasses) {
    return isOfPlacements(
        row ->
            placement(row).payloads().stream()
                .noneMatch(
                    payload ->
                        IntStream.of(payloadClasses)
                            .anyMatch(wanted -> wanted == payload.payloadClass())));
  }

  /** A row of a placement table, as it is now. */
  public PlacementRow placement(int index) {
    return new PlacementRow(after, placements().offset(index));
  }

  private Rows placements() {
    return after.array(8, PlacementRow.SIZE);
  }

  private boolean isWithin(Rows rows, IntPredicate allowed, ByteRange field) {
    if (before.length() != after.length()) {
      return false;
    }
    int tested = -1;
    for (ByteRange range : before.differences(after)) {
      if (range.offset() < field.offset() || range.end() > field.end()) {
        int first = Math.floorDiv(range.offset() - rows.start(), rows.rowSize());
        int last = Math.floorDiv(range.end() - 1 - rows.start(), rows.rowSize());
        if (first < 0 || last >= rows.count()) {
          return false;
        }
        for (int row = Math.max(first, tested + 1); row <= last; row++) {
          if (!allowed.test(row)) {
            return false;
          }
        }
        tested = last;
      }
    }
    return true;
  }
}
