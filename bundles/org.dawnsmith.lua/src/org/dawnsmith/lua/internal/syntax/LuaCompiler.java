package org.dawnsmith.lua.internal.syntax;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import party.iroiro.luajava.Lua;
import party.iroiro.luajava.lua54.Lua54;

/**
 * Asks the real Lua 5.4 whether a text compiles. The text is never run, and each question has an
 * interpreter of its own, so any thread may ask.
 */
public final class LuaCompiler {
  private static final Pattern PLACED = Pattern.compile("script:(\\d+): (.*)", Pattern.DOTALL);
  private static final int MAX_MESSAGE = 200;

  private LuaCompiler() {}

  /**
   * The error that Lua stops at. On a machine where Lua cannot be asked, that is the error: a text
   * never passes unchecked.
   */
  public static Optional<SyntaxError> errorIn(Chunk chunk) {
    try {
      return refusalOf(chunk.tokens().text()).map(message -> placed(message, chunk));
    } catch (LinkageError e) {
      return Optional.of(
          new SyntaxError(
              new Span(0, 0),
              "this script cannot be checked, because Lua's native library does not load; it is"
                  + " unpacked into "
                  + System.getProperty("java.io.tmpdir")
                  + ", which must be writable and allow programs to run ("
                  + e.getMessage()
                  + ")"));
    }
  }

  private static Optional<String> refusalOf(String text) {
    try (Lua lua = new Lua54()) {
      // Lua's own load, since the library's cannot be told to refuse binary chunks.
      lua.openLibrary("_G");
      lua.setTop(0);
      lua.getGlobal("load");
      lua.push(text.substring(Lexer.codeStart(text)));
      lua.push("=script");
      lua.push("t");
      lua.pCall(3, 2);
      return lua.isNil(1)
          ? Optional.of(StandardCharsets.UTF_8.decode(lua.toDirectBuffer(2)).toString())
          : Optional.empty();
    }
  }

  private static SyntaxError placed(String message, Chunk chunk) {
    Tokens tokens = chunk.tokens();
    Matcher place = PLACED.matcher(message);
    if (!place.matches()) {
      return new SyntaxError(
          tokens.span(firstTokenRefused(tokens, message)),
          message.contains("C stack overflow") ? Cursor.TOO_DEEP : message);
    }
    var lines = new Lines(tokens.text());
    int line = Integer.parseInt(place.group(1));
    String cause = place.group(2).lines().findFirst().orElse("");
    // Lua names only a line. Where the parser stumbles on the same one, it knows the token.
    return chunk
        .error()
        .filter(parsed -> lines.at(parsed.span().end()) == line)
        .orElse(
            new SyntaxError(
                lines.span(line), cause.substring(0, Math.min(cause.length(), MAX_MESSAGE))));
  }

  /** Lua names no line for some limits, so this bisects for the shortest start that hits one. */
  private static int firstTokenRefused(Tokens tokens, String message) {
    int low = 0;
    int high = tokens.count() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (refusalOf(tokens.text().substring(0, tokens.end(middle))).equals(Optional.of(message))) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
