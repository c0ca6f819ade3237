package org.dawnsmith.model.internal;

import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;

/** The limits of object edits. A kind that is not known here is held only to the general ones. */
public final class EditLimits implements Limits {
  private static final double UNIT_TOLERANCE = 0.001;

  @Override
  public void validate(Manifest manifest, Consumer<Problem> problems) {
    manifest.edits().values().forEach(edit -> check(edit, problems));
  }

  @Override
  public boolean stillHold(Differences change) {
    return Limits.holdFor(change.edits(), (key, edit, problems) -> check(edit, problems));
  }

  public static void check(ObjectEdit edit, Consumer<Problem> problems) {
    LimitChecks checks = new LimitChecks(problem -> problems.accept(problem.about(edit.key())));
    checks.row(edit.target());
    checks.require(
        LimitChecks.isId(edit.kind()), "an edit kind holds only letters, digits, dots, - and _");
    values(checks, edit.values());
    Values values = edit.values();
    String layout = edit.target().layout();
    switch (edit.kind()) {
      case EditKinds.TRANSFORM -> {
        checks.require(
            !layout.equals(LayoutIds.TRIGGER_VOLUME),
            "a trigger volume takes a TriggerBounds edit");
        checks.require(
            values.bounds() == null && edit.model() == null,
            "only position, rotation and scale can be set here");
        checks.require(!values.isEmpty(), "the edit sets no value");
      }
      case EditKinds.TRIGGER_BOUNDS -> {
        checks.require(
            layout.equals(LayoutIds.TRIGGER_VOLUME) || layout.contains("."),
            "only a trigger volume has bounds");
        checks.require(
            values.rotation() == null && values.scale() == null && edit.model() == null,
            "a volume cannot be turned or scaled");
        checks.require(!values.isEmpty(), "the edit sets no value");
      }
      case EditKinds.REMOVE_INSTANCE -> {
        checks.require(
            layout.equals(LayoutIds.STATIC_INSTANCE), "only a static instance can be removed");
        checks.require(values.isEmpty() && edit.model() == null, "a removal sets no values");
      }
      case EditKinds.ADD_INSTANCE -> addition(checks, edit, LayoutIds.STATIC_INSTANCE, false);
      case EditKinds.ADD_PLACEMENT -> addition(checks, edit, LayoutIds.CONTAINER, true);
      default -> {}
    }
  }

  private static void values(LimitChecks checks, Values values) {
    if (values.position() instanceof Vec3 position) {
      checks.require(position.isFinite(), "the position must be finite");
    }
    if (values.rotation() instanceof Quat rotation) {
      checks.require(
          Math.abs(rotation.lengthSquared() - 1) <= UNIT_TOLERANCE,
          "the rotation must be a quaternion of length 1");
    }
    if (values.scale() instanceof Float scale) {
      checks.require(Float.isFinite(scale) && scale != 0, "the scale must be finite and not zero");
    }
    if (values.bounds() instanceof Box bounds) {
      checks.require(
          bounds.isFinite() && !bounds.isEmpty(),
          "the bounds must be finite, with no minimum above its maximum");
    }
  }

  private static void addition(
      LimitChecks checks, ObjectEdit edit, String layout, boolean needsModel) {
    Values values = edit.values();
    checks.require(
        edit.target().layout().equals(layout), edit.kind() + " goes with the layout " + layout);
    checks.require(edit.target().identity() != 0, "an added object needs an identity other than 0");
    checks.require(
        values.position() != null && values.bounds() == null,
        "an added object needs a position, and has no bounds");
    checks.require(
        !(values.scale() instanceof Float scale && scale < 0),
        "an added object's scale must be above zero");
    checks.require(
        (edit.model() instanceof Tag model && model.value() != 0) == needsModel,
        needsModel ? "an added placement needs a model" : "a copy cannot have a model");
  }
}
