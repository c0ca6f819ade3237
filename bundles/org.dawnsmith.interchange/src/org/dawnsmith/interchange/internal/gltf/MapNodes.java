package org.dawnsmith.interchange.internal.gltf;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The objects of a scene under the names that their nodes have, whatever part of it is exported.
 */
final class MapNodes {
  private static final Set<ObjectKind> LEFT_OUT = EnumSet.of(ObjectKind.SKY, ObjectKind.PLANT);

  private final Scene scene;
  private final List<Item> all = new ArrayList<>();
  private final @Nullable Item[] byObject;

  /** An export does without. */
  private final Lazy<Map<String, Item>> byName = new Lazy<>(this::indexNames);

  /**
   * @param key the object's own, or else its placement's
   * @param parent the placement whose space is the object's own
   */
  record Item(String name, int object, RowKey key, boolean hasOwnKey, Optional<Item> parent) {}

  MapNodes(Scene scene) {
    this.scene = scene;
    byObject = new @Nullable Item[scene.size()];
    var parts = new HashMap<String, Integer>();
    Optional<Item> holder = Optional.empty();
    for (int object = 0; object < scene.size(); object++) {
      if (LEFT_OUT.contains(scene.kind(object)) || !scene.worldPose(object).isInvertible()) {
        continue;
      }
      if (holder.isEmpty() || holder.get().object != scene.parent(object)) {
        holder = item(scene.parent(object)); // Siblings share it.
      }
      Optional<RowKey> key = scene.key(object);
      Pose space = scene.ownerPose(object);
      Optional<Item> parent = holder.filter(item -> scene.pose(item.object).equals(space));
      if (key.isPresent()) {
        addPlace(key.get(), object, parent);
      } else if (holder.isPresent() && scene.kind(object) != ObjectKind.COLLISION) {
        // Collision without a key is a new object's: it follows that, and has no lasting name.
        add(
            new Item(
                holder.get().name + "~" + parts.merge(holder.get().name, 1, Integer::sum),
                object,
                holder.get().key,
                false,
                parent));
      }
    }
  }

  /**
   * The scene of a map or mission or, with none given, the one that holds most of the keys.
   *
   * @throws Refusal if that does not tell which
   */
  static Scene load(
      CompileResult project, Optional<Tag> map, Collection<RowKey> keys, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 10);
    Worlds worlds = Worlds.discover(project.catalog(), progress.split(1));
    if (map.isPresent() || keys.isEmpty() && worlds.maps().size() == 1) {
      return Scene.load(
          project,
          worlds.spec(map.orElseGet(() -> worlds.maps().getFirst().tag())),
          progress.split(9));
    }
    List<Tag> candidates =
        keys.isEmpty()
            ? List.of()
            : Stream.concat(
                    worlds.maps().stream().map(Worlds.MapInfo::tag),
                    worlds.missions().stream().map(Worlds.MissionInfo::tag))
                .toList();
    progress.setWorkRemaining(candidates.size());
    Optional<Scene> best = Optional.empty();
    long most = 0;
    for (int i = 0; i < candidates.size() && most < keys.size(); i++) {
      Scene scene = Scene.load(project, worlds.spec(candidates.get(i)), progress.split(1));
      long held = countHeld(scene, keys);
      if (held > most) {
        most = held;
        best = Optional.of(scene);
      }
    }
    return best.orElseThrow(
        () ->
            keys.isEmpty()
                ? new Refusal(
                    "Say which map to export with --map TAG; \"dawnsmith maps\" lists them")
                : Refusal.about(
                    keys.iterator().next(), "no map or mission of this game has this object"));
  }

  private static long countHeld(Scene scene, Collection<RowKey> keys) {
    var digests = new HashSet<RowKey>();
    Set<Tag> sources =
        keys.stream().filter(NodeName::isDigest).map(RowKey::source).collect(Collectors.toSet());
    for (int object = 0; !sources.isEmpty() && object < scene.size(); object++) {
      scene
          .key(object)
          .filter(key -> sources.contains(key.source()))
          .map(NodeName::digestOf)
          .ifPresent(digests::add);
    }
    return keys.stream().filter(key -> digests.contains(key) || scene.find(key).length > 0).count();
  }

  Scene scene() {
    return scene;
  }

  /** Parents come before their children. */
  Collection<Item> all() {
    return all;
  }

  /** Those that the project has not removed. */
  List<Item> shown(Collection<Item> items) {
    return items.stream().filter(item -> !scene.isRemoved(item.object)).toList();
  }

  Optional<Item> named(String name) {
    return Optional.ofNullable(byName.get().get(name));
  }

  Optional<Item> item(int object) {
    return object != Scene.NONE && byObject[object] instanceof Item item
        ? Optional.of(item)
        : Optional.empty();
  }

  /** One for each place where the object shows. */
  List<Item> placesOf(RowKey key) {
    var places = new ArrayList<Item>();
    for (int object : scene.find(key)) {
      item(object).filter(Item::hasOwnKey).ifPresent(places::add);
    }
    return places;
  }

  Mesh mesh(Item item) {
    return scene.shape(item.object) == Scene.NONE
        ? Mesh.EMPTY
        : scene.shapes().mesh(scene.shape(item.object));
  }

  /** Only of an item whose mesh is not empty. */
  Shape shape(Item item) {
    return scene.shapes().get(scene.shape(item.object));
  }

  private Optional<String> holderKey(int object) {
    return scene.parent(object) == Scene.NONE
        ? Optional.empty()
        : scene.key(scene.parent(object)).map(RowKey::toString);
  }

  /** A row that several states of a mission share is one node. */
  private void addPlace(RowKey key, int object, Optional<Item> parent) {
    List<Item> earlier = placesOf(key);
    if (earlier.stream().noneMatch(place -> holderKey(place.object).equals(holderKey(object)))) {
      add(new Item(NodeName.of(key, earlier.size() + 1), object, key, true, parent));
    }
  }

  private void add(Item item) {
    all.add(item);
    byObject[item.object] = item;
  }

  private Map<String, Item> indexNames() {
    Map<String, Item> names = HashMap.newHashMap(all.size());
    all.forEach(item -> names.put(item.name, item));
    return names;
  }
}
