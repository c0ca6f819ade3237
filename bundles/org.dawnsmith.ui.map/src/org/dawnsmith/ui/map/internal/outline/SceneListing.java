package org.dawnsmith.ui.map.internal.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.dawnsmith.ui.internal.document.ObjectCategory;
import org.dawnsmith.ui.internal.document.ObjectList;
import org.dawnsmith.ui.internal.widgets.Look;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/** The labels and folders of a scene's objects. Making one is slow, and reading it never is. */
public final class SceneListing {
  /**
   * A bubble, a state of one, or a kind of object within them. Equal to the same one of a later
   * listing.
   */
  static final class Folder {
    private final Object identity;
    private final Look look;
    private final List<?> children;

    Folder(Object identity, String icon, String label, int count, List<?> children) {
      this.identity = identity;
      look = Look.folder(icon, label, count);
      this.children = children;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Folder folder && identity.equals(folder.identity);
    }

    @Override
    public int hashCode() {
      return identity.hashCode();
    }

    Look look() {
      return look;
    }

    List<?> children() {
      return children;
    }
  }

  private final Scene scene;
  private final String[] labels;

  /** The tag of what each object draws or, failing that, places. */
  private final int[] drawn;

  private final Map<Integer, List<Integer>> held;
  private final Map<Place, List<Folder>> paths;
  private final List<Folder> bubbles;

  private record Place(Scope scope, ObjectCategory kind) {}

  public SceneListing(Scene scene, IProgressMonitor monitor) {
    this.scene = scene;
    held = new HashMap<>();
    paths = new HashMap<>();
    bubbles = new ArrayList<>();
    labels = new String[scene.size()];
    drawn = new int[labels.length];
    var roots =
        new TreeMap<Integer, SortedMap<Integer, SortedMap<ObjectCategory, IntStream.Builder>>>();
    var children = new HashMap<Integer, IntStream.Builder>();
    for (int object = 0; object < labels.length; object++) {
      Progress.checkCanceled(monitor);
      labels[object] = scene.labels().object(object);
      drawn[object] = drawnTag(scene, object).value();
      Scope scope = scene.scope(object);
      if (scene.isGone(object)) {
        continue;
      } else if (scene.parent(object) == Scene.NONE) {
        roots
            .computeIfAbsent(scope.bubble(), bubble -> new TreeMap<>())
            .computeIfAbsent(scope.state(), state -> new TreeMap<>())
            .computeIfAbsent(listedKind(object), kind -> IntStream.builder())
            .add(object);
      } else {
        children.computeIfAbsent(scene.parent(object), parent -> IntStream.builder()).add(object);
      }
    }
    children.forEach(
        (parent, objects) -> held.put(parent, new ObjectList(objects.build().toArray())));
    roots.forEach(this::addBubble);
  }

  private SceneListing(SceneListing source, Scene scene) {
    this.scene = scene;
    labels = source.labels;
    drawn = source.drawn;
    held = source.held;
    paths = source.paths;
    bubbles = source.bubbles;
  }

  /** This listing over a later snapshot with the same objects, which may have moved. */
  SceneListing posedAs(Scene later) {
    return new SceneListing(this, later);
  }

  Scene scene() {
    return scene;
  }

  /** The objects that are listed, ascending. */
  IntStream objects() {
    return IntStream.range(0, labels.length).filter(object -> !scene.isGone(object));
  }

  String label(int object) {
    return labels[object];
  }

  Tag drawn(int object) {
    return new Tag(drawn[object]);
  }

  /** This listing's version of a folder, which may be an earlier listing's. */
  Folder current(Folder folder) {
    for (List<Folder> path : paths.values()) {
      if (path.contains(folder)) {
        return path.get(path.indexOf(folder));
      }
    }
    return folder;
  }

  List<Folder> bubbles() {
    return bubbles;
  }

  List<Integer> heldBy(int object) {
    return held.getOrDefault(object, List.of());
  }

  /** The folders above an object, any placement that holds it, and the object. */
  List<Object> pathTo(int object) {
    int parent = scene.parent(object);
    List<Object> path =
        new ArrayList<>(
            parent == Scene.NONE
                ? paths.get(new Place(scene.scope(object), listedKind(object)))
                : pathTo(parent));
    path.add(object);
    return path;
  }

  /** A holder is seen only as what it holds, so it does not count itself. */
  private int visibleCount(int object) {
    return Math.max(1, heldBy(object).size() + (scene.kind(object) == ObjectKind.HOLDER ? 0 : 1));
  }

  private static Tag drawnTag(Scene scene, int object) {
    return scene.shape(object) != Scene.NONE
        ? scene.shapes().get(scene.shape(object)).tag()
        : scene.placement(object).map(PlacementRow::entity).orElse(Tag.NONE);
  }

  /** A placement that is seen only through its content is listed as what it holds. */
  private ObjectCategory listedKind(int object) {
    if (scene.kind(object) != ObjectKind.HOLDER) {
      return ObjectCategory.of(scene, object);
    }
    OptionalInt first = scene.children(object).findFirst();
    return first.isPresent()
        ? ObjectCategory.of(scene, first.getAsInt())
        : ObjectCategory.of(ObjectKind.MARKER);
  }

  private void addBubble(
      int ordinal, SortedMap<Integer, SortedMap<ObjectCategory, IntStream.Builder>> states) {
    Optional<Bubble> bubble =
        scene.bubbles().stream().filter(each -> each.ordinal() == ordinal).findFirst();
    var rows = new ArrayList<Folder>();
    var below = new HashMap<Place, List<Folder>>();
    int total = 0;
    for (var state : states.entrySet()) {
      var scope = new Scope(ordinal, state.getKey());
      var kinds = new LinkedHashMap<Place, Folder>();
      int count = 0;
      for (var kind : state.getValue().entrySet()) {
        int[] objects = kind.getValue().build().toArray();
        int size = IntStream.of(objects).map(this::visibleCount).sum();
        kinds.put(
            new Place(scope, kind.getKey()),
            new Folder(
                new Place(scope, kind.getKey()),
                kind.getKey().icon(),
                kind.getKey().plural(),
                size,
                new ObjectList(objects)));
        count += size;
      }
      if (scope.isMission()) {
        var folder =
            new Folder(
                scope, "state", stateLabel(bubble, scope), count, List.copyOf(kinds.values()));
        rows.add(folder);
        kinds.forEach((place, kind) -> below.put(place, List.of(folder, kind)));
      } else {
        rows.addAll(kinds.values());
        kinds.forEach((place, kind) -> below.put(place, List.of(kind)));
      }
      total += count;
    }
    var top =
        new Folder(
            ordinal,
            "bubble",
            bubble.map(scene.labels()::bubble).orElse("Outside the bubbles"),
            total,
            rows);
    bubbles.add(top);
    below.forEach(
        (place, path) -> paths.put(place, Stream.concat(Stream.of(top), path.stream()).toList()));
  }

  private String stateLabel(Optional<Bubble> bubble, Scope scope) {
    return bubble.stream()
        .flatMap(each -> each.states().stream())
        .filter(state -> state.ordinal() == scope.state())
        .map(scene.labels()::state)
        .findFirst()
        .orElse("State " + scope.state());
  }
}
