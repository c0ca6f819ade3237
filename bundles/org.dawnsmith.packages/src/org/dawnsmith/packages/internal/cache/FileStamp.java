package org.dawnsmith.packages.internal.cache;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.dawnsmith.core.Refusal;

/**
 * What the file system tells of a file without opening it.
 *
 * @param changed a time that copying tools cannot carry over, as they do {@code modified}: that of
 *     the last change to the inode, or on Windows that of the file's creation
 */
public record FileStamp(Path path, long size, long modified, long changed) {
  private static final boolean HAS_INODES =
      FileSystems.getDefault().supportedFileAttributeViews().contains("unix");
  private static final String CHANGED = HAS_INODES ? "ctime" : "creationTime";
  private static final String ATTRIBUTES =
      (HAS_INODES ? "unix:" : "basic:") + "size,lastModifiedTime," + CHANGED;

  /** The kernel stamps files from a clock that steps every 16 ms or less. */
  private static final long FINE_TICK = TimeUnit.MILLISECONDS.toNanos(40);

  /** FAT keeps times in steps of two seconds. */
  private static final long COARSE_TICK = TimeUnit.MILLISECONDS.toNanos(2100);

  private static final long COARSE_UNIT = TimeUnit.MILLISECONDS.toNanos(10);

  public static FileStamp of(Path path) {
    try {
      Map<String, Object> attributes = Files.readAttributes(path, ATTRIBUTES);
      return new FileStamp(
          path,
          (Long) attributes.get("size"),
          nanos(attributes.get("lastModifiedTime")),
          nanos(attributes.get(CHANGED)));
    } catch (IOException e) {
      throw Refusal.io(path, "read it", e);
    }
  }

  void putInto(CacheWriter key) {
    key.put(path.toString()).putLong(size).putLong(modified).putLong(changed);
  }

  /** Whether a write at that moment, in nanoseconds since 1970, would give another stamp. */
  boolean isSettledAt(long now) {
    return isOtherTick(modified, now) && isOtherTick(changed, now);
  }

  private static boolean isOtherTick(long time, long now) {
    return Math.abs(now - time) > (time % COARSE_UNIT == 0 ? COARSE_TICK : FINE_TICK);
  }

  private static long nanos(Object time) {
    return ((FileTime) time).to(TimeUnit.NANOSECONDS);
  }
}
