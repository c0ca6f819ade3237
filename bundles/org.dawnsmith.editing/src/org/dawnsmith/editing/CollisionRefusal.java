package org.dawnsmith.editing;

import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;

/**
 * The refusal of an edit whose collision cannot follow. The edit can be made all the same with
 * {@link org.dawnsmith.editing.operations.CollisionChoices#stayingWhereStuck}.
 */
public final class CollisionRefusal extends Refusal {
  private static final long serialVersionUID = 1;

  private final transient Problem reason;

  private CollisionRefusal(Problem reason, String editKey) {
    super(
        Problem.error(
                reason.message().replaceFirst("\\.$", "")
                    + ". To make the edit and leave collision as it is, choose that its collision stays (--collision stays)")
            .about(editKey));
    this.reason = reason;
  }

  /** The refusal for one of a result's problems, of this type if collision is its cause. */
  static Refusal of(Problem problem, CompileResult result) {
    return problem.key() instanceof String key
            && result.stuckCollision().get(key) instanceof Problem reason
        ? new CollisionRefusal(reason, key)
        : new Refusal(problem);
  }

  /** Why the collision cannot follow, without the advice for the command line. */
  public Problem reason() {
    return reason;
  }
}
