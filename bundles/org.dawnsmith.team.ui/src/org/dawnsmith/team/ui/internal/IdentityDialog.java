package org.dawnsmith.team.ui.internal;

import java.util.function.Consumer;
import org.dawnsmith.team.internal.git.Identity;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;

/** Asks for the name and the e-mail address that go on the user's commits. */
@NonNullByDefault({})
final class IdentityDialog extends Dialog {
  private final Identity known;
  private final Consumer<Answer> answer;
  private Text name;
  private Text email;
  private Button forAll;
  private Label advice;

  record Answer(Identity identity, boolean isForAll) {}

  IdentityDialog(Identity known, Consumer<Answer> answer) {
    super(PlatformUI.getWorkbench().getModalDialogShellProvider());
    this.known = known;
    this.answer = answer;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Your Name for Git");
    var area = (Composite) super.createDialogArea(parent);
    advice =
        Controls.label(
            area, "Git puts these on your commits, where all who have the repository see them.");
    Composite fields = Controls.grid(area, 2);
    Controls.label(fields, "Name:");
    name = Controls.field(fields, "Name");
    name.setText(known.name());
    Controls.label(fields, "E-mail:");
    email = Controls.field(fields, "E-mail");
    email.setText(known.email());
    forAll = new Button(area, SWT.CHECK);
    forAll.setText("Use them in all my repositories");
    name.setFocus();
    return area;
  }

  @Override
  protected void okPressed() {
    var identity = new Identity(name.getText().strip(), email.getText().strip());
    if (identity.fault().orElse(null) instanceof String fault) {
      advice.setText(fault);
      name.setFocus();
    } else {
      answer.accept(new Answer(identity, forAll.getSelection()));
      super.okPressed();
    }
  }
}
