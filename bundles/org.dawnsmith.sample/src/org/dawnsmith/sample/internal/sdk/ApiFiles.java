package org.dawnsmith.sample.internal.sdk;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.api.MissionApi;

/**
 * The two files of the SDK that describe the API. They say what the built-in description says, in
 * the shapes and with the gaps of the files that Sunrise generates.
 */
final class ApiFiles {
  private static final Set<String> UNLISTED_RECEIVERS = Set.of("collection", "atom_kinds");
  private static final Set<String> LISTED_IN_SDK =
      Set.of(
          "build_id",
          "activity_id",
          "activity_row",
          "definition_hash",
          "client_teleport_reset",
          "atom_kinds",
          "device_channels",
          "device_transitions",
          "lifetime_states",
          "squad_modes",
          "bounded_lanes",
          "unit",
          "position");

  private final JsonObject api = JsonParser.parseString(MissionApi.builtInJson()).getAsJsonObject();

  ApiFiles() {
    all(api, "events")
        .forEach(event -> event.addProperty("name", text(event, "name").toUpperCase(Locale.ROOT)));
    list("receivers").removeIf(receiver -> UNLISTED_RECEIVERS.contains(text(receiver, "name")));
    list("members").removeIf(ApiFiles::isUnlisted);
    entryReceiver("device_channel", "name", "value");
    entryReceiver("device_transition", "name", "channel", "value");
    entryReceiver("squad_mode", "name", "value");
    entryReceiver("lifetime_state", "value");
    member("sdk", "atom_kinds").add("type", json("{kind: table, ref: atom_kinds}"));
    member("squad", "anchors")
        .add("type", json("{kind: handle, ref: squad_anchors, optional: true}"));
    member("squad", "default_counts").add("type", json("{kind: list, element: {kind: integer}}"));
    member("lifetime_states", "at").add("returns", json("[{kind: handle, ref: lifetime_state}]"));
    argument("slot", "run_atoms", "atoms").add("element", json("{kind: atom, ref: atom_kinds}"));
    JsonObject options = argument("context", "select_state", "options");
    options.add("element", json("{kind: selector, ref: 'mission.Slot'}"));
    options.addProperty("max_count", 32);
  }

  /** The text of {@code mission_api.json}. */
  String json() {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(api) + "\n";
  }

  /** The text of {@code activity_sdk.lua}. */
  String enumsModule() {
    var kinds = new LuaTable();
    all(api, "events").forEach(event -> kinds.put(text(event, "name"), event.get("kind")));
    return """
        local sdk = {}

        sdk.SlotType = {
          SQUAD = 1,
          SEQUENCE = 5,
          CINEMATIC = 6,
          DEVICE = 23,
          TRIGGER = 31,
          TASK = 38,
          SCENE = 43,
          TRIGGER_VOLUME = 60,
        }

        sdk.EventKind = %s

        return sdk
        """
        .formatted(kinds.lines());
  }

  private static boolean isUnlisted(JsonElement member) {
    String receiver = text(member, "receiver");
    return UNLISTED_RECEIVERS.contains(receiver)
        || receiver.equals("sdk") && !LISTED_IN_SDK.contains(text(member, "name"));
  }

  /** An entry of an enum is a handle with fields of its own. */
  private void entryReceiver(String name, String... fields) {
    list("receivers").removeIf(receiver -> text(receiver, "name").equals(name));
    list("members").removeIf(member -> text(member, "receiver").equals(name));
    list("receivers").add(json("{name: %s, complete: true}".formatted(name)));
    for (String field : fields) {
      list("members")
          .add(
              json(
                  "{receiver: %s, name: %s, kind: field, type: {kind: %s}}"
                      .formatted(name, field, field.equals("name") ? "string" : "number")));
    }
  }

  private JsonObject member(String receiver, String name) {
    return named(
        all(api, "members").filter(member -> text(member, "receiver").equals(receiver)), name);
  }

  private JsonObject argument(String receiver, String method, String name) {
    return named(all(member(receiver, method), "arguments"), name);
  }

  private List<JsonElement> list(String key) {
    return api.getAsJsonArray(key).asList();
  }

  private static JsonObject named(Stream<JsonObject> objects, String name) {
    return objects.filter(object -> text(object, "name").equals(name)).findFirst().orElseThrow();
  }

  private static Stream<JsonObject> all(JsonObject parent, String key) {
    JsonArray array = parent.getAsJsonArray(key);
    return array.asList().stream().map(JsonElement::getAsJsonObject);
  }

  private static String text(JsonElement object, String key) {
    return object.getAsJsonObject().get(key).getAsString();
  }

  private static JsonElement json(String lenient) {
    return JsonParser.parseString(lenient);
  }
}
