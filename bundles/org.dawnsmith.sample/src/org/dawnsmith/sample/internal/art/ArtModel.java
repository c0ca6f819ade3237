package org.dawnsmith.sample.internal.art;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * A finished shape, with what is baked from it when it stands in a map as a static.
 *
 * @param name unique among the models of a world
 * @param occluders boxes inside the shape that nothing can be seen through
 * @param hasColourStage without one, a static mesh has only the stage that casts shadows
 */
public record ArtModel(
    String name,
    ShapeBuilder shape,
    Box bounds,
    Collider collider,
    List<Box> occluders,
    boolean hasColourStage) {
  /** What players bump into. */
  public sealed interface Collider {}

  /** Boxes that are each a collision part of their own; none for a model without collision. */
  public record Blocks(List<Box> boxes) implements Collider {}

  /** The convex hull of the shape. */
  public record Hull() implements Collider {}

  public static ArtModel of(String name, ShapeBuilder shape) {
    Box bounds =
        shape
            .vertices()
            .map(ShapeBuilder.Vertex::position)
            .reduce(Box.EMPTY, Box::including, Box::union);
    return new ArtModel(name, shape, bounds, new Blocks(List.of()), List.of(), true);
  }

  /** A box, given by the middle of its underside. */
  public static Box block(double x, double y, double z, double width, double depth, double height) {
    return new Box(
        Vec3.of(x - width / 2, y - depth / 2, z),
        Vec3.of(x + width / 2, y + depth / 2, z + height));
  }

  public boolean isSolid() {
    return !(collider instanceof Blocks(List<Box> boxes) && boxes.isEmpty());
  }

  /** A model for each surface. */
  public List<ArtModel> bySurface() {
    return shape.triangles().keySet().stream()
        .map(surface -> of(name, shape.only(surface)))
        .toList();
  }

  ArtModel withoutColourStage() {
    return new ArtModel(name, shape, bounds, collider, occluders, false);
  }

  ArtModel blocking(Box... boxes) {
    return new ArtModel(name, shape, bounds, new Blocks(List.of(boxes)), occluders, hasColourStage);
  }

  ArtModel convex() {
    return new ArtModel(name, shape, bounds, new Hull(), occluders, hasColourStage);
  }

  ArtModel occluding(Box box) {
    return new ArtModel(name, shape, bounds, collider, List.of(box), hasColourStage);
  }
}
