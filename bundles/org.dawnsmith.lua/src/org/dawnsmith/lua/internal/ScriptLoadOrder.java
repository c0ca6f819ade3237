package org.dawnsmith.lua.internal;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.ModDetails;

/** The order in which the game loads mods: dependencies first, and otherwise by id. */
final class ScriptLoadOrder {
  private static final int MAX_MANIFEST_SIZE = 1 << 20;

  private ScriptLoadOrder() {}

  private record Mod(Path folder, List<String> needs) {}

  /** The folders of the installed mods, with the project in place of its own mod. */
  static List<Path> of(Path installed, Path project, Optional<ModDetails> own) {
    var waiting = new TreeMap<String, Mod>();
    for (Path folder : SafeFiles.list(installed)) {
      if (!folder.getFileName().toString().startsWith(".")) {
        read(folder, waiting);
      }
    }
    // A project without an id comes last, since no id has this character.
    waiting.put(
        own.map(ModDetails::id).orElse("~"),
        new Mod(
            project,
            own.stream()
                .flatMap(mod -> mod.requiredMods().stream())
                .map(ModDetails.Dependency::id)
                .toList()));
    var order = new ArrayList<Path>();
    while (!waiting.isEmpty()) {
      String next =
          waiting.entrySet().stream()
              .filter(mod -> mod.getValue().needs.stream().noneMatch(waiting::containsKey))
              .map(Map.Entry::getKey)
              .findFirst()
              .orElse(waiting.firstKey());
      order.add(Objects.requireNonNull(waiting.remove(next)).folder);
    }
    return order;
  }

  private static void read(Path folder, Map<String, Mod> mods) {
    try {
      JsonElement json =
          JsonParser.parseString(FileText.read(folder.resolve("mod.json"), MAX_MANIFEST_SIZE));
      List<JsonElement> needs =
          json instanceof JsonObject mod && mod.get("dependencies") instanceof JsonArray list
              ? list.asList()
              : List.of();
      idOf(json)
          .ifPresent(
              id ->
                  mods.put(
                      id,
                      new Mod(
                          folder, needs.stream().flatMap(need -> idOf(need).stream()).toList())));
    } catch (Refusal | JsonParseException unreadable) {
      // The game refuses such a mod, so its scripts are not there to be found.
    }
  }

  private static Optional<String> idOf(JsonElement json) {
    return json instanceof JsonObject object && object.get("id") instanceof JsonPrimitive id
        ? Optional.of(id.getAsString())
        : Optional.empty();
  }
}
