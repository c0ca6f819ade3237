package org.dawnsmith.ui.internal.widgets;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;

/** Offers some ways to go on, and Cancel. */
public final class Question extends MessageDialog {
  private final List<Map.Entry<String, Runnable>> answers;
  private final CompletableFuture<Boolean> isAccepted = new CompletableFuture<>();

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
    Question asked =
        PlatformUI.getWorkbench()
            .getDisplay()
            .syncCall(
                () -> {
                  var question = new Question(title, text, List.of(Map.entry(button, () -> {})));
                  question.open();
                  return question;
                });
    if (!asked.isAccepted.join()) {
      throw new OperationCanceledException();
    }
  }

  /** Listens before it opens, since opening already serves events. */
  @Override
  protected void configureShell(@Nullable Shell shell) {
    super.configureShell(shell);
    Objects.requireNonNull(shell).addDisposeListener(event -> isAccepted.complete(false));
  }

  @Override
  protected void buttonPressed(int button) {
    isAccepted.complete(button < answers.size());
    super.buttonPressed(button);
    if (button < answers.size()) {
      answers.get(button).getValue().run();
    }
  }
}
