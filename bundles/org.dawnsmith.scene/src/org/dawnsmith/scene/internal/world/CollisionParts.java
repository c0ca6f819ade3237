package org.dawnsmith.scene.internal.world;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.collision.internal.parts.PlacedShape;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.ObjectKind;

/** The connected parts of a scene's collision objects, at their saved poses. For one thread. */
public final class CollisionParts {
  private final Scene scene;
  private Catalog catalog;
  private CollisionReader reader;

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
    if (scene.kind(object) != ObjectKind.COLLISION
        || scene.isRemoved(object)
        || scene.key(object).isEmpty()) {
      return List.of();
    }
    try {
      return scene
          .placement(scene.parent(object))
          .flatMap(row -> reader().placement(row, scene.rowNumber(object)))
          .map(PlacedShape::parts)
          .orElse(List.of());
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
    return reader().find(key);
  }

  private CollisionReader reader() {
    if (catalog != scene.catalog()) {
      catalog = scene.catalog();
      reader = new CollisionReader(catalog);
    }
    return reader;
  }
}
