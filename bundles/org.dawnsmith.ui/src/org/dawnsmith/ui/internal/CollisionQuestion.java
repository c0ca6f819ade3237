package org.dawnsmith.ui.internal;

import org.dawnsmith.editing.CollisionRefusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.CollisionChoices;
import org.dawnsmith.ui.internal.widgets.Question;
import org.eclipse.core.runtime.OperationCanceledException;

/** Offers to make an edit whose collision cannot follow, and to leave the collision. */
final class CollisionQuestion {
  private CollisionQuestion() {}

  /**
   * The operation to save in place of one that was refused. For a job, which waits for the answer.
   *
   * @throws OperationCanceledException if the user declines
   */
  static Operation ask(Operation refused, CollisionRefusal refusal) {
    String text =
        "The collision cannot follow. "
            + refusal.reason().message().replaceFirst("\\.$", "")
            + ".\n\nIf it stays, players are stopped where they were before, and pass through a new object."
            + " The Inspector shows the choice, and can take it back.";
    Question.confirmInJob(refused.label(), text, "&Let the Collision Stay");
    return CollisionChoices.stayingWhereStuck(refused);
  }
}
