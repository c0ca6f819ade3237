package org.dawnsmith.ui.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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
import org.eclipse.ui.ide.ResourceUtil;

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
    return saveOrCancel(command, in(session));
  }

  /** Whether a command that restarts the IDE may go on: only once every editor is saved. */
  public static boolean allowRestart(String command) {
    return saveOrCancel(command, everywhere());
  }

  static boolean isAnyIn(ProjectSession session) {
    return !in(session).isEmpty();
  }

  /** The paths in the project of the files whose editors have unsaved text. */
  public static Set<String> pathsIn(ProjectSession session) {
    return in(session).stream()
        .map(editor -> ResourceUtil.getFile(editor.getEditorInput()))
        .filter(Objects::nonNull)
        .map(file -> file.getProjectRelativePath().toString())
        .collect(Collectors.toSet());
  }

  private static boolean saveOrCancel(String command, List<IEditorPart> unsaved) {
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
    return everywhere().stream().filter(editor -> isIn(session, editor.getEditorInput())).toList();
  }

  private static List<IEditorPart> everywhere() {
    var unsaved = new ArrayList<IEditorPart>();
    for (IWorkbenchWindow window : PlatformUI.getWorkbench().getWorkbenchWindows()) {
      for (IWorkbenchPage page : window.getPages()) {
        unsaved.addAll(List.of(page.getDirtyEditors()));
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
