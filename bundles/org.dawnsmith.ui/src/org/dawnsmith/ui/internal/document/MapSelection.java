package org.dawnsmith.ui.internal.document;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * What is selected in a map.
 *
 * @param objects numbers in the document's scene, in the order that they were chosen
 */
public record MapSelection(List<Integer> objects, List<PartKey> parts) {
  public static final MapSelection EMPTY = new MapSelection(List.of(), List.of());

  /** A drag moves every member on each step of the pointer. More than these are only outlined. */
  public static final int HUGE = 20_000;

  public MapSelection {
    var seen = new BitSet();
    var distinct = IntStream.builder();
    for (int object : objects) {
      if (!seen.get(object)) {
        seen.set(object);
        distinct.add(object);
      }
    }
    objects = new ObjectList(distinct.build().toArray());
    parts = parts.stream().distinct().toList();
  }

  /** Whether there is too much to go through on the UI thread without being asked to. */
  public boolean isHuge() {
    return objects.size() > HUGE;
  }

  public static MapSelection of(int... objects) {
    return new MapSelection(IntStream.of(objects).boxed().toList(), List.of());
  }

  /** The first object of each key that the scene has. */
  public static MapSelection of(Members members, Scene scene) {
    return new MapSelection(
        members.objects().stream()
            .flatMap(key -> IntStream.of(scene.find(key)).limit(1).boxed())
            .toList(),
        members.parts());
  }

  /** The selected object, if that is all that is selected. */
  public Optional<Integer> onlyObject() {
    return objects.size() == 1 && parts.isEmpty()
        ? Optional.of(objects.getFirst())
        : Optional.empty();
  }

  public boolean isEmpty() {
    return objects.isEmpty() && parts.isEmpty();
  }

  /** What an edit of the selection goes to; objects that cannot be edited are left out. */
  public Members members(Scene scene) {
    return new Members(
        objects.stream()
            .map(scene::editable)
            .filter(object -> object != Scene.NONE)
            .flatMap(object -> scene.key(object).stream())
            .toList(),
        parts);
  }
}
