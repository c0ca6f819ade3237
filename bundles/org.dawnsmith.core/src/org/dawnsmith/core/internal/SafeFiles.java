package org.dawnsmith.core.internal;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;

/** File changes that leave the old state or the new one, and fail with a {@link Refusal}. */
public record SafeFiles(Disk disk) {
  public static final SafeFiles LOCAL = new SafeFiles(Disk.LOCAL);

  /** Windows refuses a rename while a scanner or an indexer has the file open; that passes. */
  private static final int[] RETRY_MILLIS = {5, 10, 25, 50, 100, 200, 400, 800};

  private static final int PIECE = 64 << 10;

  interface Maker {
    void make(Path file) throws IOException;
  }

  /** Reads a whole file, refusing one that is larger than the limit before loading it. */
  public static byte[] read(Path file, long limit) {
    try {
      var attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (attributes.isDirectory()) {
        throw Refusal.in(file, "it is a folder, and a file is needed");
      }
      if (attributes.size() > limit) {
        throw Refusal.in(
            file, "it has " + attributes.size() + " bytes, over the limit of " + limit);
      }
      if (!attributes.isRegularFile()) {
        try (InputStream pipe = Files.newInputStream(file)) {
          return read(file, pipe, limit);
        }
      }
      return attributes.size() > PIECE && Files.isReadable(file)
          ? readLarge(file, (int) attributes.size())
          : Files.readAllBytes(file);
    } catch (IOException e) {
      throw Refusal.io(file, "read it", e);
    }
  }

  /**
   * Reads a stream, which tells no size and may never end.
   *
   * @param name what a refusal calls it
   */
  public static byte[] read(Path name, InputStream in, long limit) {
    try {
      byte[] bytes = in.readNBytes(Math.clamp(limit, 0, Integer.MAX_VALUE - 8));
      if (in.read() >= 0) {
        throw Refusal.in(name, "it goes on past the limit of " + limit + " bytes");
      }
      return bytes;
    } catch (IOException e) {
      throw Refusal.io(name, "read it", e);
    }
  }

  /** Whether this is a file, and no link, that holds exactly that content. */
  public static boolean holds(Path file, Disk.Content content) {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    // A channel's stream, which Files gives, takes nearly three times as long.
    try (InputStream in = new FileInputStream(file.toFile())) {
      var comparer = new Comparer(in, PIECE);
      content.writeTo(comparer);
      return comparer.isSame();
    } catch (FileNotFoundException e) {
      return false;
    } catch (IOException e) {
      throw Refusal.io(file, "read it", e);
    }
  }

  /** Sends a file of any size to a stream. */
  public static void copy(Path file, OutputStream out) throws IOException {
    // Only Files says why a file does not open.
    try (InputStream in =
        Files.isReadable(file) ? new FileInputStream(file.toFile()) : Files.newInputStream(file)) {
      byte[] piece = new byte[PIECE];
      for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
        out.write(piece, 0, count);
      }
    }
  }

  /** The entries of a folder in name order; none if it does not exist. */
  public static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted(Comparator.comparing(Path::toString)).toList();
    } catch (NoSuchFileException e) {
      return List.of();
    } catch (IOException e) {
      throw Refusal.io(folder, "list it", e);
    }
  }

  /** The absolute path with links resolved, as far as it exists. */
  public static Path realPath(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException e) {
      Path parent = absolute.getParent();
      return parent == null
          ? absolute
          : realPath(parent).resolve(absolute.getFileName()).normalize();
    }
  }

  /** That many random lower-case hex digits, at most 32, for names that must not collide. */
  public static String randomHex(int digits) {
    var random = ThreadLocalRandom.current();
    var hex = HexFormat.of();
    long process = ProcessHandle.current().pid();
    return (hex.toHexDigits(random.nextLong() ^ process << 40) + hex.toHexDigits(random.nextLong()))
        .substring(0, digits);
  }

  public void createFolder(Path folder) {
    try {
      disk.createFolder(folder);
    } catch (IOException e) {
      throw Refusal.io(folder, "create this folder", e);
    }
  }

  public void replace(Path file, byte[] bytes) {
    replace(file, out -> out.write(bytes));
  }

  /** Creates or replaces a file, and its folder. If this throws, the old file is unchanged. */
  public void replace(Path file, Disk.Content content) {
    replace(file, content, () -> {});
  }

  /**
   * @param lastCheck runs once the new content is on disk, just before it takes the file's place;
   *     it throws to keep the old file
   */
  public void replace(Path file, Disk.Content content, Runnable lastCheck) {
    place(
        file,
        temporary -> {
          disk.write(temporary, content);
          disk.sync(temporary);
          lastCheck.run();
        });
    syncNames(file.toAbsolutePath().getParent());
  }

  /** Has a temporary file made, which then takes the file's place. */
  void place(Path file, Maker maker) {
    Path folder = file.toAbsolutePath().getParent();
    Path temporary = folder.resolve(file.getFileName() + "." + Leftovers.stamp(32) + ".tmp");
    createFolder(folder);
    try {
      maker.make(temporary);
      renameWithRetries(temporary, file);
    } catch (IOException e) {
      discard(temporary);
      throw Refusal.io(file, "write it", e);
    } catch (RuntimeException e) {
      discard(temporary);
      throw e;
    }
  }

  /** Renames a file or folder. The target is never deleted first. */
  public void rename(Path from, Path to) {
    try {
      renameWithRetries(from, to);
    } catch (IOException e) {
      throw Refusal.io(from, "rename it to " + to.getFileName(), e);
    }
    syncNames(to.toAbsolutePath().getParent());
  }

  /** Deletes a file or a whole folder, following no links. */
  public void delete(Path path) {
    try {
      if (isPlainFolder(path)) {
        list(path).forEach(this::delete);
      }
      disk.delete(path);
    } catch (IOException e) {
      throw Refusal.io(path, "delete it", e);
    }
  }

  /**
   * Deletes a leftover, whose survival is no reason to fail.
   *
   * @return whether it is gone
   */
  public boolean discard(Path path) {
    try {
      delete(path);
      return true;
    } catch (Refusal e) {
      return false;
    }
  }

  /** Whether this is a folder itself, and not a link or a Windows junction to one. */
  public static boolean isPlainFolder(Path path) {
    try {
      var attributes =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      return attributes.isDirectory() && !attributes.isOther();
    } catch (IOException e) {
      return false;
    }
  }

  /** In pieces, since one large read goes through a native buffer of its whole size. */
  private static byte[] readLarge(Path file, int size) throws IOException {
    try (InputStream in = new FileInputStream(file.toFile())) {
      byte[] bytes = new byte[size];
      int done = 0;
      for (int count = 1; count > 0 && done < size; done += count) {
        count = in.readNBytes(bytes, done, Math.min(PIECE, size - done));
      }
      // Another program may have changed its size meanwhile.
      return done == size && in.read() < 0 ? bytes : Files.readAllBytes(file);
    }
  }

  private void renameWithRetries(Path from, Path to) throws IOException {
    for (int millis : RETRY_MILLIS) {
      try {
        disk.rename(from, to);
        return;
      } catch (NoSuchFileException
          | DirectoryNotEmptyException
          | AtomicMoveNotSupportedException e) {
        throw e;
      } catch (FileSystemException e) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
      }
    }
    disk.rename(from, to);
  }

  void syncNames(Path folder) {
    try {
      disk.sync(folder);
    } catch (IOException e) {
      // The rename has happened and is visible, so reporting a failure would be untrue. Some
      // network file systems cannot sync a folder at all.
    }
  }
}
