package org.dawnsmith.editing;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.internal.rows.RowCheck;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.TagData;

/** An object edit and a byte delta that set the same bytes. The edit wins. */
public record Overlap(ObjectEdit edit, Change change) {

  /** Every overlap, in key order. An edit that does not compile has none. */
  public static List<Overlap> in(ProjectState state) {
    return state.manifest().edits().values().stream()
        .filter(
            edit ->
                state.manifest().changes().containsKey(edit.target().source())
                    && overlaps(state, edit))
        .map(edit -> new Overlap(edit, state.manifest().changes().get(edit.target().source())))
        .toList();
  }

  private static boolean overlaps(ProjectState state, ObjectEdit edit) {
    Baseline baseline = state.baseline();
    try {
      InstalledLayout layout = state.registry().layout(edit.target().key());
      Row row = RowCheck.locate(edit.target(), layout, baseline);
      BitSet changed = changedBytes(baseline, row);
      BitSet written = layout.bytesOf(baseline.catalog(), row, edit.values());
      // Where a rule writes the row, any byte of it may be the edit's.
      return edit.isChange()
          && (written.isEmpty() ? !changed.isEmpty() : written.intersects(changed));
    } catch (Refusal brokenEdit) {
      return false;
    }
  }

  /** The bytes of a row that its tag's delta changes. */
  public static BitSet changedBytes(Baseline baseline, Row row) {
    TagData installed = baseline.installed().read(row.source());
    TagData edited = baseline.catalog().read(row.source());
    var changed = new BitSet();
    IntStream.range(0, row.length())
        .filter(i -> installed.u8(row.offset() + i) != edited.u8(row.offset() + i))
        .forEach(changed::set);
    return changed;
  }
}
