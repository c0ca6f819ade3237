package org.dawnsmith.simulator.internal.edit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/** The objects as the link and the pointer have changed them since the level began. */
public final class LiveObjects {
  private static final float SAME_PLACE = 0.001f;

  private final RunningLevel world;
  private final Scene scene;
  private final Map<RowKey, Numbered> numbers = new HashMap<>();
  private final Map<RowKey, Added> added = new LinkedHashMap<>();

  /** By shape. */
  private final Map<Integer, List<Integer>> generated;

  /**
   * An object that the loaded level has no row for.
   *
   * @param source the object that it copies, whose space it shares; none for a placed mesh
   */
  private record Added(int shape, int source) {}

  /** A new object, as it is drawn. */
  public record Shown(RowKey key, int shape, Pose pose) {}

  /**
   * @param installed the game without its mods
   */
  LiveObjects(RunningLevel world, Catalog installed) {
    this.world = world;
    scene = world.level().scene();
    generated =
        IntStream.range(0, scene.size())
            .filter(
                object ->
                    scene.kind(object) == ObjectKind.STATIC
                        && scene.key(object).flatMap(key -> installed.find(key.source())).isEmpty())
            .boxed()
            .collect(Collectors.groupingBy(scene::shape));
  }

  public List<Shown> added() {
    return added.entrySet().stream()
        .map(entry -> new Shown(entry.getKey(), entry.getValue().shape, worldPose(entry.getKey())))
        .toList();
  }

  boolean exists(RowKey key) {
    return added.containsKey(key) || scene.find(key).length > 0;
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
    world.move(key, object.pose());
    object.bounds().ifPresent(box -> world.resize(key, box));
    hideTwin(key);
  }

  void copy(RowKey key, RowKey source) {
    int object =
        IntStream.of(scene.find(source))
            .findFirst()
            .orElseThrow(
                () -> new NoSuchElementException("the level has no " + source + " to copy"));
    added.put(key, new Added(scene.shape(object), object));
  }

  void place(RowKey key, Tag mesh) {
    int shape =
        IntStream.range(0, scene.shapes().count())
            .filter(number -> scene.shapes().get(number).equals(new StaticMesh(mesh)))
            .findFirst()
            .orElseThrow(
                () -> new NoSuchElementException("the level has not loaded the mesh " + mesh));
    added.put(key, new Added(shape, Scene.NONE));
  }

  void setRemoved(RowKey key, boolean removed) {
    if (removed && exists(key)) {
      hideTwin(key);
    }
    if (removed && added.remove(key) != null) {
      numbers.remove(key);
    }
    IntStream.of(scene.find(key)).forEach(object -> world.setRemoved(object, removed));
  }

  void clear() {
    numbers.clear();
    added.clear();
  }

  private int row(RowKey key) {
    return added.get(key) instanceof Added object
        ? object.source
        : IntStream.of(scene.find(key)).findFirst().orElse(Scene.NONE);
  }

  private Pose worldPose(RowKey key) {
    return ownerPose(key).compose(numbers(key).pose());
  }

  /**
   * A built mod draws a moved or new static from a table of its own, where it has no KEY. It must
   * not stay behind.
   */
  private void hideTwin(RowKey key) {
    int shape = added.get(key) instanceof Added object ? object.shape : scene.shape(row(key));
    Vec3 place = worldPose(key).position();
    generated.getOrDefault(shape, List.of()).stream()
        .filter(twin -> scene.worldPose(twin).position().minus(place).length() < SAME_PLACE)
        .forEach(twin -> world.setRemoved(twin, true));
  }
}
