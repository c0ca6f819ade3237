package org.dawnsmith.collision;

import java.util.List;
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

  InstanceShape(HavokObject shape) {
    this.shape = shape;
  }

  /** The packfile that holds it, which may be the compound's. */
  public Tag tag() {
    return shape.file().tag();
  }

  /** The same shape in other bytes of its packfile. */
  public InstanceShape in(TagData file) {
    return file.equals(shape.file())
        ? this
        : new InstanceShape(Packfile.read(file).objectAt(shape.dataOffset()));
  }

  /**
   * Decodes its vertices.
   *
   * @throws Refusal if it is malformed
   */
  public List<Vec3> vertices() {
    return ShapeOperations.triangles(shape).vertices();
  }

  /**
   * For each connected part, the numbers of its {@link #vertices}.
   *
   * @throws Refusal if it is malformed
   */
  public List<int[]> parts() {
    var decoded = new CollisionShape(shape);
    return decoded.parts().stream().map(decoded::vertices).toList();
  }

  /**
   * Its packfile with new places for its {@link #vertices}, which a mesh rounds.
   *
   * @throws Refusal with only the cause, if the shape is not of a kind that can be changed
   */
  public TagData withVertices(List<Vec3> vertices) {
    return ShapeOperations.withVertices(shape, vertices);
  }
}
