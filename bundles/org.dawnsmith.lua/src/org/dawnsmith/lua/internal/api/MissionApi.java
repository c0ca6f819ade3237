package org.dawnsmith.lua.internal.api;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;

/**
 * The functions, handles and events of one version of the game.
 *
 * @param anyEvent the members of all events together
 * @param program the keys of a controller's table that are no callbacks
 */
public record MissionApi(
    Map<String, Receiver> receivers,
    Map<String, Callback> callbacks,
    Receiver anyEvent,
    List<Type> program) {
  /** Below the generated SDK's folder. */
  public static final String FILE = "sunrise/mission_api.json";

  public static final MissionApi BUILT_IN = ApiReader.read(builtInDescription());

  /** Lua's own library, as far as the sandbox has it. The receiver {@code _G} holds the globals. */
  public static final MissionApi STANDARD = ApiReader.read(Notation.read("standard-library.txt"));

  private static final int MAX_SIZE = 16 << 20;

  /**
   * @throws Refusal if the file is no description in the known schema
   */
  public static MissionApi read(Path file) {
    String text = FileText.read(file, MAX_SIZE);
    try {
      JsonObject root = JsonParser.parseString(text).getAsJsonObject();
      if (!new JsonPrimitive(ApiReader.SCHEMA).equals(root.get("schema"))) {
        throw Refusal.in(file, "its schema is not " + ApiReader.SCHEMA);
      }
      return ApiReader.read(root);
    } catch (JsonParseException
        | IllegalStateException
        | UnsupportedOperationException
        | NumberFormatException malformed) {
      throw Refusal.in(file, "it is not the JSON of a mission API");
    }
  }

  /** The built-in description, in the form of an installation's file. */
  public static String builtInJson() {
    return new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create()
            .toJson(builtInDescription())
        + "\n";
  }

  private static JsonObject builtInDescription() {
    return Notation.read("mission-api.txt");
  }
}
