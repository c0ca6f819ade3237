package org.dawnsmith.ui.internal.widgets;

import java.util.function.Function;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.ui.OpenProject;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.ui.PlatformUI;

/**
 * Asks for a name and saves it. If that is refused, it stays open with the reason and the typing.
 */
public final class NamePrompt extends InputDialog {
  private final OpenProject project;
  private final Function<String, Operation> operation;
  private boolean isSubmitted;

  private NamePrompt(
      OpenProject project,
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
    this.project = project;
    this.operation = operation;
    setBlockOnOpen(false);
  }

  /** Opens the dialog, and returns at once. */
  public static void ask(
      OpenProject project,
      String title,
      String question,
      String initial,
      Function<String, Operation> operation) {
    new NamePrompt(project, title, question, initial, operation).open();
  }

  @Override
  protected void okPressed() {
    // The button stays enabled, since no callback tells of a save that the user cancels.
    if (isSubmitted && project.isBusy()) {
      return;
    }
    isSubmitted = true;
    project.perform(
        operation.apply(getText().getText()),
        this::close,
        refusal -> setErrorMessage(refusal.getMessage()));
  }
}
