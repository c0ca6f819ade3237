package org.dawnsmith.layouts.internal;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;

/** One static mesh of an instance table. It shows once for each placement of the table. */
public final class StaticInstanceLayout extends PoseLayout {
  public StaticInstanceLayout() {
    super(0);
  }

  @Override
  public List<Space> spaces(Catalog tags, Row row) {
    return PlacedSpaces.of(
        InstanceTable.read(tags, row.source()).placements(tags),
        tags,
        row.source(),
        Classes.STATIC_OWNER,
        Classes.PLACEMENT_TABLE);
  }

  @Override
  public Optional<String> label(Catalog tags, Row row) {
    return InstanceTable.read(tags, row.source()).mesh(row.index()).flatMap(tags::name);
  }

  @Override
  protected List<Rows> arrays(TagData source) {
    return List.of(new InstanceTable(source).rows());
  }

  @Override
  protected Row row(TagData source, Rows rows, int index) {
    return new Row(source.tag(), rows.offset(index), rows.rowSize(), index, 0);
  }
}
