package org.dawnsmith.editing;

import java.nio.file.Path;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.SavedManifest;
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
  private final History history = new History();
  private final List<Consumer<ProjectEvent>> listeners = new CopyOnWriteArrayList<>();
  private SavedManifest saved;
  private volatile ProjectState state;

  Project(ProjectFolder folder, ChosenGame game, Registry registry) {
    this(folder, folder.read(null), game, registry);
    UnmergedFiles.requireMerged(folder.root());
  }

  private Project(ProjectFolder folder, SavedManifest first, ChosenGame game, Registry registry) {
    this.folder = folder;
    saved = first;
    state = new ProjectState(saved.manifest(), game, registry, new Payloads(folder, Map.of()));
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

  /** Stops telling a listener; one that was never added is ignored. */
  public void removeListener(Consumer<ProjectEvent> listener) {
    listeners.remove(listener);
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
      if (draft.manifest().equals(before.manifest())) {
        return false;
      }
      PluginNeeds.record(before.manifest(), draft);
      SaveCheck.run(before, draft.state(), progress.split(2));
      progress.checkCanceled();
      history.add(commit(operation.label(), draft.state(), draft.payloads()));
    }
    announce(new ProjectEvent(ProjectEvent.Cause.OPERATION, operation.label(), before, state));
    return true;
  }

  /** Saves the project as it was before the last step, and returns whether there was one. */
  public boolean undo(IProgressMonitor monitor) {
    return swap(history.undo, history.redo, ProjectEvent.Cause.UNDO, monitor);
  }

  /** Takes back the last undo, and returns whether there was one. */
  public boolean redo(IProgressMonitor monitor) {
    return swap(history.redo, history.undo, ProjectEvent.Cause.REDO, monitor);
  }

  /** The label of the operation that {@link #undo} would take back, if there is one. */
  public Optional<String> undoLabel() {
    return Optional.ofNullable(history.undo.peek()).map(History.Step::label);
  }

  /** The label of the operation that {@link #redo} would bring back, if there is one. */
  public Optional<String> redoLabel() {
    return Optional.ofNullable(history.redo.peek()).map(History.Step::label);
  }

  /**
   * Takes in what another program has saved.
   *
   * @return whether the manifest says something else now
   * @throws Refusal if it no longer opens; the last good state stays, and saving stays refused
   */
  public synchronized boolean refresh() {
    SavedManifest current = folder.read(saved);
    UnmergedFiles.requireMerged(folder.root());
    saved = current;
    ProjectState before = state;
    if (saved.manifest().equals(before.manifest())) {
      return false;
    }
    if (!onlyRecordsPlugins(before.manifest(), saved.manifest())) {
      history.clear();
    }
    state = before.next(saved.manifest(), Map.of());
    announce(new ProjectEvent(ProjectEvent.Cause.OUTSIDE_CHANGE, "Reload", before, state));
    return true;
  }

  /** A build records the plugins that it used, which must not cost the user their undo steps. */
  private static boolean onlyRecordsPlugins(Manifest before, Manifest after) {
    Manifest without = after;
    for (String id : after.neededPlugins().keySet()) {
      if (!before.neededPlugins().containsKey(id)) {
        without = without.withoutNeededPlugin(id);
      }
    }
    return without.equals(before);
  }

  private synchronized boolean swap(
      Deque<History.Step> from,
      Deque<History.Step> to,
      ProjectEvent.Cause cause,
      IProgressMonitor monitor) {
    ProjectState before;
    History.Step step;
    try (ProjectLock lock = folder.lock(monitor)) {
      refresh();
      before = state;
      step = from.peek();
      if (step == null) {
        return false;
      }
      to.push(commit(step.label(), before.next(step.manifest(), Map.of()), step.payloads()));
      from.pop();
      history.trim();
    }
    announce(new ProjectEvent(cause, step.label(), before, state));
    return true;
  }

  /** Saves a state, and returns the step that leads back. */
  private History.Step commit(String label, ProjectState next, Map<String, byte[]> payloads) {
    Manifest old = saved.manifest();
    var replaced = new HashMap<String, byte[]>();
    ProjectFolder.onlyIn(old, next.manifest())
        .forEach(path -> replaced.put(path, folder.payload(path)));
    saved = folder.commit(saved, next.manifest(), payloads);
    // A worker may still be reading the old state, whose files have just been deleted.
    state.keep(replaced);
    state = next;
    next.keep(Map.of());
    return History.Step.back(label, next.manifest(), old, replaced);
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
