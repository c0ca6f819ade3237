package org.dawnsmith.collision.internal.parts;

import java.util.List;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.PartKey;

/**
 * One instance of a compound, as one row of an object list places it.
 *
 * @param key names the placement; its shape key is {@link PartKey#WHOLE_SHAPE}
 * @param entity the row's pose, without its scale
 */
public record PlacedShape(
    PartKey key, Pose entity, Compound.Instance instance, CollisionShape shape) {
  private static final int LAYER_BITS = 0x1F;
  private static final int TRIGGER_LAYER = 9;
  private static final int SOLID = 0x40;

  public InstancePose worldPose() {
    InstancePose local = instance.pose();
    return new InstancePose(
        entity.apply(local.position()), entity.rotation().times(local.rotation()), local.scale());
  }

  public boolean isTrigger() {
    return (instance.filter() & LAYER_BITS) == TRIGGER_LAYER;
  }

  public boolean isSolidWorld() {
    return instance.filter() == 0 || (instance.filter() & SOLID) != 0;
  }

  public List<PlacedPart> parts() {
    return shape.parts().stream().map(part -> new PlacedPart(this, part)).toList();
  }
}
