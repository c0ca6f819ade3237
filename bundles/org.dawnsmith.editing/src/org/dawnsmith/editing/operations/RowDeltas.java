package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.internal.rows.RowCheck;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Overlap;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.EditLimits;
import org.dawnsmith.packages.Tag;

/**
 * Reads a byte delta as the object edits that it amounts to, through whatever layouts there are.
 */
final class RowDeltas {
  private RowDeltas() {}

  /**
   * One edit for each row in which the delta touches a value, with those values as they are stored.
   *
   * @throws Refusal if such a row cannot be edited, or its values are not valid
   */
  static List<ObjectEdit> editsOf(ProjectState state, Tag tag) {
    Baseline baseline = state.baseline();
    var edits = new ArrayList<ObjectEdit>();
    for (InstalledLayout layout : state.registry().layouts()) {
      for (Row row : layout.rows(baseline.installed(), tag)) {
        BitSet changed = Overlap.changedBytes(baseline, row);
        if (changed.isEmpty()) {
          continue;
        }
        RowRef reference = layout.reference(baseline.installed(), layout.key(row));
        RowCheck.locate(reference, layout, baseline);
        Values all =
            layout.read(baseline.catalog(), row).keeping(layout.traits().converted()::contains);
        Values touched =
            all.keeping(
                field ->
                    layout
                        .bytesOf(baseline.catalog(), row, all.keeping(field::equals))
                        .intersects(changed));
        if (!touched.isEmpty()) {
          var edit = new ObjectEdit(layout.kind(), reference, touched);
          EditLimits.check(
              edit,
              problem -> {
                throw new Refusal(problem);
              });
          edits.add(edit);
        }
      }
    }
    return edits;
  }
}
