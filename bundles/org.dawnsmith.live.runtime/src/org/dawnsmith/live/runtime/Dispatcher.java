package org.dawnsmith.live.runtime;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Runs the editor's requests, on the game's thread. */
final class Dispatcher {
  private final Game game;
  private final EditorChanges editorChanges;
  private final DiagnosticsLog log;
  private final Map<String, String> hashes;
  private boolean editing;

  Dispatcher(Game game, EditorChanges editorChanges, DiagnosticsLog log, ProjectData project) {
    this.game = game;
    this.editorChanges = editorChanges;
    this.log = log;
    hashes = new TreeMap<>();
    project.commands().forEach(command -> run(Message.parse(command)));
    hashes.putAll(project.hashes());
    replay();
  }

  boolean isEditing() {
    return editing;
  }

  /** The reply, which is empty for a request that is unknown or that failed. */
  String answer(String payload) {
    log.add("request", payload);
    try {
      Message request = Message.parse(payload);
      Json result = run(request);
      String reply = result.isObject() ? result.toString() : result.text();
      if (!reply.isEmpty() && result.get("LogText").isNull()) {
        log.add("reply", reply);
      }
      return reply;
    } catch (RuntimeException e) {
      log.add("exception", e.toString());
      return "";
    }
  }

  void replay() {
    for (String failure : editorChanges.replay()) {
      log.add("exception", failure);
      game.print("An edit was not applied: " + failure);
    }
  }

  private Json run(Message request) {
    Json body = request.body();
    return switch (request.name()) {
      case "GetCurrentScreen" ->
          Json.of(game.screen().isEmpty() ? "" : "Game.Screens." + game.screen());
      case "SetEditMode" -> {
        game.setProjectFile(body.get("AbsoluteGlueProjectFilePath").text());
        yield setEditMode(body.get("IsInEditMode").isTrue());
      }
      case "GlueVariableSetData" -> edited(editorChanges.set(body));
      case "GlueVariableSetDataList" -> edited(each(body, editorChanges::set));
      case "AddObjectDto" -> edited(editorChanges.add(body));
      case "AddObjectDtoList" -> edited(each(body, editorChanges::add));
      case "RemoveObjectDto" -> edited(editorChanges.remove(body));
      case "GetCameraPosition" -> game.camera().toJson();
      case "GetGlueToGameCommandRerunList" -> Json.object("Commands", editorChanges.commands());
      case "GetEmbeddedDiagnosticsLogDto" -> Json.object("LogText", log.text());
      case "GetCompiledGlueSourceHashesDto" -> Json.object("Hashes", hashes);
      default -> {
        obey(request.name(), body);
        yield Json.NULL;
      }
    };
  }

  private void obey(String name, Json body) {
    switch (name) {
      case "SelectObjectDto" -> {
        List<String> keys = body.get("NamedObjectNames").list().stream().map(Json::text).toList();
        log.add("selection", keys.toString());
        game.select(keys);
      }
      case "SetCameraPositionDto" -> game.setCamera(Viewpoint.of(body.get("Position")));
      case "TogglePauseDto" -> game.togglePause();
      case "AdvanceOneFrameDto" -> game.advanceOneFrame();
      case "SetSpeedDto" -> game.setSpeed(Math.round(body.get("SpeedPercentage").number()));
      case "RestartScreenDto" -> restart();
      case "PrintOutputDto" -> game.print(body.get("Text").text());
      default -> log.add("unknown", name);
    }
  }

  private Json setEditMode(boolean wanted) {
    if (game.screen().isEmpty()) {
      return Json.object("Succeeded", false, "Message", "no screen is loaded");
    } else if (wanted != editing) {
      editing = wanted;
      game.setEditMode(wanted);
      restart();
    }
    return Json.object("Succeeded", true, "Message", Json.NULL);
  }

  private void restart() {
    game.restartScreen();
    replay();
  }

  /**
   * An edited game differs from the project that it was built from, even if that project is put
   * back.
   */
  private Json edited(Json reply) {
    hashes.replaceAll((element, hash) -> ProjectData.UNKNOWN_HASH);
    return reply;
  }

  private static Json each(Json body, UnaryOperator<Json> handler) {
    return Json.object("Data", body.get("Data").list().stream().map(handler).toList());
  }
}
