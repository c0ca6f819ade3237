package org.dawnsmith.ui.internal;

import org.dawnsmith.editing.CollisionRefusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.CollisionChoices;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Offers to make an edit whose collision cannot follow, and to leave the collision. */
final class CollisionQuestion {
  private CollisionQuestion() {}

  /**
   * The operation to save in place of one that was refused. For a job, which waits for the answer.
   *
   * @throws OperationCanceledException if the user declines
   */
  static Operation ask(Operation refused, CollisionRefusal refusal) {
    IWorkbench workbench = PlatformUI.getWorkbench();
    String text =
        "The collision cannot follow. "
            + refusal.reason().message().replaceFirst("\\.$", "")
            + ".\n\nIf it stays, players are stopped where they were before, and pass through a new object."
            + " The Inspector shows the choice, and can take it back.";
    int answer =
        workbench
            .getDisplay()
            .syncCall(
                () ->
                    MessageDialog.open(
                        MessageDialog.QUESTION,
                        workbench.getModalDialogShellProvider().getShell(),
                        refused.label(),
                        LegacyActionTools.escapeMnemonics(text),
                        SWT.NONE,
                        "&Let the Collision Stay",
                        IDialogConstants.CANCEL_LABEL));
    if (answer != 0) {
      throw new OperationCanceledException();
    }
    return CollisionChoices.stayingWhereStuck(refused);
  }
}
