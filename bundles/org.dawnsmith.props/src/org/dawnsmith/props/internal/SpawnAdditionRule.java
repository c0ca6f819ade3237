package org.dawnsmith.props.internal;

import java.util.HashMap;
import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Grows a spawn set at its end. The game counts a set only if the destination loads its package,
 * which a generated tag's would not be.
 */
public final class SpawnAdditionRule implements Rule {
  private static final int ROWS = 8;
  private static final int ROW_CLASS = 0x80809164;
  private static final int ROW_SIZE = 0x30;
  private static final int POSITION = 0x10;
  private static final int SET_NAME = 0x20;
  private static final int MOST_POINTS = 10_000;

  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    TagData set = context.current().read(edits.getFirst().target().source());
    Rows rows = set.array(ROWS, ROW_CLASS, ROW_SIZE);
    int count = rows.count() + edits.size();
    requireRoom(set, rows, count);
    var points = new HashMap<Integer, RowKey>();
    var arrivalPoints = new HashMap<Integer, RowKey>();
    for (int offset : rows.offsets()) {
      context
          .objectAt(new RowKey(set.tag(), LayoutIds.SPAWN_POINT, offset))
          .ifPresent(object -> points.put(offset, object));
    }
    TagEditor grown = set.edit();
    for (ObjectEdit edit : edits) {
      int row = grown.append(ROW_SIZE, 1);
      if (edit.target().layout().equals(LayoutIds.SPAWN_POINT)) {
        grown.put(row, set.bytes(sourceOf(edit, context), ROW_SIZE));
        points.put(row, edit.object());
      } else {
        requireUnresized(edit, context);
        grown.put(row, Pose.IDENTITY);
        arrivalPoints.put(row, edit.object());
      }
      grown.put32(row + SET_NAME, (int) edit.target().identity());
      if (edit.values().position() instanceof Vec3 position) {
        grown.put(row + POSITION, position);
      }
      if (edit.values().rotation() instanceof Quat rotation) {
        grown.put(row, rotation);
      }
    }
    grown.putSizeWord().put64(ROWS, count).put64(rows.start() - 16, count);
    context.write(grown.toData(set.tag()), edits);
    context.identifyRows(set.tag(), LayoutIds.SPAWN_POINT, points);
    context.identifyRows(set.tag(), LayoutIds.SPAWN_SET, arrivalPoints);
  }

  private static void requireRoom(TagData set, Rows rows, int count) {
    if (rows.isEmpty()
        || set.i64(0) != set.length()
        || rows.start() + rows.count() * ROW_SIZE != set.length()) {
      throw new Refusal(
          "it cannot be added: the spawn set "
              + set.tag()
              + " does not end with its points, or misstates its length, so it cannot grow");
    } else if (count > MOST_POINTS) {
      throw new Refusal(
          "it cannot be added: the spawn set %s would have %d points, and takes at most %d"
              .formatted(set.tag(), count, MOST_POINTS));
    }
  }

  private static int sourceOf(ObjectEdit edit, RuleContext context) {
    return context
        .offsetOf(edit.target().key())
        .orElseThrow(() -> edit.refusal("another rule has dropped the row that it copies"));
  }

  private static void requireUnresized(ObjectEdit edit, RuleContext context) {
    TagData installed = context.installed().read(edit.target().source());
    TagData changed = context.baseline().read(installed.tag());
    if (installed.length() != changed.length()
        || !installed.array(ROWS, ROW_SIZE).equals(changed.array(ROWS, ROW_SIZE))) {
      throw edit.refusal(
          "the byte delta of "
              + installed.tag()
              + " resizes the spawn set or moves its points; revert the point or the delta");
    }
  }
}
