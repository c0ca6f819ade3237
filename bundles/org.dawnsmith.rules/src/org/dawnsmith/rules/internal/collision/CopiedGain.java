package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.rules.internal.maps.Holdings;

/**
 * A copy of an installed collision instance.
 *
 * @param from holds the instance that it is a copy of
 * @param into gains it; another body only for a mesh that its bubble does not have
 * @param pose in the space of that body
 */
record CopiedGain(CompoundPlacement from, int source, CompoundPlacement into, InstancePose pose)
    implements Gain {
  private record ShapeOf(Tag compound, int instance) {}

  private record MeshIn(Tag bubble, Tag mesh) {}

  private record ModelsOf(Tag mesh) {}

  /** Those of a copy or of a placed mesh; none if what it is modelled on has none. */
  static List<Gain> of(ObjectEdit edit, RuleContext context) {
    List<CopiedGain> found =
        edit.model() instanceof Tag mesh ? ofPlaced(edit, mesh, context) : ofCopy(edit, context);
    var gains = new ArrayList<CopiedGain>();
    for (CopiedGain gain : found) {
      gain.check(edit, context);
      if (gains.stream().noneMatch(gain::isSame) && !gain.isInDelta(edit, context)) {
        gains.add(gain);
      }
    }
    return List.copyOf(gains);
  }

  boolean isForeign() {
    return !from.compound().tag().equals(compound());
  }

  @Override
  public CompoundPlacement into() {
    return into;
  }

  @Override
  public InstancePose pose() {
    return pose;
  }

  @Override
  public int keyBits() {
    return from.compound().keyBits();
  }

  @Override
  public ObjectEdit implied(ObjectEdit edit, RuleContext context) {
    String name = edit.key() + " " + from.keyOf(source);
    return isForeign() ? shown(name, 0, shape(context)) : shown(name, source, null);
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

  private static List<CopiedGain> ofCopy(ObjectEdit edit, RuleContext context) {
    var scene = PackageScene.of(edit.target().source().packageId(), context);
    var gains = new ArrayList<CopiedGain>();
    for (Ties.Tie tie : Ties.of(edit, scene, context).all()) {
      Pose pose = edit.values().over(Ties.rowPose(edit, context.current()));
      var placement =
          new PlacementSpace(Holdings.currentPose(tie.placement(), edit, context.current()));
      gains.add(at(placement.toWorld(InstancePose.of(pose)), tie, tie.body(), edit, context));
    }
    return gains;
  }

  private static List<CopiedGain> ofPlaced(ObjectEdit edit, Tag mesh, RuleContext context) {
    InstancePose world = InstancePose.of(edit.values().over(Pose.IDENTITY));
    var gains = new ArrayList<CopiedGain>();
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

  private static CopiedGain at(
      InstancePose world,
      Ties.Tie like,
      CompoundPlacement into,
      ObjectEdit edit,
      RuleContext context) {
    return new CopiedGain(
        like.body(), like.instance(), into, into.currentFrame(edit, context).toLocal(world));
  }

  private static CompoundPlacement nearestBody(Tag bubble, Vec3 point, RuleContext context) {
    return Collections.min(
        CompoundPlacement.toAddTo(bubble, context),
        Comparator.comparingDouble(body -> distance(body, point)));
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
    requireSoundPose(bounds);
    if (isForeign()) {
      listedIn(onlyOwner(context), context);
    }
  }

  private boolean isSame(CopiedGain other) {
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
