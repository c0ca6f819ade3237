package org.dawnsmith.rules.internal.statics;

import java.util.List;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.FreshIds;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.StaticOwner;

/**
 * How the game culls the rows of one table, and so what it takes to move or remove one. It follows
 * from the baseline alone, which has none of the owners and lists that other tables have been
 * given.
 */
sealed interface CullRoute {
  /** Finds the tables that name a bounds table. */
  Link BY_BOUNDS = Link.field(Classes.INSTANCE_TABLE, InstanceTable.BOUNDS_TAG);

  /** Nothing draws the table through an owner. */
  record Unowned() implements CullRoute {}

  /** A row whose id no map knows is culled by its box. */
  record ByBox(FreshIds ids) implements CullRoute {}

  /** A row whose id no map knows is hidden. */
  record ById(InstanceTable table, FreshIds ids, TablePlacements placements, TableIdMaps visibility)
      implements CullRoute {}

  /** The key under which the route of a table is remembered. */
  record Of(Tag table) {}

  /**
   * @throws Refusal if the table's rows cannot be moved
   */
  static CullRoute of(Tag table, RuleContext context) {
    return context.remember(new Of(table), () -> find(table, context));
  }

  private static CullRoute find(Tag tag, RuleContext context) {
    Catalog baseline = context.baseline();
    var table = InstanceTable.read(baseline, tag);
    List<StaticOwner> owners = ownersOf(baseline, tag);
    if (owners.isEmpty()) {
      return new Unowned();
    }
    var ids = new FreshIds(tag, ownBounds(baseline, table));
    if (owners.stream().allMatch(owner -> owner.mode() == 0)) {
      return new ByBox(ids);
    }
    if (owners.stream().allMatch(owner -> owner.mode() == 1 && !owner.skipsRowCulling())) {
      var placements = TablePlacements.of(baseline, owners);
      return new ById(table, ids, placements, TableIdMaps.of(context, placements.allContainers()));
    }
    throw new Refusal(
        "Its owners, "
            + owners.stream()
                .map(owner -> owner.data().tag().toString())
                .collect(Collectors.joining(" and "))
            + ", do not all cull single rows in the same known way");
  }

  private static List<StaticOwner> ownersOf(Catalog catalog, Tag table) {
    List<StaticOwner> owners = StaticOwner.of(catalog, table);
    for (StaticOwner owner : owners) {
      if (!owner.data().has(StaticOwner.SKIP_FLAG, 1)) {
        throw new Refusal("Its owner " + owner.data().tag() + " is cut short");
      }
    }
    if (owners.isEmpty()
        && (DamagedTags.beside(catalog, table, Classes.STATIC_OWNER).isPresent()
            || catalog.ofClass(Classes.ID_MAP).stream()
                .anyMatch(map -> map.packageId() == table.packageId()))) {
      throw new Refusal(
          "Table "
              + table
              + " has no owner to tell how the game culls it"
              + DamagedTags.suspect(catalog, table, Classes.STATIC_OWNER));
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
}
