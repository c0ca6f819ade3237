package org.dawnsmith.live.socket.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectEvent;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.runtime.Json;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.live.runtime.Viewpoint;
import org.dawnsmith.model.RowKey;

/**
 * A project's socket link, which listens for as long as it is open. Whatever goes to the game is
 * queued for one thread, so no method but {@link #open} and {@link #close} waits. With no game
 * connected nothing is sent, and the game catches up when it connects.
 */
public final class EditLink implements Connection {
  public static final Duration REPLY_TIMEOUT = Duration.ofSeconds(10);
  private static final int RETRY_MILLIS = 25;
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS", Locale.ROOT);

  private final Project project;
  private final LinkSettings settings;
  private final LinkListener listener;
  private final Endpoint endpoint;
  private final Elements elements;
  private final Sender sender;
  private final GameRequests requests;
  private final Consumer<ProjectEvent> onSave = this::saved;
  private final ScheduledThreadPoolExecutor queue =
      new ScheduledThreadPoolExecutor(
          1,
          Thread.ofPlatform().name("Live edit").daemon().factory(),
          new ThreadPoolExecutor.DiscardPolicy());
  private final AtomicReference<Optional<Viewpoint>> unsentCamera =
      new AtomicReference<>(Optional.empty());
  private volatile List<RowKey> selection = List.of();
  private volatile boolean editing;
  private volatile boolean caughtUp;
  private boolean retryIsDue;

  private interface Exchange {
    void run() throws LinkFailure;
  }

  private interface Question<T> {
    T ask() throws LinkFailure;
  }

  private EditLink(
      Project project, LinkSettings settings, LinkListener listener, Duration replyTimeout) {
    this.project = project;
    this.settings = settings;
    this.listener = listener;
    var inbound = new Inbound();
    elements = new Elements(project::state);
    requests = new GameRequests(project, listener, inbound);
    endpoint = new Endpoint(settings.port(), replyTimeout, inbound);
    sender = new Sender(endpoint, listener);
  }

  /**
   * @throws Refusal if the project's game does not open, or the port is taken
   */
  public static EditLink open(Project project, LinkSettings settings, LinkListener listener) {
    return open(project, settings, listener, REPLY_TIMEOUT);
  }

  static EditLink open(
      Project project, LinkSettings settings, LinkListener listener, Duration replyTimeout) {
    project.state().game();
    SentEdits.note(project.state());
    var link = new EditLink(project, settings, listener, replyTimeout);
    project.addListener(link.onSave);
    link.endpoint.start();
    return link;
  }

  public int port() {
    return settings.port();
  }

  /** Whether a game is connected and has caught up. */
  public boolean isLive() {
    return caughtUp && endpoint.isConnected();
  }

  @Override
  public LinkStatus poll() {
    return new LinkStatus(
        isLive() ? LinkStatus.State.LIVE : LinkStatus.State.WAITING,
        (isLive() ? "Editing a game" : "Waiting for a game") + " on 127.0.0.1:" + port(),
        endpoint.trouble().map(Problem::error).stream().toList());
  }

  /** Holds for later games too. */
  public void setEditing(boolean wanted) {
    editing = wanted;
    send(
        "Changing the mode",
        () -> {
          sendMode();
          sendSelection();
        });
  }

  public void togglePause() {
    send(Message.of("TogglePauseDto"));
  }

  public void step() {
    send(Message.of("AdvanceOneFrameDto"));
  }

  public void setSpeed(int percent) {
    send(Message.of("SetSpeedDto", "SpeedPercentage", percent));
  }

  public void restartScreen() {
    send(Message.of("RestartScreenDto", "ShowSelectionBump", true, "ReloadGlobalContent", false));
  }

  /** A selection that came from the game is not sent back. */
  public void select(List<RowKey> objects) {
    if (!Set.copyOf(objects).equals(Set.copyOf(selection))) {
      selection = List.copyOf(objects);
      send("Selecting", this::sendSelection);
    }
  }

