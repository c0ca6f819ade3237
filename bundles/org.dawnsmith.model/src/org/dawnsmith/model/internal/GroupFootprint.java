package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Tag;

/**
 * What a manifest holds of the moves of some objects and collision parts.
 *
 * @param editKeys of the objects, and of the collision instances that hold the parts
 * @param shapes those of the parts that have a byte delta
 * @param compounds those that place the parts and have a byte delta, as when a shape outgrew its
 *     box
 */
public record GroupFootprint(List<String> editKeys, Set<Tag> shapes, Set<Tag> compounds) {
  public static GroupFootprint of(ObjectGroup group, Manifest manifest) {
    return of(group.members().stream().map(RowRef::key).toList(), group.parts(), manifest);
  }

  public static GroupFootprint of(
      Collection<RowKey> objects, Collection<PartKey> parts, Manifest manifest) {
    var keys = new ArrayList<String>();
    objects.stream().map(RowKey::toString).filter(manifest.edits()::containsKey).forEach(keys::add);
    var shapes = new TreeSet<Tag>();
    Map<Tag, Set<Integer>> instances = new TreeMap<>();
    for (PartKey part : parts) {
      shapes.add(part.shape());
      instances.computeIfAbsent(part.compound(), first -> new HashSet<>()).add(part.instance());
    }
    instances.forEach(
        (compound, indices) -> {
          for (ObjectEdit edit : manifest.editsIn(compound).values()) {
            if (edit.target().layout().equals(LayoutIds.COLLISION_INSTANCE)
                && indices.contains(edit.target().index())) {
              keys.add(edit.key());
            }
          }
        });
    var compounds = new TreeSet<>(instances.keySet());
    // A shape that lies inside its compound's file moves only as a whole instance.
    shapes.removeAll(compounds);
    shapes.removeIf(tag -> !manifest.changes().containsKey(tag));
    compounds.removeIf(tag -> !manifest.changes().containsKey(tag));
    return new GroupFootprint(keys, shapes, compounds);
  }
}
