package org.dawnsmith.editing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.SavedManifest;
import org.dawnsmith.store.internal.UndoHistory;
import org.dawnsmith.store.internal.UndoHistory.Move;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A project that is being edited. Every change locks the folder, rereads it, is validated and
 * compiled, saves atomically, and only then reaches the listeners. Any thread may call it, and
 * changes take turns; it holds no file open between them.
 */
public final class Project {
  private final ProjectFolder folder;
  private final List<Consumer<ProjectEvent>> listeners = new CopyOnWriteArrayList<>();
  private final List<Consumer<ProjectEvent>> beforeSaves = new CopyOnWriteArrayList<>();
  private volatile UndoHistory history;
  private volatile ProjectState state;

  /** The last state that is known to lack no label. */
  private @Nullable ProjectState labelled;

  Project(ProjectFolder folder, ChosenGame game, Registry registry) {
    this(folder, folder.read(null), game, registry);
    UnmergedFiles.requireMerged(folder.root());
  }

  private Project(ProjectFolder folder, SavedManifest first, ChosenGame game, Registry registry) {
    this.folder = folder;
    history = UndoHistory.read(folder, first);
    state = new ProjectState(first.manifest(), game, registry, new Payloads(folder, Map.of()));
  }

  /**
   * Opens a project with the installed layouts and rules. It writes nothing and takes no lock.
   *
   * @throws Refusal if the folder holds no valid project, or one in the middle of a merge
   */
  public static Project open(Path folder, ChosenGame game) {
    return open(folder, game, Registry.installed());
  }

  /** As {@link #open(Path, ChosenGame)}, with the layouts and rules of that registry. */
  public static Project open(Path folder, ChosenGame game, Registry registry) {
    return new Project(new ProjectFolder(folder, SafeFiles.LOCAL), game, registry);
  }

  /** As {@link #open}, but in the middle of a merge it shows our side until that is resolved. */
  public static Project openForViewing(Path folder, ChosenGame game) {
    var files = new ProjectFolder(folder, SafeFiles.LOCAL);
    return new Project(files, files.readForViewing(), game, Registry.installed());
  }

  /** Makes a project in an empty or missing folder, and opens it. */
  public static Project create(
      Path folder, String name, @Nullable ModDetails mod, ChosenGame game) {
    if (mod != null && !mod.problems().isEmpty()) {
      throw new Refusal(mod.problems().getFirst());
    }
    new ProjectFolder(folder, SafeFiles.LOCAL)
        .create(Manifest.named(Texts.trim(name)).withMod(mod));
    return open(folder, game);
  }

  /** What was saved last. It never waits. */
  public ProjectState state() {
    return state;
  }

  /** Listeners hear of each new state in order, on the thread that saved it, and must be quick. */
  public void addListener(Consumer<ProjectEvent> listener) {
    listeners.add(listener);
  }

  /**
   * Adds a listener that hears of each operation once it has passed every check, and before it is
   * saved. The project is locked meanwhile. If the listener throws, nothing is saved.
   */
  public void beforeEachSave(Consumer<ProjectEvent> listener) {
    beforeSaves.add(listener);
  }

  /** Stops telling a listener; one that was never added is ignored. */
  public void removeListener(Consumer<ProjectEvent> listener) {
    listeners.remove(listener);
    beforeSaves.remove(listener);
  }

