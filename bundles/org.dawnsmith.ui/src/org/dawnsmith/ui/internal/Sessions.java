package org.dawnsmith.ui.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;

/** The one session of each open mod project. Any thread may ask. */
public final class Sessions {
  /** Git and other editors do not tell the workspace what they change. */
  private static final long WATCH_MILLIS = 1000;

  private final Map<IProject, ProjectSession> sessions = new ConcurrentHashMap<>();
  private final IResourceChangeListener closer = event -> close(event.getResource());
  private final RenamedProjects renamed = new RenamedProjects();
  private final Job watcher =
      Job.createSystem("Watch projects", (ICoreRunnable) monitor -> watch());
  private volatile boolean running;

  Sessions() {}

  /** The session of a project. It returns at once, and the project opens in the background. */
  public ProjectSession of(IProject project) {
    return sessions.computeIfAbsent(project, ProjectSession::new);
  }

  /** The session of a project, unless that has closed. */
  public Optional<ProjectSession> find(IProject project) {
    return Optional.ofNullable(sessions.get(project));
  }

  /** The sessions of all open mod projects, by name. */
  public List<ProjectSession> all() {
    return Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
        .filter(ModNature::isOn)
        .map(this::of)
        .toList();
  }

  /** Opens again the projects whose game is another one now. */
  public void gamesChanged() {
    sessions.values().forEach(ProjectSession::refresh);
  }

  /** Has the views learn of projects that a build opened before there was a UI thread to tell. */
  public void workbenchStarted() {
    sessions.values().forEach(ProjectSession::announce);
    RenamedProjects.resolveSavedTabs();
  }

  void start() {
    running = true;
    // First, so that it finds the editors before their session ends.
    ResourcesPlugin.getWorkspace().addResourceChangeListener(renamed, RenamedProjects.EVENTS);
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(
            closer, IResourceChangeEvent.PRE_CLOSE | IResourceChangeEvent.PRE_DELETE);
    watcher.schedule(WATCH_MILLIS);
  }

  void stop() {
    running = false;
    watcher.cancel();
    Job.getJobManager().cancel(BackgroundTask.FAMILY);
    ResourcesPlugin.getWorkspace().removeResourceChangeListener(closer);
    ResourcesPlugin.getWorkspace().removeResourceChangeListener(renamed);
  }

  private void watch() {
    sessions.values().forEach(ProjectSession::refreshIfTouched);
    if (running) {
      watcher.schedule(WATCH_MILLIS);
    }
  }

  private void close(IResource project) {
    ProjectSession session = sessions.remove(project);
    if (session != null) {
      session.close();
    }
  }
}
