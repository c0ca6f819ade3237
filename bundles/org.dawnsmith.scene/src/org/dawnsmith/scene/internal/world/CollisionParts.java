package org.dawnsmith.scene.internal.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.collision.internal.parts.PlacedShape;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.ObjectKind;
import org.eclipse.core.runtime.IProgressMonitor;

/** The connected parts of a scene's collision objects, at their saved poses. For one thread. */
public final class CollisionParts {
  private final Scene scene;
  private Catalog catalog;
  private CollisionReader reader;

  /** The objects whose parts the reader has. */
  private Set<Integer> decoded = ConcurrentHashMap.newKeySet();

  public CollisionParts(Scene scene) {
    this.scene = scene;
    catalog = scene.catalog();
    reader = new CollisionReader(catalog);
  }

  /**
   * An object's parts, whose triangles are numbered as those of its mesh. None if it is not
   * installed collision that the game will load, or does not decode.
   */
  public List<PlacedPart> of(int object) {
    return of(scene, reader(), object);
  }

  /**
   * The work, for any thread, after which {@link #of} is quick for some objects; if there is any.
   */
  public Optional<Function<IProgressMonitor, List<?>>> decodingOf(int... objects) {
    CollisionReader shared = reader();
    Set<Integer> done = decoded;
    if (IntStream.of(objects).allMatch(done::contains)) {
      return Optional.empty();
    }
    Scene snapshot = scene.snapshot();
    return Optional.of(
        monitor -> {
          for (int object : objects) {
            Progress.checkCanceled(monitor);
            of(snapshot, shared, object);
            done.add(object);
          }
          return List.of(shared);
        });
  }

  private static List<PlacedPart> of(Scene scene, CollisionReader reader, int object) {
    if (scene.kind(object) != ObjectKind.COLLISION
        || scene.isRemoved(object)
        || scene.key(object).isEmpty()) {
      return List.of();
    }
    try {
      synchronized (reader) {
        return scene
            .placement(scene.parent(object))
            .flatMap(row -> reader.placement(row, scene.rowNumber(object)))
            .map(PlacedShape::parts)
            .orElse(List.of());
      }
    } catch (Refusal reportedByTheScene) {
      if (scene.shape(object) != Scene.NONE) {
        // The scene knows of a damaged collision mesh only once it has decoded it.
        scene.shapes().mesh(scene.shape(object));
      }
      return List.of();
    }
  }

  /** The part that holds a triangle of an object's mesh, such as one that was picked. */
  public Optional<PlacedPart> at(int object, int triangle) {
    return of(object).stream()
        .filter(placed -> Arrays.binarySearch(placed.part().triangles(), triangle) >= 0)
        .findFirst();
  }

  /** The objects that show a part, ascending. */
  public int[] objectsOf(PlacedPart part) {
    PartKey key = part.key();
    return IntStream.of(scene.find(key.instanceAt(part.placement().instance().offset())))
        .filter(
            object ->
                scene
                    .placement(scene.parent(object))
                    .filter(
                        row ->
                            row.source().tag().equals(key.list()) && row.offset() == key.listRow())
                    .isPresent())
        .toArray();
  }

  /** The part that a key names, if it is still there. */
  public Optional<PlacedPart> find(PartKey key) {
    return find(reader(), key);
  }

  /** The work, for any thread, of finding those of some parts that are there now. */
  public Function<IProgressMonitor, List<PlacedPart>> finding(List<PartKey> keys) {
    CollisionReader shared = reader();
    return monitor -> {
      var found = new ArrayList<PlacedPart>();
      for (PartKey key : keys) {
        Progress.checkCanceled(monitor);
        find(shared, key).ifPresent(found::add);
      }
      return found;
    };
  }

  private static Optional<PlacedPart> find(CollisionReader reader, PartKey key) {
    synchronized (reader) {
      return reader.find(key);
    }
  }

  private CollisionReader reader() {
    if (catalog != scene.catalog()) {
      catalog = scene.catalog();
      reader = new CollisionReader(catalog);
      decoded = ConcurrentHashMap.newKeySet();
    }
    return reader;
  }
}
