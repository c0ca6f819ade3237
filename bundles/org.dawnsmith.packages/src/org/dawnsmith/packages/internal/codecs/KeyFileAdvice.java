package org.dawnsmith.packages.internal.codecs;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.packages.GameFiles;

/** Says how to have Sunrise write the key file, which a default installation lacks. */
public final class KeyFileAdvice {
  private static final String SETTING = "client.exports.package_keys";
  private static final String SETTING_OF_VERSION_18 = "client.dump_package_keys";
  private static final int FIRST_VERSION = 18;
  private static final int LONGEST_SETTINGS = 1 << 20;

  private KeyFileAdvice() {}

  /** Whole sentences, with the name of the setting that fits the game's {@code settings.json}. */
  public static String of(GameFiles game) {
    Path file = game.sunrise().resolve("settings.json");
    JsonElement settings = read(file);
    Optional<Integer> version =
        value(settings, "version").filter(JsonPrimitive::isNumber).map(JsonPrimitive::getAsInt);
    String name = version.equals(Optional.of(FIRST_VERSION)) ? SETTING_OF_VERSION_18 : SETTING;
    if (value(settings, name).filter(new JsonPrimitive(true)::equals).isPresent()) {
      return "Sunrise's setting " + name + " is on, so start the game once to have it written.";
    }
    return "To have Sunrise write it, close the game, "
        + (version.filter(number -> number < FIRST_VERSION).isPresent()
            ? "update Sunrise to 0.6 or later, set "
            : "set ")
        + name
        + (version.isEmpty() ? " (in settings version 18, " + SETTING_OF_VERSION_18 + ")" : "")
        + " to true in "
        + game.folder().relativize(file)
        + ", and start the game once.";
  }

  private static JsonElement read(Path file) {
    try {
      return JsonParser.parseString(FileText.read(file, LONGEST_SETTINGS));
    } catch (Refusal | JsonParseException unreadable) {
      return new JsonObject();
    }
  }

  private static Optional<JsonPrimitive> value(JsonElement settings, String dottedName) {
    Optional<JsonElement> at = Optional.of(settings);
    for (String key : dottedName.split("\\.")) {
      at = at.filter(JsonElement::isJsonObject).map(object -> object.getAsJsonObject().get(key));
    }
    return at.filter(JsonElement::isJsonPrimitive).map(JsonElement::getAsJsonPrimitive);
  }
}
