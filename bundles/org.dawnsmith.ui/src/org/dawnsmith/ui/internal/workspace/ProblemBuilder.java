package org.dawnsmith.ui.internal.workspace;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.scene.internal.world.SharedCauses;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.KeysInWords;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Sessions;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Has a project checked when something that a check reads has changed. The check is a job of its
 * own, because a builder holds the workspace's lock and would make every save wait.
 */
@NonNullByDefault({})
public final class ProblemBuilder extends IncrementalProjectBuilder {
  private static final Set<String> OUTPUT_FOLDERS = Set.of("build", "exports");

  /** Long enough that a run of quick edits is checked once. */
  private static final long DELAY_MILLIS = 150;

  private final Sessions sessions;
  private final Job check =
      new Job("Check for problems") {
        @Override
        protected IStatus run(IProgressMonitor monitor) {
          return check(monitor);
        }

        @Override
        public boolean belongsTo(Object family) {
          return family == BackgroundTask.FAMILY;
        }
      };

  @Inject
  public ProblemBuilder(Sessions sessions) {
    this.sessions = sessions;
  }

  @Override
  protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) {
    IResourceDelta delta = kind == FULL_BUILD ? null : getDelta(getProject());
    if (delta == null || matters(delta)) {
      check.cancel();
      check.schedule(DELAY_MILLIS);
    }
    return null;
  }

  @Override
  protected void startupOnInitialize() {
    check.setSystem(true);
    check.setPriority(Job.BUILD);
  }

  @Override
  protected void clean(IProgressMonitor monitor) throws CoreException {
    getProject().deleteMarkers(Ids.PROBLEM_MARKER, false, IResource.DEPTH_INFINITE);
  }

  @Override
  public ISchedulingRule getRule(int kind, Map<String, String> arguments) {
    return null;
  }

  /** The session touches the project when its state or its game is another one. */
  private static boolean matters(IResourceDelta delta) {
    return delta.getFlags() != 0
        || Stream.of(delta.getAffectedChildren())
            .anyMatch(child -> !OUTPUT_FOLDERS.contains(child.getResource().getName()));
  }

  private IStatus check(IProgressMonitor monitor) {
    if (!ModNature.isOn(getProject())) {
      return Status.OK_STATUS;
    }
    try {
      ProjectSession session = sessions.of(getProject());
      new ProblemMarkers(session).replace(problems(session, monitor), monitor);
      return Status.OK_STATUS;
    } catch (OperationCanceledException e) {
      return Status.CANCEL_STATUS;
    } catch (CoreException e) {
      return getProject().isAccessible() ? e.getStatus() : Status.CANCEL_STATUS;
    }
  }

  private static List<Problem> problems(ProjectSession session, IProgressMonitor monitor) {
    try {
      if (session.failure().isPresent()) {
        throw session.failure().get();
      }
      ProjectState state = session.opened().state();
      var problems =
          new ArrayList<>(
              SharedCauses.saidOnce(
                  Mods.LOCAL.checkQuickly(state, monitor).problems(),
                  () -> state.editorResult(monitor).catalog()));
      gameProblem(state).ifPresent(problems::addFirst);
      return problems.stream()
          .filter(
              problem ->
                  problem == problems.getFirst()
                      || !problem.message().equals(problems.getFirst().message()))
          .map(problem -> KeysInWords.explain(problem, state.titles()))
          .toList();
    } catch (Refusal e) {
      return List.of(session.explain(e.problem()));
    }
  }

  private static Optional<Problem> gameProblem(ProjectState state) {
    if (!state.hasGame()) {
      return Optional.of(
          new Problem(
              Problem.Severity.WARNING,
              "No game is chosen, so maps do not open and edits are not checked. Choose one with Mod > Game Installations",
              ProblemMarkers.GAME,
              null,
              0));
    }
    try {
      state.game();
      return Optional.empty();
    } catch (Refusal e) {
      return Optional.of(
          new Problem(Problem.Severity.ERROR, e.getMessage(), ProblemMarkers.GAME, null, 0));
    }
  }
}
