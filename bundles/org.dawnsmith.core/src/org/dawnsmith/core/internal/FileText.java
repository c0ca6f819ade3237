package org.dawnsmith.core.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;

/** Turns the bytes of a file that people save into text. No encoding is guessed. */
public final class FileText {
  private FileText() {}

  /**
   * @throws Refusal as {@link SafeFiles#read} and {@link #decode} do
   */
  public static String read(Path file, long maxSize) {
    return decode(file, SafeFiles.read(file, maxSize));
  }

  /**
   * Reads UTF-8, or the UTF-16 that a byte order mark announces. The mark is left out.
   *
   * @throws Refusal with the file and line, if the bytes are anything else or hold a NUL
   */
  public static String decode(Path file, byte[] bytes) {
    CharBuffer text = CharBuffer.allocate(bytes.length);
    try (BOMInputStream in =
        unmarked(bytes, ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)) {
      Charset charset = Charsets.toCharset(in.getBOMCharsetName(), StandardCharsets.UTF_8);
      boolean valid =
          !charset.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes()), text, true).isError();
      String decoded = text.flip().toString();
      int fault = valid ? decoded.indexOf(0) : decoded.length();
      if (fault >= 0) {
        int line = 1 + (int) decoded.chars().limit(fault).filter(c -> c == '\n').count();
        throw new Refusal(
            Problem.error("this is not " + charset.name() + " text; save the file as UTF-8")
                .in(file, line));
      }
      return decoded;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * A view of bytes that are passed on unchanged, such as a script's: UTF-8 without its mark, and
   * U+FFFD for each fault. Never write the result back.
   */
  public static String view(byte[] bytes) {
    return new String(withoutMark(bytes), StandardCharsets.UTF_8);
  }

  /** The bytes after any UTF-8 byte order mark. */
  public static byte[] withoutMark(byte[] bytes) {
    try (BOMInputStream in = unmarked(bytes, ByteOrderMark.UTF_8)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BOMInputStream unmarked(byte[] bytes, ByteOrderMark... marks) throws IOException {
    return BOMInputStream.builder().setByteArray(bytes).setByteOrderMarks(marks).get();
  }
}
