package org.dawnsmith.ui.internal.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.dawnsmith.ui.OpenMap;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UiEvent;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.ui.IWorkbenchPart;

/**
 * A map or mission that is open in an editor: its scene, kept in step with the project, and the one
 * selection that the editor and all views share.
 *
 * <ul>
 *   <li>One job at a time loads or follows. Changes that are saved meanwhile are taken in together
 *       by the next. Once there is a scene, each such job holds the project's input.
 *   <li>An edit is applied to the scene in place where that is possible, and objects keep their
 *       numbers. Otherwise a new scene replaces it, and the selection and what is hidden carry over
 *       by key. A number is therefore good only for the scene that it came from.
 *   <li>The selection holds no object that is hidden or gone, so no edit reaches one unawares.
 *   <li>After a failed load, input is dropped until the next change of the project or a {@link
 *       #reload} succeeds.
 * </ul>
 *
 * <p>For the UI thread. Its editor creates it and disposes of it.
 */
public final class MapDocument implements OpenMap {
  /** What has happened to a document. */
  public enum Event {
    /**
     * Loading has started, failed, or brought a new scene whose objects have new numbers; or
     * objects have come or gone.
     */
    CONTENT,
    /** The scene has followed the project in place; its own listeners have heard what moved. */
    EDITED,
    SELECTION,
    VISIBILITY,
    /** Someone asks the editor to bring the selection into view. */
    FRAME
  }

  /** A loaded scene with what belongs to it. */
  public record Content(Scene scene, SpatialIndex index, Visibility visibility) {
    /**
     * Work on the scene as it is saved now; to be started. Jobs read only such snapshots, since the
     * UI thread changes the scene.
     */
    public <T> BackgroundTask<T> read(String label, BiFunction<Scene, IProgressMonitor, T> task) {
      Scene snapshot = scene.snapshot();
      return new BackgroundTask<>(label, monitor -> task.apply(snapshot, monitor));
    }
  }

  /** Either a new scene, or the tags by which the present one is behind. */
  private record Loaded(
      CompileResult result,
      Optional<Scene> scene,
      Optional<SpatialIndex> index,
      Set<Tag> changed) {}

  private final ProjectSession session;
  private final Tag tag;
  private final LockedObjects locks;
  private final UiEvent<Event> events = new UiEvent<>();
  private final Runnable stopListening;
  private final List<Runnable> whenLoaded = new ArrayList<>();
  private Optional<Function<Worlds, SceneSpec>> choice = Optional.empty();
  private Optional<Content> content = Optional.empty();
  private Optional<CompileResult> shown = Optional.empty();
  private Optional<Refusal> failure = Optional.empty();
  private Optional<BackgroundTask<Loaded>> running = Optional.empty();
  private MapSelection selection = MapSelection.EMPTY;

  /** Those of the selection, once somebody has asked. */
  private Optional<Members> members = Optional.empty();

  private Set<Tag> changedTags = Set.of();
  private int[] changedObjects = {};
  private Vec3 eye = Vec3.ZERO;
  private Vec3 target = Vec3.ZERO;
  private boolean isReloading;
  private boolean isBehind;
  private boolean isDisposed;

  /** Starts loading a map, or a mission on the map that fits it best. */
  public MapDocument(ProjectSession session, Tag tag) {
    this.session = session;
    this.tag = tag;
    locks = new LockedObjects(session, tag);
    session.maps().add(this);
    stopListening = session.changed().listen(ignored -> follow());
    reload();
  }

  /** The document of a part that shows a map. */
  public static Optional<MapDocument> of(IWorkbenchPart part) {
    return Optional.ofNullable(part.getAdapter(MapDocument.class));
  }

  public ProjectSession session() {
    return session;
  }

  @Override
  public OpenProject project() {
    return session;
  }

  @Override
  public Tag tag() {
    return tag;
  }

  public UiEvent<Event> events() {
    return events;
  }

  /**
   * Empty until the first load has finished. A reload keeps the old scene until it has a new one.
   */
  public Optional<Content> content() {
    return content;
  }

  /** Why the last load failed, if it did. */
  public Optional<Refusal> failure() {
    return failure;
  }

  public boolean isLoading() {
    return isReloading;
  }

  /** Whether the scene shows what is saved. */
  public boolean isUpToDate() {
    return running.isEmpty();
  }

  /** The tags whose bytes the last {@link Event#EDITED} changed. */
  public Set<Tag> changedTags() {
    return changedTags;
  }

