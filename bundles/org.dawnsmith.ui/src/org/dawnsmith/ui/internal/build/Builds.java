package org.dawnsmith.ui.internal.build;

import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UiEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.core.di.annotations.Creatable;

/**
 * Runs build steps, one at a time for each project, and keeps the last report of each. For the UI
 * thread.
 */
@Creatable
@Singleton
public final class Builds {
  private final Map<ProjectSession, BuildReport> reports = new WeakHashMap<>();
  private final Map<ProjectSession, Job> running = new HashMap<>();
  private final UiEvent<ProjectSession> changed = new UiEvent<>();

  UiEvent<ProjectSession> changed() {
    return changed;
  }

  Optional<BuildReport> report(ProjectSession session) {
    return Optional.ofNullable(reports.get(session));
  }

  /** The job to cancel, while there is one. */
  Optional<Job> running(ProjectSession session) {
    return Optional.ofNullable(running.get(session));
  }

  /** Waits for the changes that were asked for so far, and then lets editing go on beside it. */
  void start(ProjectSession session, BuildStep step) {
    if (running.containsKey(session)) {
      Messages.status(session.resource().getName() + " is already being built.");
      return;
    }
    BackgroundTask<Boolean> pending = session.inTurn("Save Changes", monitor -> true);
    BackgroundTask<BuildReport> work =
        new BackgroundTask<>(
            step.label + " " + session.resource().getName(),
            monitor -> {
              await(pending.job(), monitor);
              session.opened().refresh(); // A manifest that no longer opens must stop the build.
              return step.task.apply(session.opened().state(), monitor);
            });
    reports.put(session, BuildReport.of(step.label + " was cancelled, and changed nothing."));
    running.put(session, work.job());
    pending.start();
    work.onDone(report -> reports.put(session, report))
        .onRefused(
            refusal ->
                reports.put(
                    session,
                    BuildReport.of(
                        step.label + " was refused, and changed nothing.",
                        BuildReport.Line.of(refusal.problem()))))
        .onEnd(() -> ended(session, step, work.job()))
        .start();
    changed.fire(session);
  }

  private void ended(ProjectSession session, BuildStep step, Job job) {
    if (job.getResult() != null && job.getResult().getSeverity() == IStatus.ERROR) {
      reports.put(
          session,
          BuildReport.of(
              step.label
                  + " failed. This is a fault in Dawnsmith or a plugin; the Error Log has the details."));
    }
    running.remove(session);
    session.refreshFiles();
    changed.fire(session);
  }

  private static void await(Job job, IProgressMonitor monitor) {
    try {
      job.join(0, monitor);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OperationCanceledException();
    }
  }
}
