package org.dawnsmith.lua.internal.api;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;

/**
 * The functions, handles and events of one version of the game.
 *
 * @param anyEvent the members of all events together
 * @param program the keys of a controller's table that are no callbacks
 * @param enums the names of the entries of each enum
 */
public record MissionApi(
    Map<String, Receiver> receivers,
    Map<String, Callback> callbacks,
    Receiver anyEvent,
    List<Type> program,
    Map<String, List<String>> enums) {
  /** Below the generated SDK's folder. */
  public static final String FILE = "sunrise/mission_api.json";

  public static final MissionApi BUILT_IN = ApiReader.read(builtInDescription());

  /** Lua's own library, as far as the sandbox has it. The receiver {@code _G} holds the globals. */
  public static final MissionApi STANDARD = ApiReader.read(Notation.read("standard-library.txt"));

  /** The tables that the step libraries take, each as a receiver with its fields. */
  public static final MissionApi STEP_LIBRARIES =
      ApiReader.read(Notation.read("step-libraries.txt"));

  private static final MissionApi TESTS = ApiReader.read(Notation.read("mission-tests.txt"));

  private static final int MAX_SIZE = 16 << 20;
  private static final String SDK = "sdk";
  private static final String COLLECTION = "collection";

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
      return ApiReader.read(root).completedFrom(BUILT_IN);
    } catch (JsonParseException
        | IllegalStateException
        | UnsupportedOperationException
        | NumberFormatException malformed) {
      throw Refusal.in(file, "it is not the JSON of a mission API");
    }
  }

  /** With what a mission test can use. The receiver {@code _G} holds its further globals. */
  public MissionApi forTests() {
    var all = new HashMap<>(receivers);
    all.putAll(TESTS.receivers);
    return new MissionApi(all, callbacks, anyEvent, program, enums);
  }

  /** The handles, and the events as one, that have a member of that name. */
  public List<Receiver> ownersOf(String member) {
    return Stream.concat(receivers.values().stream(), Stream.of(anyEvent))
        .filter(receiver -> receiver.members().containsKey(member))
        .toList();
  }

  /** An installation's file leaves out the collections of {@code context.sdk}. */
  private MissionApi completedFrom(MissionApi builtIn) {
    var all = new HashMap<>(receivers);
    if (all.get(SDK) instanceof Receiver sdk
        && builtIn.receivers.get(SDK) instanceof Receiver full) {
      var members = new LinkedHashMap<>(sdk.members());
      full.members().forEach(members::putIfAbsent);
      all.put(SDK, new Receiver(SDK, false, members));
      all.putIfAbsent(COLLECTION, Objects.requireNonNull(builtIn.receivers.get(COLLECTION)));
    }
    return new MissionApi(
        all, callbacks, anyEvent, program.isEmpty() ? builtIn.program : program, enums);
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
