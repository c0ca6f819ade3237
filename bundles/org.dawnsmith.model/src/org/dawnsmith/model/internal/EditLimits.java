package org.dawnsmith.model.internal;

import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;

/**
 * The limits of object edits: the general ones, and those that the format's own kinds declare. The
 * compile holds a plugin's kind to its limits, so that no plugin keeps a project from opening.
 */
public final class EditLimits implements FormatLimits {
  private static final double UNIT_TOLERANCE = 0.001;

  @Override
  public void check(Differences change, Consumer<Problem> problems) {
    Differences.forEachNew(change.edits(), (key, edit) -> check(edit, problems));
  }

  public static void check(ObjectEdit edit, Consumer<Problem> problems) {
    LimitChecks checks = new LimitChecks(problem -> problems.accept(problem.about(edit.key())));
    checks.row(edit.target());
    checks.require(
        LimitChecks.isId(edit.kind()), "an edit kind can hold only letters, digits, dots, - and _");
    values(checks, edit.values());
    if (!edit.kind().contains(".")) {
      edit.declaration()
          .flatMap(kind -> kind.breach(edit))
          .ifPresent(breach -> checks.require(false, breach));
    }
  }

  private static void values(LimitChecks checks, Values values) {
    if (values.position() instanceof Vec3 position) {
      checks.require(position.isFinite(), "the position must be finite");
    }
    if (values.rotation() instanceof Quat rotation) {
      checks.require(isUnit(rotation), "the rotation must be a quaternion of length 1");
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

  /** Whether a quaternion is near enough to length 1 to be stored as a rotation. */
  public static boolean isUnit(Quat rotation) {
    return Math.abs(rotation.lengthSquared() - 1) <= UNIT_TOLERANCE;
  }
}
