package org.dawnsmith.collision;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.shapes.MaterialSlots;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** Finds the material of the triangle of a compound whose centre is nearest to a point. */
final class NearestSurface {
  private final Compound compound;
  private final CollisionOwner owner;
  private final Catalog catalog;
  private final Vec3 point;
  private Optional<Tag> material = Optional.empty();
  private double distance = Double.POSITIVE_INFINITY;

  NearestSurface(Compound compound, CollisionOwner owner, Catalog catalog, Vec3 point) {
    this.compound = compound;
    this.owner = owner;
    this.catalog = catalog;
    this.point = point;
  }

  /** Decodes only the shapes whose boxes are nearer than the best triangle so far. */
  Optional<Tag> find() {
    double[] gaps =
        compound.instanceBoxes().stream().mapToDouble(box -> box.distanceTo(point)).toArray();
    for (int index :
        IntStream.range(0, gaps.length)
            .boxed()
            .sorted(Comparator.comparingDouble(at -> gaps[at]))
            .toList()) {
      try {
        if (gaps[index] < distance) {
          search(index, owner.materialsOf(compound, index));
        }
      } catch (Refusal unreadable) {
        if (unreadable.problem().file() != null) {
          throw unreadable;
        }
      }
    }
    return material;
  }

  private void search(int index, List<Tag> materials) {
    if (materials.isEmpty()) {
      return;
    }
    HavokObject shape = compound.shapeObject(compound.instance(index), owner, catalog);
    InstancePose pose = compound.pose(index);
    Triangles triangles = ShapeOperations.triangles(shape);
    for (int at = 0; at < triangles.count(); at++) {
      Vec3 centre =
          triangles
              .corner(at, 0)
              .plus(triangles.corner(at, 1))
              .plus(triangles.corner(at, 2))
              .times(1 / 3f);
      double gap = pose.apply(centre).minus(point).length();
      int slot =
          gap < distance ? MaterialSlots.of(shape, triangles.keys()[at]) : MaterialSlots.NONE;
      if (slot >= 0 && slot < materials.size()) {
        distance = gap;
        material = Optional.of(materials.get(slot));
      }
    }
  }
}
