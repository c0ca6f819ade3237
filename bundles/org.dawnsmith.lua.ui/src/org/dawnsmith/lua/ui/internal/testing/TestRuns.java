package org.dawnsmith.lua.ui.internal.testing;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.lua.ui.internal.LuaUi;
import org.dawnsmith.missions.internal.testing.MissionTests;
import org.dawnsmith.missions.internal.testing.TestReport;
import org.dawnsmith.missions.internal.testing.TestSetup;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UiEvent;
import org.dawnsmith.ui.internal.UnsavedScripts;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.e4.core.di.annotations.Creatable;

/**
 * Runs a project's mission tests, one run at a time, and keeps the last result. For the UI thread.
 */
@Creatable
@Singleton
public final class TestRuns {
  public static final String VIEW = LuaUi.BUNDLE + ".tests";

  private static final String LABEL = "Run Mission Tests";

  private final UiEvent<TestRuns> changed = new UiEvent<>();
  private Optional<Choice> last = Optional.empty();
  private Optional<BackgroundTask<Run>> running = Optional.empty();
  private Optional<TestReport> report = Optional.empty();
  private String status =
      "Choose Mod > Run Mission Tests, or press Alt+Shift+T in a script or a test.";

  /**
   * @param files none for all
   */
  private record Choice(ProjectSession session, List<Path> files) {}

  private record Run(Map<IResource, Long> stamps, TestReport report) {}

  @Inject
  TestRuns() {
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(CoverageMarks::dropOutdated, IResourceChangeEvent.POST_CHANGE);
  }

  UiEvent<TestRuns> changed() {
    return changed;
  }

  Optional<TestReport> report() {
    return report;
  }

  /** A result names its project, since it stays while the user turns to another. */
  String status() {
    return report
        .flatMap(any -> last)
        .map(choice -> choice.session.resource().getName() + ": " + status)
        .orElse(status);
  }

  boolean canRepeat() {
    return last.filter(choice -> choice.session.resource().isOpen()).isPresent();
  }

  boolean isRunning() {
    return running.isPresent();
  }

  void repeat() {
    last.ifPresent(choice -> run(choice.session, choice.files));
  }

  /** Tests run on the saved files, so this first offers to save. */
  void run(ProjectSession session, List<Path> files) {
    if (!UnsavedScripts.allowReading(session, LABEL)) {
      return;
    }
    clear("The run was stopped.");
    last = Optional.of(new Choice(session, files));
    var task =
        new BackgroundTask<>(
                LABEL,
                monitor -> new Run(CoverageMarks.stamps(session), runNow(session, files, monitor)))
            .onDone(this::finish)
            .onRefused(refusal -> status = refusal.problem().message())
            .onEnd(this::end);
    running = Optional.of(task);
    task.start();
    Navigation.revealView(VIEW);
    changed.fire(this);
  }

  /** Stops a run, and takes the results and the marks of coverage away. */
  void clear(String newStatus) {
    running.ifPresent(BackgroundTask::abandon);
    running = Optional.empty();
    last.ifPresent(choice -> CoverageMarks.clear(choice.session));
    report = Optional.empty();
    status = newStatus;
    changed.fire(this);
  }

  private void finish(Run run) {
    TestReport result = run.report;
    report = Optional.of(result);
    status = result.summary();
    last.ifPresent(choice -> CoverageMarks.show(choice.session, result.coverage(), run.stamps));
  }

  private void end() {
    running = Optional.empty();
    changed.fire(this);
  }

  private static TestReport runNow(
      ProjectSession session, List<Path> files, IProgressMonitor monitor) {
    ProjectState state = session.opened().state();
    TestSetup setup =
        TestSetup.of(
            session.folder(),
            state.manifest(),
            state.game().files().sunrise(),
            Duration.ofSeconds(TestSetup.DEFAULT_SECONDS));
    return new MissionTests(setup).run(files, monitor);
  }
}
