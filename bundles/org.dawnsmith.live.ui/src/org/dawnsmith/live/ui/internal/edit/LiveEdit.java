package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.live.runtime.Viewpoint;
import org.dawnsmith.live.socket.internal.EditLink;
import org.dawnsmith.live.socket.internal.Embedding;
import org.dawnsmith.live.socket.internal.LinkListener;
import org.dawnsmith.live.socket.internal.LinkSettings;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.SessionLink;
import org.dawnsmith.ui.internal.Sessions;
import org.dawnsmith.ui.internal.UiEvent;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;

/**
 * The IDE's socket link, which is off until the user turns it on. For the UI thread, which it never
 * holds up.
 */
@Creatable
@Singleton
public final class LiveEdit implements SessionLink {
  private static final int CAMERA_MILLIS = 100;

  private final Sessions sessions;
  private final UserFocus focus;
  private final GameConsole console;
  private final GameRuns runs;
  private final UiEvent<LiveEdit> changed = new UiEvent<>();
  private final Set<ProjectSession> loaded = Collections.newSetFromMap(new WeakHashMap<>());
  private final Runnable cameraTimer = this::sendCamera;
  private Optional<ProjectSession> session = Optional.empty();
  private Optional<Opened> opened = Optional.empty();
  private Optional<Camera> cameraSent = Optional.empty();
  private boolean editing;

  private record Opened(Project project, EditLink link) {}

  @Inject
  LiveEdit(Sessions sessions, UserFocus focus, GameConsole console, GameRuns runs) {
    this.sessions = sessions;
    this.focus = focus;
    this.console = console;
    this.runs = runs;
    focus.changed().listen(ignored -> followProjects());
    focus
        .mapEvents()
        .listen(
            event -> {
              if (event == MapDocument.Event.SELECTION) {
                sendSelection();
              }
            });
    BackgroundTask.onUi(this::followProjects);
  }

  UiEvent<LiveEdit> changed() {
    return changed;
  }

  public boolean isOn() {
    return session.isPresent();
  }

  public boolean isEditing() {
    return editing;
  }

  /** Empty while the link is off, or still opening. */
  public Optional<EditLink> link() {
    return opened.map(Opened::link);
  }

  /** Empty unless a game is connected. */
  public Optional<EditLink> live() {
    return link().filter(EditLink::isLive);
  }

  @Override
  public boolean isFor(ProjectSession project) {
    return session.equals(Optional.of(project));
  }

  void turnOn(ProjectSession chosen) {
    session = Optional.of(chosen);
    chosen.addLink(this);
    console.show();
    // In turn, so that the port of a link that has just been turned off is free.
    chosen
        .inTurn(
            "Turn On Live Edit",
            monitor ->
                new Opened(
                    chosen.opened(),
                    EditLink.open(
                        chosen.opened(), LinkSettings.of(chosen.folder()), new Listener(chosen))))
        .onDone(result -> take(chosen, result))
        .onRefused(
            refusal -> {
              if (opened.isEmpty()) {
                turnOff();
                Messages.refused("Turn On Live Edit", refusal);
              }
            })
        .start();
    announce();
  }

  public void turnOff() {
    opened.ifPresent(this::close);
    opened = Optional.empty();
    session = Optional.empty();
    announce();
  }

  /** Takes in new settings, or another game. */
  void reopen() {
    session.ifPresent(
        current -> {
          opened.ifPresent(
              old -> current.inTurn("Turn Off Live Edit", monitor -> closeNow(old)).start());
          opened = Optional.empty();
          turnOn(current);
        });
  }

  void setEditing(boolean wanted) {
    editing = wanted;
    link().ifPresent(link -> link.setEditing(wanted));
    announce();
  }

  /** Moves the map editor's camera to where the game's is. */
  void takeCamera(EditLink link) {
    whenAnswered(
        "Look from the Game's Camera",
        link.camera(),
        view ->
            viewport()
                .ifPresent(
                    viewport -> {
                      Camera turned =
                          view.hasAngles()
                              ? viewport.camera().facing(view.yaw(), view.pitch())
                              : viewport.camera();
                      viewport.setCamera(
                          turned.movedBy(
                              new Vec3(view.x(), view.y(), view.z()).minus(turned.eye())));
                      cameraSent = Optional.of(viewport.camera());
                    }));
  }

