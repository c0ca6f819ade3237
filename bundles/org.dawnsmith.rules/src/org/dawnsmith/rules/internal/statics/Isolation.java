package org.dawnsmith.rules.internal.statics;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.dawnsmith.rules.internal.revisions.BoxUnion;
import org.dawnsmith.rules.internal.revisions.InputChange;
import org.dawnsmith.rules.internal.revisions.Revision;

/**
 * The moved rows of a table that is culled by ids, and the generated table that draws them.
 *
 * @param moves how many rows are moved, drawn or not
 * @param boxes those of the rows that are drawn
 */
record Isolation(CullRoute.ById route, int moves, BoxUnion boxes, Optional<IsolatedTable> drawn) {

  Isolation(CullRoute.ById route) {
    this(route, 0, BoxUnion.below(route.table().rows().count()), Optional.empty());
  }

  /**
   * Writes what follows from some rows' edits having changed.
   *
   * @param rows all edited rows, as they are now
   */
  Isolation revised(
      Map<Integer, EditedRow> rows, SortedSet<Integer> changed, Revision<?> revision) {
    RuleContext context = revision.context();
    boolean samePlacements = checkInputs(changed, revision);
    var source = InstanceTable.read(context.current(), route.table().data().tag());
    BoxUnion newBoxes = boxes;

    for (int row : changed) {
      EditedRow edited = rows.get(row);
      Optional<Box> box =
          edited == null ? Optional.empty() : drawnBox(row, edited, source, context);
      newBoxes = box.isPresent() ? newBoxes.with(row, box.get()) : newBoxes.without(row);
    }
    Optional<IsolatedTable> table = draw(source, newBoxes, changed, samePlacements, revision);
    int newMoves = moves + countMoves(revision.added()) - countMoves(revision.removed());
    if (newMoves > 0) {
      context.write(withBaselineBox(source), revision.causesAmong(edit -> !edit.isRemoval()));
    } else {
      revision.withdraw(source.data().tag());
    }
    return new Isolation(route, newMoves, newBoxes, table);
  }

  /** Tells whether the placements and containers are as the earlier call found them. */
  private boolean checkInputs(Set<Integer> changed, Revision<?> revision) {
    boolean same = true;
    for (InputChange change : revision.changedInputs()) {
      if (change.tagClass() == Classes.PLACEMENT_TABLE || change.tagClass() == Classes.CONTAINER) {
        same &= change.isOfPlacements(row -> !route.placements().includes(change.placement(row)));
      } else {
        revision.require(change.isOfInstances(changed::contains));
      }
    }
    return same;
  }

  private Optional<Box> drawnBox(
      int row, EditedRow edited, InstanceTable source, RuleContext context) {
    ObjectEdit move = edited.move();
    return Obstacles.of(
        move != null ? move : Objects.requireNonNull(edited.removal()),
        () ->
            route.visibility().shows(route.ids().bounds().id(row)) && edited.removal() == null
                ? Optional.of(CopiedTags.boxOf(context.current(), source, row))
                : Optional.empty());
  }

  private Optional<IsolatedTable> draw(
      InstanceTable source,
      BoxUnion rows,
      Set<Integer> changed,
      boolean samePlacements,
      Revision<?> revision) {
    if (rows.isEmpty()) {
      route.placements().allContainers().forEach(revision::withdraw);
      return Optional.empty();
    }
    RuleContext context = revision.context();
    IsolatedTable table =
        drawn
            .map(old -> old.revised(source, rows, changed))
            .orElseGet(() -> IsolatedTable.of(source, rows));
    if (drawn.isPresent() && samePlacements && revision.keepGenerated()) {
      context.write(table.data(), revision.edits());
      return Optional.of(table);
    }
    Collection<ObjectEdit> causes =
        revision.causesAmong(edit -> edit.isRemoval() || table.draws(edit.target().index()));
    return Optional.of(
        table.as(
            new GeneratedStatics("static/" + source.data().tag(), "Edited", causes, context)
                .generate(source, table::bytesNaming, route.placements().in(context.current()))));
  }

  /** Hidden rows need no room in their table's box. */
  private TagData withBaselineBox(InstanceTable current) {
    return current
        .data()
        .edit()
        .put(InstanceTable.BOX, route.table().data().bytes(InstanceTable.BOX, TagData.BOX_SIZE))
        .toData(current.data().tag());
  }

  private static int countMoves(List<ObjectEdit> edits) {
    int moves = 0;
    for (ObjectEdit edit : edits) {
      moves += edit.isRemoval() ? 0 : 1;
    }
    return moves;
  }
}
