package org.dawnsmith.compiler.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * The rows of one tag with their edits written. It depends only on those edits and the baseline.
 *
 * @param writers the keys of the edits that changed their row
 * @param problems by edit key; those edits are left out
 */
record RowStep(
    List<ObjectEdit> edits,
    Optional<OverlayCatalog.Item> written,
    Set<String> writers,
    Map<String, Problem> problems) {

  static RowStep run(Tag source, List<ObjectEdit> edits, Baseline baseline, Registry registry) {
    var problems = new HashMap<String, Problem>();
    var writers = new HashSet<String>();
    byte[] bytes = null;
    for (ObjectEdit edit : edits) {
      try {
        registry
            .unsupported(edit)
            .ifPresent(
                problem -> {
                  throw new Refusal(problem);
                });
        InstalledLayout layout = registry.layout(edit.target().key());
        Row row = RowCheck.locate(edit.target(), layout, baseline);
        if (edit.kind().equals(layout.kind())) {
          byte[] newRow = layout.write(baseline.catalog(), row, edit.values());
          bytes = bytes != null ? bytes : baseline.catalog().read(source).toArray();
          if (!Arrays.equals(
              newRow, 0, newRow.length, bytes, row.offset(), row.offset() + newRow.length)) {
            System.arraycopy(newRow, 0, bytes, row.offset(), newRow.length);
            writers.add(edit.key());
          }
        }
      } catch (Refusal e) {
        problems.put(edit.key(), e.problem().about(edit.key()));
      }
    }
    return new RowStep(
        edits,
        bytes == null
            ? Optional.empty()
            : Optional.of(
                new OverlayCatalog.Item(
                    baseline.catalog().entry(source), TagData.wrap(source, bytes))),
        writers,
        problems);
  }
}
