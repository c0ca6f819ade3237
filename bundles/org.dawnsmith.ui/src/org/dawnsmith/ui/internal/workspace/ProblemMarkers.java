package org.dawnsmith.ui.internal.workspace;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.ui.ide.IDE;

/** A project's problems as markers. One without a file of its own goes on the manifest. */
record ProblemMarkers(ProjectSession session) {
  /** The attribute with the KEY or TAG that a marker is about, or {@link #GAME}. */
  static final String SUBJECT = "subject";

  static final String GAME = "Game installation";

  private static final String SUBJECT_OPENER = Ids.BUNDLE + ".problemOpener";
  private static final String TEXT_EDITOR = "org.eclipse.ui.DefaultTextEditor";

  /** The workspace refuses an attribute of more than 65,535 bytes. */
  private static final int LONGEST_MESSAGE = 8000;

  private record Mark(IResource resource, Map<String, Object> attributes) {}

  /** Keeps the markers that still hold, so that the Problems view keeps its selection. */
  void replace(List<Problem> problems, IProgressMonitor monitor) throws CoreException {
    IProject project = session.resource();
    ICoreRunnable change =
        ignored -> {
          var wanted = new LinkedHashSet<>(problems.stream().map(this::mark).toList());
          for (IMarker old :
              project.findMarkers(Ids.PROBLEM_MARKER, false, IResource.DEPTH_INFINITE)) {
            if (!wanted.remove(new Mark(old.getResource(), new HashMap<>(old.getAttributes())))) {
              old.delete();
            }
          }
          for (Mark mark : wanted) {
            mark.resource.createMarker(Ids.PROBLEM_MARKER, mark.attributes);
          }
        };
    project.getWorkspace().run(change, project, IWorkspace.AVOID_UPDATE, monitor);
  }

  private Mark mark(Problem problem) {
    IFile manifest = session.resource().getFile(ProjectFolder.MANIFEST);
    Optional<IFile> file =
        problem.file() instanceof Path path
            ? session.file(path).filter(IFile::exists)
            : Optional.empty();
    String message = file.isPresent() ? withoutPlace(problem) : problem.message();
    var attributes = new HashMap<String, Object>();
    attributes.put(
        IMarker.MESSAGE, message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
    attributes.put(
        IMarker.SEVERITY, problem.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING);
    if (file.isPresent() && problem.line() > 0) {
      attributes.put(IMarker.LINE_NUMBER, problem.line());
    } else if (problem.key() instanceof String key) {
      attributes.putAll(
          Map.of(SUBJECT, key, IMarker.LOCATION, key, IDE.EDITOR_ID_ATTR, SUBJECT_OPENER));
    }
    if (file.filter(manifest::equals).isPresent()) {
      attributes.putIfAbsent(IDE.EDITOR_ID_ATTR, TEXT_EDITOR); // The form cannot show broken JSON.
    }
    IResource resource = file.orElse(manifest);
    return new Mark(resource.exists() ? resource : session.resource(), attributes);
  }

  /** The view has columns for the file and the line. */
  private static String withoutPlace(Problem problem) {
    String place = problem.file() + (problem.line() > 0 ? ":" + problem.line() : "") + ": ";
    return problem.message().startsWith(place)
        ? problem.message().substring(place.length())
        : problem.message();
  }
}
