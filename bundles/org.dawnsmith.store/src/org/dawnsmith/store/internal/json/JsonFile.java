package org.dawnsmith.store.internal.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileText;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.jdt.annotation.Nullable;

/** The text of a JSON file, in UTF-8 or UTF-16, which can say on what line a value is. */
public record JsonFile(Path path, String text) {
  private static final Pattern LINE = Pattern.compile(" at line (\\d+) column (\\d+)");
  private static final Pattern CONFLICT = Pattern.compile("^<{7}", Pattern.MULTILINE);

  /**
   * @throws Refusal as {@link FileText#decode} does
   */
  public static JsonFile decode(Path path, byte[] bytes) {
    return new JsonFile(path, FileText.decode(path, bytes));
  }

  /** The line end that the file uses. */
  public String lineEnd() {
    int end = text.indexOf('\n');
    return end > 0 && text.charAt(end - 1) == '\r' ? StudioJson.CRLF : StudioJson.LF;
  }

  /**
   * @throws Refusal if the text is not one well-formed JSON value
   */
  public JsonValue root() {
    return root(reader(), null);
  }

  /**
   * As {@link #root}, but it refuses a repeated name whose first value would be lost.
   *
   * @param advice ends that refusal
   */
  public JsonValue rootWithoutRepeats(String advice) {
    return checkedRoot(new RepeatedNames(text, false), advice, null);
  }

  /** As {@link #rootWithoutRepeats(String)}, with the items of one list left to their reader. */
  public JsonValue rootWithoutRepeats(String advice, StreamedList<?> list) {
    return checkedRoot(new RepeatedNames(text, false), advice, list);
  }

  /** As {@link #rootWithoutRepeats}, for a file whose items are properties: none may repeat. */
  public JsonValue rootOfTables(String advice) {
    return checkedRoot(new RepeatedNames(text, true), advice, null);
  }

  private JsonValue checkedRoot(
      RepeatedNames reader, String advice, @Nullable StreamedList<?> list) {
    reader.setStrictness(Strictness.STRICT);
    JsonValue root = root(reader, list);
    if (reader.first() instanceof String path) {
      throw refusal(lineOf(path), Texts.printable(path) + " is there twice" + advice);
    }
    return root;
  }

  /** The whole value of a well-formed file, with all that its repeated names hold. */
  public JsonElement unfolded() {
    return RepeatedNames.unfold(text);
  }

  private JsonValue root(JsonReader reader, @Nullable StreamedList<?> list) {
    if (text.isBlank()) {
      throw refusal(0, "the file is empty");
    }
    try {
      JsonElement root = list == null ? JsonParser.parseReader(reader) : list.parse(this, reader);
      reader.peek(); // Fails on anything after the value.
      return new JsonValue(this, null, "", root);
    } catch (IOException | JsonParseException e) {
      throw syntaxError(e, reader);
    }
  }

  /** The line of the value at a path such as {@code changes[0].tagHash}; 0 if there is none. */
  int lineOf(String wanted) {
    String path = "$." + wanted;
    JsonReader reader = reader();
    try {
      for (JsonToken token = reader.peek();
          token != JsonToken.END_DOCUMENT;
          token = reader.peek()) {
        if (token != JsonToken.NAME && reader.getPath().equals(path)) {
          return place(reader, 1);
        } else if (token == JsonToken.BEGIN_OBJECT && !path.startsWith(reader.getPath())) {
          reader.skipValue();
          continue;
        }
        switch (token) {
          case BEGIN_OBJECT -> reader.beginObject();
          case BEGIN_ARRAY -> reader.beginArray();
          case END_OBJECT -> reader.endObject();
          case END_ARRAY -> reader.endArray();
          case NAME -> reader.nextName();
          default -> reader.skipValue();
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("The text has been parsed once", e);
    }
    return 0;
  }

  Refusal refusal(int line, String cause) {
    return new Refusal(Problem.error(cause).in(path, line));
  }

  private Refusal syntaxError(Exception e, JsonReader reader) {
    Matcher conflict = CONFLICT.matcher(text);
    if (conflict.find()) {
      return refusal(
          lineAt(conflict.start()), "the file has Git conflict markers; resolve the merge first");
    }
    String detail = Objects.requireNonNullElse(e.getMessage(), "");
    boolean cutOff =
        detail.contains("End of input")
            || detail.contains("Unterminated string") && !text.stripTrailing().endsWith("}");
    String cause =
        cutOff
            ? "the JSON ends too early; the file is cut off"
            : detail.contains("Nesting limit")
                ? "the JSON is nested too deeply"
                : "this is not valid JSON, at or just before column "
                    + place(reader, 2)
                    + " (comments, single quotes and trailing commas are not allowed)";
    return refusal(place(reader, 1), cause);
  }

  private JsonReader reader() {
    var reader = new JsonReader(new StringReader(text));
    reader.setStrictness(Strictness.STRICT);
    return reader;
  }

  private int lineAt(int index) {
    return 1 + (int) text.chars().limit(index).filter(c -> c == '\n').count();
  }

  /** Gson tells its line (1) and column (2) only as text. */
  private static int place(JsonReader reader, int part) {
    Matcher place = LINE.matcher(reader.toString());
    return place.find() ? Integer.parseInt(place.group(part)) : 0;
  }
}
