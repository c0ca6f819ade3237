package org.dawnsmith.collision.internal.parts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.internal.havok.CompoundTree;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.parts.PartMove.MovedInstance;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.IProgressMonitor;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Works out the bytes that move parts by a transform of the world. It writes nothing. */
public final class PartMover {
  /** Vertices nearer than this are in one place. */
  private static final double NEAR = 1e-4;

  private final Catalog baseline;
  private final Pose transform;
  private final SortedMap<Tag, TagData> shapes = new TreeMap<>();
  private final List<MovedInstance> instances = new ArrayList<>();

  private PartMover(Catalog baseline, Pose transform) {
    this.baseline = baseline;
    this.transform = transform;
  }

  /**
   * @param baseline the game with the project's byte deltas, which the result replaces
   * @param parts as one reader found them in the game with all edits, so where the user sees them
   * @throws Refusal naming a part that cannot move
   */
  public static PartMove plan(
      Catalog baseline, Collection<PlacedPart> parts, Pose transform, IProgressMonitor monitor) {
    var mover = new PartMover(baseline, transform);
    for (List<PlacedPart> ofShape : grouped(parts, part -> part.placement().shape())) {
      Progress.checkCanceled(monitor);
      mover.move(ofShape);
    }
    return mover.result();
  }

  /**
   * Gives a shape other vertices, wherever it is placed.
   *
   * @param vertices one for each of its {@link CollisionShape#triangles}', in its own space
   * @throws Refusal with only the cause, if the shape cannot be changed
   */
  public static PartMove reshape(Catalog baseline, CollisionShape shape, List<Vec3> vertices) {
    var mover = new PartMover(baseline, Pose.IDENTITY);
    mover.shapes.put(shape.tag(), ShapeOperations.withVertices(mover.rootOf(shape), vertices));
    return mover.result();
  }

  /** A compound without the room that moves have made in it, and with its other changes. */
  public static TagData withoutRoom(TagData installed, TagData compound) {
    return CompoundTree.withTreeOf(Packfile.read(installed).root(), Packfile.read(compound).root());
  }

  private PartMove result() {
    var importers = new Importers(baseline);
    var notes = new ArrayList<String>();
    shapes.forEach(
        (tag, shape) -> {
          int uses = importers.makeRoomFor(shape);
          if (uses > 1) {
            notes.add(
                "Collision shape "
                    + tag
                    + " is shared, so all "
                    + uses
                    + " of its instances changed");
          }
        });
    var tags = new TreeMap<>(shapes);
    tags.putAll(importers.changed());
    return new PartMove(tags, List.copyOf(instances), notes);
  }

  private void move(List<PlacedPart> parts) {
    CollisionShape shape = parts.getFirst().placement().shape();
    Collection<List<PlacedPart>> placements = grouped(parts, part -> part.placement().key());
    try {
      reshape(shape, placements);
    } catch (Refusal fixed) {
      for (List<PlacedPart> chosen : placements) {
        if (chosen.size() < shape.parts().size()) {
          throw Refusal.about(
              chosen.getFirst().key(),
              "the part cannot move alone: "
                  + fixed.problem().message()
                  + ". Choose all "
                  + shape.parts().size()
                  + " parts of its instance to move that as a whole");
        }
        moveInstance(chosen.getFirst().placement());
      }
    }
  }

  private void reshape(CollisionShape shape, Collection<List<PlacedPart>> placements) {
    // Not those that the user sees: a delta must not take in what rules have moved.
    List<Vec3> before = ShapeOperations.triangles(rootOf(shape)).vertices();
    var moved = new HashMap<Integer, Vector3d>();
    for (List<PlacedPart> chosen : placements) {
      Matrix4d local = inShapeSpace(chosen.getFirst().placement());
      IntStream vertices =
          chosen.stream().flatMapToInt(part -> IntStream.of(shape.vertices(part.part())));
      vertices.forEach(
          vertex -> {
            Vector3d wanted = local.transformPosition(vector(before.get(vertex)));
            if (moved.computeIfAbsent(vertex, first -> wanted).distance(wanted) > NEAR) {
              throw new Refusal(
                  "two chosen instances share its shape and would pull it different ways");
            }
          });
    }
    if (moved.entrySet().stream()
        .allMatch(entry -> entry.getValue().distance(vector(before.get(entry.getKey()))) <= NEAR)) {
      return;
    }
    var after = new ArrayList<>(before);
    moved.forEach((vertex, v) -> after.set(vertex, Vec3.of(v.x, v.y, v.z)));
    if (!after.stream().allMatch(Vec3::isFinite)) {
      throw new Refusal("it would leave the range of numbers");
    }
    shapes.put(shape.tag(), ShapeOperations.withVertices(rootOf(shape), after));
  }

  private HavokObject rootOf(CollisionShape shape) {
    HavokObject root = Packfile.read(baseline.read(shape.tag())).root();
    if (root.dataOffset() != shape.offset()) {
      throw new Refusal("its shape has no file of its own");
    }

    return root;
  }

  private Matrix4d inShapeSpace(PlacedShape placement) {
    Matrix4d world =
        matrix(InstancePose.of(placement.entity())).mul(matrix(placement.instance().pose()));
    Matrix4d local =
        world.invertAffine(new Matrix4d()).mul(matrix(InstancePose.of(transform))).mul(world);
    if (!local.isFinite()) {
      throw new Refusal("its instance has a scale of zero");
    }
    return local;
  }

  private void moveInstance(PlacedShape placement) {
    InstancePose now = placement.instance().pose();
    Pose entity = placement.entity();
    Pose next =
        transform
            .compose(entity.compose(new Pose(now.position(), now.rotation(), 1)))
            .relativeTo(entity);
    Quat rotation =
        transform.rotation().sameAs(Quat.IDENTITY)
            ? now.rotation()
            : next.rotation().signedLike(now.rotation());
    instances.add(
        new MovedInstance(
            placement,
            new InstancePose(next.position(), rotation, now.scale().times(transform.scale()))));
  }

  private static Matrix4d matrix(InstancePose pose) {
    Quat q = pose.rotation().normalized();
    return new Matrix4d()
        .translationRotateScale(
            vector(pose.position()),
            new Quaterniond(q.x(), q.y(), q.z(), q.w()).normalize(),
            vector(pose.scale()));
  }

  private static Vector3d vector(Vec3 v) {
    return new Vector3d(v.x(), v.y(), v.z());
  }

  private static <K> Collection<List<PlacedPart>> grouped(
      Collection<PlacedPart> parts, Function<PlacedPart, K> by) {
    var groups = new LinkedHashMap<K, List<PlacedPart>>();
    parts.forEach(
        part -> groups.computeIfAbsent(by.apply(part), key -> new ArrayList<>()).add(part));
    return groups.values();
  }
}
