package org.dawnsmith.scene.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.core.Difference;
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
  private final Map<String, List<Shown>> byKey = new HashMap<>();
  private final Map<Integer, List<Shown>> bySource = new HashMap<>();
  private final List<Batch> batches = new ArrayList<>();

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

  /** Whether the additions are the same ones after those changes, perhaps with other values. */
  static boolean stayTheSame(List<Difference<String, ObjectEdit>> changes) {
    return changes.stream()
        .allMatch(
            change ->
                change.before() != null && change.after() != null
                    || (change.before() != null ? change.before() : change.after())
                            instanceof ObjectEdit edit
                        && !edit.isAddition());
  }

  /**
   * Takes over new values, both the additions' own and those that copies have from their edited
   * sources.
   */
  Update.Applied follow(
      EditedCatalog catalog, List<Difference<String, ObjectEdit>> changes, Update.Applied others) {
    var stale = new ArrayList<Shown>();
    changes.forEach(change -> stale.addAll(byKey.getOrDefault(change.key(), List.of())));
    IntStream.Builder edited = IntStream.builder();
    for (int object : others.objects()) {
      edited.add(object);
      stale.addAll(bySource.getOrDefault(object, List.of()));
    }
    boolean hasNewShapes = others.hasNewShapes();
    for (Shown each : stale) {
      ObjectTable scratch = objects.scratch(1);
      describe(catalog.addition(each.key).orElseThrow(), each.source, scratch);
      hasNewShapes |= objects.shape(each.object) != scratch.shape(0);
      if (objects.copy(each.object, scratch, 0)) {
        edited.add(each.object);
      }
    }
    return new Update.Applied(edited.build().toArray(), hasNewShapes);
  }

  private void add(ObjectEdit edit, int source, Tag holder, Scope scope, int owner) {
    int object = objects.size();
    describe(edit, source, objects);
    var shown = new Shown(edit.object(), object, source);
    byKey.computeIfAbsent(edit.key(), key -> new ArrayList<>()).add(shown);
    bySource.computeIfAbsent(source, key -> new ArrayList<>()).add(shown);
    batches.add(
        new Batch(
            context -> {}, holder, scope, owner, object, 1, Set.of(), List.of(), new Shortcuts()));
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
}
