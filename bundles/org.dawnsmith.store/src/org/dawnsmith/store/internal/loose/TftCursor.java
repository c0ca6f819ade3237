package org.dawnsmith.store.internal.loose;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;

/** Reads through a part of a {@code .tft} file, and refuses with the place. */
final class TftCursor {
  private final Path file;
  private final byte[] bytes;
  private final String part;
  private final int end;
  private int at;

  /** Where the value that was read last starts. */
  private int last;

  TftCursor(Path file, byte[] bytes, String part, int start, int end) {
    this.file = file;
    this.bytes = bytes;
    this.part = part;
    this.end = end;
    at = start;
    last = start;
  }

  int position() {
    return at;
  }

  int left() {
    return end - at;
  }

  long number(int width) {
    return Unsigned.get(bytes, take(width), width);
  }

  int word() {
    return (int) number(Integer.BYTES);
  }

  byte[] bytes(int length) {
    int start = take(length);
    return Arrays.copyOfRange(bytes, start, at);
  }

  String letters() {
    return new String(bytes(4), StandardCharsets.ISO_8859_1);
  }

  String text(int length) {
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes(length))).toString();
    } catch (CharacterCodingException e) {
      throw refusal("the text is not UTF-8");
    }
  }

  String terminatedText() {
    int nul = at;
    while (nul < end && bytes[nul] != 0) {
      nul++;
    }
    String text = text(nul - at);
    take(1);
    return text;
  }

  /** The next bytes as a part of their own. */
  TftCursor part(String name, long length) {
    if (length < 0 || length > left()) {
      throw refusal(
          name
              + " claims "
              + Long.toUnsignedString(length)
              + " bytes, but only "
              + left()
              + " follow");
    }
    int start = take((int) length);
    return new TftCursor(file, bytes, name, start, at);
  }

  void requireEnd() {
    if (at < end) {
      last = at;
      throw refusal("it should end here, but has " + Numbers.count(left(), "byte") + " more");
    }
  }

  void refuseIf(Optional<String> fault) {
    if (fault.isPresent()) {
      throw refusal(fault.get());
    }
  }

  Refusal refusal(String cause) {
    return refusalAt(last, cause);
  }

  Refusal refusalAt(int offset, String cause) {
    return Refusal.in(
        file,
        "at byte 0x"
            + Numbers.shortHex(offset)
            + ", in "
            + part
            + ": "
            + cause
            + ". The loose tag cannot be read; restore this file from Git or a backup, or delete it");
  }

  private int take(int length) {
    last = at;
    if (length > left()) {
      throw refusal("it ends too early");
    }
    at += length;
    return last;
  }
}
