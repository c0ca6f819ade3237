package org.dawnsmith.rules.internal.collision;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.maps.Obstacles;

/**
 * A collision instance that a new object brings.
 *
 * @param from holds the instance that it is a copy of
 * @param into gains it; another body only for a mesh that its bubble does not have
 * @param pose in the space of that body
 */
record Gain(CompoundPlacement from, int source, CompoundPlacement into, InstancePose pose) {
  private record ShapeOf(Tag compound, int instance) {}

  private record MeshIn(Tag bubble, Tag mesh) {}

  private record ModelsOf(Tag mesh) {}

  /**
   * The instances of a copy or of a placed mesh; none if what it is modelled on has none.
   *
   * @throws Refusal about the edit, if it should have some and cannot
   */
  static List<Gain> of(ObjectEdit edit, RuleContext context) {
    return Obstacles.blaming(
        edit,
        "it cannot be given collision",
        () -> {
          List<Gain> found =
              edit.model() instanceof Tag mesh
                  ? ofPlaced(edit, mesh, context)
                  : ofCopy(edit, context);
          var gains = new ArrayList<Gain>();
          for (Gain gain : found) {
            gain.check(edit, context);
            if (gains.stream().noneMatch(gain::isSame) && !gain.isInDelta(edit, context)) {
              gains.add(gain);
            }
          }
          return gains;
        });
  }

  Tag compound() {
    return into.compound().tag();
  }

  boolean isForeign() {
    return !from.compound().tag().equals(compound());
  }

  /** For the editor to show. The number is the same for as long as the object exists. */
  ObjectEdit implied(ObjectEdit edit, RuleContext context) {
    String name = edit.key() + " " + from.keyOf(source);
    long identity =
        UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
    return new ObjectEdit(
        EditKinds.ADD_INSTANCE,
        into.rowOf(isForeign() ? 0 : source, identity),
        null,
        Values.of(new Pose(pose.position(), pose.rotation(), pose.scale().x())),
        isForeign() ? shape(context) : null);
  }

  /** Lists a foreign instance's shape in an owner of the compound that gains it. */
  CollisionOwner.Listing listedIn(CollisionOwner owner, RuleContext context) {
    return owner.withShape(shape(context), from.owner().materialsOf(from.compound(), source));
  }

  Box shapeBounds(Catalog catalog) {
    return from.compound()
        .shapeBounds(source, CollisionOwner.read(from.owner().tag(), catalog), catalog);
  }

  private Tag shape(RuleContext context) {
    return from.compound()
        .instance(source)
        .importName()
        .flatMap(name -> from.owner().imported(name, context.installed()))
        .orElseThrow(
            () -> new Refusal("the shape of " + from.keyOf(source) + " has no file of its own"));
  }

  private static List<Gain> ofCopy(ObjectEdit edit, RuleContext context) {
    var scene = PackageScene.of(edit.target().source().packageId(), context);
    var gains = new ArrayList<Gain>();
    for (Ties.Tie tie : Ties.of(edit, scene, context).all()) {
      Pose pose = edit.values().over(Ties.rowPose(edit, context.current()));
      var placement =
          new PlacementSpace(Holdings.currentPose(tie.placement(), edit, context.current()));
      gains.add(at(placement.toWorld(InstancePose.of(pose)), tie, tie.body(), edit, context));
    }
    return gains;
  }

  private static List<Gain> ofPlaced(ObjectEdit edit, Tag mesh, RuleContext context) {
    InstancePose world = InstancePose.of(edit.values().over(Pose.IDENTITY));
    var gains = new ArrayList<Gain>();
    for (Tag bubble : MapTree.bubblesOf(context.baseline(), edit.target().source())) {
      List<Ties.Tie> near =
          context.remember(
              new MeshIn(bubble, mesh), () -> MeshCollision.inBubble(mesh, bubble, context));
      near.forEach(tie -> gains.add(at(world, tie, tie.body(), edit, context)));
      if (near.isEmpty()) {
        for (Ties.Tie tie :
            context.remember(new ModelsOf(mesh), () -> MeshCollision.anywhere(mesh, context))) {
          gains.add(at(world, tie, nearestBody(bubble, world.position(), context), edit, context));
        }
      }
    }
    return gains;
  }

  private static Gain at(
      InstancePose world,
      Ties.Tie like,
      CompoundPlacement into,
      ObjectEdit edit,
      RuleContext context) {
    return new Gain(
        like.body(), like.instance(), into, into.currentFrame(edit, context).toLocal(world));
  }

  private static CompoundPlacement nearestBody(Tag bubble, Vec3 point, RuleContext context) {
    List<CompoundPlacement> bodies =
        CompoundPlacement.inBubble(bubble, context).stream()
            .filter(body -> body.count() > 0)
            .toList();
    if (bodies.isEmpty()) {
      throw new Refusal("its bubble " + bubble + " has no collision to add it to");
    }
    return Collections.min(bodies, Comparator.comparingDouble(body -> distance(body, point)));
  }

  private static double distance(CompoundPlacement body, Vec3 point) {
    return IntStream.range(0, body.count())
        .mapToDouble(index -> body.worldPosition(index).minus(point).length())
        .min()
        .orElseThrow();
  }

  private void check(ObjectEdit edit, RuleContext context) {
    CompoundChanges.requireRewritable(into, edit, context);
    Box bounds =
        context.remember(
            new ShapeOf(from.compound().tag(), source), () -> shapeBounds(context.baseline()));
    if (pose.scale().x() <= 0) {
      throw new Refusal("its placement mirrors it");
    } else if (!CompoundReach.holds(bounds.mapped(pose::apply))) {
      throw new Refusal(CompoundReach.EXCEEDED);
    }
    if (isForeign()) {
      if (CollisionOwner.ofCompound(compound(), context.baseline()).size() != 1) {
        throw new Refusal("the compound " + compound() + " does not have exactly one owner");
      }
      listedIn(CollisionOwner.read(into.owner().tag(), context.baseline()), context);
    }
  }

  private boolean isSame(Gain other) {
    return compound().equals(other.compound())
        && from.keyOf(source).equals(other.from.keyOf(other.source))
        && pose.matches(other.pose);
  }

  /** Sunrise Studio stores the collision that it gives a copy as a byte delta. */
  private boolean isInDelta(ObjectEdit edit, RuleContext context) {
    Compound baseline = into.baseline(edit, context);
    return !isForeign()
        && IntStream.range(into.count(), baseline.instanceCount())
            .anyMatch(
                index ->
                    pose.matches(baseline.pose(index)) && baseline.haveOneShape(source, index));
  }
}
