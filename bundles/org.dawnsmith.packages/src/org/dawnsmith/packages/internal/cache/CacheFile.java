package org.dawnsmith.packages.internal.cache;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.CRC32C;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * One file of a cache, with a checksum. A file that is damaged, or cannot be written, counts as
 * absent. It is read whole and never mapped, so that Windows lets any process replace it.
 *
 * @param subject what the bytes are of, so that a file which was made for another does not pass
 */
record CacheFile(Path path, String subject) {
  private static final int CHECKSUM_BYTES = 8;
  private static final int LARGEST_FILE = 512 << 20;

  Optional<byte[]> load() {
    // Not a FileChannel, which fails when a cancelled job's thread is interrupted.
    try (var in = new RandomAccessFile(path.toFile(), "r")) {
      var head = new byte[CHECKSUM_BYTES];
      in.readFully(head);
      long checksum = ByteBuffer.wrap(head).getLong();
      long size = checksum >>> 32;
      if (size != in.length() || size > LARGEST_FILE) {
        return Optional.empty();
      }
      var bytes = new byte[(int) size - CHECKSUM_BYTES];
      in.readFully(bytes);
      return checksum == checksum(bytes) ? Optional.of(bytes) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /**
   * Renamed into place for other processes' sake, but not synced: the checksum covers a crash.
   *
   * @return whether it was stored
   */
  boolean store(byte[] bytes) {
    Path temporary = path.resolveSibling(path.getFileName() + "." + SafeFiles.randomHex(16));
    try {
      Disk.LOCAL.createFolder(Objects.requireNonNull(path.getParent()));
      Disk.LOCAL.write(
          temporary,
          out -> {
            out.write(ByteBuffer.allocate(CHECKSUM_BYTES).putLong(checksum(bytes)).array());
            out.write(bytes);
          });
      Disk.LOCAL.rename(temporary, path);
      return true;
    } catch (IOException e) {
      SafeFiles.LOCAL.discard(temporary);
      return false;
    }
  }

  /** Includes the file's length, so that zeros do not pass. */
  private long checksum(byte[] bytes) {
    var crc = new CRC32C();
    crc.update(subject.getBytes(StandardCharsets.UTF_8));
    crc.update(bytes);
    return (long) (CHECKSUM_BYTES + bytes.length) << 32 | crc.getValue();
  }
}
