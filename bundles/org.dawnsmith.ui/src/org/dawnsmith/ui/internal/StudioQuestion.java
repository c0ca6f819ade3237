package org.dawnsmith.ui.internal;

import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.model.Manifest;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Asks once, before the first change that Sunrise Studio would refuse the project for. */
final class StudioQuestion {
  private static final String TITLE = "Sunrise Studio";

  private volatile boolean isAgreed;

  /** The operation, which is cancelled unsaved if it is such a change and the user declines. */
  Operation before(Operation operation) {
    return new Operation(
        operation.label(),
        draft -> {
          Manifest earlier = draft.manifest();
          draft.perform(operation);
          if (!isAgreed) {
            Caveats.ofSaving(earlier, draft.manifest()).ifPresent(this::ask);
          }
        });
  }

  /** The job waits, since running the operation again would draw other identities. */
  private void ask(String caveat) {
    IWorkbench workbench = PlatformUI.getWorkbench();
    workbench.getDisplay().syncExec(() -> isAgreed = isConfirmed(workbench, caveat));
    if (!isAgreed) {
      throw new OperationCanceledException();
    }
  }

  private static boolean isConfirmed(IWorkbench workbench, String caveat) {
    return MessageDialog.openConfirm(
        workbench.getModalDialogShellProvider().getShell(),
        TITLE,
        LegacyActionTools.escapeMnemonics(caveat));
  }
}
