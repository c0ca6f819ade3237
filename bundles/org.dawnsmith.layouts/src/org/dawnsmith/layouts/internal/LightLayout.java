package org.dawnsmith.layouts.internal;

import java.util.List;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** The transform of one light in a collection. The collection's boxes stay as installed. */
public final class LightLayout extends PoseLayout {
  private static final int LIGHT_CLASS = 0x8080713E;
  private static final int TRANSFORM_CLASS = 0x80809F75;

  public LightLayout() {
    super(0);
  }

  @Override
  protected List<Rows> arrays(TagData source) {
    Rows transforms = source.array(0x40, TRANSFORM_CLASS, 0x20);
    if (source.array(0x30, LIGHT_CLASS, 0xA0).count() != transforms.count()) {
      throw source.malformed(0x30, "the collection does not have one transform for each light");
    }
    return List.of(transforms);
  }

  @Override
  protected Row row(TagData source, Rows rows, int index) {
    return new Row(source.tag(), rows.offset(index), rows.rowSize(), index, 0);
  }
}
