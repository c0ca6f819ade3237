package org.dawnsmith.ui.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/**
 * Stands before each command that works on a project's files on disk, while editors hold other text
 * for them. For the UI thread.
 */
public final class UnsavedScripts {
  private static final int SAVE = 0;
  private static final int GO_ON_UNSAVED = 1;

  private UnsavedScripts() {}

  /**
   * Whether a command that rewrites files may go on: only once all is saved, since a later save
   * would take back what it wrote.
   */
  public static boolean allowRewriting(ProjectSession session, String command) {
    List<IEditorPart> unsaved = in(session);
    return unsaved.isEmpty()
        || ask(command, unsaved, "&Save and Continue", IDialogConstants.CANCEL_LABEL) == SAVE
            && save(unsaved);
  }

  /** Whether a command that only reads files may go on. The user may leave the typing out of it. */
  public static boolean allowReading(ProjectSession session, String command) {
    List<IEditorPart> unsaved = in(session);
    if (unsaved.isEmpty()) {
      return true;
    }
    int answer =
        ask(
            command,
            unsaved,
            "&Save and Continue",
            "Continue &Without Saving",
            IDialogConstants.CANCEL_LABEL);
    return answer == GO_ON_UNSAVED || answer == SAVE && save(unsaved);
  }

  private static int ask(String command, List<IEditorPart> unsaved, String... buttons) {
    String names =
        unsaved.stream().map(IEditorPart::getTitle).distinct().collect(Collectors.joining(", "));
    return MessageDialog.open(
        MessageDialog.QUESTION,
        PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
        command,
        LegacyActionTools.escapeMnemonics("There are unsaved changes in " + names + "."),
        SWT.NONE,
        buttons);
  }

  /** A save can fail, or be given up when the file has changed on disk. */
  private static boolean save(List<IEditorPart> editors) {
    for (IEditorPart editor : editors) {
      editor.getSite().getPage().saveEditor(editor, false);
      if (editor.isDirty()) {
        return false;
      }
    }
    return true;
  }

  private static List<IEditorPart> in(ProjectSession session) {
    var unsaved = new ArrayList<IEditorPart>();
    for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
      for (IWorkbenchPage page : window.getPages()) {
        for (IEditorPart editor : page.getDirtyEditors()) {
          if (isIn(session, editor.getEditorInput())) {
            unsaved.add(editor);
          }
        }
      }
    }
    return unsaved;
  }

  private static boolean isIn(ProjectSession session, IEditorInput input) {
    if (input instanceof IFileEditorInput inWorkspace) {
      return session.resource().equals(inWorkspace.getFile().getProject());
    }
    return input instanceof IURIEditorInput located
        && located.getURI() != null
        && EFS.SCHEME_FILE.equals(located.getURI().getScheme())
        && Path.of(located.getURI()).startsWith(session.folder());
  }
}
