package org.dawnsmith.ui.internal.widgets;

import java.util.function.Consumer;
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
  private final Consumer<String> saved;
  private boolean isSubmitted;

  private NamePrompt(
      OpenProject project,
      String title,
      String question,
      String initial,
      Function<String, Operation> operation,
      Consumer<String> saved) {
    super(
        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
        title,
        LegacyActionTools.escapeMnemonics(question),
        initial,
        null);
    this.project = project;
    this.operation = operation;
    this.saved = saved;
    setBlockOnOpen(false);
  }

  /** Opens the dialog, and returns at once. */
  public static void ask(
      OpenProject project,
      String title,
      String question,
      String initial,
      Function<String, Operation> operation) {
    ask(project, title, question, initial, operation, name -> {});
  }

  /** As the other, with an action for the name once it is saved. */
  public static void ask(
      OpenProject project,
      String title,
      String question,
      String initial,
      Function<String, Operation> operation,
      Consumer<String> saved) {
    new NamePrompt(project, title, question, initial, operation, saved).open();
  }

  @Override
  protected void okPressed() {
    // The button stays enabled, since no callback tells of a save that the user cancels.
    if (isSubmitted && project.isBusy()) {
      return;
    }
    isSubmitted = true;
    String name = getText().getText();
    project.perform(
        operation.apply(name),
        () -> {
          close();
          saved.accept(name);
        },
        refusal -> setErrorMessage(refusal.getMessage()));
  }
}
