package org.dawnsmith.rules.internal.collision;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.rules.internal.maps.Obstacles;
import org.eclipse.jdt.annotation.Nullable;

/** A collision instance that a new object brings. */
sealed interface Gain permits CopiedGain, ModelGain {
  /**
   * The instances of a copy or of a placed mesh; none if what it is modelled on has none.
   *
   * @throws Refusal about the edit, if it should have some and cannot
   */
  static List<Gain> of(ObjectEdit edit, RuleContext context) {
    return Obstacles.blaming(
        edit,
        "it cannot be given collision",
        () ->
            edit.model() instanceof Tag mesh
                    && context.shapeOf(mesh).orElse(null) instanceof Tag shape
                ? ModelGain.of(edit, shape, context)
                : CopiedGain.of(edit, context));
  }

  /** The body that gains it. */
  CompoundPlacement into();

  /** In the space of that body. */
  InstancePose pose();

  /** How many bits the keys of its shape may take. */
  int keyBits();

  /** For the editor to show. The number is the same for as long as the object exists. */
  ObjectEdit implied(ObjectEdit edit, RuleContext context);

  default Tag compound() {
    return into().compound().tag();
  }

  /**
   * A new row beside one of the body's.
   *
   * @param name tells it from all other gains
   * @param shape null if it looks like that row
   */
  default ObjectEdit shown(String name, int row, @Nullable Tag shape) {
    long identity =
        UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
    return new ObjectEdit(
        EditKinds.ADD_INSTANCE,
        into().rowOf(row, identity),
        null,
        Values.of(new Pose(pose().position(), pose().rotation(), pose().scale().x())),
        shape);
  }

  /**
   * @throws Refusal with only the cause, if no compound can hold a shape of that size at its pose
   */
  default void requireSoundPose(Box shapeBounds) {
    if (pose().scale().x() <= 0) {
      throw new Refusal("its placement mirrors it");
    } else if (!CompoundReach.holds(shapeBounds.mapped(pose()::apply))) {
      throw new Refusal(CompoundReach.EXCEEDED);
    }
  }

  /**
   * The owner that must list a shape which is new to the compound.
   *
   * @throws Refusal with only the cause, if there are several
   */
  default CollisionOwner onlyOwner(RuleContext context) {
    if (CollisionOwner.ofCompound(compound(), context.baseline()).size() != 1) {
      throw new Refusal("the compound " + compound() + " does not have exactly one owner");
    }
    return CollisionOwner.read(into().owner().tag(), context.baseline());
  }
}
