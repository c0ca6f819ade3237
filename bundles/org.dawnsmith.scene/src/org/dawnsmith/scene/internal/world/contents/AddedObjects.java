package org.dawnsmith.scene.internal.world.contents;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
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
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.Scope;
import org.dawnsmith.scene.internal.world.maps.MapWalk;
import org.dawnsmith.scene.internal.world.reading.ReaderBatch;
import org.dawnsmith.scene.internal.world.reading.ReaderShortcuts;
import org.dawnsmith.scene.internal.world.table.ObjectTable;

/**
 * The copies and placements of a project, as the last objects of a scene. They are taken from the
 * edits and not from the generated entries, so that a copy is a child of its source's placement and
 * keeps its number while those entries are renumbered. One that the project drops keeps its number
 * too, for an undo.
 */
public final class AddedObjects {
  private final ObjectTable objects;
  private final MapWalk structure;
  private final Function<Tag, List<ReaderBatch>> readers;
  private final Consumer<ReaderBatch> register;

  /** Shared with snapshots, since an entry never changes. */
  private final Map<String, List<Shown>> byKey;

  private final Map<Integer, List<Shown>> bySource = new HashMap<>();
  private final Set<Integer> gone = new HashSet<>();
  private final int first;

  /**
   * @param source the object that a copy was made from; none for a placement
   */
  private record Shown(RowKey key, int object, int source) {}

  /** One of the places where an addition shows. */
  private record Place(int source, Tag holder, Scope scope, int owner) {}

  /**
   * @param readers the batches that read each tag
   * @param register takes the batch of each new object
   */
  public AddedObjects(
      MapWalk structure,
      ObjectTable objects,
      Function<Tag, List<ReaderBatch>> readers,
      Consumer<ReaderBatch> register) {
    this.structure = structure;
    this.objects = objects;
    this.readers = readers;
    this.register = register;
    byKey = new ConcurrentHashMap<>();
    first = objects.size();
  }

  /** For reading only: another's additions as they are now, with a snapshot of its objects. */
  public AddedObjects(AddedObjects source, ObjectTable objects) {
    this.objects = objects;
    structure = source.structure;
    readers = source.readers;
    register = batch -> {};
    byKey = source.byKey;
    gone.addAll(source.gone);
    first = source.first;
  }

  /** The number of the first, which is how many other objects there are. */
  public int first() {
    return first;
  }

  public int[] find(RowKey key) {
    return byKey.getOrDefault(key.toString(), List.of()).stream()
        .mapToInt(Shown::object)
        .filter(object -> object < objects.size() && !isGone(object))
        .toArray();
  }

  public boolean isGone(int object) {
    return object >= first && gone.contains(object);
  }

  /** Appends an addition's objects. */
  public void add(ObjectEdit edit) {
    var made = new ArrayList<Shown>();
    for (Place place : placesOf(edit)) {
      var shown = new Shown(edit.object(), objects.size(), place.source);
      describe(edit, place.source, objects);
      made.add(shown);
      bySource.computeIfAbsent(place.source, key -> new ArrayList<>()).add(shown);
      register.accept(
          new ReaderBatch(
              context -> {},
              place.holder,
              place.scope,
              place.owner,
              shown.object,
              1,
              Set.of(),
              List.of(),
              new ReaderShortcuts()));
    }
    byKey.put(edit.key(), made);
  }

  /** How many numbers those changes need. */
  int demandOf(List<Difference<String, ObjectEdit>> changes) {
    int count = 0;
    for (Difference<String, ObjectEdit> change : changes) {
      if (change.after() instanceof ObjectEdit edit
          && edit.isAddition()
          && !byKey.containsKey(change.key())) {
        count += placesOf(edit).size();
      }
    }
    return count;
  }

  /**
   * Takes in the additions that came, went or changed, and the values that copies have from their
   * edited sources.
   */
  public SceneUpdate.Applied follow(
      EditedCatalog catalog,
      List<Difference<String, ObjectEdit>> changes,
      SceneUpdate.Applied others) {
    IntStream.Builder edited = IntStream.builder();
    var stale = new ArrayList<Shown>();
    boolean cameOrWent = false;
    for (Difference<String, ObjectEdit> change : changes) {
      if (change.after() instanceof ObjectEdit edit
          && edit.isAddition()
          && !byKey.containsKey(change.key())) {
        add(edit);
      }
      for (Shown each : byKey.getOrDefault(change.key(), List.of())) {
        stale.add(each);
        if (change.after() == null
            ? gone.add(each.object)
            : gone.remove(each.object) || change.before() == null) {
          cameOrWent = true;
          edited.add(each.object);
        }
      }
    }
    for (int object : others.objects()) {
      edited.add(object);
      stale.addAll(bySource.getOrDefault(object, List.of()));
    }
    boolean hasNewShapes = redescribe(stale, catalog, edited);
    return new SceneUpdate.Applied(
        edited.build().toArray(), others.hasNewShapes() || hasNewShapes || cameOrWent, cameOrWent);
  }

  /** Answers whether any draws another shape now. */
  private boolean redescribe(List<Shown> stale, EditedCatalog catalog, IntConsumer edited) {
    boolean hasNewShapes = false;
    for (Shown each : stale) {
      if (!isGone(each.object)) {
        ObjectTable scratch = objects.scratch(1);
        describe(catalog.addition(each.key).orElseThrow(), each.source, scratch);
        hasNewShapes |= objects.shape(each.object) != scratch.shape(0);
        if (objects.copy(each.object, scratch, 0)) {
          edited.accept(each.object);
        }
      }
    }
    return hasNewShapes;
  }

  private List<Place> placesOf(ObjectEdit edit) {
    Tag tag = edit.target().source();
    int index = edit.target().index();
    var places = new ArrayList<Place>();
    structure
        .scopesOf(tag)
        .forEach(scope -> places.add(new Place(Scene.NONE, tag, scope, Scene.NONE)));
    for (ReaderBatch table : readers.apply(tag)) {
      if (index >= 0
          && index < table.count()
          && objects.row(table.first() + index).equals(Optional.of(edit.target().key()))) {
        places.add(new Place(table.first() + index, table.source(), table.scope(), table.owner()));
      }
    }
    return places;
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
