package org.dawnsmith.rules.internal.collision;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.collision.InstanceShape;
import org.dawnsmith.collision.Reshaped;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.maps.Obstacles;

/**
 * Writes the moves of the trunks that have one packfile. A trunk's place follows from its installed
 * vertices, so a byte delta that has already moved it changes nothing.
 */
final class TrunkShape {
  /** In metres; how far packing may leave a vertex from its place. */
  private static final double DRIFT = 0.05;

  private final List<TrunkMove> moves;
  private final List<ObjectEdit> edits;
  private final RuleContext context;
  private final Trunk first;

  private record UsesIn(Tag owner) {}

  /**
   * @param edits in key order; at least the rule's edits of collision instances
   */
  TrunkShape(List<TrunkMove> moves, List<ObjectEdit> edits, RuleContext context) {
    this.moves = moves;
    this.edits = edits;
    this.context = context;
    first = moves.getFirst().trunk();
  }

  /**
   * Changes the shape or, where each tree has an instance to itself and the shape must stay, moves
   * those instances.
   *
   * @return the box that must follow the changed shape; none if it moved instances
   * @throws Refusal about the edit that moves farthest, if neither can be done
   */
  Optional<TrunkBox> write() {
    ObjectEdit farthest =
        Collections.max(moves, Comparator.comparingDouble(TrunkMove::distance)).edit();
    return Obstacles.blaming(
        farthest,
        TrunkMove.STUCK,
        () -> {
          first
              .body()
              .scene(context)
              .onlyBody(first.body().compound().tag(), farthest, context.installed());
          try {
            reshape(farthest);
            return Optional.of(
                new TrunkBox(
                    first.body().owner().tag(),
                    first.body().compound().tag(),
                    first.instance(),
                    farthest,
                    causes(moves)));
          } catch (Refusal fixed) {
            if (fixed.problem().file() != null || !areWholeInstances()) {
              throw fixed;
            }
            moveInstances();
            return Optional.<TrunkBox>empty();
          }
        });
  }

  private void reshape(ObjectEdit blamed) {
    Tag tag = first.shape().tag();
    if (countUses() != 1) {
      throw new Refusal("it is a part of the shape " + tag + ", which other collision shares");
    }
    InstanceShape shape = first.shape().in(context.current().read(tag));
    if (shape.vertices().size() != first.shape().vertices().size()) {
      throw new Refusal("the byte delta of " + tag + " has changed the number of its vertices");
    }
    InstancePose instance = instancePose(blamed);
    Reshaped packed = shape.withMoved(wantedVertices(instance, blamed));
    Vec3 scale = instance.scale();
    if (packed.drift()
            * Math.max(Math.abs(scale.x()), Math.max(Math.abs(scale.y()), Math.abs(scale.z())))
        > DRIFT) {
      throw new Refusal(
          "the trunks of "
              + tag
              + " are packed together, and would shift by more than 5 cm with one so far from the others; keep it nearer");
    }
    context.write(packed.file(), causes(moves));
  }

  private Map<Integer, Vec3> wantedVertices(InstancePose instance, ObjectEdit blamed) {
    Pose frame = Holdings.currentPose(first.body().row(), blamed, context.current());
    Pose space =
        new Pose(frame.position(), frame.rotation(), 1)
            .compose(new Pose(instance.position(), instance.rotation(), 1));
    Vec3 scale = instance.scale();
    var wanted = new HashMap<Integer, Vec3>();
    for (TrunkMove move : moves) {
      int[] vertices = move.trunk().vertices();
      List<Vec3> world = move.trunk().world();
      for (int i = 0; i < vertices.length; i++) {
        Vec3 at = space.unapply(move.carried(world.get(i)));
        wanted.put(
            vertices[i], new Vec3(at.x() / scale.x(), at.y() / scale.y(), at.z() / scale.z()));
      }
    }
    if (!wanted.values().stream().allMatch(CompoundReach::holds)) {
      throw new Refusal(CompoundReach.EXCEEDED);
    }
    return wanted;
  }

  /** From the edits and not from the current compound, which changes with every moved static. */
  private InstancePose instancePose(ObjectEdit blamed) {
    InstancePose pose = first.body().baseline(blamed, context).pose(first.instance());
    var probe =
        new ObjectEdit(EditKinds.TRANSFORM, first.body().rowOf(first.instance(), 0), Values.NONE);
    int found = Collections.binarySearch(edits, probe, Comparator.comparing(ObjectEdit::key));
    return found < 0 ? pose : PoseClaim.direct(edits.get(found), pose).pose();
  }

  private int countUses() {
    Tag shape = first.shape().tag();
    int uses = 0;
    for (CollisionOwner owner : CollisionOwner.importing(shape, context.baseline())) {
      uses += context.remember(new UsesIn(owner.tag()), () -> usesIn(owner)).getOrDefault(shape, 0);
    }
    return uses;
  }

  /** How many instances of an owner's compound import each shape. */
  private Map<Tag, Integer> usesIn(CollisionOwner owner) {
    Catalog baseline = context.baseline();
    var byName = new HashMap<String, Integer>();
    for (Compound.Instance instance :
        Compound.find(baseline, owner.compound()).map(Compound::instances).orElse(List.of())) {
      instance.importName().ifPresent(name -> byName.merge(name, 1, Integer::sum));
    }
    var uses = new HashMap<Tag, Integer>();
    byName.forEach(
        (name, count) ->
            owner.imported(name, baseline).ifPresent(tag -> uses.merge(tag, count, Integer::sum)));
    return uses;
  }

  private boolean areWholeInstances() {
    return grouped(moves, move -> move.trunk().instanceKey()).stream()
        .allMatch(
            parts ->
                parts.size() == parts.getFirst().trunk().shape().parts().size()
                    && parts.stream().map(TrunkMove::tree).distinct().count() == 1);
  }

  private void moveInstances() {
    for (List<TrunkMove> ofBody : grouped(moves, move -> move.trunk().body().compound().tag())) {
      CompoundPlacement body = ofBody.getFirst().trunk().body();
      var poses = new HashMap<Integer, InstancePose>();
      for (TrunkMove move : ofBody) {
        body.baseline(move.edit(), context);
        InstancePose was = body.worldPose(move.trunk().instance());
        Pose now =
            move.to().compose(new Pose(was.position(), was.rotation(), 1).relativeTo(move.from()));
        var world =
            new InstancePose(now.position(), now.rotation(), was.scale().times(now.scale()));
        poses.put(move.trunk().instance(), body.currentFrame(move.edit(), context).toLocal(world));
      }
      if (!poses.values().stream().map(InstancePose::position).allMatch(CompoundReach::holds)) {
        throw new Refusal(CompoundReach.EXCEEDED);
      }
      place(body, poses, ofBody);
    }
  }

  /** Gives instances their poses, and fits their boxes to their current shapes. */
  private void place(
      CompoundPlacement body, Map<Integer, InstancePose> poses, List<TrunkMove> why) {
    Catalog current = context.current();
    Compound compound = body.compound().in(current);
    CollisionOwner owner = CollisionOwner.read(body.owner().tag(), current);
    context.write(
        compound.moved(poses, index -> compound.shapeBounds(index, owner, current)), causes(why));
  }

  private static List<ObjectEdit> causes(List<TrunkMove> moves) {
    return moves.stream().map(TrunkMove::edit).distinct().toList();
  }

  private static <K> Collection<List<TrunkMove>> grouped(
      List<TrunkMove> moves, Function<TrunkMove, K> key) {
    return moves.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }
}
