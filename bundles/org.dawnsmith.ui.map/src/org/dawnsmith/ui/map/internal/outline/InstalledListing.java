package org.dawnsmith.ui.map.internal.outline;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.dawnsmith.ui.internal.document.ObjectCategory;
import org.dawnsmith.ui.internal.document.ObjectList;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The labels and places of a scene's installed objects. Only an edit that has one draw another mesh
 * changes them, so they are seldom gone through twice.
 */
final class InstalledListing {
  private final String[] labels;
  private final Map<Integer, List<Integer>> held = new HashMap<>();
  private final Map<Place, Contents> places = new HashMap<>();

  /** The folder of one kind of object in a bubble, or in a state of one. */
  record Place(Scope scope, ObjectCategory kind) {}

  /**
   * @param count of the objects and what they hold
   */
  record Contents(List<Integer> objects, int count) {}

  InstalledListing(Scene scene, IProgressMonitor monitor) {
    labels = new String[scene.installedCount()];
    var roots = new HashMap<Place, IntStream.Builder>();
    var children = new HashMap<Integer, IntStream.Builder>();
    for (int object = 0; object < labels.length; object++) {
      Progress.checkCanceled(monitor);
      labels[object] = scene.labels().object(object);
      if (scene.parent(object) == Scene.NONE) {
        roots.computeIfAbsent(placeOf(scene, object), place -> IntStream.builder()).add(object);
      } else {
        children.computeIfAbsent(scene.parent(object), parent -> IntStream.builder()).add(object);
      }
    }
    children.forEach(
        (parent, objects) -> held.put(parent, new ObjectList(objects.build().toArray())));
    roots.forEach(
        (place, builder) -> {
          int[] objects = builder.build().toArray();
          int count =
              IntStream.of(objects).map(root -> countOf(scene, root, heldBy(root).size())).sum();
          places.put(place, new Contents(new ObjectList(objects), count));
        });
  }

  /** A placement that is seen only through its content is listed as what the game has it hold. */
  static Place placeOf(Scene scene, int root) {
    if (scene.kind(root) != ObjectKind.HOLDER) {
      return new Place(scene.scope(root), ObjectCategory.of(scene, root));
    }
    OptionalInt first = scene.children(root).findFirst();
    return new Place(
        scene.scope(root),
        first.isPresent() && first.getAsInt() < scene.installedCount()
            ? ObjectCategory.of(scene, first.getAsInt())
            : ObjectCategory.of(ObjectKind.MARKER));
  }

  /** A holder is seen only as what it holds, so it does not count itself. */
  static int countOf(Scene scene, int root, int held) {
    return Math.max(1, held + (scene.kind(root) == ObjectKind.HOLDER ? 0 : 1));
  }

  /** Whether this is still true of a later snapshot, in which some objects have been edited. */
  boolean fits(Scene later, BitSet edited) {
    return edited.stream()
        .filter(object -> object < labels.length)
        .allMatch(object -> labels[object].equals(later.labels().object(object)));
  }

  String label(int object) {
    return labels[object];
  }

  List<Integer> heldBy(int object) {
    return held.getOrDefault(object, List.of());
  }

  Map<Place, Contents> places() {
    return places;
  }
}
