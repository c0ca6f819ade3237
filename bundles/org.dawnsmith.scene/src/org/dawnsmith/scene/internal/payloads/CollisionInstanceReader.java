package org.dawnsmith.scene.internal.payloads;

import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Optional;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.internal.parts.ShapeAddress;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.scene.NewObject;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.PayloadContext;
import org.dawnsmith.scene.PayloadReader;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.Transformed;

/** The instances of a collision compound. */
public final class CollisionInstanceReader implements PayloadReader {
  private record Geometry(ShapeAddress address) implements Shape {
    @Override
    public Tag tag() {
      return address.packfile();
    }

    @Override
    public Optional<Box> storedBounds(Catalog catalog) {
      return address.meshBounds(catalog);
    }

    @Override
    public Mesh read(Catalog catalog) {
      Triangles triangles = address.triangles(catalog);
      if (triangles.count() == 0 && triangles.skipped() > 0) {
        throw Refusal.about(tag(), "the collision shape is of a kind that Dawnsmith cannot draw");
      }
      var positions = FloatBuffer.allocate(triangles.vertices().size() * 3);
      triangles
          .vertices()
          .forEach(vertex -> positions.put(vertex.x()).put(vertex.y()).put(vertex.z()));
      return Mesh.of(positions.array(), triangles.corners());
    }
  }

  @Override
  public void read(PlacementRow.Payload payload, PayloadContext context) {
    Catalog catalog = context.catalog();
    CollisionOwner owner = CollisionOwner.read(payload.target(), catalog);
    if (catalog.find(owner.compound()).isEmpty()) {
      throw Refusal.about(owner.tag(), "its compound " + owner.compound() + " is not in the game");
    }
    Compound compound = Compound.of(catalog.read(owner.compound()));
    context.reserve(compound.instanceCount());
    var imports = new HashMap<String, Optional<ShapeAddress>>();
    for (Compound.Instance instance : compound.instances()) {
      InstancePose pose = instance.pose();
      NewObject object =
          context
              .add(ObjectKind.COLLISION, uniform(pose))
              .key(new RowKey(compound.tag(), LayoutIds.COLLISION_INSTANCE, instance.offset()))
              .in(NewObject.Space.UNSCALED_OWNER);
      Optional<ShapeAddress> address =
          instance
              .importName()
              .map(
                  name ->
                      imports.computeIfAbsent(
                          name,
                          key ->
                              owner
                                  .imported(key, catalog)
                                  .map(tag -> new ShapeAddress(tag, ShapeAddress.ROOT))))
              .orElseGet(
                  () ->
                      compound.shapeOffset(instance.index()).stream()
                          .mapToObj(offset -> new ShapeAddress(compound.tag(), offset))
                          .findFirst());
      context.attempt(
          () ->
              object.drawing(
                  stretched(
                      new Geometry(address.orElseThrow(() -> missing(owner, instance, catalog))),
                      pose.scale())));
    }
    describeBytes(compound, context);
  }

  /** The shape that is the root of a tag, if that is a packfile. */
  public static Optional<Shape> shapeIn(Tag tag, Catalog catalog) {
    return ShapeAddress.rootOf(tag, catalog).map(Geometry::new);
  }

  private static void describeBytes(Compound compound, PayloadContext context) {
    Tag tag = compound.tag();
    Rows rows = compound.rows();
    context.posesIn(
        tag,
        rows,
        Compound.POSE,
        (before, after, row) -> {
          InstancePose old = Compound.poseAt(before.read(tag), rows.offset(row));
          InstancePose now = Compound.poseAt(after.read(tag), rows.offset(row));
          boolean keepsShape =
              old.scale().equals(now.scale()) || isUniform(old.scale()) && isUniform(now.scale());
          return keepsShape ? Optional.of(uniform(now)) : Optional.empty();
        });
    context.attempt(() -> compound.boxTree().forEach(range -> context.ignore(tag, range)));
  }

  private static Pose uniform(InstancePose pose) {
    return new Pose(pose.position(), pose.rotation(), pose.scale().x());
  }

  private static boolean isUniform(Vec3 scale) {
    return scale.x() == scale.y() && scale.x() == scale.z();
  }

  private static Refusal missing(
      CollisionOwner owner, Compound.Instance instance, Catalog catalog) {
    String cause =
        instance
            .importName()
            .flatMap(owner::listedAs)
            .filter(tag -> !tag.isNone() && catalog.find(tag).isEmpty())
            .map(tag -> tag + " is not in the game")
            .orElse(instance.importName().orElse("of an instance") + " is missing");
    return Refusal.about(owner.tag(), "the collision shape " + cause);
  }

  /** The object's pose has the scale of X; the shape takes what the other axes differ by. */
  private static Shape stretched(Shape shape, Vec3 scale) {
    return isUniform(scale)
        ? shape
        : new Transformed(
            shape,
            new Vec3(1, 0, 0),
            new Vec3(0, scale.y() / scale.x(), 0),
            new Vec3(0, 0, scale.z() / scale.x()),
            Vec3.ZERO);
  }
}
