package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;

/**
 * What the installed placement tables of one package place.
 *
 * @param tables the rows that place each instance table
 */
record PackageScene(SortedMap<Tag, List<PlacementRow>> tables, List<Body> bodies) {
  static PackageScene read(int packageId, RuleContext context) {
    Catalog installed = context.installed();
    var scene = new PackageScene(new TreeMap<>(), new ArrayList<>());
    for (Tag list : installed.ofClass(Classes.PLACEMENT_TABLE)) {
      if (list.packageId() == packageId) {
        context.checkCanceled();
        for (PlacementRow row : rowsWithPayloads(installed.read(list))) {
          Body.of(row, installed).ifPresent(scene.bodies::add);
          tableOf(row, installed)
              .ifPresent(
                  table ->
                      scene.tables.computeIfAbsent(table, first -> new ArrayList<>()).add(row));
        }
      }
    }
    return scene;
  }

  List<PlacementRow> placementsOf(ObjectEdit ofStatic) {
    return tables.getOrDefault(ofStatic.target().source(), List.of());
  }

  List<Body> bodiesOf(Tag compound) {
    return bodies.stream().filter(body -> body.compound().tag().equals(compound)).toList();
  }

  private static List<PlacementRow> rowsWithPayloads(TagData list) {
    try {
      return PlacementRow.inTable(list).stream().filter(row -> row.payload().isPresent()).toList();
    } catch (Refusal malformed) {
      // The game cannot place anything from it either.
      return List.of();
    }
  }

  private static Optional<Tag> tableOf(PlacementRow row, Catalog installed) {
    return row.payload()
        .filter(payload -> payload.payloadClass() == Classes.STATIC_PAYLOAD)
        .map(payload -> payload.target())
        .map(
            target ->
                installed.isOfClass(target, Classes.STATIC_OWNER)
                    ? new StaticOwner(installed.read(target)).table()
                    : target)
        .filter(table -> installed.isOfClass(table, Classes.INSTANCE_TABLE));
  }
}
