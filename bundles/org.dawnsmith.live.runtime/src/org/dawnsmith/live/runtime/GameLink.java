package org.dawnsmith.live.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * A game's link to the editor. Make one with {@link #start}, and call {@link #update} once a frame.
 * Use it on that thread only; nothing here waits for the editor.
 */
public final class GameLink implements AutoCloseable {
  private final Game game;
  private final DiagnosticsLog log = new DiagnosticsLog();
  private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
  private final EditorChanges editorChanges;
  private final Dispatcher dispatcher;
  private final EditorConnection connection;
  private volatile boolean ready;
  private String screen;

  private GameLink(Game game, ProjectData project) {
    this.game = game;
    screen = game.screen();
    editorChanges = new EditorChanges(game);
    dispatcher = new Dispatcher(game, editorChanges, log, project);
    connection = new EditorConnection(project.port(), this::enqueue, log);
  }

  /** Applies the project's values, and connects whenever an editor listens. */
  public static GameLink start(Game game, ProjectData project) {
    var link = new GameLink(game, project);
    link.connection.start();
    return link;
  }

  /**
   * Runs what the editor has asked for, and applies the edits of a screen that has been loaded
   * since.
   */
  public void update() {
    ready = true;
    if (!screen.equals(game.screen())) {
      screenRestarted();
    }
    for (int count = waiting.size(); count > 0; count--) {
      waiting.remove().run();
    }
  }

  /** Replays the edits. Call it when the game has restarted its screen by itself. */
  public void screenRestarted() {
    screen = game.screen();
    dispatcher.replay();
  }

  public boolean isConnected() {
    return connection.isConnected();
  }

  public boolean isEditing() {
    return dispatcher.isEditing();
  }

  /** What the project has for a member or a setting, for an object that the game makes later. */
  public Optional<String> value(Variable variable) {
    return editorChanges.value(variable);
  }

  /** Notes a click in the diagnostics log. */
  public void clicked(int x, int y) {
    log.add("click", x + " " + y);
  }

  /** Tells the editor what the user has selected in the game. */
  public void selected(List<String> keys) {
    log.add("selection", keys.toString());
    if (isConnected()) {
      connection.send(
          Message.of(
              "GlueStateDto",
              "SetPropertyName",
              "CurrentNamedObjectSaves",
              "Parameters",
              List.of(references(keys))),
          false);
    }
  }

  /**
   * Has the editor save a drag or a resize that has ended. Without an editor, it is kept until one
   * connects.
   *
   * @param members those that changed
   * @return completes once the editor has saved the change, or has refused it and will put it back
   */
  public CompletableFuture<String> dragged(String key, Map<String, Float> members) {
    var changes = new ArrayList<Json>();
    members.forEach(
        (member, value) -> {
          editorChanges.noteDrag(new Variable(key, member));
          changes.add(
              Json.object(
                  "NamedObjectSave",
                  reference(key),
                  "VariableName",
                  member,
                  "Value",
                  Json.object("Type", "Single", "Value", value)));
        });
    return connection.send(call("SetVariableOnList", changes, true, true, true), true);
  }

  /** Asks the editor for copies of objects. They arrive through {@link Game#add}. */
  public CompletableFuture<String> duplicate(List<String> keys) {
    return connection.send(
        call("CopyNamedObjectListIntoElement", references(keys), element(), true, true), false);
  }

  /** Asks the editor to remove objects. They go through {@link Game#remove}. */
  public CompletableFuture<String> delete(List<String> keys) {
    return connection.send(
        Message.of(
            "RemoveObjectDto",
            "ObjectNames",
            keys,
            "ElementNamesGlue",
            Collections.nCopies(keys.size(), Message.element(game.screen()))),
        false);
  }

  /** Asks the editor to undo the project's last change. */
  public void undo() {
    if (isConnected()) {
      connection.send(
          Message.of("GlueCommandDto", "Method", "Undo", "Parameters", List.of()), false);
    }
  }

  @Override
  public void close() {
    connection.close();
  }

  private Future<String> enqueue(String payload) {
    if (!ready) {
      return CompletableFuture.completedFuture(Wire.NOT_READY);
    }
    var reply = new FutureTask<>(() -> dispatcher.answer(payload));
    waiting.add(reply);
    return reply;
  }

  private Json element() {
    return Json.object("ElementNameGlue", Message.element(game.screen()));
  }

  private Json reference(String key) {
    return Json.object("GlueElementReference", element(), "NamedObjectName", key);
  }

  private List<Json> references(List<String> keys) {
    return keys.stream().map(this::reference).toList();
  }

  private static Message call(String method, Object... parameters) {
    return Message.of(
        "GluxCommandDto",
        "EchoToGame",
        false,
        "Method",
        method,
        "Parameters",
        List.of(parameters),
        "CorrectTypeForParameters",
        Json.object());
  }
}
