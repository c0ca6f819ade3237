package org.dawnsmith.layouts.internal.collision;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.layouts.internal.ArrayValues;
import org.dawnsmith.layouts.internal.PlacedSpaces;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;

/**
 * An instance of a collision compound. The collision rule writes it, along with the compound's box
 * tree.
 */
public final class CollisionInstanceLayout implements Layout {
  @Override
  public List<Row> rows(Catalog tags, Tag source) {
    return Compound.instanceRows(tags, source).stream()
        .flatMap(
            rows -> IntStream.range(0, rows.count()).mapToObj(index -> row(source, rows, index)))
        .toList();
  }

  @Override
  public Optional<Row> locate(Catalog tags, Tag source, int offset) {
    return Compound.instanceRows(tags, source)
        .filter(rows -> rows.indexAt(offset) >= 0)
        .map(rows -> row(source, rows, rows.indexAt(offset)));
  }

  @Override
  public Values read(Catalog tags, Row row) {
    return valuesAt(tags.read(row.source()), row.offset());
  }

  @Override
  public Map<Integer, Values> readAll(Catalog tags, Tag source) {
    if (!(Compound.instanceRows(tags, source).orElse(null) instanceof Rows rows)) {
      return Map.of();
    }
    TagData compound = tags.read(source);
    return new ArrayValues(rows, index -> valuesAt(compound, rows.offset(index)));
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    // Whether the instance can move depends on its owner, which only the rule looks for.
  }

  @Override
  public List<Space> spaces(Catalog tags, Row row) {
    List<PlacementRow> rows =
        CollisionOwner.ofCompound(row.source(), tags).stream()
            .flatMap(
                owner ->
                    PlacementRow.placing(tags, Classes.COLLISION_PAYLOAD, owner.tag()).stream())
            .filter(placing -> CollisionOwner.isActiveAt(placing.pose()))
            .toList();
    return PlacedSpaces.of(
        rows, tags, row.source(), Classes.COLLISION_OWNER, Classes.PLACEMENT_TABLE);
  }

  private static Values valuesAt(TagData compound, int offset) {
    InstancePose pose = Compound.poseAt(compound, offset);
    return Values.of(new Pose(pose.position(), pose.rotation(), pose.scale().x()));
  }

  private static Row row(Tag source, Rows rows, int index) {
    return new Row(source, rows.offset(index), rows.rowSize(), index, 0);
  }
}
