package org.dawnsmith.ui.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.CollisionRefusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectEvent;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.games.KnownGames;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.model.internal.ProjectModel;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;

/**
 * A workspace project as the IDE edits it: the bridge between {@link Project}, whose calls block,
 * and the UI thread, which must not.
 *
 * <ul>
 *   <li>Changes, undo, redo and rereading take turns as jobs, in the order that they were asked
 *       for. Reading runs beside them, on an immutable state.
 *   <li>Each change holds the {@link InputQueue} from its start until its callbacks have run. By
 *       then every open map has heard of it and taken a hold of its own, so there is no gap between
 *       saved and shown in which input could slip through.
 *   <li>Every event arrives on the UI thread, after the model has followed the state.
 *   <li>A manifest that stops opening sets {@link #failure} and keeps the last good state. Choosing
 *       another game replaces the {@link Project}, so do not keep one.
 * </ul>
 *
 * <p>{@link Sessions} makes one for each project, and closes it with the project.
 */
public final class ProjectSession implements OpenProject {
  private final IProject project;
  private final Path folder;
  private final UiEvent<ProjectSession> changed = new UiEvent<>();
  private final UiEvent<ProjectEvent> saved = new UiEvent<>();
  private final UiEvent<ProjectSession> closed = new UiEvent<>();
  private final ProjectModel model = new ProjectModel(Manifest.named(""));
  private final InputQueue input = new InputQueue();
  private final List<MapDocument> maps = new ArrayList<>();
  private final Set<SessionLink> links = new HashSet<>();
  private final StudioQuestion studio = new StudioQuestion();
  private final ISchedulingRule turn = new OneAtATime();
  private volatile @Nullable Project open;
  private volatile @Nullable Refusal failure;
  private volatile String stamp = "";
  private volatile boolean isClosed;
  private List<Path> gamePlaces = List.of();
  private @Nullable Discovered discovered;

  private record Discovered(Baseline baseline, Worlds worlds) {}

  ProjectSession(IProject project) {
    this.project = project;
    folder = project.getLocation().toPath();
    saved.listen(new NameFollower(this)::saved);
    refresh();
  }

  @Override
  public IProject resource() {
    return project;
  }

  @Override
  public Path folder() {
    return folder;
  }

  /** The workspace's handle for a path in the project's folder, absolute or relative to it. */
  public Optional<IFile> file(Path path) {
    Path absolute = folder.resolve(path).normalize();
    return absolute.startsWith(folder) && !absolute.equals(folder)
        ? Optional.of(project.getFile(IPath.fromPath(folder.relativize(absolute))))
        : Optional.empty();
  }

  @Override
  public Optional<ProjectState> state() {
    return open instanceof Project opened ? Optional.of(opened.state()) : Optional.empty();
  }

  /** Why the manifest on disk does not open, if it does not. The last good state stays. */
  public Optional<Refusal> failure() {
    return failure instanceof Refusal refusal ? Optional.of(refusal) : Optional.empty();
  }

  @Override
  public ProjectNode emfModel() {
    return model.root();
  }

  /** The manifest that the {@link #emfModel} shows. For the UI thread. */
  public Manifest shownManifest() {
    return model.snapshot();
  }

  /** Fires after the model has followed any new state, another game, or a failure to open. */
  public UiEvent<ProjectSession> changed() {
    return changed;
  }

  /** Fires for each saved change, undo, redo and outside change, in order. */
  public UiEvent<ProjectEvent> saved() {
    return saved;
  }

  /** Fires when the project is closed or deleted. */
  public UiEvent<ProjectSession> closed() {
    return closed;
  }

  /** Tells it of a link that is being opened for it. For the UI thread. */
  public void addLink(SessionLink link) {
    links.add(link);
  }

  /** Whether closing it would end a link to a game. For the UI thread. */
  public boolean isLinked() {
    return links.stream().anyMatch(link -> link.isFor(this));
  }

  /** Where keys and clicks wait for the edits before them. For the UI thread. */
  public InputQueue input() {
    return input;
  }

  /** Its open maps, the one that was used last first. For the UI thread. */
  public List<MapDocument> maps() {
    return maps;
  }

  @Override
  public boolean isBusy() {
    return input.isBusy();
  }

  @Override
  public void perform(Operation operation) {
    perform(operation, () -> {}, refusal -> Messages.refused(operation.label(), refusal));
  }

  @Override
  public void perform(Operation operation, Runnable done, Consumer<Refusal> refused) {
    BackgroundTask<Boolean> work =
        change(operation).onDone(isChanged -> done.run()).onRefused(refused);
    if (Display.getCurrent() == null) {
      BackgroundTask.onUi(() -> input.inItsTurn(work::start));
    } else {
      input.inItsTurn(work::start);
    }
  }

  @Override
  public void goTo(Members members) {
    Navigation.goTo(this, members);
  }

  @Override
  public void openTag(Tag tag) {
    Navigation.openTag(this, tag);
  }

  /** The work that saves a change and says whether there was one, for the caller to start. */
  public BackgroundTask<Boolean> change(Operation operation) {
    return inTurn(operation.label(), monitor -> save(operation, monitor)).holding(input);
  }

