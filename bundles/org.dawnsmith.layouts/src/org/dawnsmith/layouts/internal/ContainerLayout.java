package org.dawnsmith.layouts.internal;

import java.util.List;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/** A whole container, which new placements join. The fields are theirs: it has no pose itself. */
public final class ContainerLayout implements Layout {
  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    return List.of(new Row(source, 0, tags.read(source).length(), -1, 0));
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return Values.NONE;
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    if (!values.isEmpty()) {
      throw new Refusal("a container has no pose; move the objects in it");
    }
  }
}
