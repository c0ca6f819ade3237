package org.dawnsmith.store.internal;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import org.dawnsmith.core.Refusal;

/**
 * One step to undo or redo, as the journal lists it.
 *
 * @param size the bytes of its content
 * @param checksum of its file
 */
record UndoStep(long id, String label, long size, int checksum) {
  static final String EXTENSION = ".step";
  private static final int LONGEST_LABEL = 500;
  private static final int PIECE = 64 << 10;

  /**
   * What a step's file holds.
   *
   * @param patch a {@link ManifestPatch}
   * @param payloads the files that the patched manifest needs and the folder no longer has
   */
  record Content(byte[] patch, Map<String, byte[]> payloads) {
    void writeTo(OutputStream stream) throws IOException {
      var out = new DataOutputStream(stream);
      write(out, patch);
      out.writeInt(payloads.size());
      for (Map.Entry<String, byte[]> payload : payloads.entrySet()) {
        out.writeUTF(payload.getKey());
        write(out, payload.getValue());
      }
    }

    private static void write(DataOutputStream out, byte[] bytes) throws IOException {
      out.writeInt(bytes.length);
      for (long at = 0; at < bytes.length; at += PIECE) {
        out.write(bytes, (int) at, (int) Math.min(PIECE, bytes.length - at));
      }
    }
  }

  static UndoStep of(String label, Content content) throws IOException {
    var sum = new CRC32C();
    content.writeTo(new CheckedOutputStream(OutputStream.nullOutputStream(), sum));
    long size = content.patch.length;
    for (byte[] payload : content.payloads.values()) {
      size += payload.length;
    }
    return new UndoStep(
        ThreadLocalRandom.current().nextLong(),
        label.substring(0, Math.min(label.length(), LONGEST_LABEL)),
        size,
        (int) sum.getValue());
  }

  String fileName() {
    return HexFormat.of().toHexDigits(id).concat(EXTENSION);
  }

  /**
   * @throws Refusal unless the file is as it was written
   */
  Content read(Path file) {
    var sum = new CRC32C();
    try (var in =
        new DataInputStream(
            new CheckedInputStream(
                new BufferedInputStream(Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)),
                sum))) {
      byte[] patch = bytes(in);
      var payloads = new HashMap<String, byte[]>();
      for (int left = in.readInt(); left > 0; left--) {
        payloads.put(in.readUTF(), bytes(in));
      }
      if ((int) sum.getValue() != checksum) {
        throw new IOException("wrong checksum");
      }
      return new Content(patch, payloads);
    } catch (IOException e) {
      throw Refusal.in(
          file, "the record of \"" + label + "\" is missing or damaged, so the history ends here");
    }
  }

  private byte[] bytes(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > size) {
      throw new IOException("wrong length");
    }
    return in.readNBytes(length);
  }
}
