package org.dawnsmith.layouts.internal.collision;

import java.util.List;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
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
    return Compound.find(tags, source).stream()
        .flatMap(compound -> compound.instances().stream())
        .map(
            instance ->
                new Row(source, instance.offset(), Compound.INSTANCE_LENGTH, instance.index(), 0))
        .toList();
  }

  @Override
  public Values read(Catalog tags, Row row) {
    InstancePose pose = Compound.poseAt(tags.read(row.source()), row.offset());
    return Values.of(new Pose(pose.position(), pose.rotation(), pose.scale().x()));
  }

  @Override
  public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
    // Whether the instance can move depends on its owner, which only the rule looks for.
  }

  @Override
  public List<Space> spaces(Catalog tags, Row row) {
    return CollisionOwner.ofCompound(row.source(), tags).stream()
        .flatMap(
            owner -> PlacementRow.placing(tags, Classes.COLLISION_PAYLOAD, owner.tag()).stream())
        .filter(placing -> CollisionOwner.isActiveAt(placing.pose()))
        .map(Space::of)
        .toList();
  }
}
