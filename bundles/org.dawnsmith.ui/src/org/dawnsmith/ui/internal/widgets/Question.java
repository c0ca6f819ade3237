package org.dawnsmith.ui.internal.widgets;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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

  @Override
  protected void buttonPressed(int button) {
    super.buttonPressed(button);
    if (button < answers.size()) {
      answers.get(button).getValue().run();
    }
  }
}
