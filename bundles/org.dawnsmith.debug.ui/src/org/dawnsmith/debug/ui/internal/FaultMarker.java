package org.dawnsmith.debug.ui.internal;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToIde.Call;
import org.dawnsmith.debug.internal.wire.ToIde.Faulted;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;

/** The marker of the error that stopped a script. It lasts until the script starts anew. */
public final class FaultMarker {
  public static final String TYPE = DebugUi.BUNDLE + ".fault";

  private static final int MOST_CALLS = 8;

  private FaultMarker() {}

  /**
   * Marks the line at fault. If that is in a library of the game, the mark goes on the project's
   * line that led there.
   */
  static void put(ScriptCopies scripts, Faulted fault) {
    IProject project = scripts.project().resource();
    clear(project);
    ScriptPlace place =
        Stream.concat(Stream.of(fault.place()), fault.traceback().stream().map(Call::place))
            .filter(candidate -> scripts.file(candidate).isPresent())
            .findFirst()
            .orElse(ScriptPlace.NOWHERE);
    IResource marked = scripts.file(place).map(IResource.class::cast).orElse(project);
    try {
      if (marked.isAccessible()) {
        IMarker marker =
            marked.createMarker(
                TYPE,
                Map.of(
                    IMarker.MESSAGE,
                    fault.message() + traceback(fault.traceback()),
                    IMarker.SEVERITY,
                    IMarker.SEVERITY_ERROR));
        if (place.isKnown()) {
          marker.setAttribute(IMarker.LINE_NUMBER, place.line());
        }
      }
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }

  static void clear(IProject project) {
    try {
      if (project.isAccessible()) {
        project.deleteMarkers(TYPE, false, IResource.DEPTH_INFINITE);
      }
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }

  /** On one line, as the Problems view has no room for more. */
  private static String traceback(List<Call> calls) {
    return calls.isEmpty()
        ? ""
        : calls.stream()
            .limit(MOST_CALLS)
            .map(call -> call.function() + " at " + call.place())
            .collect(
                Collectors.joining(", from ", " (in ", calls.size() > MOST_CALLS ? ", ...)" : ")"));
  }
}
