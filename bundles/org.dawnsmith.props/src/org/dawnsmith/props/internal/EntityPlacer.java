package org.dawnsmith.props.internal;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Placer;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;

/**
 * Finds the row that a placed entity is modelled on. Statics and entities seldom share a container,
 * so after the holder's own tables it tries those of the other containers of its bubbles.
 */
public final class EntityPlacer implements Placer {
  @Override
  public Optional<RowKey> rowFor(Catalog game, Tag entity, Tag holder) {
    List<PlacementRow> rows = plainRowsIn(game, tablesOf(game, holder));
    if (rows.isEmpty() && game.isOfClass(holder, Classes.CONTAINER)) {
      rows = plainRowsIn(game, tablesBeside(game, holder));
      if (rows.isEmpty()) {
        throw Refusal.about(
            holder,
            "no entity can be placed there: its part of the map has no entity that could serve as a pattern; choose another place");
      }
    }
    for (PlacementRow row : rows) {
      if (row.entity().equals(entity)) {
        return Optional.of(RowKey.of(row));
      }
    }
    List<Tag> tables = rows.stream().map(row -> row.source().tag()).distinct().toList();
    List<Tag> loading = game.loadedWith(entity, tables);
    // Where none loads it, the rule says so.
    return rows.stream()
        .filter(row -> loading.isEmpty() || loading.contains(row.source().tag()))
        .findFirst()
        .map(RowKey::of);
  }

  private static List<Tag> tablesOf(Catalog game, Tag holder) {
    return game.isOfClass(holder, Classes.CONTAINER)
        ? MapTree.membersOf(game.read(holder))
        : List.of(holder);
  }

  private static Collection<Tag> tablesBeside(Catalog game, Tag container) {
    var tables = new TreeSet<Tag>();
    for (Tag bubble : MapTree.bubblesOf(game, container)) {
      tables.addAll(BubbleScope.read(game, bubble).tables());
    }
    return tables;
  }

  private static List<PlacementRow> plainRowsIn(Catalog game, Collection<Tag> tables) {
    return tables.stream()
        .filter(table -> game.isOfClass(table, Classes.PLACEMENT_TABLE))
        .flatMap(table -> PlacementRow.inTable(game.read(table)).stream())
        .filter(row -> PlainRows.whyNotPlain(row).isEmpty())
        .toList();
  }
}
