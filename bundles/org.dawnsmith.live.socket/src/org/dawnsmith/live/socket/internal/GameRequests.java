package org.dawnsmith.live.socket.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Coordinate;
import org.dawnsmith.live.runtime.Json;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.live.runtime.Wire;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.core.runtime.NullProgressMonitor;

/** Answers the game's requests. An edit is saved before its reply goes out. */
final class GameRequests {
  private final Project project;
  private final LinkListener listener;
  private final Replies link;
  private final ThreadLocal<Boolean> saving = ThreadLocal.withInitial(() -> false);

  /** What the link sends after a request, on its other socket. */
  interface Replies {
    void follow(Function<Updates, Updates> updates);

    void tell(String text);

    void selected(List<RowKey> objects);
  }

  GameRequests(Project project, LinkListener listener, Replies link) {
    this.project = project;
    this.listener = listener;
    this.link = link;
  }

  /**
   * Whether this thread is saving a change that the game has made itself, and so needs no push of.
   */
  boolean isSaving() {
    return saving.get();
  }

  String answer(String packet) {
    try {
      Message request = Message.parse(Wire.payload(packet));
      String method =
          request.body().get("Method").text() + request.body().get("SetPropertyName").text();
      if (request.name().equals("GluxCommandDto")
          && method.equals("CopyNamedObjectListIntoElement")) {
        return copy(request.body().get("Parameters").at(0)).toString();
      }
      obey((request.name() + " " + method).strip(), request.body());
    } catch (Refusal | IllegalArgumentException e) {
      refuse("The game's request was refused: " + e.getMessage());
    } catch (RuntimeException e) {
      System.getLogger(GameRequests.class.getName())
          .log(System.Logger.Level.ERROR, "A game's request failed", e);
      refuse("The game's request failed with " + e);
    }
    return "";
  }

  private void obey(String what, Json body) {
    Json parameters = body.get("Parameters");
    Json first = parameters.at(0);
    switch (what) {
      case "GluxCommandDto SetVariableOnList" ->
          set(first.list().stream().map(Dragged::listed).toList());
      case "GluxCommandDto SetVariableOn" ->
          set(List.of(new Dragged(name(first), parameters.at(1).text(), parameters.at(2))));
      case "SetVariableDto" -> set(List.of(Dragged.older(body)));
      case "SetVariableDtoList" ->
          set(body.get("SetVariableList").list().stream().map(Dragged::older).toList());
      case "RemoveObjectDto" ->
          remove(body.get("ObjectNames").list().stream().map(name -> key(name.text())).toList());
      case "GlueStateDto CurrentNamedObjectSaves" -> select(first.list());
      case "GlueStateDto CurrentNamedObjectSave" -> select(List.of(first));
      case "GlueCommandDto PrintOutput" -> listener.note("The game says: " + first.text());
      case "GlueCommandDto Undo" -> project.undo(new NullProgressMonitor());
      case "ScreenLoadExceptionDto" ->
          listener.problem(
              Problem.error("The game's screen did not load: " + body.get("Exception").text()));
      case "GluxCommandDto SaveGlux", "CurrentDisplayInfoDto", "GlueStateDto SelectedSubIndex" -> {
        // Every edit is saved already, and nothing here depends on the game's window.
      }
      default ->
          listener.problem(
              Problem.warning(
                  "The game sent " + what + ", which a Dawnsmith project cannot store or act on"));
    }
  }

  /** One member of a drag. */
  private record Dragged(String object, String member, Json value) {
    static Dragged listed(Json item) {
      return new Dragged(
          name(item.get("NamedObjectSave")),
          item.get("VariableName").text(),
          item.get("Value").get("Value"));
    }

    static Dragged older(Json dto) {
      return new Dragged(
          dto.get("ObjectName").text(), dto.get("VariableName").text(), dto.get("VariableValue"));
    }
  }

