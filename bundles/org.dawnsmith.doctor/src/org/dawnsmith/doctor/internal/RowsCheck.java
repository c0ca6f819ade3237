package org.dawnsmith.doctor.internal;

import java.util.function.Consumer;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.internal.readback.OwnBytes;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Has a layout write every one of its rows with the values that it read from it. */
record RowsCheck(Catalog game, InstalledLayout layout) implements Consumer<Tally> {
  @Override
  @NonNullByDefault({})
  public void accept(Tally tally) {
    for (int id : game.packageIds()) {
      tally.attempt(FormatChecks.packageName(id), () -> checkPackage(id, tally));
    }
  }

  private void checkPackage(int id, Tally tally) {
    for (Entry entry : game.entries(id)) {
      if (layout.canBeIn(entry)) {
        tally.attempt(entry.tag(), () -> check(entry.tag(), tally));
      }
    }
  }

  private void check(Tag source, Tally tally) {
    for (Row row : layout.rows(game, source)) {
      tally.one(layout.key(row), () -> check(row, tally));
    }
  }

  private void check(Row row, Tally tally) {
    RowKey key = layout.key(row);
    Values values = layout.read(game, row).keeping(layout.fields()::contains);
    if (!OwnBytes.isFinite(values)) {
      tally.mismatch(key, "its values are not finite");
      return;
    }
    byte[] original = game.read(row.source()).bytes(row.offset(), row.length());
    try {
      tally.compare(key, row.offset(), original, layout.write(game, row, values));
    } catch (Refusal readOnly) {
      // Under the tag, so that a field of ground plants is one finding. The cause may quote values.
      tally.limit(row.source(), "it has rows that cannot be edited");
    }
  }
}
