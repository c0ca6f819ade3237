package org.dawnsmith.live.runtime;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the editor has changed, over the game's own data. It is applied again after each screen
 * restart.
 */
final class EditorChanges {
  private final Game game;
  private final Map<Variable, String> values = new LinkedHashMap<>();

  /** For each added or removed object, the last thing that happened to it. */
  private final Map<String, Message> existence = new LinkedHashMap<>();

  /** What has been dragged; true once the game no longer shows the last drag. */
  private final Map<Variable, Boolean> dragged = new HashMap<>();

  private final Map<Variable, Message> sets = new LinkedHashMap<>();

  /** Until the first replay, changes are only stored. */
  private boolean applying;

  EditorChanges(Game game) {
    this.game = game;
  }

  Optional<String> value(Variable variable) {
    return Optional.ofNullable(values.get(variable));
  }

  void noteDrag(Variable variable) {
    dragged.put(variable, false);
  }

  /** Stores a {@code GlueVariableSetData}, and applies it unless it is record-only. */
  Json set(Json data) {
    Variable variable = Variable.parse(data.get("VariableName").text());
    values.put(variable, data.get("VariableValue").text());
    sets.put(variable, new Message("GlueVariableSetData", data));
    if (data.get("AssignOrRecordOnly").number() == 1) {
      // A catch-up can overtake a drag and move the object back, and then the echo must move it
      // again.
      if (dragged.getOrDefault(variable, false)) {
        assign(variable, data);
      }
      return Json.NULL;
    }
    dragged.replace(variable, true);
    Optional<String> failure = assign(variable, data);
    return Json.object(
        "WasVariableAssigned",
        failure.isEmpty(),
        "Exception",
        failure.map(Json::of).orElse(Json.NULL));
  }

  Json add(Json data) {
    var message = new Message("AddObjectDto", data);
    existence.put(data.get("NamedObjectSave").get("InstanceName").text(), message);
    Optional<String> failure = create(data);
    return Json.object(
        "CreationResponse",
        Json.object(
            "Succeeded",
            failure.isEmpty(),
            "Message",
            failure.orElse(""),
            "DidAttempt",
            failure.isPresent()));
  }

  Json remove(Json data) {
    boolean removed = true;
    boolean matched = false;
    List<Json> keys = data.get("ObjectNames").list();
    for (int index = 0; index < keys.size(); index++) {
      String key = keys.get(index).text();
      Json element = data.get("ElementNamesGlue").at(index);
      existence.put(
          key,
          Message.of(
              "RemoveObjectDto",
              "ObjectNames",
              List.of(key),
              "ElementNamesGlue",
              List.of(element)));
      // A later new object may get the same KEY, and is then sent with all its values.
      values.keySet().removeIf(variable -> variable.object().equals(key));
      matched |= isShown(element);
      removed &= attempt(element, () -> game.remove(key)).isEmpty();
    }
    sets.keySet().retainAll(values.keySet());
    return Json.object("WasObjectRemoved", removed, "DidScreenMatch", matched);
  }

  /** Applies everything that belongs to the current screen, and answers what the game refused. */
  List<String> replay() {
    var failures = new ArrayList<String>();
    applying = true;
    dragged.replaceAll((variable, overtaken) -> true);
    existence.forEach(
        (key, message) -> {
          Optional<String> failure =
              message.name().equals("AddObjectDto")
                  ? create(message.body())
                  : attempt(message.body().get("ElementNamesGlue").at(0), () -> game.remove(key));
          failure.ifPresent(cause -> failures.add(key + ": " + cause));
        });
    sets.forEach(
        (variable, message) ->
            assign(variable, message.body())
                .ifPresent(cause -> failures.add(variable.name() + ": " + cause)));
    return failures;
  }

  List<String> commands() {
    return Stream.concat(existence.values().stream(), sets.values().stream())
        .map(Message::payload)
        .toList();
  }

  private Optional<String> create(Json data) {
    Json object = data.get("NamedObjectSave");
    return attempt(
        data.get("ElementNameGlue"),
        () ->
            game.add(
                object.get("InstanceName").text(),
                data.get("CopyOriginalName").text(),
                object.get("SourceFile").text()));
  }

  private Optional<String> assign(Variable variable, Json data) {
    Json value = data.get("VariableValue");
    if (variable.isSetting()) {
      return attempt(
          Json.of(Message.element(game.screen())),
          () -> game.setSetting(variable.member(), value.text()));
    }
    return attempt(
        data.get("ElementNameGlue"),
        () -> {
          if (!Float.isFinite(value.number())) {
            throw new IllegalArgumentException(value + " is not a number");
          }
          game.find(variable.object())
              .orElseThrow(() -> new NoSuchElementException("the game has no such object"))
              .set(variable.member(), value.number());
        });
  }

  /** What belongs to another screen waits until that is loaded. Answers why the game refused. */
  private Optional<String> attempt(Json element, Runnable change) {
    try {
      if (isShown(element)) {
        change.run();
      }
      return Optional.empty();
    } catch (RuntimeException e) {
      return Optional.of(Objects.requireNonNullElse(e.getMessage(), e.toString()));
    }
  }

  private boolean isShown(Json element) {
    return applying
        && !game.screen().isEmpty()
        && element.text().equals(Message.element(game.screen()));
  }
}
