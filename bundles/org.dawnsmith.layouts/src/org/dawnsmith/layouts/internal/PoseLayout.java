package org.dawnsmith.layouts.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** A layout whose rows lie in arrays and hold a rotation, a position and a scale in 32 bytes. */
public abstract class PoseLayout implements Layout {
  private final int poseOffset;

  protected PoseLayout(int poseOffset) {
    this.poseOffset = poseOffset;
  }

  /** The arrays of a tag that hold the rows. */
  protected abstract List<Rows> arrays(TagData source);

  /** Describes one row of an array. */
  protected abstract Row row(TagData source, Rows rows, int index);

  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    TagData data = tags.read(source);
    return arrays(data).stream()
        .flatMap(rows -> IntStream.range(0, rows.count()).mapToObj(index -> row(data, rows, index)))
        .toList();
  }

  @Override
  public Optional<Row> locate(Catalog tags, Tag source, int offset) {
    TagData data = tags.read(source);
    return arrays(data).stream()
        .filter(rows -> rows.indexAt(offset) >= 0)
        .findFirst()
        .map(rows -> row(data, rows, rows.indexAt(offset)));
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return Values.of(tags.read(row.source()).pose(row.offset() + poseOffset));
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    if (values.rotation() instanceof Quat rotation) {
      bytes.put(poseOffset, rotation);
    }
    if (values.position() instanceof Vec3 position) {
      bytes.put(poseOffset + 16, position);
    }
    if (values.scale() instanceof Float scale) {
      bytes.putFloat(poseOffset + 28, scale);
    }
  }
}
