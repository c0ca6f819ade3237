package org.dawnsmith.fields.internal.classes;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;

/** A stream of JSON whose values are checked as they pass, and refused with their place. */
final class RegistryJson extends JsonReader {
  private static final Pattern PLACE = Pattern.compile(" at line (\\d+) column (\\d+)");
  private static final int LONGEST_QUOTE = 40;

  private final Path file;
  private final Supplier<String> wholeText;

  RegistryJson(Path file, String text) {
    this(file, new StringReader(text), () -> text);
  }

  /**
   * @param wholeText is only asked for to place a fault
   */
  RegistryJson(Path file, Reader in, Supplier<String> wholeText) {
    super(in);
    this.file = file;
    this.wholeText = wholeText;
    setStrictness(Strictness.STRICT);
  }

  void openObject() throws IOException {
    expect(JsonToken.BEGIN_OBJECT, "an object");
    beginObject();
  }

  void openList() throws IOException {
    expect(JsonToken.BEGIN_ARRAY, "a list");
    beginArray();
  }

  /** Passes over a null, which stands for an absent key. */
  boolean skipsNull() throws IOException {
    boolean isNull = peek() == JsonToken.NULL;
    if (isNull) {
      nextNull();
    }
    return isNull;
  }

  String string() throws IOException {
    expect(JsonToken.STRING, "text in quotes");
    return nextString();
  }

  boolean truth() throws IOException {
    expect(JsonToken.BOOLEAN, "true or false");
    return nextBoolean();
  }

  int whole(int least, int most) throws IOException {
    expect(JsonToken.NUMBER, "a number");
    try {
      int number = nextInt();
      if (number >= least && number <= most) {
        return number;
      }
    } catch (NumberFormatException notWhole) {
      skipValue();
    }
    throw refuseLast("must be a whole number from " + least + " to " + most);
  }

  int id() throws IOException {
    String id = string();
    boolean isHex = id.length() == 10 && id.startsWith("0x");
    for (int at = 2; isHex && at < id.length(); at++) {
      isHex = HexFormat.isHexDigit(id.charAt(at));
    }
    if (!isHex) {
      throw refuseLast("must be 0x and 8 hex digits, not " + quote(id));
    }
    return HexFormat.fromHexDigits(id, 2, id.length());
  }

  /** The next value without spaces, and with its keys in order. */
  String compact() throws IOException {
    try {
      return sorted(JsonParser.parseReader(this)).toString();
    } catch (JsonParseException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /** About the value that was read last. */
  Refusal refuseLast(String cause) {
    return refusal(place(this, 1), subject(getPreviousPath()) + " " + cause);
  }

  /** About a value that has passed, by its path such as {@code classes[3].fields[0].type}. */
  Refusal refuseAt(String path, String cause) throws IOException {
    var again = new RegistryJson(file, wholeText.get());
    String wanted = "$." + path;
    while (again.peek() != JsonToken.END_DOCUMENT) {
      String here = again.getPath();
      switch (again.peek()) {
        case END_OBJECT -> again.endObject();
        case END_ARRAY -> again.endArray();
        case NAME -> again.nextName();
        default -> {
          if (here.equals(wanted)) {
            return refusal(place(again, 1), path + " " + cause);
          }
          again.enterIf(wanted.startsWith(here));
        }
      }
    }
    return refusal(0, path + " " + cause);
  }

  Refusal syntaxError(IOException e) {
    String detail = Objects.requireNonNullElse(e.getMessage(), "");
    String text = wholeText.get();
    if (text.isBlank()) {
      return refusal(0, "the file is empty");
    }
    boolean isCutOff = detail.contains("End of input") || !text.stripTrailing().endsWith("}");
    return refusal(
        place(this, 1),
        isCutOff && place(this, 1) >= text.lines().count() && text.stripLeading().startsWith("{")
            ? "the JSON ends too early, in " + subject(getPath()) + "; the file is cut off"
            : detail.contains("Nesting limit")
                ? "the JSON is nested too deeply"
                : "this is not valid JSON, at or just before column " + place(this, 2));
  }

  Refusal refusal(int line, String cause) {
    return new Refusal(Problem.error(cause).in(file, line));
  }

  static String quote(String value) {
    String start =
        value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value;
    return '"' + start.replaceAll("\\p{Cntrl}", "?") + '"';
  }

  private void enterIf(boolean isOnTheWay) throws IOException {
    if (isOnTheWay && peek() == JsonToken.BEGIN_OBJECT) {
      beginObject();
    } else if (isOnTheWay && peek() == JsonToken.BEGIN_ARRAY) {
      beginArray();
    } else {
      skipValue();
    }
  }

  private void expect(JsonToken token, String what) throws IOException {
    if (peek() != token) {
      throw refusal(place(this, 1), subject(getPath()) + " must be " + what);
    }
  }

  private static String subject(String path) {
    String bare = path.replaceAll("^\\$\\.?|\\.$", "").replaceAll("\\p{Cntrl}", "?");
    return bare.isEmpty() ? "the file's content" : bare;
  }

  private static JsonElement sorted(JsonElement value) {
    if (value instanceof JsonObject object) {
      var copy = new JsonObject();
      new TreeMap<>(object.asMap()).forEach((key, member) -> copy.add(key, sorted(member)));
      return copy;
    } else if (value instanceof JsonArray list) {
      list.asList().replaceAll(RegistryJson::sorted);
    }
    return value;
  }

  /** Gson tells its line (1) and column (2) only as text. */
  private static int place(JsonReader reader, int part) {
    Matcher place = PLACE.matcher(reader.toString());
    return place.find() ? Integer.parseInt(place.group(part)) : 0;
  }
}
