package org.dawnsmith.layouts.internal;

import java.util.List;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** A place where players arrive, facing its X axis. The float after its position is no scale. */
public final class SpawnPointLayout extends PoseLayout {
  private static final int ROW_CLASS = 0x80809164;
  private static final int SET_NAME = 0x20;

  public SpawnPointLayout() {
    super(0);
  }

  @Override
  protected List<Rows> arrays(TagData source) {
    return List.of(source.array(8, ROW_CLASS, 0x30));
  }

  @Override
  protected Row row(TagData source, Rows rows, int index) {
    int offset = rows.offset(index);
    return new Row(
        source.tag(),
        offset,
        rows.rowSize(),
        -1,
        Integer.toUnsignedLong(source.i32(offset + SET_NAME)));
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return super.read(tags, row).withScale(null);
  }
}
