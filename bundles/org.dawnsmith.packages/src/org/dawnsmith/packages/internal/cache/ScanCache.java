package org.dawnsmith.packages.internal.cache;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;

/**
 * Keeps scans of a whole installation on disk, under the fingerprint of its files. The cache is
 * only ever a shortcut: a file that is damaged, or cannot be written, costs a scan and nothing
 * else. Files are read whole and never mapped, so that Windows lets any process replace them.
 */
public final class ScanCache {
  private static final int INSTALLATIONS_KEPT = 8;
  private static final int CHECKSUM_BYTES = 8;
  private static final int LARGEST_FILE = 512 << 20;

  private final Path root;
  private final Path folder;
  private final FileListing listing;

  public ScanCache(Path root, FileListing listing) {
    this.root = root;
    this.listing = listing;
    folder = root.resolve(listing.fingerprint());
  }

  public static ScanCache ofUser(FileListing listing) {
    return new ScanCache(UserFolders.cache().resolve("scans"), listing);
  }

  /** An empty buffer for a scan to fill. */
  public static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * The stored result of a scan, or else a new one.
   *
   * @param name a file name, which must change whenever the scan's answers or their layout do
   * @param scan fills a {@link #buffer} to its capacity
   */
  public ByteBuffer get(String name, Supplier<ByteBuffer> scan) {
    Optional<ByteBuffer> stored = load(name);
    if (stored.isPresent()) {
      return stored.get();
    }
    ByteBuffer result = scan.get().clear();
    if (listing.stillHolds()) {
      store(name, result.array());
    }
    return result;
  }

  private Optional<ByteBuffer> load(String name) {
    // Not a FileChannel, which fails when a cancelled job's thread is interrupted.
    try (var in = new RandomAccessFile(folder.resolve(name).toFile(), "r")) {
      var head = new byte[CHECKSUM_BYTES];
      in.readFully(head);
      long checksum = ByteBuffer.wrap(head).getLong();
      long size = checksum >>> 32;
      if (size != in.length() || size > LARGEST_FILE) {
        return Optional.empty();
      }
      ByteBuffer bytes = buffer((int) size - CHECKSUM_BYTES);
      in.readFully(bytes.array());
      if (checksum != checksum(name, bytes.array())) {
        return Optional.empty();
      }
      folder.toFile().setLastModified(System.currentTimeMillis());
      return Optional.of(bytes);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Renamed into place for other processes' sake, but not synced: the checksum covers a crash. */
  private void store(String name, byte[] bytes) {
    Path temporary = folder.resolve(name + "." + SafeFiles.randomHex(16));
    try {
      Disk.LOCAL.createFolder(folder);
      Disk.LOCAL.write(
          temporary,
          out -> {
            out.write(ByteBuffer.allocate(CHECKSUM_BYTES).putLong(checksum(name, bytes)).array());
            out.write(bytes);
          });
      Disk.LOCAL.rename(temporary, folder.resolve(name));
      prune(name);
    } catch (IOException | Refusal e) {
      SafeFiles.LOCAL.discard(temporary); // The next run scans again.
    }
  }

  /** Drops the installations used longest ago, and what killed writers of this scan left behind. */
  private void prune(String name) {
    SafeFiles.list(folder).stream()
        .filter(file -> file.getFileName().toString().startsWith(name + "."))
        .forEach(SafeFiles.LOCAL::discard);
    var ages = new HashMap<Path, Long>();
    SafeFiles.list(root).forEach(other -> ages.put(other, -other.toFile().lastModified()));
    ages.remove(folder);
    ages.keySet().stream()
        .sorted(Comparator.comparing(ages::get))
        .skip(INSTALLATIONS_KEPT - 1)
        .forEach(SafeFiles.LOCAL::discard);
  }

  /** Includes the file's length and place, so that neither zeros nor another scan's file pass. */
  private long checksum(String name, byte[] bytes) {
    var crc = new CRC32C();
    crc.update(listing.fingerprint().getBytes(StandardCharsets.UTF_8));
    crc.update(name.getBytes(StandardCharsets.UTF_8));
    crc.update(bytes);
    return (long) (CHECKSUM_BYTES + bytes.length) << 32 | crc.getValue();
  }
}
