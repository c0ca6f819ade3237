package org.dawnsmith.ui.internal.document;

import java.util.BitSet;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Bubble;
import org.dawnsmith.scene.internal.world.maps.Scope;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.ui.IMemento;

/**
 * What the user has hidden, locked or filtered out of one scene. It is view state: the locks stay
 * with the project, and the rest with the editor's tab.
 */
public final class Visibility {
  private static final String HIDDEN = "hidden";
  private static final String FILTERED = "filteredOut";
  private static final String MAP = "map";
  private static final String MISSION = "mission";

  private final BitSet hidden = new BitSet();
  private final BitSet locked = new BitSet();
  private final BitSet hiddenBubbles = new BitSet();
  private final Set<ObjectKind> hiddenKinds = EnumSet.of(ObjectKind.COLLISION);
  private final Scene scene;
  private final LockedObjects locks;
  private final Runnable changed;
  private boolean showsMap = true;
  private boolean showsMission = true;

  /** Takes over the choices made in an earlier scene of the same map, finding objects by key. */
  Visibility(Scene scene, @Nullable Visibility earlier, LockedObjects locks, Runnable changed) {
    this.locks = locks;
    this.scene = scene;
    this.changed = changed;
    findLocked();
    if (earlier != null) {
      carry(earlier.scene, earlier.hidden, hidden);
      hiddenBubbles.or(earlier.hiddenBubbles);
      hiddenKinds.clear();
      hiddenKinds.addAll(earlier.hiddenKinds);
      showsMap = earlier.showsMap;
      showsMission = earlier.showsMission;
    }
  }

  /** Whether an object is drawn and can be picked. */
  public boolean shows(int object) {
    int parent = scene.parent(object);
    return !hidden.get(object)
        && (parent == Scene.NONE || !hidden.get(parent))
        && passesFilters(object);
  }

  public boolean passesFilters(int object) {
    Scope scope = scene.scope(object);
    return shows(scene.kind(object))
        && showsBubble(scope.bubble())
        && (scope.isMission() ? showsMission : showsMap);
  }

  /** Whether the user hid this object itself. */
  public boolean isHidden(int object) {
    return hidden.get(object);
  }

  public boolean hidesAny() {
    return !hidden.isEmpty();
  }

  public boolean shows(ObjectKind kind) {
    return !hiddenKinds.contains(kind);
  }

  public boolean showsBubble(int ordinal) {
    return ordinal < 0 || !hiddenBubbles.get(ordinal);
  }

  public boolean showsMap() {
    return showsMap;
  }

  public boolean showsMission() {
    return showsMission;
  }

  public void hide(Collection<Integer> objects) {
    objects.forEach(hidden::set);
    changed.run();
  }

  /** Shows objects again, lifting whatever hides them. */
  public void reveal(Collection<Integer> objects) {
    List<Integer> unseen = objects.stream().filter(object -> !shows(object)).toList();
    for (int object : unseen) {
      Scope scope = scene.scope(object);
      IntStream.of(object, scene.parent(object))
          .filter(each -> each != Scene.NONE)
          .forEach(hidden::clear);
      hiddenKinds.remove(scene.kind(object));
      if (scope.bubble() >= 0) {
        hiddenBubbles.clear(scope.bubble());
      }
      showsMission |= scope.isMission();
      showsMap |= !scope.isMission();
    }
    if (!unseen.isEmpty()) {
      changed.run();
    }
  }

  /** Hides all but these objects, what holds them and what they hold. */
  public void isolate(Collection<Integer> objects) {
    hidden.set(0, scene.size());
    for (int object : objects) {
      IntStream.concat(IntStream.of(object, scene.parent(object)), scene.children(object))
          .filter(each -> each != Scene.NONE)
          .forEach(hidden::clear);
    }
    changed.run();
  }

  /** Undoes hiding and isolating; the filters stay. */
  public void showAll() {
    hidden.clear();
    changed.run();
  }

  public void show(ObjectKind kind, boolean shown) {
    if (shown ? hiddenKinds.remove(kind) : hiddenKinds.add(kind)) {
      changed.run();
    }
  }

  public void showBubble(int ordinal, boolean shown) {
    hiddenBubbles.set(ordinal, !shown);
    changed.run();
  }

  public void showOrigins(boolean map, boolean mission) {
    showsMap = map;
    showsMission = mission;
    changed.run();
  }

  /** Whether the object or its holder is kept from being picked, dragged or deleted. */
  public boolean isLocked(int object) {
    int parent = scene.parent(object);
    return locked.get(object) || parent != Scene.NONE && locked.get(parent);
  }

  public boolean locksAny() {
    return !locked.isEmpty();
  }

  /** Unlocking an object unlocks its holder too. */
  public void lock(Collection<Integer> objects, boolean isLocked) {
    var keys = new HashSet<>(locks.keys());
    for (int object : objects) {
      locked.set(object, isLocked);
      scene.key(object).ifPresent(isLocked ? keys::add : keys::remove);
      int parent = scene.parent(object);
      if (!isLocked && parent != Scene.NONE) {
        locked.clear(parent);
        scene.key(parent).ifPresent(keys::remove);
      }
    }
    // A row may show several times, and all of those follow its KEY.
    locks.keys().stream()
        .filter(key -> !keys.contains(key))
        .flatMapToInt(key -> IntStream.of(scene.find(key)))
        .forEach(locked::clear);
    locks.set(keys);
    findLocked();
    changed.run();
  }

  public void unlockAll() {
    locked.clear();
    locks.set(Set.of());
    changed.run();
  }

  /** Locks the objects that have the locked KEYs; to be called when objects have come or gone. */
  void findLocked() {
    for (RowKey key : locks.keys()) {
      IntStream.of(scene.find(key)).forEach(locked::set);
    }
  }

  void save(IMemento memento) {
    var filtered = new StringJoiner(" ");
    hiddenKinds.forEach(kind -> filtered.add(kind.name()));
    hiddenBubbles.stream().forEach(ordinal -> filtered.add(String.valueOf(ordinal)));
    filtered.add(showsMap ? "" : MAP).add(showsMission ? "" : MISSION);
    memento.putString(FILTERED, filtered.toString());
    memento.putString(HIDDEN, ObjectsText.of(scene, hidden.stream().toArray()));
  }

  void restore(IMemento memento) {
    List<String> filtered = SavedView.words(memento, FILTERED);
    hiddenKinds.clear();
    Stream.of(ObjectKind.values())
        .filter(kind -> filtered.contains(kind.name()))
        .forEach(hiddenKinds::add);
    scene.bubbles().stream()
        .map(Bubble::ordinal)
        .filter(ordinal -> filtered.contains(ordinal.toString()))
        .forEach(hiddenBubbles::set);
    showsMap = !filtered.contains(MAP);
    showsMission = !filtered.contains(MISSION);
    if (memento.getString(HIDDEN) instanceof String text) {
      ObjectsText.in(scene, text).forEach(hidden::set);
    }
    changed.run();
  }

  private void carry(Scene earlier, BitSet from, BitSet to) {
    from.stream()
        .mapToObj(earlier::key)
        .flatMap(Optional::stream)
        .forEach(key -> IntStream.of(scene.find(key)).forEach(to::set));
  }
}