  /** Saves a change now, and says whether there was one. For work that runs {@link #inTurn}. */
  public boolean save(Operation operation, IProgressMonitor monitor) {
    try {
      return studio.perform(opened(), operation, monitor);
    } catch (CollisionRefusal stuck) {
      return studio.perform(opened(), CollisionQuestion.ask(operation, stuck), monitor);
    }
  }

  /** A problem with the names of the objects that it is about. Not for the UI thread. */
  public Problem explain(Problem problem) {
    return state().map(saved -> KeysInWords.explain(problem, saved.titles())).orElse(problem);
  }

  /** Work whose refusal names the objects that it is about; to be started. */
  public <T> BackgroundTask<T> explaining(String label, Function<IProgressMonitor, T> task) {
    return new BackgroundTask<>(
        label,
        monitor -> {
          try {
            return task.apply(monitor);
          } catch (Refusal refusal) {
            Problem named = explain(refusal.problem());
            throw named.equals(refusal.problem()) ? refusal : new Refusal(named, refusal);
          }
        });
  }

  @Override
  public void undo() {
    input.inOrder(inTurn("Undo", monitor -> opened().undo(monitor)).holding(input)::start);
  }

  @Override
  public void redo() {
    input.inOrder(inTurn("Redo", monitor -> opened().redo(monitor)).holding(input)::start);
  }

  @Override
  public Optional<String> undoLabel() {
    return open instanceof Project opened ? opened.undoLabel() : Optional.empty();
  }

  @Override
  public Optional<String> redoLabel() {
    return open instanceof Project opened ? opened.redoLabel() : Optional.empty();
  }

  /** Work on the saved state that changes nothing, and so runs beside changes; to be started. */
  public <T> BackgroundTask<T> read(
      String label, BiFunction<ProjectState, IProgressMonitor, T> task) {
    return explaining(label, monitor -> task.apply(opened().state(), monitor));
  }

  @Override
  public <T> void read(
      String label, BiFunction<ProjectState, IProgressMonitor, T> task, Consumer<T> done) {
    read(label, task).onDone(done).start();
  }

  /** Work that runs after the changes asked for so far, and before later ones; to be started. */
  public <T> BackgroundTask<T> inTurn(String label, Function<IProgressMonitor, T> task) {
    BackgroundTask<T> work = explaining(label, task);
    work.job().setRule(turn);
    work.job().setPriority(Job.INTERACTIVE);
    return work;
  }

  @Override
  public Project opened() {
    return open instanceof Project opened ? opened : reopen();
  }

  /** The maps and missions, which are found once for each baseline. Not for the UI thread. */
  public Worlds worlds(IProgressMonitor monitor) {
    Baseline baseline = opened().state().baseline();
    if (discovered instanceof Discovered known && known.baseline == baseline) {
      return known.worlds;
    }
    Worlds worlds = Worlds.discover(baseline.catalog(), monitor);
    discovered = new Discovered(baseline, worlds);
    return worlds;
  }

  /** Takes in, in the background, what has changed on disk or in the choice of game. */
  public void refresh() {
    BackgroundTask<Boolean> work = inTurn("Read " + project.getName(), monitor -> reload());
    work.job().setSystem(true);
    work.start();
  }

  void refreshIfTouched() {
    if (!ProjectFolder.stamp(folder).equals(stamp)) {
      refresh();
    }
  }

  void close() {
    isClosed = true;
    BackgroundTask.onUi(() -> closed.fire(this));
  }

  private boolean reload() {
    stamp = ProjectFolder.stamp(folder);
    Optional<String> before = failure().map(Refusal::getMessage);
    try {
      reopen().refresh();
      failure = null;
    } catch (Refusal e) {
      failure = e;
    }
    if (!before.equals(failure().map(Refusal::getMessage))) {
      announce();
    }
    return failure == null;
  }

  /** Opens the project if it is not open, or not against the game that is chosen now. */
  private synchronized Project reopen() {
    KnownGames known = KnownGames.ofUser();
    Optional<GameFiles> game = known.gameOf(folder, System.getenv()).map(known::filesOf);
    List<Path> places =
        game.map(files -> List.of(files.folder(), files.keyFile(), files.oodleLibrary()))
            .orElse(List.of());
    if (open instanceof Project opened && places.equals(gamePlaces)) {
      return opened;
    }
    Project opened =
        Project.openForViewing(folder, game.map(ChosenGame::at).orElse(ChosenGame.NONE));
    opened.addListener(
        event -> {
          announce();
          BackgroundTask.onUi(() -> saved.fire(event));
          studio.saved(event);
        });
    gamePlaces = places;
    open = opened;
    announce();
    return opened;
  }

  void announce() {
    BackgroundTask.onUi(
        () -> {
          state().ifPresent(state -> model.update(state.manifest()));
          changed.fire(this);
        });
    refreshFiles();
  }

  /** Has the workspace learn of new files in the background, and the project checked again. */
  public void refreshFiles() {
    Job refresher =
        Job.createSystem(
            "Refresh " + project.getName(),
            (ICoreRunnable)
                monitor -> {
                  if (!isClosed && project.isOpen()) {
                    project.refreshLocal(IResource.DEPTH_INFINITE, monitor);
                    project.touch(null); // Another game changes no file.
                  }
                });
    refresher.setRule(project.getWorkspace().getRuleFactory().refreshRule(project));
    refresher.schedule();
  }
}
