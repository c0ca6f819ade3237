package org.dawnsmith.debug.ui.internal.steps;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.debug.ui.internal.ScriptDebugger;
import org.dawnsmith.debug.ui.internal.steps.ShownGraph.Progress;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.lua.internal.steps.StepGraph;
import org.dawnsmith.lua.ui.internal.ScriptWorkspace;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceChangeListener;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** The flows and campaigns of the project, with the steps that the simulated game is at. */
public final class StepsView {
  public static final String ID = DebugUi.BUNDLE + ".steps";

  private final UserFocus focus;
  private final ScriptWorkspace workspace;
  private final ScriptDebugger debugger;
  private final LatestRequest reading;
  private final Combo choice;
  private final Notice notice;
  private final StepCanvas canvas;
  private Optional<ProjectSession> project = Optional.empty();
  private List<ShownGraph> graphs = List.of();
  private boolean wasPlaying;

  @Inject
  public StepsView(
      Composite parent, UserFocus focus, ScriptWorkspace workspace, ScriptDebugger debugger) {
    this.focus = focus;
    this.workspace = workspace;
    this.debugger = debugger;
    reading = new LatestRequest(parent);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 1);
    choice = Controls.choice(bar, "Flow or campaign");
    choice.addListener(SWT.Selection, event -> showChosen());
    notice = new Notice(bar);
    canvas = new StepCanvas(parent);
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 50).applyTo(canvas.control());

    focus.onProjectChange(parent, this::followProject);
    debugger.changed().listen(parent, ignored -> followGame());
    IResourceChangeListener saves =
        event -> {
          if (touchesScripts(event.getDelta())) {
            BackgroundTask.onUi(this::read);
          }
        };
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(saves, IResourceChangeEvent.POST_CHANGE);
    parent.addDisposeListener(
        event -> ResourcesPlugin.getWorkspace().removeResourceChangeListener(saves));
    show(List.of());
    read();
  }

  @Focus
  public void setFocus() {
    canvas.control().setFocus();
  }

  private static boolean touchesScripts(IResourceDelta delta) {
    return delta.getResource().getName().endsWith(ScriptPaths.EXTENSION)
            && delta.getFlags() != IResourceDelta.MARKERS
        || Stream.of(delta.getAffectedChildren()).anyMatch(StepsView::touchesScripts);
  }

  private void followProject() {
    if (!project.equals(focus.session())) {
      read();
    }
  }

  private void read() {
    if (choice.isDisposed()) {
      return;
    }
    project = focus.session();
    Optional<ProjectSession> wanted = project;
    reading.start(
        new BackgroundTask<>(
                "Read the Steps",
                monitor -> wanted.map(session -> graphsOf(session, monitor)).orElse(List.of()))
            .onDone(this::show)
            .onRefused(refusal -> notice.refuse(refusal.getMessage())));
  }

  private List<ShownGraph> graphsOf(ProjectSession session, IProgressMonitor monitor) {
    var found = new ArrayList<ShownGraph>();
    workspace
        .of(session)
        .scripts()
        .forEach(
            script ->
                StepGraph.in(script.facts())
                    .forEach(graph -> found.add(ShownGraph.of(script.file(), graph))),
            monitor);
    return found;
  }

  private void show(List<ShownGraph> found) {
    String before = choice.getText();
    graphs = found;
    choice.setItems(found.stream().map(ShownGraph::title).toArray(String[]::new));
    choice.select(0);
    choose(this::isPlaying);
    choose(graph -> graph.title().equals(before));
    Controls.setShown(choice, !found.isEmpty());
    showChosen();
  }

  /** When a game starts, turns to the graph that it is in. */
  private void followGame() {
    boolean playing = graphs.stream().anyMatch(this::isPlaying);
    if (playing && !wasPlaying && chosen().filter(this::isPlaying).isEmpty()) {
      choose(this::isPlaying);
    }
    wasPlaying = playing;
    showChosen();
  }

  private void choose(Predicate<ShownGraph> wanted) {
    graphs.stream().filter(wanted).findFirst().map(graphs::indexOf).ifPresent(choice::select);
  }

  private Optional<ShownGraph> chosen() {
    return graphs.isEmpty()
        ? Optional.empty()
        : Optional.of(graphs.get(choice.getSelectionIndex()));
  }

  private boolean isPlaying(ShownGraph graph) {
    return graph.progress(variables()).contains(Progress.CURRENT);
  }

  private Map<String, String> variables() {
    return debugger
        .mission()
        .filter(mission -> project.equals(Optional.of(mission.project())))
        .map(mission -> mission.record().kept().variables())
        .orElse(Map.of());
  }

  private void showChosen() {
    canvas.show(chosen(), variables());
    notice.inform(
        chosen()
            .map(shown -> caveat(shown.graph()))
            .orElse("No script of this project has steps of lib.flow or lib.campaign."));
  }

  private static String caveat(StepGraph graph) {
    if (graph.key().isEmpty()) {
      return "The script computes this graph's key, so the view cannot show which step is running.";
    }
    return graph.complete() ? "" : "The script computes further steps, which are not shown.";
  }
}
