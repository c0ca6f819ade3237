package org.dawnsmith.rules.internal.statics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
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
 * A removed row is only hidden.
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
    Obstacles.ofAll(edits, () -> cull(byRow, context));
  }

  private static void cull(List<ObjectEdit> edits, RuleContext context) {
    // The baseline has none of the owners and lists that other tables have been given.
    Catalog baseline = context.baseline();
    var table = InstanceTable.read(baseline, edits.getFirst().target().source());
    List<StaticOwner> owners = ownersOf(baseline, table.data().tag());
    if (owners.stream().allMatch(owner -> owner.mode() == 0)) {
      refuseRemovals(edits, owners);
    }
    if (owners.isEmpty()) {
      return;
    }
    BoundsTable bounds = ownBounds(baseline, table);
    if (owners.stream().allMatch(owner -> owner.mode() == 1 && !owner.skipsRowCulling())) {
      isolate(edits, TablePlacements.of(baseline, owners), bounds, context);
      List<ObjectEdit> moves = edits.stream().filter(edit -> !edit.isRemoval()).toList();
      if (!moves.isEmpty()) {
        context.write(withBoxOf(table, context.current()), moves);
      }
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

  private static void refuseRemovals(List<ObjectEdit> edits, List<StaticOwner> owners) {
    for (ObjectEdit edit : edits) {
      if (edit.isRemoval()) {
        throw Obstacles.refusal(
            edit,
            "Table "
                + edit.target().source()
                + (owners.isEmpty()
                    ? " has no owner to tell how the game culls it"
                    : " is culled by boxes, so the game draws its rows whatever their ids"));
      }
    }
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
    List<ObjectEdit> removals = edits.stream().filter(ObjectEdit::isRemoval).toList();
    Set<RowKey> removed = removals.stream().map(ObjectEdit::object).collect(Collectors.toSet());
    var visible = new ArrayList<ObjectEdit>();
    for (ObjectEdit edit : edits) {
      boolean isShown =
          Obstacles.of(edit, () -> visibility.shows(bounds.id(edit.target().index())));
      if (!removed.contains(edit.object()) && isShown) {
        visible.add(edit);
      } else if (removed.contains(edit.object()) && !edit.isRemoval()) {
        context.note(edit.key() + " is removed, but its collision still follows its move.");
      }
    }
    if (!visible.isEmpty()) {
      redraw(visible, removals, placements, context);
    }
  }

  private static void redraw(
      List<ObjectEdit> moves,
      List<ObjectEdit> removals,
      TablePlacements placements,
      RuleContext context) {
    Catalog current = context.current();
    var source = InstanceTable.read(current, moves.getFirst().target().source());
    List<Integer> rows = moves.stream().map(edit -> edit.target().index()).toList();
    Box box =
        moves.stream()
            .map(
                edit ->
                    Obstacles.of(
                        edit, () -> CopiedTags.boxOf(current, source, edit.target().index())))
            .reduce(Box.EMPTY, Box::union);
    new GeneratedStatics(
            "static/" + source.data().tag(),
            "Edited",
            Stream.concat(moves.stream(), removals.stream()).toList(),
            context)
        .generate(
            source, bounds -> CopiedTags.table(source, rows, box, bounds), placements.in(current));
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
    for (int row : edits.stream().mapToInt(edit -> edit.target().index()).distinct().toArray()) {
      bounds.put64(current.rows().offset(row) + BoundsTable.ID, ids.issue(row));
    }
    context.write(bounds.toData(current.data().tag()), edits);
  }
}
