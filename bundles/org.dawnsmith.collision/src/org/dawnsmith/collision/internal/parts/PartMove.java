package org.dawnsmith.collision.internal.parts;

import java.util.List;
import java.util.SortedMap;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * What it takes to move some parts.
 *
 * @param tags the new baseline bytes of shapes and compounds
 * @param instances instances that move as a whole, because their shapes cannot be changed
 * @param notes side effects that the user should hear of
 */
public record PartMove(
    SortedMap<Tag, TagData> tags, List<MovedInstance> instances, List<String> notes) {
  /** An instance and its new pose in its compound. */
  public record MovedInstance(PlacedShape placement, InstancePose pose) {}
}
