package org.dawnsmith.mods.internal.merge;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.InvestmentTable;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;

/** How many rows an investment table has, without the mod and with it: the loader's target. */
public record Growth(InvestmentTable table, int stockRows, int builtRows) {
  /** The order of targets in merge data. */
  static final Comparator<Growth> ORDER =
      Comparator.<Growth, Tag>comparing(growth -> growth.table.tag())
          .thenComparingInt(growth -> growth.table.field());

  /** The tables that grew, without sorted maps and those that cannot be read in both versions. */
  static Map<InvestmentTable, Growth> allIn(Changes changes) {
    var grown = new EnumMap<InvestmentTable, Growth>(InvestmentTable.class);
    for (InvestmentTable table : InvestmentTable.values()) {
      if (table.keys() != InvestmentTable.Keys.SORTED_MAP
          && changes.edited().containsKey(table.tag())) {
        of(table, changes)
            .filter(growth -> growth.added() > 0)
            .ifPresent(growth -> grown.put(table, growth));
      }
    }
    return grown;
  }

  int added() {
    return builtRows - stockRows;
  }

  boolean isNewRow(long index) {
    return index >= stockRows && index < builtRows;
  }

  private static Optional<Growth> of(InvestmentTable table, Changes changes) {
    try {
      return Optional.of(
          new Growth(
              table,
              table.rows(changes.game().read(table.tag())).count(),
              table.rows(changes.read(table.tag())).count()));
    } catch (EntryDamage notATable) {
      return Optional.empty();
    }
  }
}
