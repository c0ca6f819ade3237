package org.dawnsmith.live.runtime;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one JSON text. A game that embeds the runtime need not have a JSON library. */
final class JsonParser {
  private static final int MAX_DEPTH = 64;
  private static final Pattern WORD =
      Pattern.compile("true|false|null|-?[0-9]++(\\.[0-9]++)?([eE][+-]?[0-9]++)?");
  private static final String ESCAPES = "\"\\/bfnrt";
  private static final String ESCAPED = "\"\\/\b\f\n\r\t";

  private final String text;
  private int at;

  JsonParser(String text) {
    this.text = text;
  }

  Json document() {
    Json value = value(0);
    skipSpace();
    if (at < text.length()) {
      throw invalid();
    }
    return value;
  }

  private Json value(int depth) {
    if (depth > MAX_DEPTH) {
      throw invalid();
    } else if (take('{')) {
      var members = new LinkedHashMap<String, Json>();
      itemsUntil(
          '}',
          () -> {
            expect('"');
            String name = string();
            expect(':');
            members.put(name, value(depth + 1));
          });
      return Json.of(members);
    } else if (take('[')) {
      var items = new ArrayList<Json>();
      itemsUntil(']', () -> items.add(value(depth + 1)));
      return Json.of(items);
    }
    return take('"') ? Json.of(string()) : word();
  }

  private void itemsUntil(char end, Runnable item) {
    if (!take(end)) {
      do {
        item.run();
      } while (take(','));
      expect(end);
    }
  }

  private Json word() {
    Matcher word = WORD.matcher(text).region(at, text.length());
    if (!word.lookingAt()) {
      throw invalid();
    }
    at = word.end();
    return switch (word.group()) {
      case "null" -> Json.NULL;
      case "true" -> Json.of(true);
      case "false" -> Json.of(false);
      default -> Json.of(Double.valueOf(word.group()));
    };
  }

  private String string() {
    var result = new StringBuilder();
    for (char c = next(); c != '"'; c = next()) {
      result.append(c == '\\' ? escaped() : c);
    }
    return result.toString();
  }

  private char escaped() {
    char kind = next();
    if (kind == 'u') {
      return (char)
          HexFormat.fromHexDigits(new String(new char[] {next(), next(), next(), next()}));
    } else if (ESCAPES.indexOf(kind) < 0) {
      throw invalid();
    }
    return ESCAPED.charAt(ESCAPES.indexOf(kind));
  }

  private char next() {
    if (at == text.length()) {
      throw invalid();
    }
    return text.charAt(at++);
  }

  private boolean take(char wanted) {
    skipSpace();
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private void expect(char wanted) {
    if (!take(wanted)) {
      throw invalid();
    }
  }

  private void skipSpace() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
  }

  private IllegalArgumentException invalid() {
    return new IllegalArgumentException("not JSON at character " + at);
  }
}