  /** Of the positions that a slow game has not taken yet, only the last is sent. */
  public void setCamera(Viewpoint view) {
    if (isLive() && unsentCamera.getAndSet(Optional.of(view)).isEmpty()) {
      queue.execute(() -> attempt("Moving the camera", this::sendCamera));
    }
  }

  private void sendCamera() throws LinkFailure {
    if (unsentCamera.getAndSet(Optional.empty()).orElse(null) instanceof Viewpoint last) {
      endpoint.send(Message.of("SetCameraPositionDto", "Position", last.toJson()));
    }
  }

  /** Fails with a {@link Refusal}. */
  public CompletableFuture<Viewpoint> camera() {
    return ask("its camera", () -> Viewpoint.of(endpoint.ask(Message.of("GetCameraPosition"))));
  }

  /**
   * Fetches the game's log into a new file under {@code .local/logs}. Fails with a {@link Refusal}.
   */
  public CompletableFuture<Path> fetchDiagnostics() {
    return ask(
        "its diagnostics log",
        () -> {
          String text =
              endpoint.ask(Message.of("GetEmbeddedDiagnosticsLogDto")).get("LogText").text();
          Path folder = FileGuard.local(project.state().folder(), "logs");
          String stem = "diagnostics-" + STAMP.format(LocalDateTime.now());
          Path file =
              Stream.iterate(0, n -> n + 1)
                  .map(n -> folder.resolve(stem + (n == 0 ? "" : "-" + n) + ".log"))
                  .filter(path -> !Files.exists(path))
                  .findFirst()
                  .orElseThrow();
          SafeFiles.LOCAL.replace(file, (text + "\n").getBytes(StandardCharsets.UTF_8));
          return file;
        });
  }

  @Override
  public void close() {
    project.removeListener(onSave);
    queue.shutdown();
    endpoint.close();
  }

  private void saved(ProjectEvent event) {
    boolean isFromGame = requests.isSaving() && event.cause() == ProjectEvent.Cause.OPERATION;
    queue.execute(() -> attempt("Noting " + event.label(), () -> SentEdits.note(event.after())));
    if (!isFromGame) {
      send("Pushing " + event.label(), () -> push(event));
    }
  }

  private void push(ProjectEvent event) throws LinkFailure {
    PushOrRestart decision =
        PushOrRestart.decide(event.before().manifest(), event.after().manifest());
    String label =
        switch (event.cause()) {
          case OPERATION -> event.label();
          case UNDO -> "Undo " + event.label();
          case REDO -> "Redo " + event.label();
          case OUTSIDE_CHANGE -> "A change on disk";
        };
    if (decision.choice() == PushOrRestart.Choice.NOTHING) {
      listener.note(label + ": nothing to send, since this change has no effect in a game");
      return;
    }
    if (decision.choice() == PushOrRestart.Choice.RESTART) {
      restart(label + ": a running game cannot take a change of " + decision.what());
    }
    // Also beside a restart, which nobody may be there to carry out.
    List<Message> refused =
        sender.send(new Updates(event.after(), elements).since(event.before()), false);
    if (decision.choice() == PushOrRestart.Choice.RESTART) {
      return;
    }
    if (refused.isEmpty()) {
      listener.note(label + ": pushed " + decision.what());
    } else if (PushOrRestart.restartsAfter(refused, settings.restartsOnRefusal())) {
      restart(label + ": the game refused the push");
    }
  }

  private void restart(String reason) {
    listener.note(reason + ", so it needs a restart (stop, rebuild, relaunch)");
    listener.restartNeeded();
  }

