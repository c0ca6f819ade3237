package org.dawnsmith.ui.internal;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.store.internal.git.GitRunner;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** Tells the user things. A refusal is the user's to act on, so it never goes to the error log. */
public final class Messages {
  private static final int STATUS_MILLIS = 15_000;

  private static Runnable clearStatus = () -> {};

  private Messages() {}

  /** Opens a dialog, and returns at once. */
  public static void refused(String action, Refusal refusal) {
    IWorkbenchWindow window = PlatformUI.getWorkbench().getActiveWorkbenchWindow();
    var dialog =
        new MessageDialog(
            window == null ? null : window.getShell(),
            action,
            null,
            LegacyActionTools.escapeMnemonics(GitRunner.inLines(refusal)),
            MessageDialog.WARNING,
            0,
            IDialogConstants.OK_LABEL);
    dialog.setBlockOnOpen(false);
    dialog.open();
  }

  /** Shows a line in the status bar of the active part, for a while. */
  public static void status(String text) {
    UserFocus.page()
        .map(IWorkbenchPage::getActivePart)
        .flatMap(UndoActions::actionBars)
        .ifPresent(
            bars -> {
              Display display = Display.getCurrent();
              display.timerExec(-1, clearStatus);
              clearStatus.run();
              bars.getStatusLineManager().setMessage(LegacyActionTools.escapeMnemonics(text));
              clearStatus = () -> bars.getStatusLineManager().setMessage(null);
              display.timerExec(STATUS_MILLIS, clearStatus);
            });
  }
}
