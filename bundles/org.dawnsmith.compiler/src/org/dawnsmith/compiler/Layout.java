package org.dawnsmith.compiler;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/**
 * One kind of editable row; contributed to {@code org.dawnsmith.compiler.layouts}. It is only ever
 * given tags of the class or type that it declared. A {@link Refusal} needs only the cause: the
 * compiler adds the object's KEY.
 */
public interface Layout {
  /** Every row of this layout in a tag. */
  List<Row> rows(Catalog tags, Tag source);

  /** The row that starts at an offset. Override this where a tag can hold many rows. */
  default Optional<Row> locate(Catalog tags, Tag source, int offset) {
    return rows(tags, source).stream().filter(row -> row.offset() == offset).findFirst();
  }

  /** The values that a row holds, in its own space and as stored. */
  Values read(Catalog tags, Row row);

  /**
   * The values of all the {@link #rows} of a tag, by their offsets. Override this where reading one
   * row repeats much of the work for another.
   */
  default Map<Integer, Values> readAll(Catalog tags, Tag source) {
    var values = new HashMap<Integer, Values>();
    rows(tags, source).forEach(row -> values.put(row.offset(), read(tags, row)));
    return values;
  }

  /**
   * Writes the values that are set, and no other byte. A layout whose rule writes the row only
   * checks here.
   *
   * @param baseline the installed game with the project's byte deltas
   * @param values only of the declared fields
   * @param bytes the row alone, so offsets count from its start
   * @throws Refusal if this row cannot take these values
   */
  void write(Catalog baseline, Row row, Values values, TagEditor bytes);

  /** What the game calls a row's object, if anything. A copy is named after it. */
  default Optional<String> label(Catalog tags, Row row) {
    return Optional.empty();
  }

  /** Each place where the row shows. Rows that hold world values need not override this. */
  default List<Space> spaces(Catalog tags, Row row) {
    return List.of(Space.WORLD);
  }
}
