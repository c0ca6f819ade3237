package org.dawnsmith.sample.internal.art;

import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * A finished shape, with what is baked from it when it stands in a map as a static.
 *
 * @param name unique among the models of a world
 * @param occluders boxes inside the shape that nothing can be seen through
 */
public record Model(String name, Shape shape, Box bounds, Collider collider, List<Box> occluders) {
  /** What players bump into. */
  public sealed interface Collider {}

  /** Boxes that are each a collision part of their own; none for a model without collision. */
  public record Blocks(List<Box> boxes) implements Collider {}

  /** The convex hull of the shape. */
  public record Hull() implements Collider {}

  public static Model of(String name, Shape shape) {
    Box bounds =
        shape.vertices().map(Shape.Vertex::position).reduce(Box.EMPTY, Box::including, Box::union);
    return new Model(name, shape, bounds, new Blocks(List.of()), List.of());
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

  Model blocking(Box... boxes) {
    return new Model(name, shape, bounds, new Blocks(List.of(boxes)), occluders);
  }

  Model convex() {
    return new Model(name, shape, bounds, new Hull(), occluders);
  }

  Model occluding(Box box) {
    return new Model(name, shape, bounds, collider, List.of(box));
  }
}
