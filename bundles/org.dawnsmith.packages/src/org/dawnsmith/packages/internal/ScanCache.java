package org.dawnsmith.packages.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.internal.files.PackageSet;

/**
 * Keeps scans of a whole installation on disk, under the fingerprint of its files. The cache is
 * only ever a shortcut: a file that is damaged, or cannot be written, costs a scan and nothing
 * else.
 */
public final class ScanCache {
  private static final int INSTALLATIONS_KEPT = 8;
  private static final int CHECKSUM_BYTES = 8;

  private final Path root;
  private final PackageSet packages;

  public ScanCache(Path root, PackageSet packages) {
    this.root = root;
    this.packages = packages;
  }

  public TagMultimap get(String id, Supplier<TagMultimap> scan) {
    Path file = root.resolve(packages.fingerprint()).resolve(Sha256.of(id).substring(0, 32));
    return load(file).orElseGet(() -> store(file, scan.get()));
  }

  private static Optional<TagMultimap> load(Path file) {
    try {
      byte[] bytes = Files.readAllBytes(file);
      if (bytes.length < CHECKSUM_BYTES || ByteBuffer.wrap(bytes).getLong() != checksum(bytes)) {
        return Optional.empty();
      }
      var pairs = new long[bytes.length / Long.BYTES - 1];
      ByteBuffer.wrap(bytes).position(CHECKSUM_BYTES).asLongBuffer().get(pairs);
      return Optional.of(new TagMultimap(pairs));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private TagMultimap store(Path file, TagMultimap result) {
    var bytes = ByteBuffer.allocate(CHECKSUM_BYTES + result.pairs().length * Long.BYTES);
    bytes.position(CHECKSUM_BYTES).asLongBuffer().put(result.pairs());
    try {
      SafeFiles.LOCAL.replace(file, bytes.putLong(0, checksum(bytes.array())).array());
      prune();
    } catch (Refusal e) {
      // The next run scans again.
    }
    return result;
  }

  private void prune() {
    var ages = new HashMap<Path, Long>();
    SafeFiles.list(root).forEach(folder -> ages.put(folder, -folder.toFile().lastModified()));
    ages.keySet().stream()
        .sorted(Comparator.comparing(ages::get))
        .skip(INSTALLATIONS_KEPT)
        .forEach(SafeFiles.LOCAL::discard);
  }

  /** Includes the length, so that a file cut down to zeros does not pass. */
  private static long checksum(byte[] file) {
    var crc = new CRC32C();
    crc.update(file, CHECKSUM_BYTES, file.length - CHECKSUM_BYTES);
    return (long) file.length << 32 | crc.getValue();
  }
}
