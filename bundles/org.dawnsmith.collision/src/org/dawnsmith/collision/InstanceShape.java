package org.dawnsmith.collision;

import java.util.List;
import java.util.Map;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.parts.CollisionShape;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The shape that instances of a {@link Compound} place, in its own space. Immutable. */
public final class InstanceShape {
  private final HavokObject shape;
  private final List<Vec3> vertices;
  private final List<int[]> parts;

  InstanceShape(HavokObject shape) {
    this.shape = shape;
    var decoded = new CollisionShape(shape);
    vertices = decoded.triangles().vertices();
    parts = decoded.parts().stream().map(decoded::vertices).toList();
  }

  /** The packfile that holds it, which may be the compound's. */
  public Tag tag() {
    return shape.file().tag();
  }

  /**
   * The same shape in other bytes of its packfile.
   *
   * @throws Refusal if those are malformed
   */
  public InstanceShape in(TagData file) {
    return file.equals(shape.file())
        ? this
        : new InstanceShape(Packfile.read(file).objectAt(shape.dataOffset()));
  }

  /** As the game decodes them. */
  public List<Vec3> vertices() {
    return vertices;
  }

  /** For each connected part, the numbers of its {@link #vertices}; nobody may change them. */
  public List<int[]> parts() {
    return parts;
  }

  /**
   * Its packfile with new places for some {@link #vertices}, by their numbers.
   *
   * @throws Refusal with only the cause, if the shape is not of a kind that can be changed
   */
  public Reshaped withMoved(Map<Integer, Vec3> moved) {
    return ShapeOperations.withMoved(shape, vertices, moved);
  }
}
