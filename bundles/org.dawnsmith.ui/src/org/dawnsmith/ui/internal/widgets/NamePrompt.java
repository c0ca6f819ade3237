package org.dawnsmith.ui.internal.widgets;

import java.util.function.Function;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.ui.PlatformUI;

/**
 * Asks for a name and saves it. If that is refused, it stays open with the reason and the typing.
 */
public final class NamePrompt extends InputDialog {
  private final ProjectSession session;
  private final Function<String, Operation> operation;

  private NamePrompt(
      ProjectSession session,
      String title,
      String question,
      String initial,
      Function<String, Operation> operation) {
    super(
        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
        title,
        LegacyActionTools.escapeMnemonics(question),
        initial,
        null);
    this.session = session;
    this.operation = operation;
    setBlockOnOpen(false);
  }

  /** Opens the dialog, and returns at once. */
  public static void ask(
      ProjectSession session,
      String title,
      String question,
      String initial,
      Function<String, Operation> operation) {
    new NamePrompt(session, title, question, initial, operation).open();
  }

  @Override
  protected void okPressed() {
    getOkButton().setEnabled(false);
    session
        .change(operation.apply(getText().getText()))
        .onDone(changed -> close())
        .onRefused(refusal -> setErrorMessage(refusal.getMessage()))
        .start();
  }
}
