package org.dawnsmith.live.socket.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.runtime.Json;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.live.runtime.Variable;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;

/** What a game must be told, collected and then turned into messages. */
final class Updates {
  /** Keeps a message well under the 60 KB that FlatRedBall's games can read. */
  private static final int BATCH = 100;

  private final ProjectState project;
  private final Elements elements;
  private final Predicate<String> wantedElements;
  private final List<Message> additionsAndRemovals = new ArrayList<>();
  private final List<Json> variables = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private int assignOrRecordOnly;

  Updates(ProjectState project, Elements elements) {
    this(project, elements, element -> true);
  }

  Updates(ProjectState project, Elements elements, Predicate<String> wantedElements) {
    this.project = project;
    this.elements = elements;
    this.wantedElements = wantedElements;
  }

  /** Variables that follow are for the game to store, and not to apply. */
  Updates recordOnly() {
    assignOrRecordOnly = 1;
    return this;
  }

  /** How the project differs from an earlier state. */
  Updates since(ProjectState before) {
    PushOrRestart.editsThatDiffer(before.manifest(), project.manifest())
        .map(ObjectEdit::object)
        .distinct()
        .forEach(key -> guarded(key, () -> difference(key, before)));
    Set<ModDetails.Setting> old = Set.copyOf(PushOrRestart.settings(before.manifest()));
    PushOrRestart.settings(project.manifest()).stream()
        .filter(setting -> !old.contains(setting))
        .forEach(this::setting);
    return this;
  }

  /** The settings, the edited objects, and those that a game may have earlier edits of. */
  Updates everything(SentEdits.Entries earlier) {
    var keys = new LinkedHashSet<>(earlier.objects());
    project.manifest().edits().values().forEach(edit -> keys.add(edit.object()));
    keys.forEach(key -> object(key, earlier.removed().contains(key)));
    PushOrRestart.settings(project.manifest()).forEach(this::setting);
    return this;
  }

  /** One object as it is now. */
  Updates object(RowKey key, boolean mayBeMissing) {
    guarded(key, () -> whole(key, mayBeMissing));
    return this;
  }

  Updates members(RowKey key, Set<WireMember> members) {
    guarded(
        key,
        () -> valuesIn(project, key).ifPresent(values -> members(key, values, members::contains)));
    return this;
  }

  /** Of the objects that could not be read, and so are in no message. */
  List<Problem> problems() {
    return problems;
  }

  List<Message> messages() {
    var messages = new ArrayList<>(additionsAndRemovals);
    for (int first = 0; first < variables.size(); first += BATCH) {
      List<Json> batch = variables.subList(first, Math.min(first + BATCH, variables.size()));
      messages.add(
          batch.size() == 1
              ? new Message("GlueVariableSetData", batch.getFirst())
              : Message.of("GlueVariableSetDataList", "Data", List.copyOf(batch)));
    }
    return messages;
  }

  /** The protocol's description of a placed object. */
  static Json namedObject(ProjectState project, RowKey key) {
    Optional<Tag> mesh =
        Optional.ofNullable(project.manifest().edits().get(key.toString())).map(ObjectEdit::model);
    return Json.object(
        "InstanceName",
        key.toString(),
        "SourceType",
        3,
        "SourceClassType",
        key.layout(),
        "SourceFile",
        mesh.map(tag -> Json.of(tag.toString())).orElse(Json.NULL),
        "InstructionSaves",
        List.of());
  }

  private void whole(RowKey key, boolean mayBeMissing) {
    if (!(valuesIn(project, key).orElse(null) instanceof Values values)) {
      remove(key);
      return;
    }
    if (mayBeMissing || key.isAddition()) {
      add(key);
    }
    members(key, values, member -> true);
  }

  private void members(RowKey key, Values values, Predicate<WireMember> wanted) {
    WireMember.in(values).filter(wanted).forEach(member -> member(key, member, values));
  }

  private void difference(RowKey key, ProjectState before) {
    Optional<Values> old = valuesIn(before, key);
    Optional<Values> now = valuesIn(project, key);
    if (old.isPresent() && now.isPresent() && meshIn(before, key).equals(meshIn(project, key))) {
      members(key, now.get(), member -> member.differs(old.get(), now.get()));
    } else if (old.isPresent() || now.isPresent()) {
      if (old.isPresent() && now.isPresent()) {
        remove(key);
      }
      object(key, true);
    }
  }

  private static String meshIn(ProjectState state, RowKey key) {
    return namedObject(state, key).get("SourceFile").text();
  }

  /** Empty for an object that is removed, or not added. */
  private static Optional<Values> valuesIn(ProjectState state, RowKey key) {
    boolean exists =
        key.isAddition()
            ? state.manifest().edits().containsKey(key.toString())
            : state.manifest().removalOf(key).isEmpty();
    return exists ? Optional.of(state.object(key).current()) : Optional.empty();
  }

  private void guarded(RowKey key, Runnable work) {
    try {
      if (wantedElements.test(elements.of(key))) {
        work.run();
      }
    } catch (Refusal e) {
      problems.add(
          Problem.warning("Not sent to the game: " + e.problem().about(key.toString()).message()));
    }
  }

  private void add(RowKey key) {
    boolean isCopy = key.isAddition() && !key.isPlacedModel();
    additionsAndRemovals.add(
        Message.of(
            "AddObjectDto",
            "NamedObjectSave",
            namedObject(project, key),
            "ElementNameGlue",
            elements.of(key),
            "CopyOriginalName",
            isCopy ? key.row().toString() : Json.NULL,
            "SelectNewObject",
            false));
  }

  private void remove(RowKey key) {
    additionsAndRemovals.add(
        Message.of(
            "RemoveObjectDto",
            "ObjectNames",
            List.of(key.toString()),
            "ElementNamesGlue",
            List.of(elements.of(key))));
  }

  private void member(RowKey key, WireMember member, Values values) {
    variable(
        elements.of(key),
        new Variable(key.toString(), member.wireName()),
        "float",
        Float.toString(member.of(values)));
  }

  private void setting(ModDetails.Setting setting) {
    String value =
        setting.type() != SettingType.BOOL
            ? setting.defaultValue()
            : Boolean.parseBoolean(setting.defaultValue()) ? "True" : "False";
    elements
        .maps()
        .map(Elements::name)
        .filter(wantedElements)
        .findFirst()
        .ifPresent(
            element ->
                variable(
                    element,
                    Variable.setting(setting.key()),
                    setting.type().toString().toLowerCase(Locale.ROOT),
                    value));
  }

  private void variable(String element, Variable variable, String type, String value) {
    variables.add(
        Json.object(
            "ElementNameGlue",
            element,
            "VariableName",
            variable.name(),
            "Type",
            type,
            "VariableValue",
            value,
            "IsState",
            false,
            "AssignOrRecordOnly",
            assignOrRecordOnly));
  }
}
