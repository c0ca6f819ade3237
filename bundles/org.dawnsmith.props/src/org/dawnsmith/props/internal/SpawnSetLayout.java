package org.dawnsmith.props.internal;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/** A whole spawn set, which arrival points join. The fields are theirs: it has no pose itself. */
public final class SpawnSetLayout implements Layout {
  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    return List.of();
  }

  /** It is no object, so it is found but not listed. */
  @Override
  public Optional<Row> locate(Catalog tags, Tag source, int offset) {
    return offset == 0
        ? Optional.of(new Row(source, 0, tags.read(source).length(), -1, 0))
        : Optional.empty();
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return Values.NONE;
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    if (!values.isEmpty()) {
      throw new Refusal("a spawn set has no pose; move the points in it");
    }
  }
}
