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
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.scene.internal.payloads.CollisionInstanceReader;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.MapWalk;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.dawnsmith.scene.internal.world.reading.ReaderBatch;
import org.dawnsmith.scene.internal.world.reading.ReaderShortcuts;
import org.dawnsmith.scene.internal.world.table.ObjectTable;

/**
 * A project's new objects, of any edit kind, as the last objects of a scene. They are taken from
 * the edits and not from the bytes that rules make of them, so that each keeps its number and its
 * KEY while rows shift and generated entries are renumbered.
 *
 * <p>A new object shows once beside each object of the row that it is made from, under the same
 * parent and in the same space. A copy looks like that object, and has from it the values that its
 * edit does not set. If the row has no object, as a container has none, the new object shows
 * wherever the row's tag is loaded. An edit's model is drawn in either case.
 *
 * <p>Those that rules imply, such as the collision of a copy, show in the same way and are
 * read-only.
 *
 * <p>One that the project drops is {@linkplain #isGone gone}, and has its number again after an
 * undo.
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
   * @param source the object of the row that it is made from, if that has one
   */
  private record Shown(RowKey key, int object, int source) {}

  /** One of the places where a new object shows. */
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
  public void add(ObjectEdit edit, SceneInput input) {
    var made = new ArrayList<Shown>();
    for (Place place : placesOf(edit)) {
      var shown = new Shown(edit.object(), objects.size(), place.source);
      describe(edit, place.source, input, objects);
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
      SceneInput now, List<Difference<String, ObjectEdit>> changes, SceneUpdate.Applied others) {
    IntStream.Builder edited = IntStream.builder();
    var stale = new ArrayList<Shown>();
    boolean cameOrWent = false;
    for (Difference<String, ObjectEdit> change : changes) {
      if (change.after() instanceof ObjectEdit edit
          && edit.isAddition()
          && !byKey.containsKey(change.key())) {
        add(edit, now);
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
    boolean hasNewShapes = redescribe(stale, now, edited);
    return new SceneUpdate.Applied(
        edited.build().toArray(), others.hasNewShapes() || hasNewShapes || cameOrWent, cameOrWent);
  }

  /** Answers whether any draws another shape now. */
  private boolean redescribe(List<Shown> stale, SceneInput now, IntConsumer edited) {
    boolean hasNewShapes = false;
    for (Shown each : stale) {
      if (!isGone(each.object)) {
        ObjectTable scratch = objects.scratch(1);
        describe(now.addition(each.key), each.source, now, scratch);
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
    var places = new ArrayList<Place>();
    for (Scope scope : structure.scopesOf(tag)) {
      places.add(new Place(Scene.NONE, tag, scope, Scene.NONE));
    }
    for (ReaderBatch batch : readers.apply(tag)) {
      int source = objectOf(edit.target(), batch);
      if (source != Scene.NONE) {
        places.add(new Place(source, batch.source(), batch.scope(), batch.owner()));
      }
    }
    if (places.isEmpty()) {
      for (ReaderBatch batch : readers.apply(tag)) {
        places.add(new Place(Scene.NONE, batch.source(), batch.scope(), batch.owner()));
      }
    }
    return places;
  }

  /** Most readers add a tag's rows in order, so the search starts at the row's index. */
  private int objectOf(RowRef row, ReaderBatch batch) {
    for (int step = 0; step < batch.count(); step++) {
      int object = batch.first() + Math.floorMod(row.index() + step, batch.count());
      if (objects.offset(object) == row.key().offset()
          && objects.row(object).equals(Optional.of(row.key()))) {
        return object;
      }
    }
    return Scene.NONE;
  }

  private void describe(ObjectEdit edit, int source, SceneInput input, ObjectTable into) {
    boolean isCopy = source != Scene.NONE && !edit.object().isPlacedModel();
    Optional<ShownModel> model =
        edit.model() instanceof Tag tag ? ShownModel.of(input.catalog(), tag) : Optional.empty();
    ObjectKind kind =
        isCopy ? objects.kind(source) : model.map(ShownModel::kind).orElse(ObjectKind.MARKER);
    Pose pose = edit.values().over(isCopy ? objects.pose(source) : Pose.IDENTITY);
    NewObject object = into.add(kind, pose).key(edit.object());
    if (input.isImplied(edit)) {
      object.readOnly();
    }
    if (source != Scene.NONE) {
      object.in(objects.space(source));
    }
    if (isCopy) {
      object.detail(objects.near(source), objects.far(source));
      objects.drawn(source).ifPresent(object::drawing);
      objects.volume(source).ifPresent(object::volume);
    }
    model.map(ShownModel::shape).ifPresent(object::drawing);
    if (edit.values().bounds() instanceof Box bounds) {
      object.volume(bounds);
    }
  }

  /** How a model looks, by the class of its tag. */
  private record ShownModel(ObjectKind kind, Shape shape) {
    static Optional<ShownModel> of(Catalog catalog, Tag model) {
      if (catalog.isOfClass(model, Classes.STATIC_MESH)) {
        return Optional.of(new ShownModel(ObjectKind.STATIC, new StaticMesh(model)));
      }
      if (CollisionInstanceReader.shapeIn(model, catalog).orElse(null) instanceof Shape shape) {
        return Optional.of(new ShownModel(ObjectKind.COLLISION, shape));
      }
      return catalog.isOfClass(model, Classes.ENTITY)
          ? Optional.of(new ShownModel(ObjectKind.PLACEMENT, new EntityModels(model)))
          : Optional.empty();
    }
  }
}
