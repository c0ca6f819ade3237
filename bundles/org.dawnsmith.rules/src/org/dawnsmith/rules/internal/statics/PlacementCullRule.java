package org.dawnsmith.rules.internal.statics;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.FreshIds;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.dawnsmith.rules.internal.revisions.BoxUnion;
import org.dawnsmith.rules.internal.revisions.Revision;

/**
 * Takes the statics of a moved placement away from the baked tome, which still has them at their
 * old places, as {@link InstanceCullRule} does for single rows. Those that it has handled are left
 * alone. The editor only checks that this can be done.
 */
public final class PlacementCullRule implements Rule {
  /** How many rows the game can cull by their boxes. */
  private static final int BOX_SLOTS = 4096;

  @Override
  public boolean mayMoveCollisionOf(ObjectEdit edit, Catalog installed) {
    return !Holdings.isPlacementWithout(Classes.STATIC_PAYLOAD, edit, installed);
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    Revision.run(
        edits,
        context,
        Boolean.class,
        revision -> {
          for (ObjectEdit edit : revision.added()) {
            Obstacles.blaming(
                edit, "the culling of what it holds cannot follow", () -> cull(edit, context));
          }
          return true;
        });
  }

  private static List<Tag> cull(ObjectEdit edit, RuleContext context) {
    List<Tag> tables =
        Holdings.tables(Holdings.rowOf(edit, context.installed()), context.installed());
    for (Tag table : tables) {
      if (isCulledByRow(table, context.baseline())) {
        switch (CullRoute.of(table, context)) {
          case CullRoute.Unowned unowned -> {}
          case CullRoute.ByBox route -> byBox(route, edit, context);
          case CullRoute.ById route -> isolate(route, edit, context);
        }
      }
    }
    return tables;
  }

  /** A table that is culled as a whole has its box in its own space, and so takes that along. */
  private static boolean isCulledByRow(Tag table, Catalog baseline) {
    Tag bounds = InstanceTable.read(baseline, table).boundsTag();
    return !BoundsTable.read(baseline, bounds).rows().isEmpty()
        && !StaticOwner.of(baseline, table).stream()
            .allMatch(owner -> owner.mode() == 1 && owner.skipsRowCulling());
  }

  private static void byBox(CullRoute.ByBox route, ObjectEdit edit, RuleContext context) {
    int rows = route.ids().bounds().rows().count();
    if (rows > BOX_SLOTS) {
      throw new Refusal(
          "its "
              + rows
              + " statics would be culled by their boxes, and the game has room for "
              + BOX_SLOTS);
    } else if (context.isBuild()) {
      giveFreshIds(route.ids(), untouched(route.ids(), context), edit, context);
    }
  }

  private static void isolate(CullRoute.ById route, ObjectEdit edit, RuleContext context) {
    if (!context.isBuild()) {
      return;
    }
    Catalog current = context.current();
    var source = InstanceTable.read(current, route.table().data().tag());
    int[] rows = untouched(route.ids(), context);
    BoxUnion boxes = BoxUnion.below(source.rows().count());
    for (int row : rows) {
      if (route.visibility().shows(route.ids().bounds().id(row))) {
        boxes = boxes.with(row, CopiedTags.boxOf(current, source, row));
      }
    }
    if (!boxes.isEmpty()) {
      new GeneratedStatics(
              "static/" + source.data().tag() + "/carried", "Carried", List.of(edit), context)
          .generate(
              source, IsolatedTable.of(source, boxes)::bytesNaming, route.placements().in(current));
    }
    giveFreshIds(route.ids(), rows, edit, context);
  }

  /** The rows that still have their ids; none if another placement of the table came first. */
  private static int[] untouched(FreshIds ids, RuleContext context) {
    var now = BoundsTable.read(context.current(), ids.bounds().data().tag());
    return IntStream.range(0, ids.bounds().rows().count())
        .filter(row -> now.id(row) == ids.bounds().id(row))
        .toArray();
  }

  private static void giveFreshIds(FreshIds ids, int[] rows, ObjectEdit edit, RuleContext context) {
    Tag tag = ids.bounds().data().tag();
    var bounds = BoundsTable.read(context.current(), tag);
    TagEditor out = bounds.data().edit();
    for (int row : rows) {
      out.put64(bounds.rows().offset(row) + BoundsTable.ID, ids.of(row, context.baseline()));
    }
    context.write(out.toData(tag), List.of(edit));
  }
}
