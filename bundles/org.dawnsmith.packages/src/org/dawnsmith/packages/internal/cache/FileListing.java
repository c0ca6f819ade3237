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
public final class FileListing {
  /** For this long, a look at their folder stands in for another at thousands of files. */
  private static final long RECENT = TimeUnit.SECONDS.toNanos(1);

  private final List<FileStamp> files;
  private final List<FileStamp> folders;
  private final long time;
  private final boolean settled;
  private final String fingerprint;

  private FileListing(List<FileStamp> files, List<FileStamp> folders, long time, boolean settled) {
    this.files = files;
    this.folders = folders;
    this.time = time;
    this.settled = settled;
    fingerprint = fingerprint(files);
  }

  /** Lists files that share a folder. */
  public static FileListing of(List<Path> paths) {
    long now = now();
    var files = new ArrayList<FileStamp>(paths.size());
    boolean settled = true;
    for (Path path : paths) {
      FileStamp file = FileStamp.of(path);
      files.add(file);
      settled &= file.isSettledAt(now);
    }
    List<FileStamp> folder =
        paths.isEmpty()
            ? List.of()
            : List.of(FileStamp.of(paths.getFirst().toAbsolutePath().getParent()));
    return new FileListing(Collections.unmodifiableList(files), folder, now, settled);
  }

  public FileListing followedBy(FileListing more) {
    return new FileListing(
        Stream.concat(files.stream(), more.files.stream()).toList(),
        Stream.concat(folders.stream(), more.folders.stream()).toList(),
        time,
        settled && more.settled);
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
   * not if they were exchanged, or was so new that a second write could have left the same stamp.
   */
  public boolean stillHolds() {
    List<FileStamp> watched = Math.abs(now() - time) < RECENT ? folders : files;
    try {
      return settled && watched.stream().allMatch(file -> file.equals(FileStamp.of(file.path())));
    } catch (Refusal gone) {
      return false;
    }
  }

  private static long now() {
    return TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis());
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
