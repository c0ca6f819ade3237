package org.dawnsmith.interchange.internal.csv;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;

/** The text of a file, in whichever encoding a spreadsheet program chose. */
record SheetText(String text, boolean isUnicode) {
  static final char BOM = '\uFEFF';
  private static final long LARGEST = 256L << 20;

  static SheetText read(Path file) {
    byte[] bytes = SafeFiles.read(file, LARGEST);
    Charset charset = charsetOf(bytes);
    SheetText read;
    try {
      read = new SheetText(charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(), true);
    } catch (CharacterCodingException e) {
      if (charset != StandardCharsets.UTF_8) {
        throw notText(file);
      }
      read = new SheetText(new String(bytes, Charset.forName("windows-1252")), false);
    }
    if (read.text.indexOf(0) >= 0) {
      throw notText(file);
    }
    // Old tools end a file with Ctrl+Z.
    return new SheetText(
        read.text.replace(String.valueOf(BOM), "").replace("\u001A", ""), read.isUnicode);
  }

  /** UTF-16 shows by its mark or, without one, by the zero half of a first ASCII character. */
  private static Charset charsetOf(byte[] bytes) {
    int first = bytes.length < 2 ? 0x2020 : Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort());
    if (first == BOM || first >>> Byte.SIZE == 0) {
      return StandardCharsets.UTF_16BE;
    }
    return first == Character.reverseBytes(BOM) || (first & 0xFF) == 0
        ? StandardCharsets.UTF_16LE
        : StandardCharsets.UTF_8;
  }

  private static Refusal notText(Path file) {
    return Refusal.in(file, "it is not a text file; save it as CSV UTF-8");
  }
}
