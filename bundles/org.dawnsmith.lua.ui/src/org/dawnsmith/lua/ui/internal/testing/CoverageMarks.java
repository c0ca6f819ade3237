package org.dawnsmith.lua.ui.internal.testing;

import java.util.List;
import java.util.Map;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.missions.internal.testing.ScriptCoverage;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.WorkspaceJob;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** The markers that show in the editor's margin which lines the last tests ran. */
public final class CoverageMarks {
  public static final String REACHED = LuaUi.BUNDLE + ".reached";
  public static final String MISSED = LuaUi.BUNDLE + ".missed";

  private CoverageMarks() {}

  static void clear(ProjectSession session) {
    show(session, List.of());
  }

  /** Jobs with one rule run in their order, so the last call decides. */
  static void show(ProjectSession session, List<ScriptCoverage> coverage) {
    Job job =
        new WorkspaceJob("Mark the tests' coverage") {
          @Override
          public IStatus runInWorkspace(@Nullable IProgressMonitor monitor) throws CoreException {
            replace(session, coverage);
            return Status.OK_STATUS;
          }

          @Override
          public boolean belongsTo(@Nullable Object family) {
            return family == BackgroundTask.FAMILY;
          }
        };
    job.setRule(session.resource());
    job.setSystem(true);
    job.schedule();
  }

  private static void replace(ProjectSession session, List<ScriptCoverage> coverage)
      throws CoreException {
    IProject project = session.resource();
    if (!project.isOpen()) {
      return;
    }
    project.deleteMarkers(REACHED, false, IResource.DEPTH_INFINITE);
    project.deleteMarkers(MISSED, false, IResource.DEPTH_INFINITE);
    for (ScriptCoverage script : coverage) {
      if (session.file(script.file()).orElse(null) instanceof IFile file && file.exists()) {
        mark(file, REACHED, "A test ran this line", script.reached());
        mark(file, MISSED, "No test reached this line", script.missed());
      }
    }
  }

  private static void mark(IFile file, String type, String message, Iterable<Integer> lines)
      throws CoreException {
    for (int line : lines) {
      file.createMarker(type, Map.of(IMarker.LINE_NUMBER, line, IMarker.MESSAGE, message));
    }
  }
}