  /**
   * Runs an operation on what the folder holds now, and saves its result as one step of Undo. It
   * waits for other writers and compiles, so it is not for the UI thread.
   *
   * @return whether anything changed; if not, nothing is saved and there is no undo step
   * @throws Refusal with the folder unchanged
   */
  public synchronized boolean perform(Operation operation, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, operation.label(), 4);
    ProjectState before;
    try (ProjectLock lock = folder.lock(progress)) {
      refresh();
      before = state;
      var draft = new Draft(before, progress.split(2));
      operation.work().accept(draft);
      boolean isNumbering = operation.equals(LooseTags.recordNumbers());
      if (draft.manifest().equals(isNumbering ? history.saved().manifest() : before.manifest())) {
        return false;
      }
      PluginNeeds.record(before.manifest(), draft);
      KeptLabels.record(before.manifest(), draft, progress);
      boolean isWhole = before == labelled || completeLabels(before.manifest(), draft, progress);
      SaveCheck.run(before, draft.state(), progress.split(2));
      progress.checkCanceled();
      var event =
          new ProjectEvent(ProjectEvent.Cause.OPERATION, operation.label(), before, draft.state());
      beforeSaves.forEach(listener -> listener.accept(event));
      // What a build records is no work of the user's, and must not stand before their last step.
      boolean isStep = !isNumbering && !operation.equals(PluginNeeds.recordMissing());
      commit(isStep ? Move.EDIT : null, operation.label(), draft.state(), draft.payloads());
      labelled = isWhole && state == draft.state() ? state : null;
    }
    announce(new ProjectEvent(ProjectEvent.Cause.OPERATION, operation.label(), before, state));
    return true;
  }

  /**
   * Adds the labels that Studio or release 1 did not record, so that lists need not open the game,
   * and answers whether it has. That waits for a change of the manifest's own file, which Git shows
   * anyway.
   */
  private boolean completeLabels(Manifest before, Draft draft, IProgressMonitor monitor) {
    Manifest ownFile =
        draft.manifest().withSupplement(before.supplement()).withLooseFiles(before.looseFiles());
    if (ownFile.equals(before)) {
      return false;
    }
    KeptLabels.complete(draft, monitor);
    return true;
  }

  /**
   * Saves the project as it was before the last step, and returns whether there was one. The steps
   * are on disk, and shared by all that open this folder.
   */
  public boolean undo(IProgressMonitor monitor) {
    return swap(Move.UNDO, ProjectEvent.Cause.UNDO, monitor);
  }

  /** Takes back the last undo, and returns whether there was one. */
  public boolean redo(IProgressMonitor monitor) {
    return swap(Move.REDO, ProjectEvent.Cause.REDO, monitor);
  }

  /** The label of the operation that {@link #undo} would take back, if there is one. */
  public Optional<String> undoLabel() {
    return history.label(Move.UNDO);
  }

  /** The label of the operation that {@link #redo} would bring back, if there is one. */
  public Optional<String> redoLabel() {
    return history.label(Move.REDO);
  }

  /** Why Undo goes no further back than it does; empty if it reaches the first save. */
  public Optional<String> whyNoEarlierSteps() {
    return history.whyNoEarlierSteps();
  }

  /**
   * Takes in what another program has saved.
   *
   * @return whether the manifest says something else now
   * @throws Refusal if it no longer opens; the last good state stays, and saving stays refused
   */
  public synchronized boolean refresh() {
    SavedManifest saved = folder.read(history.saved());
    UnmergedFiles.requireMerged(folder.root());
    history = history.reread(saved);
    ProjectState before = state;
    ProjectState next = before.next(saved.manifest(), Map.of());
    if (next.manifest().equals(before.manifest())) {
      return false;
    }
    state = next;
    announce(new ProjectEvent(ProjectEvent.Cause.OUTSIDE_CHANGE, "Reload", before, state));
    return true;
  }

  private synchronized boolean swap(Move move, ProjectEvent.Cause cause, IProgressMonitor monitor) {
    ProjectState before;
    String label;
    try (ProjectLock lock = folder.lock(monitor)) {
      refresh();
      before = state;
      if (!(history.target(move).orElse(null) instanceof UndoHistory.Target target)) {
        return false;
      }
      label = target.label();
      commit(move, label, before.next(target.manifest(), Map.of()), target.payloads());
    }
    announce(new ProjectEvent(cause, label, before, state));
    return true;
  }

  /** Saves a state with the step that leads back; without a move, there is no such step. */
  private void commit(
      @Nullable Move move, String label, ProjectState next, Map<String, byte[]> payloads) {
    var replaced = new HashMap<String, byte[]>();
    ProjectFolder.onlyIn(history.saved().manifest(), next.manifest())
        .forEach(path -> replaced.put(path, folder.payload(path)));
    history =
        history.commit(
            next.manifest(),
            payloads,
            move == null ? null : new UndoHistory.Trace(move, label, replaced));
    // A worker may still be reading the old state, whose files have just been deleted.
    state.keep(replaced);
    next.keep(Map.of());
    // The labels are those of Git's index again, if the manifest is.
    Manifest saved = history.saved().manifest();
    state =
        saved.supplement().equals(next.manifest().supplement())
            ? next
            : next.next(next.manifest().withSupplement(saved.supplement()), Map.of());
  }

  private void announce(ProjectEvent event) {
    for (Consumer<ProjectEvent> listener : listeners) {
      try {
        listener.accept(event);
      } catch (RuntimeException e) {
        // The change is saved, and the other listeners must still hear of it.
        System.getLogger(Project.class.getName())
            .log(System.Logger.Level.ERROR, "A project listener failed", e);
      }
    }
  }
}
