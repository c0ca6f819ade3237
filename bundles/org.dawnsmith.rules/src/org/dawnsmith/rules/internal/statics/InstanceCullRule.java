package org.dawnsmith.rules.internal.statics;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.rules.internal.maps.Obstacles;

/**
 * Takes moved rows away from the baked tome, which still has them at their old places. A row that
 * can be culled by its box only loses its id; any other is hidden and drawn again from a new table.
 */
public final class InstanceCullRule implements Rule {
  private static final Link BY_BOUNDS =
      Link.field(Classes.INSTANCE_TABLE, InstanceTable.BOUNDS_TAG);

  @Override
  public String partition(ObjectEdit edit) {
    return edit.target().source().toString();
  }

  @Override
  public void apply(List<ObjectEdit> edits, RuleContext context) {
    List<ObjectEdit> byRow =
        edits.stream().sorted(Comparator.comparingInt(edit -> edit.target().index())).toList();
    Obstacles.ofAll(() -> cull(byRow, context));
  }

  private static void cull(List<ObjectEdit> edits, RuleContext context) {
    // The baseline has none of the owners and lists that other tables have been given.
    Catalog baseline = context.baseline();
    var table = InstanceTable.read(baseline, edits.getFirst().target().source());
    List<StaticOwner> owners = ownersOf(baseline, table.data().tag());
    if (owners.isEmpty()) {
      return;
    }
    BoundsTable bounds = ownBounds(baseline, table);
    if (owners.stream().allMatch(owner -> owner.mode() == 1 && !owner.skipsRowCulling())) {
      isolate(edits, TablePlacements.of(baseline, owners), bounds, context);
      context.write(withBoxOf(table, context.current()), edits);
    } else if (owners.stream().anyMatch(owner -> owner.mode() != 0)) {
      throw new Refusal(
          "Its owners, "
              + owners.stream()
                  .map(owner -> owner.data().tag().toString())
                  .collect(Collectors.joining(" and "))
              + ", do not all cull single rows in the same known way");
    }
    giveFreshIds(edits, bounds, context);
  }

  private static List<StaticOwner> ownersOf(Catalog catalog, Tag table) {
    List<Tag> truncated = StaticOwner.truncated(catalog);
    if (!truncated.isEmpty()) {
      throw new Refusal(
          "Static owner " + truncated.getFirst() + " is cut short, and may be its owner");
    }
    List<StaticOwner> owners = StaticOwner.of(catalog, table);
    if (owners.isEmpty()
        && catalog.ofClass(Classes.ID_MAP).stream()
            .anyMatch(map -> map.packageId() == table.packageId())) {
      throw new Refusal("Table " + table + " has no owner to tell how the game culls it");
    }
    return owners;
  }

  private static BoundsTable ownBounds(Catalog catalog, InstanceTable table) {
    var bounds = BoundsTable.read(catalog, table.boundsTag());
    if (bounds.rows().count() != table.rows().count()) {
      throw new Refusal("Bounds table " + table.boundsTag() + " does not have an id for each row");
    }
    for (Tag user : catalog.referrers(BY_BOUNDS, table.boundsTag())) {
      if (!user.equals(table.data().tag())) {
        throw new Refusal("Table " + user + " shares its bounds table " + table.boundsTag());
      }
    }
    return bounds;
  }

  private static void isolate(
      List<ObjectEdit> edits, TablePlacements placements, BoundsTable bounds, RuleContext context) {
    var visibility = Visibility.of(context.baseline(), placements.allContainers());
    List<ObjectEdit> visible =
        edits.stream()
            .filter(
                edit ->
                    Obstacles.of(edit, () -> visibility.shows(bounds.id(edit.target().index()))))
            .toList();
    if (!visible.isEmpty()) {
      new Replacement(visible, placements, context).generate();
    }
  }

  /** Hidden rows need no room in their table's box. */
  private static TagData withBoxOf(InstanceTable baseline, Catalog current) {
    Tag tag = baseline.data().tag();
    return current
        .read(tag)
        .edit()
        .put(InstanceTable.BOX, baseline.data().bytes(InstanceTable.BOX, 0x20))
        .toData(tag);
  }

  private static void giveFreshIds(
      List<ObjectEdit> edits, BoundsTable baseline, RuleContext context) {
    var ids = new FreshIds(context.baseline(), edits.getFirst().target().source(), baseline);
    var current = BoundsTable.read(context.current(), baseline.data().tag());
    TagEditor bounds = current.data().edit();
    for (ObjectEdit edit : edits) {
      int row = edit.target().index();
      bounds.put64(current.rows().offset(row) + BoundsTable.ID, ids.issue(row));
    }
    context.write(bounds.toData(current.data().tag()), edits);
  }
}
