package org.dawnsmith.debug.ui.internal.model;

import java.nio.file.Path;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.Icons;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.ui.IDebugModelPresentation;
import org.eclipse.debug.ui.IValueDetailListener;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.swt.graphics.Image;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.part.FileEditorInput;

/** The labels, icons and editors that Eclipse's debug views show for our model. */
@NonNullByDefault({})
public final class ScriptPresentation extends LabelProvider implements IDebugModelPresentation {
  @Override
  public String getText(Object element) {
    return switch (element) {
      case ScriptTarget game -> game.getName() + (game.isTerminated() ? " (ended)" : "");
      case ScriptThread script -> script.getName() + (script.isSuspended() ? " (paused)" : "");
      case ScriptFrame frame -> frame.getName() + "  " + frame.call().place();
      case ScriptVariable variable -> variable.getName() + " = " + variable.binding().text();
      case ScriptBreakpoint breakpoint ->
          breakpoint.getMarker().getResource().getName()
              + ":"
              + breakpoint.getMarker().getAttribute(IMarker.LINE_NUMBER, 0);
      default -> null;
    };
  }

  @Override
  public Image getImage(Object element) {
    return switch (element) {
      case ScriptTarget game -> Icons.image("live/screens");
      case ScriptThread script -> Icons.image(script.isSuspended() ? "live/pause" : "live/run");
      case ScriptFrame frame -> LuaUi.image("function");
      case ScriptVariable variable ->
          LuaUi.image(
              switch (variable.binding().type()) {
                case "function" -> "function";
                case "nil", "boolean", "number", "string" -> "variable";
                default -> "field";
              });
      case ScriptBreakpoint breakpoint -> getImage(breakpoint.getMarker());
      case IMarker marker ->
          Icons.image(
              DebugUi.icon(
                  marker.getAttribute(IBreakpoint.ENABLED, false)
                      ? "breakpoint"
                      : "breakpoint-off"));
      default -> null;
    };
  }

  @Override
  public IEditorInput getEditorInput(Object element) {
    return switch (element) {
      case Path file -> ScriptFile.inputOf(file);
      case ScriptBreakpoint breakpoint ->
          new FileEditorInput((IFile) breakpoint.getMarker().getResource());
      default -> null;
    };
  }

  @Override
  public String getEditorId(IEditorInput input, Object element) {
    return LuaUi.EDITOR;
  }

  @Override
  public void computeDetail(IValue value, IValueDetailListener listener) {
    listener.detailComputed(value, ((ScriptValue) value).getValueString());
  }

  @Override
  public void setAttribute(String attribute, Object value) {
    // Type names have a column of their own, and there is nothing else to choose.
  }
}
