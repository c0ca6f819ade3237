package org.dawnsmith.cli.internal;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.model.Values;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.json.StudioJson;
import org.eclipse.jdt.annotation.Nullable;

/** Builds the JSON that commands print. */
public final class JsonOutput {
  private JsonOutput() {}

  /**
   * An object of alternating names and values. Collections become arrays, an empty optional null,
   * and anything that JSON has no type for, such as a tag or a path, its text.
   */
  public static JsonObject object(Object... namesAndValues) {
    var object = new JsonObject();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      object.add((String) namesAndValues[i], of(namesAndValues[i + 1]));
    }
    return object;
  }

  public static JsonElement of(@Nullable Object value) {
    return switch (value) {
      case null -> JsonNull.INSTANCE;
      case JsonElement json -> json;
      case Boolean flag -> new JsonPrimitive(flag);
      case Number number -> new JsonPrimitive(number);
      case Optional<?> optional -> of(optional.orElse(null));
      case Collection<?> items -> StudioJson.array(items, JsonOutput::of);
      case Stream<?> items -> of(items.toList());
      default -> new JsonPrimitive(value.toString());
    };
  }

  /** The object, with the values that are set added under their names in a manifest. */
  public static JsonObject with(JsonObject object, Values values) {
    ManifestWriter.addValues(object, values);
    return object;
  }

  /**
   * A refusal, on one line so that it can also end a stream of lines. What is not known is null.
   */
  static String error(Problem problem) {
    JsonObject error =
        object(
            "message", problem.message(),
            "key", problem.key(),
            "file", problem.file(),
            "line", problem.line() > 0 ? problem.line() : null);
    return object("error", error).toString();
  }

  /** With {@code key}, {@code file} and {@code line} only where they are known. */
  public static JsonObject problem(Problem problem) {
    JsonObject json =
        object(
            "severity", problem.isError() ? "error" : "warning",
            "message", problem.message(),
            "key", problem.key(),
            "file", problem.file(),
            "line", problem.line() > 0 ? problem.line() : null);
    json.asMap().values().removeIf(JsonElement::isJsonNull);
    return json;
  }
}
