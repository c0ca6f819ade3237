package org.dawnsmith.packages.internal.cache;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;

/**
 * Keeps scans of a whole installation on disk, under the fingerprint of its files. The cache is
 * only ever a shortcut: a file that is damaged, or cannot be written, costs a scan and nothing
 * else.
 */
public final class ScanCache {
  private static final int INSTALLATIONS_KEPT = 8;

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
    var file = new CacheFile(folder.resolve(name), listing.fingerprint() + name);
    Optional<byte[]> stored = file.load();
    if (stored.isPresent()) {
      folder.toFile().setLastModified(System.currentTimeMillis());
      return ByteBuffer.wrap(stored.get()).order(ByteOrder.LITTLE_ENDIAN);
    }
    ByteBuffer result = scan.get().clear();
    if (listing.stillHolds() && file.store(result.array())) {
      try {
        prune(name);
      } catch (Refusal unlistable) {
        // The next scan tries again.
      }
    }
    return result;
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
}