  /** The objects that the last {@link Event#EDITED} changed. */
  public IntStream changedObjects() {
    return IntStream.of(changedObjects);
  }

  public MapSelection selection() {
    return selection;
  }

  @Override
  public Members selected() {
    if (members.isEmpty()) {
      members = content.map(loaded -> selection.members(loaded.scene));
    }
    return members.orElse(Members.of());
  }

  /** Whether all that is selected is removed, so that moving it would show nothing. */
  public boolean isSelectionRemoved() {
    return !selection.objects().isEmpty()
        && selection.parts().isEmpty()
        && selection.objects().stream().allMatch(content.orElseThrow().scene::isRemoved);
  }

  /** That the selection holds something locked, as a sentence. */
  public Optional<String> whyLocked() {
    return content
        .filter(loaded -> selection.objects().stream().anyMatch(loaded.visibility::isLocked))
        .map(any -> "The selection holds a locked object. Unlock it first");
  }

  @Override
  public Vec3 eye() {
    return eye;
  }

  @Override
  public Vec3 target() {
    return target;
  }

  public void setView(Vec3 from, Vec3 towards) {
    eye = from;
    target = towards;
  }

  @Override
  public void select(Members wanted) {
    session.input().afterEdits(() -> whenLoaded(() -> selectNow(wanted)));
  }

  @Override
  public void add(Function<Consumer<RowKey>, Operation> operation) {
    session.input().inItsTurn(() -> startAdding(operation, () -> {}));
  }

  /** As {@link #add}, for input whose turn has come, with an action for when it is saved. */
  public void startAdding(Function<Consumer<RowKey>, Operation> operation, Runnable saved) {
    var made = new CopyOnWriteArrayList<RowKey>();
    var isSaved = new AtomicBoolean();
    session
        .change(operation.apply(made::add))
        .onDone(
            changed -> {
              isSaved.set(true);
              saved.run();
              whenLoaded(() -> selectNow(new Members(made, List.of())));
            })
        .onEnd(
            () -> {
              if (!isSaved.get()) {
                session.input().discard();
              }
            })
        .start();
  }

  /** Selects objects, and reveals those that are hidden. */
  public void select(MapSelection next) {
    if (!next.equals(selection)) {
      selection = next;
      members = Optional.empty();
      content.ifPresent(loaded -> loaded.visibility.reveal(next.objects()));
      events.fire(Event.SELECTION);
    }
  }

  /**
   * Selects as the user's input, so that an edit before it does not select something else later.
   */
  public void choose(MapSelection next) {
    Scene numbered = content.orElseThrow().scene;
    afterEdits(
        () -> {
          Scene now = content.orElseThrow().scene;
          select(
              now == numbered ? withoutGone(next) : MapSelection.of(next.members(numbered), now));
        });
  }

  @Override
  public void afterEdits(Runnable input) {
    session
        .input()
        .afterEdits(
            () -> {
              if (content.isPresent() && failure.isEmpty() && !isDisposed) {
                input.run();
              }
            });
  }

  /** Runs a command {@link #afterEdits}, if it applies then. */
  public void afterEditsIf(Predicate<MapDocument> applies, Consumer<MapDocument> command) {
    afterEdits(
        () -> {
          if (applies.test(this)) {
            command.accept(this);
          }
        });
  }

  /** Whether a command is enabled: it applies now, or may once the edits under way are done. */
  public boolean mayApply(Predicate<MapDocument> applies) {
    return content.isPresent() && (session.input().isBusy() || applies.test(this));
  }

  public void frameSelection() {
    events.fire(Event.FRAME);
  }

  /** Selects and frames, as soon as the scene is there. */
  public void goTo(Members wanted) {
    select(wanted);
    session.input().afterEdits(() -> whenLoaded(this::frameSelection));
  }

  /** Runs now if there is a scene that is up to date, and else once there is. */
  public void whenLoaded(Runnable action) {
    if (content.isPresent() && isUpToDate()) {
      action.run();
    } else {
      whenLoaded.add(action);
    }
  }

  /** Shows other states of the mission, or the mission on another map. */
  public void show(SceneSpec next) {
    show(worlds -> next);
  }

  /** As {@link #show(SceneSpec)}, for a choice that depends on what the game has. */
  void show(Function<Worlds, SceneSpec> next) {
    choice = Optional.of(next);
    reload();
  }

  /** Whether other states or another map have been asked for. */
  boolean hasChoice() {
    return choice.isPresent();
  }