  /** Never restarts the game, whatever it refuses. */
  private void catchUp() throws LinkFailure {
    sendMode();
    elements.setScreen(endpoint.send(Message.CURRENT_SCREEN));
    ProjectState state = project.state();
    Json hashes = endpoint.ask(Message.of("GetCompiledGlueSourceHashesDto")).get("Hashes");
    String hash = SentEdits.hash(state.manifest());
    Set<String> stale =
        hashes.names().stream()
            .filter(element -> !hashes.get(element).text().equals(hash))
            .collect(Collectors.toSet());
    if (hashes.names().isEmpty()) {
      listener.note("A game has connected; it reports no hashes, so nothing is resent");
    } else if (stale.isEmpty()) {
      listener.note("A game has connected, and is up to date");
    } else {
      SentEdits.note(state);
      sender.send(
          new Updates(state, elements, stale::contains).everything(SentEdits.of(state)), true);
      listener.note("A game has connected, and has caught up with the project");
    }
    if (!selection.isEmpty()) {
      sendSelection();
    }
  }

  private void catchUpOrRetry() {
    retryIsDue = false;
    try {
      catchUp();
    } catch (LinkFailure e) {
      if (e.isNotReady()) {
        retryCatchUp();
        return;
      }
      listener.problem(Problem.warning("Catching up failed: " + e.getMessage()));
    } finally {
      caughtUp = !retryIsDue; // A game that cannot catch up can still be edited.
    }
    listener.connectionChanged();
  }

  /** A game that was not ready has dropped a message, and a catch-up makes up for it. */
  private void retryCatchUp() {
    if (!retryIsDue) {
      retryIsDue = true;
      queue.schedule(
          () -> attempt("Catching up", this::catchUpOrRetry), RETRY_MILLIS, TimeUnit.MILLISECONDS);
    }
  }

  private void sendMode() throws LinkFailure {
    endpoint.send(
        Message.of(
            "SetEditMode",
            "IsInEditMode",
            editing,
            "AbsoluteGlueProjectFilePath",
            project.state().manifestFile().toString(),
            "CurrentGlueElementName",
            Json.NULL));
  }

  private void sendSelection() throws LinkFailure {
    endpoint.send(
        Message.of(
            "SelectObjectDto",
            "ElementNameGlue",
            elements.current(),
            "NamedObjectNames",
            selection.stream().map(RowKey::toString).toList(),
            "BringIntoFocus",
            false));
  }

  private void send(Message request) {
    send(request.name(), () -> endpoint.send(request));
  }

  private void send(String action, Exchange exchange) {
    if (endpoint.isConnected()) {
      queue.execute(() -> attempt(action, exchange));
    }
  }

  /** Whatever goes wrong fails this exchange only. */
  private void attempt(String action, Exchange exchange) {
    try {
      exchange.run();
    } catch (LinkFailure e) {
      if (!queue.isShutdown()) {
        listener.problem(Problem.warning(action + " failed: " + e.getMessage()));
      }
      if (e.isNotReady()) {
        retryCatchUp();
      }
    } catch (Refusal e) {
      listener.problem(Problem.error(action + " failed: " + e.getMessage()));
    } catch (RuntimeException e) {
      System.getLogger(EditLink.class.getName())
          .log(System.Logger.Level.ERROR, action + " failed", e);
      listener.problem(Problem.error(action + " failed with " + e));
    }
  }

  private <T> CompletableFuture<T> ask(String subject, Question<T> question) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return question.ask();
          } catch (LinkFailure | IllegalArgumentException e) {
            throw new Refusal("The game did not give " + subject + ": " + e.getMessage());
          }
        },
        queue);
  }

  private final class Inbound implements Endpoint.Peer, GameRequests.Replies {
    @Override
    public void connected() {
      caughtUp = false;
      send("Catching up", EditLink.this::catchUpOrRetry);
    }

    @Override
    public void disconnected(String cause) {
      listener.note("The game is disconnected: " + cause);
      listener.connectionChanged();
    }

    @Override
    public String answer(String packet) {
      return requests.answer(packet);
    }

    @Override
    public void follow(Function<Updates, Updates> updates) {
      send(
          "Answering the game's edit",
          () -> sender.send(updates.apply(new Updates(project.state(), elements)), true));
    }

    @Override
    public void tell(String text) {
      send(Message.of("PrintOutputDto", "Text", text));
    }

    @Override
    public void selected(List<RowKey> objects) {
      selection = objects;
      listener.selected(objects);
    }
  }
}
