package org.dawnsmith.debug.ui.internal.model;

import java.util.Map;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.LineBreakpoint;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A breakpoint on a line of a project's script. The workspace keeps it. */
@NonNullByDefault({})
public final class ScriptBreakpoint extends LineBreakpoint {
  private static final String MARKER = DebugUi.BUNDLE + ".breakpoint";

  static void add(IFile script, int line) throws CoreException {
    var breakpoint = new ScriptBreakpoint();
    breakpoint.setMarker(
        script.createMarker(
            MARKER,
            Map.of(
                ID,
                DebugUi.BUNDLE,
                ENABLED,
                true,
                IMarker.LINE_NUMBER,
                line,
                IMarker.MESSAGE,
                "Breakpoint")));
    DebugPlugin.getDefault().getBreakpointManager().addBreakpoint(breakpoint);
  }

  @Override
  public String getModelIdentifier() {
    return DebugUi.BUNDLE;
  }
}
