package org.dawnsmith.ui.internal.application;

import java.nio.file.Files;
import java.nio.file.Path;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.Messages;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.handlers.HandlerUtil;

/** Asks for another workspace, and restarts in it. */
@NonNullByDefault({})
public final class SwitchWorkspaceHandler extends AbstractHandler {
  @Override
  public Object execute(ExecutionEvent event) {
    var dialog = new DirectoryDialog(HandlerUtil.getActiveShell(event));
    dialog.setText("Switch Workspace");
    dialog.setMessage("Choose a workspace, or an empty folder for a new one.");
    dialog.setFilterPath(Platform.getLocation().toOSString());
    try {
      dialog
          .openDialog()
          .map(Path::of)
          .map(SwitchWorkspaceHandler::checked)
          .ifPresent(IdeApplication::switchTo);
    } catch (Refusal e) {
      Messages.refused("Switch Workspace", e);
    }
    return null;
  }

  private static Path checked(Path folder) {
    if (!Files.isWritable(folder)) {
      throw Refusal.in(folder, "a workspace must be a folder that you can write to");
    } else if (ProjectFolder.isProject(folder)) {
      throw Refusal.in(
          folder,
          "this is a project, and a workspace needs a folder of its own. File > Import Project opens it");
    }
    return folder;
  }
}
