package org.dawnsmith.scene.world;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.EditedCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.StaticMesh;

/**
 * The copies and placements of a project, as the last objects of a scene. They are taken from the
 * edits and not from the generated entries, so that a copy is a child of its source's placement and
 * keeps its number while those entries are renumbered.
 */
final class AddedObjects {
  private final ObjectTable objects;
  private final List<Shown> shown = new ArrayList<>();
  private final List<Batch> batches = new ArrayList<>();
  private final Set<RowKey> keys;

  /**
   * @param source the object that a copy was made from; none for a placement
   */
  private record Shown(RowKey key, int object, int source) {}

  /**
   * @param readers the batches that read each tag
   */
  AddedObjects(
      EditedCatalog catalog,
      Structure structure,
      Function<Tag, List<Batch>> readers,
      ObjectTable objects) {
    this.objects = objects;
    keys = keysOf(catalog);
    for (ObjectEdit edit : catalog.additions()) {
      Tag tag = edit.target().source();
      structure.scopesOf(tag).forEach(scope -> add(edit, Scene.NONE, tag, scope, Scene.NONE));
      for (Batch table : readers.apply(tag)) {
        int index = edit.target().index();
        if (index >= 0
            && index < table.count()
            && objects.row(table.first() + index).equals(Optional.of(edit.target().key()))) {
          add(edit, table.first() + index, table.source(), table.scope(), table.owner());
        }
      }
    }
  }

  /** One for each object. */
  List<Batch> batches() {
    return batches;
  }

  /** Whether another catalog has the same additions, perhaps with other values. */
  boolean areThoseOf(EditedCatalog catalog) {
    return keys.equals(keysOf(catalog));
  }

  /** Takes over new values, once the copies' sources have theirs, and marks whose changed. */
  void follow(EditedCatalog catalog, BitSet edited) {
    for (Shown each : shown) {
      ObjectTable scratch = objects.scratch(1);
      describe(catalog.addition(each.key).orElseThrow(), each.source, scratch);
      edited.set(each.object, objects.copy(each.object, scratch, 0));
    }
  }

  private void add(ObjectEdit edit, int source, Tag holder, Scope scope, int owner) {
    int object = objects.size();
    describe(edit, source, objects);
    shown.add(new Shown(edit.object(), object, source));
    batches.add(new Batch(context -> {}, holder, scope, owner, object, 1, Set.of(), List.of()));
  }

  private void describe(ObjectEdit edit, int source, ObjectTable into) {
    Pose pose = edit.values().over(source == Scene.NONE ? Pose.IDENTITY : objects.pose(source));
    NewObject object = into.add(ObjectKind.STATIC, pose).key(edit.object());
    if (source != Scene.NONE) {
      objects.drawn(source).ifPresent(object::drawing);
      object.detail(objects.near(source), objects.far(source));
    } else if (edit.model() instanceof Tag mesh) {
      object.drawing(new StaticMesh(mesh));
    }
  }

  private static Set<RowKey> keysOf(EditedCatalog catalog) {
    return catalog.additions().stream().map(ObjectEdit::object).collect(Collectors.toSet());
  }
}
