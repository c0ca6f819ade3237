package org.dawnsmith.debug.ui.internal.model;

import java.util.OptionalInt;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.ui.internal.Messages;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IVerticalRulerInfo;
import org.eclipse.ui.IFileEditorInput;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.texteditor.AbstractMarkerAnnotationModel;
import org.eclipse.ui.texteditor.AbstractRulerActionDelegate;
import org.eclipse.ui.texteditor.ITextEditor;

/** Sets or removes the breakpoint of the caret's line. */
@NonNullByDefault({})
public final class ToggleBreakpoint extends AbstractHandler {
  /** Does so for the line that was clicked in the margin. */
  public static final class InMargin extends AbstractRulerActionDelegate {
    @Override
    protected IAction createAction(ITextEditor editor, IVerticalRulerInfo margin) {
      return new Action("Toggle &Breakpoint") {
        @Override
        public void run() {
          toggle(editor, margin.getLineOfLastMouseButtonActivity());
        }
      };
    }
  }

  @Override
  public Object execute(ExecutionEvent event) {
    if (HandlerUtil.getActiveEditor(event) instanceof ITextEditor editor
        && editor.getSelectionProvider().getSelection() instanceof ITextSelection caret) {
      toggle(editor, caret.getStartLine());
    }
    return null;
  }

  /**
   * @param line from 0
   */
  private static void toggle(ITextEditor editor, int line) {
    if (!(editor.getEditorInput() instanceof IFileEditorInput input)) {
      Messages.status("Only the scripts of a project can have breakpoints");
      return;
    }
    IDocument text = editor.getDocumentProvider().getDocument(input);
    try {
      if (!remove(editor, input.getFile(), line)) {
        OptionalInt code = StoppingLines.firstCode(text.get(), text.getLineOffset(line));
        if (code.isEmpty()) {
          Messages.status("No code runs on this line or below it");
        } else if (!remove(editor, input.getFile(), text.getLineOfOffset(code.getAsInt()))) {
          ScriptBreakpoint.add(input.getFile(), text.getLineOfOffset(code.getAsInt()) + 1);
        }
      }
    } catch (BadLocationException belowTheText) {
      Messages.status("There is no line here");
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }

  /** Goes by where the editor shows each breakpoint, since unsaved typing moves them. */
  private static boolean remove(ITextEditor editor, IFile script, int line)
      throws CoreException, BadLocationException {
    IDocument text = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    var shown =
        (AbstractMarkerAnnotationModel)
            editor.getDocumentProvider().getAnnotationModel(editor.getEditorInput());
    boolean found = false;
    for (IBreakpoint breakpoint :
        DebugPlugin.getDefault().getBreakpointManager().getBreakpoints(DebugUi.BUNDLE)) {
      IMarker marker = breakpoint.getMarker();
      if (marker.getResource().equals(script)
          && shown.getMarkerPosition(marker) instanceof Position position
          && !position.isDeleted()
          && text.getLineOfOffset(position.getOffset()) == line) {
        breakpoint.delete();
        found = true;
      }
    }
    return found;
  }
}
