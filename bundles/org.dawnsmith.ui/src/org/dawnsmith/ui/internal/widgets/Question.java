package org.dawnsmith.ui.internal.widgets;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.PlatformUI;

/** Offers some ways to go on, and Cancel. */
public final class Question extends MessageDialog {
  private final List<Map.Entry<String, Runnable>> answers;

  private Question(String title, String text, List<Map.Entry<String, Runnable>> answers) {
    super(
        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
        title,
        null,
        LegacyActionTools.escapeMnemonics(text),
        QUESTION,
        0,
        Stream.concat(
                answers.stream().map(Map.Entry::getKey), Stream.of(IDialogConstants.CANCEL_LABEL))
            .toArray(String[]::new));
    this.answers = answers;
    setBlockOnOpen(false);
  }

  /**
   * Opens the dialog, and returns at once.
   *
   * @param answers each a button's label and what it does; the first is the default
   */
  public static void ask(String title, String text, List<Map.Entry<String, Runnable>> answers) {
    new Question(title, text, answers).open();
  }

  /**
   * For a job, which waits for the answer.
   *
   * @throws OperationCanceledException if the user declines
   */
  public static void confirmInJob(String title, String text, String button) {
    var answer = new CompletableFuture<Integer>();
    PlatformUI.getWorkbench()
        .getDisplay()
        .syncExec(
            () -> {
              var question = new Question(title, text, List.of(Map.entry(button, () -> {})));
              question.open();
              question.setReturnCode(CANCEL); // In case the IDE closes first.
              question
                  .getShell()
                  .addDisposeListener(event -> answer.complete(question.getReturnCode()));
            });
    if (answer.join() != OK) {
      throw new OperationCanceledException();
    }
  }

  @Override
  protected void buttonPressed(int button) {
    super.buttonPressed(button);
    if (button < answers.size()) {
      answers.get(button).getValue().run();
    }
  }
}