  public void reload() {
    Function<Worlds, SceneSpec> wanted = choice.orElse(worlds -> worlds.spec(tag));
    isReloading = true;
    start(
        session.read(
            "Load map " + tag,
            (state, monitor) -> {
              SubMonitor progress = SubMonitor.convert(monitor, 10);
              locks.read();
              CompileResult result = state.editorResult(progress.split(2));
              Scene scene =
                  Scene.load(
                      result, wanted.apply(session.worlds(progress.split(1))), progress.split(3));
              return new Loaded(
                  result,
                  Optional.of(scene),
                  Optional.of(SpatialIndex.forUi(scene, progress.split(4))),
                  Set.of());
            }));
    events.fire(Event.CONTENT);
  }

  public void dispose() {
    isDisposed = true;
    session.maps().remove(this);
    stopListening.run();
    running.ifPresent(BackgroundTask::abandon);
  }

  private void selectNow(Members wanted) {
    select(MapSelection.of(wanted, content.orElseThrow().scene));
  }

  private void follow() {
    if (running.isPresent()) {
      isBehind = true;
    } else if (shown.isEmpty() || failure.isPresent()) {
      reload();
    } else {
      CompileResult before = shown.get();
      BackgroundTask<Loaded> work =
          session.read(
              "Update map " + tag,
              (state, monitor) -> {
                CompileResult result = state.editorResult(monitor);
                boolean sameGame = result.baseline().installed() == before.baseline().installed();
                return new Loaded(
                    result,
                    Optional.empty(),
                    Optional.empty(),
                    sameGame ? result.changedSince(before) : Set.of());
              });
      work.job().setSystem(true);
      start(work);
    }
  }

  private void start(BackgroundTask<Loaded> work) {
    running.ifPresent(BackgroundTask::abandon);
    running = Optional.of(work);
    isBehind = false;
    failure = Optional.empty();
    if (content.isPresent()) {
      work.holding(session.input());
    }
    work.onDone(this::take)
        .onRefused(refusal -> failure = Optional.of(refusal))
        .onEnd(this::ended)
        .start();
  }

  private void take(Loaded loaded) {
    int roster = content.map(old -> old.scene.roster()).orElse(0);
    if (loaded.scene.isPresent()) {
      replace(loaded.scene.get(), loaded.index.orElseThrow());
    } else if (loaded.result.baseline().installed() == shown.orElseThrow().baseline().installed()
        && content.orElseThrow().scene.update(loaded.result, loaded.changed)
            instanceof SceneChange.Touched touched) {
      changedObjects = touched.objects();
      changedTags = loaded.changed;
      if (content.orElseThrow().scene.roster() != roster) {
        followRoster();
      }
      events.fire(Event.EDITED);
    } else {
      reload();
      return;
    }
    shown = Optional.of(loaded.result);
  }

  private void followRoster() {
    content.orElseThrow().visibility.findLocked();
    select(withoutGone(selection));
    events.fire(Event.CONTENT);
  }

  private MapSelection withoutGone(MapSelection chosen) {
    Scene scene = content.orElseThrow().scene;
    return new MapSelection(
        chosen.objects().stream().filter(object -> !scene.isGone(object)).toList(), chosen.parts());
  }

  private void replace(Scene scene, SpatialIndex index) {
    Members kept = selected();
    var visibility =
        new Visibility(
            scene,
            content.isPresent() ? content.get().visibility : null,
            locks,
            this::visibilityChanged);
    content = Optional.of(new Content(scene, index, visibility));
    selection = MapSelection.of(kept, scene);
    members = Optional.empty();
    isReloading = false;
    events.fire(Event.CONTENT);
    events.fire(Event.SELECTION);
  }

  private void ended() {
    running = Optional.empty();
    if (isReloading && failure.isEmpty()) {
      failure = Optional.of(new Refusal("Loading stopped before it was done."));
    }
    isReloading = false;
    if (failure.isPresent()) {
      events.fire(Event.CONTENT);
    }
    if (isBehind) {
      follow();
    } else if (content.isPresent()) {
      List<Runnable> actions = List.copyOf(whenLoaded);
      whenLoaded.clear();
      actions.forEach(Runnable::run);
    }
  }

  /** What cannot be seen does not stay selected, so that no edit goes to it unawares. */
  private void visibilityChanged() {
    Visibility visibility = content.orElseThrow().visibility;
    events.fire(Event.VISIBILITY);
    if (!selection.objects().stream().allMatch(visibility::shows)) {
      select(
          new MapSelection(
              selection.objects().stream().filter(visibility::shows).toList(), selection.parts()));
    }
  }
}
