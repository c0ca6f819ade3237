package org.dawnsmith.ui.internal.setup;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the {@link ImportWizard}. Eclipse's own import command would replace the menu's label. */
@NonNullByDefault({})
public final class ImportHandler extends AbstractHandler {
  @Override
  public Object execute(ExecutionEvent event) {
    new WizardDialog(HandlerUtil.getActiveShell(event), new ImportWizard()).open();
    return null;
  }
}
