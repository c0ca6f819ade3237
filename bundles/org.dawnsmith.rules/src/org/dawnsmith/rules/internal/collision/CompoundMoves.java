package org.dawnsmith.rules.internal.collision;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** The new poses of one compound's instances, and the edits that ask for them. */
final class CompoundMoves {
  private final Body body;
  private final RuleContext context;
  private final Compound baseline;
  private final SortedMap<Integer, InstancePose> poses = new TreeMap<>();
  private final Map<Integer, ObjectEdit> movers = new HashMap<>();
  private final Set<ObjectEdit> causes = new LinkedHashSet<>();

  /**
   * @param first the edit that a refusal names
   */
  CompoundMoves(Tag compound, PackageScene scene, ObjectEdit first, RuleContext context) {
    List<Body> bodies = scene.bodiesOf(compound);
    if (bodies.isEmpty()) {
      throw first.refusal(
          "nothing in its package places the collision compound "
              + compound
              + ", so its shapes cannot be found; revert this edit");
    }
    if (bodies.size() > 1) {
      throw first.refusal(
          "its collision compound "
              + compound
              + " is placed "
              + bodies.size()
              + " times, and every copy would change; move the whole placement instead");
    }
    body = bodies.getFirst();
    this.context = context;
    baseline = body.compound().in(context.baseline());
    if (!baseline.keepsInstancesOf(body.compound())) {
      throw first.refusal(
          "the byte delta of "
              + compound
              + " moves or replaces collision instances; revert that delta or this edit");
    }
  }

  InstancePose baselinePose(int instance) {
    return baseline.instance(instance).pose();
  }

  /** Moves an instance along with an edited static. */
  void follow(int instance, InstancePose pose, ObjectEdit edit) {
    ObjectEdit earlier = movers.get(instance);
    if (earlier != null && !poses.get(instance).matches(pose)) {
      throw edit.refusal(
          "it shares its collision with "
              + earlier.key()
              + ", which is moved elsewhere; move both alike, as a group");
    }
    add(instance, pose, edit);
  }

  /** Applies an edit of the instance itself, unless the instance follows a static. */
  void set(ObjectEdit edit) {
    int instance = edit.target().index();
    if (!poses.containsKey(instance)) {
      InstancePose old = baselinePose(instance);
      InstancePose set =
          InstancePose.of(edit.values().over(new Pose(old.position(), old.rotation(), 1)));
      add(
          instance,
          new InstancePose(
              set.position(),
              set.rotation(),
              edit.values().has(Values.Field.SCALE) ? set.scale() : old.scale()),
          edit);
    } else {
      context.note(
          edit.key()
              + " is ignored, since that collision follows the edited static "
              + movers.get(instance).key()
              + ".");
    }
  }

  void write() {
    Catalog current = context.current();
    Compound compound = baseline.in(current);
    CollisionOwner owner = CollisionOwner.read(body.owner().tag(), current);
    var boundsByImport = new HashMap<String, Box>();
    context.write(
        compound.moved(
            poses,
            instance ->
                compound
                    .instance(instance)
                    .importName()
                    .map(
                        name ->
                            boundsByImport.computeIfAbsent(
                                name, first -> bounds(compound, instance, owner)))
                    .orElseGet(() -> bounds(compound, instance, owner))),
        causes);
  }

  private void add(int instance, InstancePose pose, ObjectEdit edit) {
    poses.putIfAbsent(instance, pose);
    movers.putIfAbsent(instance, edit);
    causes.add(edit);
  }

  private Box bounds(Compound compound, int instance, CollisionOwner owner) {
    try {
      return compound.shapeBounds(instance, owner, context.current());
    } catch (Refusal unknown) {
      throw movers
          .get(instance)
          .refusal(
              "collision instance "
                  + instance
                  + " of "
                  + compound.tag()
                  + " cannot move: "
                  + unknown.problem().message()
                  + "; leave this object where it is, or move the whole placement");
    }
  }
}
