package org.dawnsmith.layouts.internal;

import java.util.List;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.TriggerRow;

/**
 * The bounds of a trigger volume, and the offset that shifts all of it. Its hull never changes, and
 * the bounds must hold it.
 */
public final class TriggerVolumeLayout implements Layout {
  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    return TriggerRow.in(tags.read(source)).stream()
        .map(trigger -> new Row(source, trigger.offset(), TriggerRow.SIZE, -1, 0))
        .toList();
  }

  @Override
  public Values read(Catalog tags, Row row) {
    TriggerRow trigger = trigger(tags, row);
    return Values.NONE.withPosition(trigger.position()).withBounds(trigger.bounds());
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    TriggerRow trigger = trigger(baseline, row);
    if (!isIdentity(trigger.rotation()) || !trigger.position().isFinite()) {
      throw new Refusal("this trigger volume is rotated, and only an upright one can be edited");
    }
    if (values.position() instanceof Vec3 position) {
      bytes.put(TriggerRow.POSITION, position);
    }
    if (values.bounds() instanceof Box bounds) {
      Box hull = hull(trigger);
      if (!hull.isEmpty() && !bounds.contains(hull)) {
        throw new Refusal(
            "the bounds must hold the volume's shape, which reaches from "
                + text(hull.min())
                + " to "
                + text(hull.max()));
      }
      // The fourth lane of each corner is kept.
      bytes.put(TriggerRow.BOUNDS, bounds.min()).put(TriggerRow.BOUNDS + 16, bounds.max());
    }
  }

  private static Box hull(TriggerRow trigger) {
    if (!Float.isFinite(trigger.height()) || trigger.height() < 0) {
      throw trigger
          .config()
          .malformed(trigger.offset(), "the trigger volume's height is negative or not finite");
    }
    Box hull = Box.EMPTY;
    for (Vec3 vertex : trigger.hullVertices()) {
      hull = hull.including(vertex).including(vertex.plus(new Vec3(0, 0, trigger.height())));
    }
    return hull;
  }

  private static boolean isIdentity(Quat q) {
    return Math.abs(q.w() - 1) <= 1e-5 && q.x() * q.x() + q.y() * q.y() + q.z() * q.z() <= 1e-10;
  }

  private static TriggerRow trigger(Catalog tags, Row row) {
    return new TriggerRow(tags.read(row.source()), row.offset());
  }

  /** Unrounded, so that the numbers can be typed back in. */
  private static String text(Vec3 v) {
    return v.x() + " " + v.y() + " " + v.z();
  }
}
