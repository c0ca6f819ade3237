package org.dawnsmith.lua.ui.internal.testing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.missions.internal.testing.ScriptCoverage;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.WorkspaceJob;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;

/** The markers that show in the editor's margin which lines the last tests ran. */
public final class CoverageMarks {
  public static final String REACHED = LuaUi.BUNDLE + ".reached";
  public static final String MISSED = LuaUi.BUNDLE + ".missed";

  /** The attribute with the modification stamp of the text that a marker is for. */
  private static final String STAMP = "stamp";

  private CoverageMarks() {}

  /** What is saved now, which tests that start now run. Not for the UI thread. */
  static Map<IResource, Long> stamps(ProjectSession session) {
    var stamps = new HashMap<IResource, Long>();
    try {
      session.resource().refreshLocal(IResource.DEPTH_INFINITE, null);
      session
          .resource()
          .accept(
              member -> {
                stamps.put(member, member.getModificationStamp());
                return true;
              });
    } catch (CoreException e) {
      throw new Refusal(Problem.error(e.getStatus().getMessage()), e);
    }
    return stamps;
  }

  /** Takes the marks off each file that has another text now, whoever saved it. */
  static void dropOutdated(IResourceChangeEvent event) {
    try {
      event
          .getDelta()
          .accept(
              delta -> {
                if (delta.getResource() instanceof IFile file
                    && (delta.getFlags() & IResourceDelta.CONTENT) != 0
                    && !outdated(file).isEmpty()) {
                  inOrder(
                      file.getProject(),
                      monitor ->
                          file.getWorkspace()
                              .deleteMarkers(outdated(file).toArray(IMarker[]::new)));
                }
                return true;
              });
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }

  private static List<IMarker> outdated(IFile file) throws CoreException {
    if (!file.exists()) {
      return List.of();
    }
    String stamp = Long.toString(file.getModificationStamp());
    return Stream.concat(
            Stream.of(file.findMarkers(REACHED, false, IResource.DEPTH_ZERO)),
            Stream.of(file.findMarkers(MISSED, false, IResource.DEPTH_ZERO)))
        .filter(marker -> !stamp.equals(marker.getAttribute(STAMP, "")))
        .toList();
  }

  static void clear(ProjectSession session) {
    show(session, List.of(), Map.of());
  }

  /**
   * Marks the scripts whose text is still the one that was tested. For the UI thread.
   *
   * @param tested the {@link #stamps} from before the tests
   */
  static void show(
      ProjectSession session, List<ScriptCoverage> coverage, Map<IResource, Long> tested) {
    var shown = new HashMap<>(tested);
    UnsavedScripts.pathsIn(session).forEach(path -> shown.remove(session.resource().getFile(path)));
    inOrder(session.resource(), monitor -> replace(session, coverage, shown));
  }

  /** Jobs with one rule run in their order, so the last call decides. */
  private static void inOrder(IProject project, ICoreRunnable work) {
    Job job =
        new WorkspaceJob("Mark the tests' coverage") {
          @Override
          public IStatus runInWorkspace(@Nullable IProgressMonitor monitor) throws CoreException {
            work.run(monitor);
            return Status.OK_STATUS;
          }

          @Override
          public boolean belongsTo(@Nullable Object family) {
            return family == BackgroundTask.FAMILY;
          }
        };
    job.setRule(project);
    job.setSystem(true);
    job.schedule();
  }

  private static void replace(
      ProjectSession session, List<ScriptCoverage> coverage, Map<IResource, Long> tested)
      throws CoreException {
    IProject project = session.resource();
    if (!project.isOpen()) {
      return;
    }
    project.deleteMarkers(REACHED, false, IResource.DEPTH_INFINITE);
    project.deleteMarkers(MISSED, false, IResource.DEPTH_INFINITE);
    for (ScriptCoverage script : coverage) {
      if (session.file(script.file()).orElse(null) instanceof IFile file
          && Long.valueOf(file.getModificationStamp()).equals(tested.get(file))) {
        mark(file, REACHED, "A test ran this line", script.reached());
        mark(file, MISSED, "No test reached this line", script.missed());
      }
    }
  }

  private static void mark(IFile file, String type, String message, Iterable<Integer> lines)
      throws CoreException {
    for (int line : lines) {
      file.createMarker(
          type,
          Map.of(
              IMarker.LINE_NUMBER,
              line,
              IMarker.MESSAGE,
              message,
              STAMP,
              Long.toString(file.getModificationStamp())));
    }
  }
}