  private void set(List<Dragged> drag) {
    var numbers = new LinkedHashMap<RowKey, Map<WireMember, Float>>();
    try {
      for (Dragged item : drag) {
        RowKey key = key(item.object);
        WireMember member =
            WireMember.named(item.member)
                .orElseThrow(() -> Refusal.about(key, "a project cannot store its " + item.member));
        if (!Float.isFinite(item.value.number())) {
          throw Refusal.about(
              key, "its " + item.member + " must be a finite number, and is " + item.value);
        }
        numbers
            .computeIfAbsent(key, unused -> new EnumMap<>(WireMember.class))
            .put(member, item.value.number());
      }
      save(
          Operation.all(
              "Edit in Game",
              numbers.entrySet().stream()
                  .map(object -> operation(object.getKey(), object.getValue()))
                  .toList()));
    } catch (Refusal e) {
      putBack(
          drag.stream().flatMap(item -> RowKey.parse(item.object).stream()).distinct().toList(),
          false,
          e);
      return;
    }
    listener.note("Saved the game's edit of " + names(numbers.keySet()));
    link.follow(
        updates -> {
          numbers.forEach((key, members) -> updates.recordOnly().members(key, members.keySet()));
          return updates;
        });
  }

  private static Operation operation(RowKey key, Map<WireMember, Float> numbers) {
    var typed = new EnumMap<Coordinate, Float>(Coordinate.class);
    numbers.forEach(
        (member, number) -> typed.put(member.coordinate(), member.toCoordinate(number)));
    return Coordinate.set(List.of(key), typed);
  }

  private void remove(List<RowKey> keys) {
    try {
      save(Additions.remove(keys));
      listener.note("Saved the game's removal of " + names(keys));
      resend(keys, false);
    } catch (Refusal e) {
      putBack(keys, true, e);
    }
  }

  /** The copies are then pushed, as any new objects are. */
  private Json copy(Json references) {
    var made = new ArrayList<RowKey>();
    try {
      project.perform(
          Additions.duplicate(
              references.list().stream().map(reference -> key(name(reference))).toList(),
              made::add),
          new NullProgressMonitor());
      var replies = new ArrayList<Json>();
      for (RowKey key : made) {
        Json object = Updates.namedObject(project.state(), key);
        replies.add(Json.object("Succeeded", true, "Message", "", "Data", object));
      }
      return Json.of(replies);
    } catch (Refusal e) {
      refuse("The game's copy was refused: " + e.getMessage());
      return Json.of(
          Collections.nCopies(
              references.list().size(),
              Json.object(
                  "Succeeded", false, "Message", e.problem().message(), "Data", Json.NULL)));
    }
  }

  private void select(List<Json> references) {
    link.selected(
        references.stream().flatMap(reference -> RowKey.parse(name(reference)).stream()).toList());
  }

  private void save(Operation operation) {
    project.refresh(); // What another program has saved does need a push.
    saving.set(true);
    try {
      project.perform(operation, new NullProgressMonitor());
    } finally {
      saving.remove();
    }
  }

  private void putBack(List<RowKey> keys, boolean mayBeMissing, Refusal cause) {
    resend(keys, mayBeMissing);
    refuse("The game's edit was refused and put back: " + cause.getMessage());
  }

  private void resend(List<RowKey> keys, boolean mayBeMissing) {
    link.follow(
        updates -> {
          keys.forEach(key -> updates.object(key, mayBeMissing));
          return updates;
        });
  }

  private void refuse(String text) {
    listener.problem(Problem.error(text));
    link.tell(text);
  }

  private static String name(Json reference) {
    return reference.get("NamedObjectName").text();
  }

  private static RowKey key(String name) {
    return RowKey.parse(name)
        .orElseThrow(() -> new Refusal(Texts.quote(name) + " is not the KEY of an object"));
  }

  private static String names(Collection<RowKey> keys) {
    return keys.size() == 1
        ? keys.iterator().next().toString()
        : Numbers.count(keys.size(), "object");
  }
}
