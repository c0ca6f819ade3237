package org.dawnsmith.compiler.internal.rows;

import java.util.Arrays;
import java.util.Optional;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.internal.steps.BaselineMemo;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The rows of one tag with their edits written. It depends only on those edits and the baseline.
 *
 * @param writers the rows that differ from the baseline, by the key of their edit
 * @param extents the end of each of those rows, by its offset
 * @param hasOverlap whether two of them share bytes, so that the order of the edits matters
 */
record RowStep(
    Optional<TagData> data,
    PersistentMap<String, Row> writers,
    PersistentMap<Integer, Integer> extents,
    boolean hasOverlap) {
  static final RowStep NONE =
      new RowStep(Optional.empty(), PersistentMap.empty(), PersistentMap.empty(), false);

  /** Changes a step one edit at a time. */
  static final class Writer {
    private final Tag source;
    private final BaselineMemo.View baseline;
    private final Registry registry;
    private @Nullable TagEditor bytes;
    private PersistentMap<String, Row> writers;
    private PersistentMap<Integer, Integer> extents;
    private boolean hasOverlap;

    Writer(RowStep from, Tag source, BaselineMemo.View baseline, Registry registry) {
      this.source = source;
      this.baseline = baseline;
      this.registry = registry;
      bytes = from.data.isPresent() ? from.data.get().edit() : null;
      writers = from.writers;
      extents = from.extents;
      hasOverlap = from.hasOverlap;
    }

    /** Puts back the row that an edit wrote, if it did. */
    void erase(String key) {
      if (writers.get(key) instanceof Row row) {
        bytes().put(row.offset(), original(row));
        writers = writers.without(key);
        extents = extents.without(row.offset());
      }
    }

    /**
     * @throws Refusal with nothing written, if the edit does not compile
     */
    void write(String key, ObjectEdit edit) {
      Optional<Problem> unsupported = registry.unsupported(edit);
      if (unsupported.isPresent()) {
        throw new Refusal(unsupported.get());
      }
      InstalledLayout layout = registry.layout(edit.target().key());
      Row row = RowCheck.locate(edit, layout, baseline.installed(), baseline);
      if (edit.isChange()) {
        byte[] newRow = layout.write(baseline, row, edit.values());
        if (!Arrays.equals(newRow, original(row))) {
          put(key, row, newRow);
        }
      } else if (edit.isAddition()) {
        layout.checkFields(edit.object(), edit.values());
      }
    }

    RowStep finish() {
      return writers.isEmpty()
          ? NONE
          : new RowStep(Optional.of(bytes().toData(source)), writers, extents, hasOverlap);
    }

    private void put(String key, Row row, byte[] newRow) {
      int end = row.offset() + row.length();
      int startingBefore = extents.rank(end);
      hasOverlap |=
          startingBefore > 0 && extents.entryAt(startingBefore - 1).getValue() > row.offset();
      bytes().put(row.offset(), newRow);
      writers = writers.with(key, row);
      extents = extents.with(row.offset(), end);
    }

    private byte[] original(Row row) {
      return baseline.read(source).bytes(row.offset(), row.length());
    }

    private TagEditor bytes() {
      TagEditor editor = bytes != null ? bytes : baseline.read(source).edit();
      bytes = editor;
      return editor;
    }
  }
}
