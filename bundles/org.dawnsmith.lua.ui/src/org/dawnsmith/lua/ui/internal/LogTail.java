package org.dawnsmith.lua.ui.internal;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Reads the whole lines that a file gains. It holds nothing open, so the game can replace the file.
 */
public final class LogTail {
  private static final int MOST_BYTES = 256 << 10;
  private static final int HEAD_BYTES = 256;

  private final Path file;
  private long position;

  /** How the file began, which tells a new log from a longer one. */
  private byte[] head = new byte[0];

  public LogTail(Path file) {
    this.file = file;
  }

  /** What is new since the last call; of a large backlog, only the end. */
  public String read() {
    try (var log = new RandomAccessFile(file.toFile(), "r")) {
      long length = log.length();
      byte[] start = bytes(log, 0, (int) Math.min(length, HEAD_BYTES));
      if (length < position
          || !Arrays.equals(head, 0, head.length, start, 0, Math.min(head.length, start.length))) {
        position = 0;
      }
      head = start;
      long from = Math.max(position, length - MOST_BYTES);
      byte[] gained = bytes(log, from, (int) (length - from));
      var raw = new String(gained, StandardCharsets.ISO_8859_1);
      int first = from > position ? raw.indexOf('\n') + 1 : 0;
      int end = raw.lastIndexOf('\n') + 1;
      position = end > 0 ? from + end : position;
      return new String(gained, first, end - first, StandardCharsets.UTF_8);
    } catch (IOException notThereNow) {
      return "";
    }
  }

  private static byte[] bytes(RandomAccessFile log, long from, int count) throws IOException {
    var bytes = new byte[count];
    log.seek(from);
    log.readFully(bytes);
    return bytes;
  }
}
