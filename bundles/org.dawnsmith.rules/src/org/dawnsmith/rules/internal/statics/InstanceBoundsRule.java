package org.dawnsmith.rules.internal.statics;

import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.rules.internal.maps.Boxes;
import org.dawnsmith.rules.internal.maps.Obstacles;

/** Carries each moved row's box along with it, and grows the table's box to hold it. */
public final class InstanceBoundsRule implements Rule {
  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Obstacles.ofAll(edits, () -> rebuild(edits, context));
  }

  private static void rebuild(List<ObjectEdit> edits, RuleContext context) {
    Tag tag = edits.getFirst().target().source();
    var installed = InstanceTable.read(context.installed(), tag);
    var current = InstanceTable.read(context.current(), tag);
    if (!installed.boundsTag().equals(current.boundsTag())) {
      throw new Refusal("Table " + tag + " no longer names its installed bounds table");
    }
    var installedBounds = BoundsTable.read(context.installed(), installed.boundsTag());
    var currentBounds = BoundsTable.read(context.current(), installed.boundsTag());
    requireOneBoxPerRow(installed, installedBounds, installed.rows().count());
    requireOneBoxPerRow(current, currentBounds, installed.rows().count());

    TagEditor bounds = currentBounds.data().edit();
    Box all = current.box();
    for (ObjectEdit edit : edits) {
      int row = edit.target().index();
      Box box =
          Obstacles.of(
              edit,
              () -> moved(installedBounds.box(row), installed.pose(row), current.pose(row), tag));
      bounds.put(currentBounds.rows().offset(row), box);
      all = all.union(box);
    }
    context.write(bounds.toData(installed.boundsTag()), edits);
    if (!current.box().isEmpty()) {
      context.write(
          Boxes.putChanged(current.data().edit(), InstanceTable.BOX, current.box(), all)
              .toData(tag),
          edits);
    }
  }

  private static void requireOneBoxPerRow(InstanceTable table, BoundsTable bounds, int installed) {
    int rows = table.rows().count();
    if (rows != installed) {
      throw new Refusal(
          "Table "
              + table.data().tag()
              + " has "
              + rows
              + " rows instead of the installed "
              + installed);
    }
    if (bounds.rows().count() != rows) {
      throw new Refusal(
          "Bounds table "
              + bounds.data().tag()
              + " has "
              + bounds.rows().count()
              + " boxes for "
              + rows
              + " rows");
    }
  }

  private static Box moved(Box box, Pose from, Pose to, Tag table) {
    if (!from.isInvertible()) {
      throw new Refusal("Its installed pose in " + table + " has no inverse");
    }
    return Boxes.carried(box, from, to);
  }
}
