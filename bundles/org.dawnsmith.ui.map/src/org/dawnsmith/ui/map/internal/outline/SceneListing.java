package org.dawnsmith.ui.map.internal.outline;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.dawnsmith.ui.internal.document.ObjectCategory;
import org.dawnsmith.ui.internal.widgets.Look;
import org.dawnsmith.ui.map.internal.outline.InstalledListing.Contents;
import org.dawnsmith.ui.map.internal.outline.InstalledListing.Place;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The labels and folders of a scene's objects: the project's new ones laid over the installed ones.
 * Making the first for a scene is slow, and reading one never is.
 */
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
  private final InstalledListing installed;

  /** Of the new objects, in the order of their numbers. */
  private final List<String> labels;

  private final Map<Integer, List<Integer>> added = new HashMap<>();
  private final Map<Place, List<Folder>> paths = new HashMap<>();
  private final List<Folder> bubbles = new ArrayList<>();

  public SceneListing(Scene scene, IProgressMonitor monitor) {
    this(scene, new InstalledListing(scene, monitor));
  }

  private SceneListing(Scene scene, InstalledListing installed) {
    this.scene = scene;
    this.installed = installed;
    labels =
        IntStream.range(scene.installedCount(), scene.size())
            .mapToObj(scene.labels()::object)
            .toList();
    var roots = new TreeMap<Integer, SortedMap<Integer, SortedMap<ObjectCategory, Contents>>>();
    placesWithAdditions()
        .forEach(
            (place, contents) ->
                roots
                    .computeIfAbsent(place.scope().bubble(), bubble -> new TreeMap<>())
                    .computeIfAbsent(place.scope().state(), state -> new TreeMap<>())
                    .put(place.kind(), contents));
    roots.forEach(this::addBubble);
  }

  /** The listing of a later snapshot of the same scene. It reads only what is edited or new. */
  SceneListing following(Scene later, BitSet edited, IProgressMonitor monitor) {
    return installed.fits(later, edited)
        ? new SceneListing(later, installed)
        : new SceneListing(later, monitor);
  }

  Scene scene() {
    return scene;
  }

  /** The objects that are listed from a number on, ascending. */
  IntStream objectsFrom(int first) {
    return IntStream.range(first, scene.size()).filter(this::lists);
  }

  boolean lists(int object) {
    return object < scene.size() && !scene.isGone(object);
  }

  String label(int object) {
    return object < scene.installedCount()
        ? installed.label(object)
        : labels.get(object - scene.installedCount());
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
    return new JoinedList<>(installed.heldBy(object), added.getOrDefault(object, List.of()));
  }

  /** The folders above an object, any placement that holds it, and the object. */
  List<Object> pathTo(int object) {
    int parent = scene.parent(object);
    List<Object> path =
        new ArrayList<>(
            parent == Scene.NONE
                ? paths.get(InstalledListing.placeOf(scene, object))
                : pathTo(parent));
    path.add(object);
    return path;
  }

  /** The tag of what an object draws or, failing that, places. */
  static Tag drawnTag(Scene scene, int object) {
    return scene.shape(object) != Scene.NONE
        ? scene.shapes().get(scene.shape(object)).tag()
        : scene.placement(object).map(PlacementRow::entity).orElse(Tag.NONE);
  }

  private Map<Place, Contents> placesWithAdditions() {
    var newRoots = new HashMap<Place, List<Integer>>();
    var gains = new HashMap<Place, Integer>();
    for (int object : objectsFrom(scene.installedCount()).toArray()) {
      int parent = scene.parent(object);
      Place place = InstalledListing.placeOf(scene, parent == Scene.NONE ? object : parent);
      int gain = 1;
      if (parent == Scene.NONE) {
        newRoots.computeIfAbsent(place, any -> new ArrayList<>()).add(object);
      } else {
        int held = heldBy(parent).size();
        gain =
            InstalledListing.countOf(scene, parent, held + 1)
                - InstalledListing.countOf(scene, parent, held);
        added.computeIfAbsent(parent, any -> new ArrayList<>()).add(object);
      }
      gains.merge(place, gain, Integer::sum);
    }
    var places = new HashMap<>(installed.places());
    gains.forEach(
        (place, gain) -> {
          Contents before = places.getOrDefault(place, new Contents(List.of(), 0));
          List<Integer> more = newRoots.getOrDefault(place, List.of());
          places.put(
              place, new Contents(new JoinedList<>(before.objects(), more), before.count() + gain));
        });
    return places;
  }

  private void addBubble(
      int ordinal, SortedMap<Integer, SortedMap<ObjectCategory, Contents>> states) {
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
        int size = kind.getValue().count();
        kinds.put(
            new Place(scope, kind.getKey()),
            new Folder(
                new Place(scope, kind.getKey()),
                kind.getKey().icon(),
                kind.getKey().plural(),
                size,
                kind.getValue().objects()));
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
