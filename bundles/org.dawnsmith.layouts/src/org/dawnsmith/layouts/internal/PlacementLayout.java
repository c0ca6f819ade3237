package org.dawnsmith.layouts.internal;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;

/** A row of a placement table. Rules carry along what was baked from its statics and trees. */
public class PlacementLayout extends PoseLayout {
  public PlacementLayout() {
    super(PlacementRow.POSE);
  }

  @Override
  public Optional<String> label(Catalog tags, Row row) {
    return tags.name(new PlacementRow(tags.read(row.source()), row.offset()).entity());
  }

  @Override
  protected List<Rows> arrays(TagData source) {
    return List.of(source.array(8, Classes.PLACEMENT_ROW, PlacementRow.SIZE));
  }

  @Override
  protected Row row(TagData source, Rows rows, int index) {
    int offset = rows.offset(index);
    return new Row(
        source.tag(), offset, PlacementRow.SIZE, -1, new PlacementRow(source, offset).identity());
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    var placement = new PlacementRow(baseline.read(row.source()), row.offset());
    if (placement.payloads().stream()
        .anyMatch(payload -> payload.payloadClass() == Classes.REFLECTION_PROBE_PAYLOAD)) {
      throw new Refusal(
          "a reflection probe cannot be moved, because its data holds its place in the world");
    }
    if (CollisionOwner.placedBy(placement, baseline).isPresent()
        && CollisionOwner.isActiveAt(placement.pose())
        && !CollisionOwner.isActiveAt(values.over(placement.pose()))) {
      throw new Refusal(
          "it places collision, which the game does not scale but leaves out; scale the collision's instances instead");
    }
    super.write(baseline, row, values, bytes);
  }
}
