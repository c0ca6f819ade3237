package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;

/**
 * What the installed placement tables of one package place.
 *
 * @param tables the rows that place each instance table
 * @param unreadable the rows whose collision does not decode, with the cause
 * @param used where all of those rows and the bodies' rows are
 */
record PackageScene(
    int packageId,
    SortedMap<Tag, List<PlacementRow>> tables,
    List<CompoundPlacement> bodies,
    Map<Spot, String> unreadable,
    Set<Spot> used) {
  private record Of(int packageId) {}

  private record InstancesOf(int packageId) {}

  private record StaticsOf(int packageId) {}

  /** A row of a placement table, by its number. */
  record Spot(Tag list, int row) {}

  static PackageScene of(int packageId, RuleContext context) {
    return context.remember(new Of(packageId), () -> read(packageId, context));
  }

  /** The number of a row in its placement table. */
  static int numberOf(PlacementRow row) {
    return row.source().array(8, PlacementRow.SIZE).indexAt(row.offset());
  }

  /** The instances of all bodies. */
  PoseIndex<CompoundPlacement> instances(RuleContext context) {
    return context.remember(new InstancesOf(packageId), () -> new PoseIndex<>(bodies));
  }

  /** The rows of all tables, once for each placement. */
  PoseIndex<PlacedTable> statics(RuleContext context) {
    return context.remember(new StaticsOf(packageId), () -> indexStatics(context));
  }

  private PoseIndex<PlacedTable> indexStatics(RuleContext context) {
    var placed = new ArrayList<PlacedTable>();
    for (Map.Entry<Tag, List<PlacementRow>> rows : tables.entrySet()) {
      context.checkCanceled();
      try {
        InstanceTable table = InstanceTable.read(context.installed(), rows.getKey());
        rows.getValue().forEach(row -> placed.add(PlacedTable.of(row, table)));
      } catch (EntryDamage malformed) {
        // It has no statics that could share collision with another.
      }
    }
    return new PoseIndex<>(placed);
  }

  /** Whether a row of a placement table places an instance table or a body. */
  boolean uses(Tag list, int row) {
    return used.contains(new Spot(list, row));
  }

  List<PlacementRow> placementsOf(ObjectEdit ofStatic) {
    return tables.getOrDefault(ofStatic.target().source(), List.of());
  }

  /**
   * The row that places a compound.
   *
   * @throws Refusal about the edit, unless there is exactly one
   */
  CompoundPlacement onlyBody(Tag compound, ObjectEdit edit, Catalog installed) {
    List<CompoundPlacement> found =
        bodies.stream().filter(body -> body.compound().tag().equals(compound)).toList();
    if (found.isEmpty()) {
      throw edit.refusal(
          "nothing in its package places the collision compound "
              + compound
              + DamagedTags.suspect(
                  installed, compound, Classes.COLLISION_OWNER, Classes.PLACEMENT_TABLE)
              + ", so its shapes cannot be found; revert this edit");
    } else if (found.size() > 1) {
      throw edit.refusal(
          "its collision compound "
              + compound
              + " is placed "
              + found.size()
              + " times, and every copy would change");
    }
    return found.getFirst();
  }

  private static PackageScene read(int packageId, RuleContext context) {
    var scene =
        new PackageScene(
            packageId, new TreeMap<>(), new ArrayList<>(), new LinkedHashMap<>(), new HashSet<>());
    for (Entry list : context.installed().entries(packageId)) {
      if (list.reference() == Classes.PLACEMENT_TABLE) {
        context.checkCanceled();
        rowsWithPayloads(context.installed(), list.tag()).forEach(row -> scene.add(row, context));
      }
    }
    return scene;
  }

  private void add(PlacementRow row, RuleContext context) {
    Optional<CompoundPlacement> body = bodyOf(row, context);
    Optional<Tag> table = tableOf(row, context.installed());
    body.ifPresent(bodies::add);
    table.ifPresent(tag -> tables.computeIfAbsent(tag, first -> new ArrayList<>()).add(row));
    if (body.isPresent() || table.isPresent()) {
      used.add(new Spot(row.source().tag(), numberOf(row)));
    }
  }

  private Optional<CompoundPlacement> bodyOf(PlacementRow row, RuleContext context) {
    try {
      return CompoundPlacement.of(row, context);
    } catch (Refusal malformed) {
      unreadable.put(new Spot(row.source().tag(), numberOf(row)), malformed.problem().message());
      return Optional.empty();
    }
  }

  private static List<PlacementRow> rowsWithPayloads(Catalog installed, Tag list) {
    try {
      return PlacementRow.inTable(installed.read(list)).stream()
          .filter(row -> row.payload().isPresent())
          .toList();
    } catch (EntryDamage malformed) {
      // The game cannot place anything from it either.
      return List.of();
    }
  }

  private static Optional<Tag> tableOf(PlacementRow row, Catalog installed) {
    try {
      return row.payload()
          .filter(payload -> payload.payloadClass() == Classes.STATIC_PAYLOAD)
          .map(payload -> payload.target())
          .map(
              target ->
                  installed.isOfClass(target, Classes.STATIC_OWNER)
                      ? new StaticOwner(installed.read(target)).table()
                      : target)
          .filter(table -> installed.isOfClass(table, Classes.INSTANCE_TABLE));
    } catch (EntryDamage malformed) {
      return Optional.empty(); // An edit of its table finds no placement, and is refused then.
    }
  }
}
