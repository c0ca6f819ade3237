package org.dawnsmith.editing.internal.baked;

import java.util.Optional;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * An installed object that byte deltas leave elsewhere, or drop.
 *
 * @param row as installed
 * @param delta the tag whose delta does it, which need not hold the row
 * @param now its row with the deltas; empty if it has none
 */
record DeltaMove(InstalledLayout layout, Row row, Tag delta, Optional<Row> now) {
  RowKey key() {
    return layout.key(row);
  }

  /** Empty if it is dropped. */
  Optional<Values> valuesIn(Catalog withDeltas) {
    return now.map(moved -> layout.read(withDeltas, moved).keeping(layout.fields()::contains));
  }

  /** Whether its pose is plain bytes at the installed place, which an object edit would write. */
  boolean isPlain(Baseline baseline) {
    return delta.equals(row.source())
        && now.filter(row::equals).isPresent()
        && !layout
            .bytesOf(baseline.catalog(), row, valuesIn(baseline.catalog()).orElseThrow())
            .isEmpty();
  }

  ObjectEdit edit(Catalog installed, Values values) {
    return new ObjectEdit(
        layout.kind(),
        layout.reference(installed, key()),
        values.rotation() instanceof Quat turn ? values.withRotation(turn.normalized()) : values);
  }
}
