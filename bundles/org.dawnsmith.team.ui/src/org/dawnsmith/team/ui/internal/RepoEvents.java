package org.dawnsmith.team.ui.internal;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.team.internal.git.RepositoryStamp;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UiEvent;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.IJobChangeListener;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.ui.PlatformUI;

/**
 * Tells when the project that has the focus may look different to Git: after a save, and after a
 * commit, fetch or merge by any program.
 */
@Creatable
@Singleton
public final class RepoEvents {
  private static final long WATCH_MILLIS = 1000;

  private final UiEvent<RepoEvents> changed = new UiEvent<>();
  private final Job watcher = Job.createSystem("Watch Git", (ICoreRunnable) monitor -> watch());
  private final AtomicBoolean isTelling = new AtomicBoolean();
  private volatile Optional<ProjectSession> watched = Optional.empty();
  private volatile String stamp = "";

  @Inject
  RepoEvents(UserFocus focus) {
    BackgroundTask.onUi(
        () -> {
          focus
              .changed()
              .listen(
                  ignored -> {
                    watched = focus.session();
                    tell();
                  });
          watched = focus.session();
        });
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(this::filesChanged, IResourceChangeEvent.POST_CHANGE);
    Job.getJobManager()
        .addJobChangeListener(
            IJobChangeListener.onDone(
                event -> {
                  if (TeamWork.isChange(event.getJob())) {
                    hasNewStamp(); // So that the watcher does not tell of it again.
                    tell();
                  }
                }));
    watcher.schedule(WATCH_MILLIS);
  }

  /** Also fires when another project has the focus. For the UI thread. */
  UiEvent<RepoEvents> changed() {
    return changed;
  }

  /** Fires soon, and once for all who say so meanwhile. Any thread may call it. */
  void tell() {
    if (!isTelling.getAndSet(true)) {
      BackgroundTask.onUi(
          () -> {
            isTelling.set(false);
            // Halfway through a command the folder has Git's temporary files. Its end tells again.
            if (Stream.of(Job.getJobManager().find(BackgroundTask.FAMILY))
                .noneMatch(TeamWork::isChange)) {
              changed.fire(this);
            }
          });
    }
  }

  private void filesChanged(IResourceChangeEvent event) {
    watched
        .map(session -> event.getDelta().findMember(session.resource().getFullPath()))
        .filter(RepoEvents::changesFile)
        .ifPresent(delta -> tell());
  }

  private static boolean changesFile(IResourceDelta delta) {
    if (delta.getResource() instanceof IFile) {
      return delta.getKind() != IResourceDelta.CHANGED
          || (delta.getFlags() & IResourceDelta.CONTENT) != 0;
    }
    return !List.of(".git", ".local").contains(delta.getResource().getName())
        && Stream.of(delta.getAffectedChildren()).anyMatch(RepoEvents::changesFile);
  }

  private void watch() {
    if (hasNewStamp()) {
      tell();
    }
    if (PlatformUI.isWorkbenchRunning()) {
      watcher.schedule(WATCH_MILLIS);
    }
  }

  private boolean hasNewStamp() {
    String before = stamp;
    try {
      stamp = watched.map(session -> RepositoryStamp.of(session.folder())).orElse("");
    } catch (Refusal unreadable) {
      // The views report it when they ask Git.
    }
    return !before.equals(stamp);
  }
}