  static <T> void whenAnswered(String action, CompletableFuture<T> answer, Consumer<T> use) {
    answer
        .thenAccept(result -> BackgroundTask.onUi(() -> use.accept(result)))
        .exceptionally(
            failure -> {
              Refusal refusal =
                  failure.getCause() instanceof Refusal known
                      ? known
                      : new Refusal(failure.toString());
              BackgroundTask.onUi(() -> Messages.refused(action, refusal));
              return null;
            });
  }

  private void take(ProjectSession chosen, Opened result) {
    if (!session.equals(Optional.of(chosen)) || opened.isPresent()) {
      close(result);
      return;
    }
    opened = Optional.of(result);
    result.link.setEditing(editing);
    console.say("Listening on 127.0.0.1:" + result.link.port());
    sendSelection();
    announce();
  }

  private void close(Opened old) {
    Function<IProgressMonitor, Opened> task = monitor -> closeNow(old);
    session
        .map(current -> current.inTurn("Turn Off Live Edit", task))
        .orElseGet(() -> new BackgroundTask<>("Turn Off Live Edit", task))
        .start();
  }

  private static Opened closeNow(Opened old) {
    old.link.close();
    return old;
  }

  private void followProjects() {
    sessions.all().stream().filter(loaded::add).forEach(this::projectLoaded);
    if (opened.filter(current -> current.project != session.orElseThrow().opened()).isPresent()) {
      reopen();
    }
  }

  private void projectLoaded(ProjectSession project) {
    project.closed().listen(closed -> session.filter(closed::equals).ifPresent(ours -> turnOff()));
    rewriteRuntime(project);
  }

  /** Writes the runtime again, if the project has been embedded. */
  static void rewriteRuntime(ProjectSession project) {
    new BackgroundTask<>(
            "Update the Embedded Runtime",
            monitor -> {
              Optional<LinkSettings> settings =
                  LinkSettings.saved(project.folder()).filter(saved -> saved.sources().isPresent());
              settings.ifPresent(saved -> Embedding.refresh(project.opened().state(), saved));
              return settings;
            })
        .start();
  }

  private Optional<MapDocument> map() {
    return focus.map().filter(map -> session.equals(Optional.of(map.session())));
  }

  private Optional<Viewport> viewport() {
    return map().flatMap(MapEditor::viewportOf);
  }

  private void sendSelection() {
    link().ifPresent(link -> map().ifPresent(map -> link.select(map.selected().objects())));
  }

  /** In edit mode, the game looks from wherever the map editor's camera moves to. */
  private void sendCamera() {
    if (editing && live().isPresent()) {
      viewport()
          .map(Viewport::camera)
          .filter(camera -> !cameraSent.equals(Optional.of(camera)))
          .ifPresent(
              camera -> {
                cameraSent = Optional.of(camera);
                link()
                    .ifPresent(
                        link ->
                            link.setCamera(
                                new Viewpoint(
                                    camera.eye().x(),
                                    camera.eye().y(),
                                    camera.eye().z(),
                                    camera.yaw(),
                                    camera.pitch())));
              });
      Display.getCurrent().timerExec(CAMERA_MILLIS, cameraTimer);
    }
  }

  private void announce() {
    cameraSent = Optional.empty();
    sendCamera();
    changed.fire(this);
    ICommandService commands = PlatformUI.getWorkbench().getService(ICommandService.class);
    Stream.of(EditHandler.LINK, EditHandler.MODE).forEach(id -> commands.refreshElements(id, null));
  }

  private final class Listener implements LinkListener {
    private final ProjectSession project;

    Listener(ProjectSession project) {
      this.project = project;
    }

    @Override
    public void note(String text) {
      console.say(text);
    }

    @Override
    public void problem(Problem problem) {
      note((problem.isError() ? "error: " : "warning: ") + problem.message());
      BackgroundTask.onUi(() -> Messages.status(problem.message()));
    }

    @Override
    public void connectionChanged() {
      BackgroundTask.onUi(LiveEdit.this::announce);
    }

    @Override
    public void selected(List<RowKey> objects) {
      BackgroundTask.onUi(
          () ->
              map()
                  .ifPresent(
                      map ->
                          map.content()
                              .ifPresent(
                                  content ->
                                      map.select(
                                          MapSelection.of(
                                              new Members(objects, List.of()), content.scene())))));
    }

    @Override
    public void restartNeeded() {
      BackgroundTask.onUi(
          () -> {
            if (runs.isRunning()) {
              runs.restart(project);
            } else {
              note("The IDE did not launch this game; close it, and choose Run");
            }
          });
    }
  }
}
