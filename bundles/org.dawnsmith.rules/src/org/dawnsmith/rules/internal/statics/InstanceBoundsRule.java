package org.dawnsmith.rules.internal.statics;

import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.CullingBoxes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.dawnsmith.rules.internal.revisions.BoxUnion;
import org.dawnsmith.rules.internal.revisions.Revision;

/** Carries each moved row's box along with it, and grows the table's box to hold it. */
public final class InstanceBoundsRule implements Rule {
  /**
   * @param bounds the current bounds table, which no revision outlasts
   * @param boxes those of the moved rows
   */
  private record State(
      InstanceTable installed, BoundsTable installedBounds, BoundsTable bounds, BoxUnion boxes) {}

  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Obstacles.ofAll(
        edits, () -> Revision.run(edits, context, State.class, InstanceBoundsRule::rebuild));
  }

  private static State rebuild(Revision<State> revision) {
    RuleContext context = revision.context();
    Tag tag = revision.edits().getFirst().target().source();
    revision.expect(
        change -> change.tag().equals(tag) && change.isOfInstances(revision.rowsOf(tag)::contains));
    var current = InstanceTable.read(context.current(), tag);
    State state = revision.state().orElseGet(() -> unmoved(current, context));
    Rows rows = state.bounds.rows();
    TagEditor bounds = revision.output(current.boundsTag()).edit();
    BoxUnion boxes = state.boxes;
    for (ObjectEdit edit : revision.removed()) {
      int at = rows.offset(edit.target().index());
      bounds.put(at, state.bounds.data().bytes(at, TagData.BOX_SIZE));
      boxes = boxes.without(edit.target().index());
    }
    for (ObjectEdit edit : revision.added()) {
      int row = edit.target().index();
      Box box =
          Obstacles.of(
              edit,
              () ->
                  moved(
                      state.installedBounds.box(row),
                      state.installed.pose(row),
                      current.pose(row),
                      tag));
      bounds.put(rows.offset(row), box);
      boxes = boxes.with(row, box);
    }
    context.write(bounds.toData(current.boundsTag()), revision.edits());
    Box old = current.box();
    if (old.isEmpty()) {
      revision.withdraw(tag);
    } else {
      context.write(
          CullingBoxes.putChanged(
                  current.data().edit(), InstanceTable.BOX, old, old.union(boxes.all()))
              .toData(tag),
          revision.edits());
    }
    return new State(state.installed, state.installedBounds, state.bounds, boxes);
  }

  private static State unmoved(InstanceTable current, RuleContext context) {
    Tag tag = current.data().tag();
    var installed = InstanceTable.read(context.installed(), tag);
    if (!installed.boundsTag().equals(current.boundsTag())) {
      throw new Refusal("Table " + tag + " no longer names its installed bounds table");
    }
    var installedBounds = BoundsTable.read(context.installed(), installed.boundsTag());
    var bounds = BoundsTable.read(context.current(), installed.boundsTag());
    int rows = installed.rows().count();
    requireOneBoxPerRow(installed, installedBounds, rows);
    requireOneBoxPerRow(current, bounds, rows);
    return new State(installed, installedBounds, bounds, BoxUnion.below(rows));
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
              + " rows"
              + (bounds.rows().isEmpty()
                  ? ", so the game culls these statics as a whole, and only their holder can be moved"
                  : ""));
    }
  }

  private static Box moved(Box box, Pose from, Pose to, Tag table) {
    if (!from.isInvertible()) {
      throw new Refusal("Its installed pose in " + table + " has no inverse");
    }
    return CullingBoxes.carried(box, from, to);
  }
}
