package org.dawnsmith.core.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;

/** Turns the bytes of a file that people save into text. No encoding is guessed. */
public final class FileText {
  private static final int PIECE = 8 << 10;
  private static final char REPLACEMENT = '\uFFFD';

  private FileText() {}

  /**
   * @param start the length of the byte order mark
   */
  private record Encoding(Charset charset, int start) {}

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
    Encoding encoding = announced(bytes);
    String text =
        new String(bytes, encoding.start, bytes.length - encoding.start, encoding.charset);
    // Each fault has become a U+FFFD, which a sound file may also hold.
    if (text.indexOf(REPLACEMENT) >= 0 || text.indexOf(0) >= 0) {
      check(file, bytes);
    }
    return text;
  }

  /**
   * @throws Refusal as {@link #decode} does, without making the text
   */
  public static void requireText(Path file, byte[] bytes) {
    if (!isPlainAscii(bytes)) {
      check(file, bytes);
    }
  }

  /**
   * For a text too large to hold a second time. The reader passes a NUL on, and throws at any other
   * fault without telling its place; {@link #requireText} finds both.
   */
  public static Reader reader(byte[] bytes) {
    Encoding encoding = announced(bytes);
    return new InputStreamReader(
        new ByteArrayInputStream(bytes, encoding.start, bytes.length - encoding.start),
        encoding.charset.newDecoder());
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

  /** As nearly every large file is, and far quicker to see than by decoding. */
  private static boolean isPlainAscii(byte[] bytes) {
    for (byte each : bytes) {
      if (each <= 0) {
        return false;
      }
    }
    return true;
  }

  private static void check(Path file, byte[] bytes) {
    Encoding encoding = announced(bytes);
    CharsetDecoder decoder = encoding.charset.newDecoder();
    ByteBuffer rest = ByteBuffer.wrap(bytes).position(encoding.start);
    var piece = new char[PIECE];
    int line = 1;
    for (boolean hasMore = true; hasMore; ) {
      CharBuffer text = CharBuffer.wrap(piece);
      CoderResult result = decoder.decode(rest, text, true);
      int end = text.position();
      int at = 0;
      for (; at < end && piece[at] != 0; at++) {
        line += piece[at] == '\n' ? 1 : 0;
      }
      if (at < end || result.isError()) {
        throw new Refusal(
            Problem.error(
                    "this is not " + encoding.charset.name() + " text; save the file as UTF-8")
                .in(file, line));
      }
      hasMore = result.isOverflow();
    }
  }

  private static Encoding announced(byte[] bytes) {
    try (BOMInputStream in =
        unmarked(bytes, ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)) {
      return new Encoding(
          Charsets.toCharset(in.getBOMCharsetName(), StandardCharsets.UTF_8),
          in.hasBOM() ? in.getBOM().length() : 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static BOMInputStream unmarked(byte[] bytes, ByteOrderMark... marks) throws IOException {
    return BOMInputStream.builder().setByteArray(bytes).setByteOrderMarks(marks).get();
  }
}
