package org.dawnsmith.rules.internal.statics;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.IntFunction;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.FreshIds;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.dawnsmith.rules.internal.revisions.Revision;

/**
 * Takes moved rows away from the baked tome, which still has them at their old places. A row that
 * can be culled by its box only loses its id; any other is hidden and drawn again from a new table.
 * A removed row is only hidden.
 */
public final class InstanceCullRule implements Rule {
  private record State(PersistentMap<Integer, EditedRow> rows, Optional<Isolation> isolation) {
    static final State NONE = new State(PersistentMap.empty(), Optional.empty());
  }

  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Obstacles.ofAll(edits, () -> Revision.run(edits, context, State.class, InstanceCullRule::cull));
  }

  private static State cull(Revision<State> revision) {
    Tag table = revision.edits().getFirst().target().source();
    State state = revision.state().orElse(State.NONE);
    SortedSet<Integer> changed = revision.rowsOf(table);
    return switch (CullRoute.of(table, revision.context())) {
      case CullRoute.Unowned unowned -> {
        refuseRemovals(revision, " has no owner to tell how the game culls it");
        yield state;
      }
      case CullRoute.ByBox route -> {
        refuseRemovals(
            revision, " is culled by boxes, so the game draws its rows whatever their ids");
        revision.expect(change -> change.isOfInstances(changed::contains));
        var rows = revised(state.rows, revision, route.ids());
        writeIds(rows, changed, route.ids().bounds(), revision);
        yield new State(rows, Optional.empty());
      }
      case CullRoute.ById route -> {
        var rows = revised(state.rows, revision, route.ids());
        Isolation isolation =
            state.isolation.orElseGet(() -> new Isolation(route)).revised(rows, changed, revision);
        writeIds(rows, changed, route.ids().bounds(), revision);
        yield new State(rows, Optional.of(isolation));
      }
    };
  }

  private static void refuseRemovals(Revision<State> revision, String cause) {
    for (ObjectEdit edit : revision.added()) {
      if (edit.isRemoval()) {
        throw Obstacles.refusal(edit, "Table " + edit.target().source() + cause);
      }
    }
  }

  private static PersistentMap<Integer, EditedRow> revised(
      PersistentMap<Integer, EditedRow> before, Revision<State> revision, FreshIds ids) {
    var changed = new HashMap<Integer, EditedRow>();
    IntFunction<EditedRow> latest =
        row ->
            changed.computeIfAbsent(
                row,
                first ->
                    before.containsKey(row)
                        ? before.get(row)
                        : new EditedRow(null, null, ids.of(row, revision.context().baseline())));
    revision
        .removed()
        .forEach(
            edit ->
                changed.put(
                    edit.target().index(), latest.apply(edit.target().index()).without(edit)));
    revision
        .added()
        .forEach(
            edit ->
                changed.put(edit.target().index(), latest.apply(edit.target().index()).with(edit)));
    var rows = before;
    for (var row : changed.entrySet()) {
      rows =
          row.getValue().isUnedited()
              ? rows.without(row.getKey())
              : rows.with(row.getKey(), row.getValue());
    }
    return rows;
  }

  private static void writeIds(
      Map<Integer, EditedRow> rows,
      Set<Integer> changed,
      BoundsTable baseline,
      Revision<State> revision) {
    Tag tag = baseline.data().tag();
    var current = BoundsTable.read(revision.context().current(), tag);
    Rows places = current.rows();
    TagEditor bounds = revision.output(tag).edit();
    for (int row : changed) {
      int at = places.offset(row);
      bounds.put(at, current.data().bytes(at, BoundsTable.ROW_SIZE));
      if (rows.get(row) instanceof EditedRow edited) {
        bounds.put64(at + BoundsTable.ID, edited.id());
      }
    }
    revision.context().write(bounds.toData(tag), revision.edits());
  }
}
