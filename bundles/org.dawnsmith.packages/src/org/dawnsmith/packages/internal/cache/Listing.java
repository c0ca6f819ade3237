package org.dawnsmith.packages.internal.cache;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.dawnsmith.core.Refusal;

/** Some files as they were at one moment. */
public final class Listing {
  private final List<FileStamp> files;
  private final boolean settled;
  private final String fingerprint;

  private Listing(List<FileStamp> files, boolean settled) {
    this.files = files;
    this.settled = settled;
    fingerprint = fingerprint(files);
  }

  public static Listing of(List<Path> paths) {
    long now = TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis());
    var files = new ArrayList<FileStamp>(paths.size());
    boolean settled = true;
    for (Path path : paths) {
      FileStamp file = FileStamp.of(path);
      files.add(file);
      settled &= file.isSettledAt(now);
    }
    return new Listing(Collections.unmodifiableList(files), settled);
  }

  public Listing followedBy(Listing more) {
    return new Listing(
        Stream.concat(files.stream(), more.files.stream()).toList(), settled && more.settled);
  }

  public List<FileStamp> files() {
    return files;
  }

  /** Differs once a file is added, removed or changed. */
  public String fingerprint() {
    return fingerprint;
  }

  /**
   * Whether what has been read from the files since the listing belongs to its fingerprint. It may
   * not if one has changed, or was so new that a second write could have left the same stamp.
   */
  public boolean stillHolds() {
    try {
      return settled && files.stream().allMatch(file -> file.equals(FileStamp.of(file.path())));
    } catch (Refusal gone) {
      return false;
    }
  }

  /**
   * Two checksums make 64 bits, and unlike SHA-256 they are quick in a JVM that has just started.
   */
  private static String fingerprint(List<FileStamp> files) {
    var high = new CRC32C();
    var low = new CRC32();
    var numbers = ByteBuffer.allocate(3 * Long.BYTES);
    for (FileStamp file : files) {
      byte[] path = file.path().toString().getBytes(StandardCharsets.UTF_8);
      numbers.clear().putLong(file.size()).putLong(file.modified()).putLong(file.changed());
      high.update(path);
      high.update(numbers.array());
      low.update(path);
      low.update(numbers.array());
    }
    return HexFormat.of().toHexDigits(high.getValue() << 32 | low.getValue());
  }
}
