package org.dawnsmith.missions.internal.lua;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;

/**
 * Lua's strings are bytes. They cross as UTF-8, and a byte that is no part of a character crosses
 * as a lone surrogate, so that every string comes back as it was.
 */
final class LuaText {
  private static final int STRAY_BYTES = 0xDC00;

  private LuaText() {}

  /** Whether the library's own way to push a string keeps it. */
  static boolean isPlain(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (text.charAt(index) == 0 || text.charAt(index) > 0x7F) {
        return false;
      }
    }
    return true;
  }

  static String decode(ByteBuffer bytes) {
    CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    CharBuffer text = CharBuffer.allocate(bytes.remaining());
    while (decoder.decode(bytes, text, true).isError()) {
      text.put((char) (STRAY_BYTES | bytes.get() & 0xFF));
    }
    return text.flip().toString();
  }

  static String literal(String text) {
    return text.codePoints()
        .mapToObj(
            point ->
                (point & ~0xFF) == STRAY_BYTES
                    ? "\\" + (point & 0xFF)
                    : "\\u{" + Integer.toHexString(point) + "}")
        .collect(Collectors.joining("", "'", "'"));
  }
}
