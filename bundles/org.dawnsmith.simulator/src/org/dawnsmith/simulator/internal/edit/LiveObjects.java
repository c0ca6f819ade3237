package org.dawnsmith.simulator.internal.edit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.EntityModels;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/** The objects as the link and the pointer have changed them since the level began. */
public final class LiveObjects {
  private static final float SAME_PLACE = 0.001f;

  private final RunningLevel world;
  private final Scene scene;
  private final Catalog installed;
  private final LoadedRows rows;
  private final Map<RowKey, Numbered> numbers = new HashMap<>();
  private final Map<RowKey, Added> added = new LinkedHashMap<>();

  /** What installed mods have built, which has no KEY; by shape. */
  private final Map<Integer, List<Integer>> generated = new HashMap<>();

  /** Of those, the one that is drawn for a new object. */
  private final Map<RowKey, Integer> standIns = new HashMap<>();

  private final BitSet standingIn = new BitSet();

  /**
   * An object that the loaded level has no row for.
   *
   * @param source the object that it copies, whose space it shares; none for a placed mesh
   */
  private record Added(int shape, int source) {}

  /**
   * A new object.
   *
   * @param isInstalled whether the level draws it already, as part of the installed mod
   */
  public record Shown(RowKey key, int shape, Pose pose, boolean isInstalled) {}

  /**
   * @param installed the game without its mods
   */
  LiveObjects(RunningLevel world, Catalog installed) {
    this.world = world;
    this.installed = installed;
    scene = world.level().scene();
    rows = new LoadedRows(installed, scene.catalog());
    for (int object = 0; object < scene.size(); object++) {
      Optional<RowKey> row = scene.key(object);
      boolean isOfNewTable =
          (row.isPresent() || scene.kind(object) == ObjectKind.STATIC)
              && row.flatMap(key -> installed.find(key.source())).isEmpty();
      if (isOfNewTable || row.isPresent() && rows.keyOf(row.get()).isEmpty()) {
        generated.computeIfAbsent(scene.shape(object), any -> new ArrayList<>()).add(object);
      }
    }
  }

  /** The KEY that the editor knows an object of the level by. */
  public Optional<RowKey> keyOf(int object) {
    return scene.key(object).flatMap(rows::keyOf);
  }

  /** The objects of the level that a KEY names; none if that cannot be told. */
  public int[] shown(RowKey key) {
    if (standIns.get(key) instanceof Integer twin) {
      return new int[] {twin};
    }
    try {
      return find(key);
    } catch (NoSuchElementException unknown) {
      return new int[0];
    }
  }

  public List<Shown> added() {
    return added.keySet().stream()
        .map(key -> new Shown(key, added.get(key).shape, worldPose(key), standIns.containsKey(key)))
        .toList();
  }

  boolean exists(RowKey key) {
    return added.containsKey(key) || find(key).length > 0;
  }

  Numbered numbers(RowKey key) {
    return numbers.computeIfAbsent(
        key,
        unused -> {
          int object = row(key);
          return object == Scene.NONE
              ? new Numbered(Pose.IDENTITY, Optional.empty())
              : new Numbered(scene.pose(object), scene.volume(object));
        });
  }

  Pose ownerPose(RowKey key) {
    return row(key) == Scene.NONE ? Pose.IDENTITY : scene.ownerPose(row(key));
  }

  void change(RowKey key, Consumer<Numbered> change) {
    Numbered object = numbers(key);
    hideTwin(key);
    change.accept(object);
    if (rows.rowOf(key).orElse(null) instanceof RowKey row) {
      world.move(row, object.pose());
      object.bounds().ifPresent(box -> world.resize(row, box));
    }
    hideTwin(key);
    if (added.containsKey(key)) {
      showTwin(key);
    }
  }

  /**
   * @param mesh what it shows in place of its source's shape
   */
  void copy(RowKey key, RowKey source, Optional<Tag> mesh) {
    int[] objects = find(source);
    if (objects.length == 0 && installed.isOfClass(source.source(), Classes.PLACEMENT_TABLE)) {
      // An installed mod has left the source out, as when a prop was copied and then removed.
      var row = new PlacementRow(installed.read(source.source()), source.offset());
      place(key, mesh.orElse(row.entity()));
      return;
    } else if (objects.length == 0) {
      throw new NoSuchElementException("the level has no " + source + " to copy");
    }
    added.put(key, new Added(mesh.map(this::shapeOf).orElse(scene.shape(objects[0])), objects[0]));
  }

  void place(RowKey key, Tag mesh) {
    added.put(key, new Added(shapeOf(mesh), Scene.NONE));
  }

  private int shapeOf(Tag mesh) {
    List<Shape> wanted = List.of(new StaticMesh(mesh), new EntityModels(mesh));
    for (int shape = 0; shape < scene.shapes().count(); shape++) {
      if (wanted.contains(scene.shapes().get(shape))) {
        return shape;
      }
    }
    throw new NoSuchElementException("the level has not loaded the mesh " + mesh);
  }

  void setRemoved(RowKey key, boolean removed) {
    if (removed && exists(key)) {
      hideTwin(key);
    }
    if (removed && added.remove(key) != null) {
      numbers.remove(key);
    }
    IntStream.of(find(key)).forEach(object -> world.setRemoved(object, removed));
  }

  void clear() {
    numbers.clear();
    added.clear();
    standIns.clear();
    standingIn.clear();
  }

  private int[] find(RowKey key) {
    return rows.rowOf(key).map(scene::find).orElse(new int[0]);
  }

  private int row(RowKey key) {
    return added.get(key) instanceof Added object
        ? object.source
        : IntStream.of(find(key)).findFirst().orElse(Scene.NONE);
  }

  private Pose worldPose(RowKey key) {
    return ownerPose(key).compose(numbers(key).pose());
  }

  /**
   * A built mod draws a new object, or a moved static, from a row or a table of its own, where it
   * has no KEY. It must not stay behind.
   */
  private void hideTwin(RowKey key) {
    if (standIns.remove(key) instanceof Integer twin) {
      standingIn.clear(twin);
    }
    freeTwins(key).forEach(twin -> world.setRemoved(twin, true));
  }

  /** A new object that the installed mod has just so is left to be drawn from there. */
  private void showTwin(RowKey key) {
    Pose pose = worldPose(key);
    freeTwins(key)
        .filter(twin -> isTurnedAndScaledAlike(scene.worldPose(twin), pose))
        .findFirst()
        .ifPresent(
            twin -> {
              standIns.put(key, twin);
              standingIn.set(twin);
              world.setRemoved(twin, false);
            });
  }

  /** The installed objects of its shape in its place, but for those that stand in for another. */
  private Stream<Integer> freeTwins(RowKey key) {
    int shape = added.get(key) instanceof Added object ? object.shape : scene.shape(row(key));
    Vec3 place = worldPose(key).position();
    return generated.getOrDefault(shape, List.of()).stream()
        .filter(twin -> !standingIn.get(twin))
        .filter(twin -> scene.worldPose(twin).position().minus(place).length() < SAME_PLACE);
  }

  private static boolean isTurnedAndScaledAlike(Pose one, Pose other) {
    Pose difference = new Pose(other.position(), one.rotation(), one.scale()).relativeTo(other);
    return Stream.of(new Vec3(1, 0, 0), new Vec3(0, 1, 0))
        .allMatch(axis -> difference.apply(axis).minus(axis).length() < SAME_PLACE);
  }
}
