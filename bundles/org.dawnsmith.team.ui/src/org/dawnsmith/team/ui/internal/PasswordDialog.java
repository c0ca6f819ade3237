package org.dawnsmith.team.ui.internal;

import java.util.function.Consumer;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/**
 * One question of Git or SSH: a user name, a password, a passphrase, or whether to trust a host.
 */
@NonNullByDefault({})
final class PasswordDialog extends MessageDialog {
  private final String question;
  private final Consumer<String> answer;
  private Text field;

  PasswordDialog(String question, Consumer<String> answer) {
    super(
        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
        "Git Asks",
        null,
        LegacyActionTools.escapeMnemonics(GitRunner.withoutSecrets(question)),
        QUESTION,
        0,
        isYesOrNo(question) ? IDialogConstants.YES_LABEL : IDialogConstants.OK_LABEL,
        IDialogConstants.CANCEL_LABEL);
    this.question = question;
    this.answer = answer;
  }

  private static boolean isYesOrNo(String question) {
    return question.contains("(yes/no");
  }

  @Override
  protected Control createCustomArea(Composite parent) {
    if (isYesOrNo(question)) {
      return null;
    }
    boolean isSecret = !question.startsWith("Username");
    field = new Text(parent, SWT.BORDER | (isSecret ? SWT.PASSWORD : SWT.NONE));
    return Controls.stretched(field);
  }

  @Override
  protected void buttonPressed(int button) {
    if (button == OK) {
      answer.accept(field == null ? "yes" : field.getText());
    }
    super.buttonPressed(button);
  }
}
