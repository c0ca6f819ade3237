package org.dawnsmith.ui.internal.setup;

import jakarta.inject.Inject;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.handlers.HandlerUtil;

/** Opens the {@link ImportWizard}. Eclipse's own import command would replace the menu's label. */
@NonNullByDefault({})
public final class ImportHandler extends AbstractHandler {
  private final Projects projects;

  @Inject
  public ImportHandler(Projects projects) {
    this.projects = projects;
  }

  @Override
  public Object execute(ExecutionEvent event) {
    new WizardDialog(HandlerUtil.getActiveShell(event), new ImportWizard(projects)).open();
    return null;
  }
}
