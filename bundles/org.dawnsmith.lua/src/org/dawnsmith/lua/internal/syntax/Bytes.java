package org.dawnsmith.lua.internal.syntax;

import java.nio.charset.StandardCharsets;

/** Lua's strings are bytes. They are held as Java strings of one character for each byte. */
public final class Bytes {
  private Bytes() {}

  static String of(String text) {
    return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
  }

  /** The text that the bytes spell in UTF-8. */
  public static String text(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }
}
