package org.dawnsmith.dropins.internal;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * Equinox trusts its caches, and a damaged one gives anything from a stack trace to a missing
 * command. It never changes one in place, so each gets a checksum when it is first seen, and all
 * are dropped once one no longer has it.
 */
public record FrameworkCache(Path folder) {
  /** What Equinox ends with when it fails. No command does. */
  static final int FAILED = 13;

  /**
   * Equinox rewrites this file in place at each start, and a start that finds it empty fails. It
   * only lists the bundles of the last start, which never differ here, so a folder takes its place.
   */
  private static final String BLOCKED = "org.eclipse.osgi/1/data/last.bundles.info";

  private static final String CHECKSUMS = "checksums";
  private static final int LARGEST_LIST = 16 << 20;
  private static final int UNPACKING_MILLIS = 2000;
  private static final long UNUSED_MILLIS = TimeUnit.DAYS.toMillis(7);

  /**
   * Numbered generations of Equinox's own files, the copies of plugins, and what it has unpacked
   * from bundles.
   */
  private static final Pattern CACHED =
      Pattern.compile(".*/([^/]*\\.\\d+|plugin-[^/]*\\.jar|\\.cp/.*)");

  /** That of the IDE and of a plugin's trial; empty in tests that run no launcher. */
  public static Optional<FrameworkCache> ofIde() {
    return Optional.ofNullable(System.getProperty("dawnsmith.state"))
        .map(state -> new FrameworkCache(Path.of(state, "osgi")));
  }

  /**
   * Makes the folder ready for an Equinox, in this process or in one that it starts.
   *
   * @throws Refusal if it cannot be written
   */
  public void beforeStart() {
    try {
      Files.createDirectories(folder.resolve(BLOCKED));
    } catch (IOException e) {
      throw Refusal.in(
          folder,
          "it cannot be made; set XDG_CACHE_HOME, or LOCALAPPDATA on Windows, to a folder that you can write to");
    }
    check(false);
  }

  /** Notes what that Equinox has cached, or drops it all if Equinox failed. */
  public void afterEnd(int exitCode) {
    check(exitCode == FAILED);
  }

  /** Marks this folder as used, and deletes those beside it that have not been for a week. */
  void dropUnusedNeighbours() {
    long now = System.currentTimeMillis();
    folder.toFile().setLastModified(now);
    for (Path other : SafeFiles.list(folder.resolve("..").normalize())) {
      if (now - other.toFile().lastModified() > UNUSED_MILLIS) {
        SafeFiles.LOCAL.discard(other);
      }
    }
  }

  /**
   * Drops the caches if one is damaged, and else notes the new ones. It never fails.
   *
   * @param isSuspect whether to drop them whatever their checksums say
   */
  private void check(boolean isSuspect) {
    try (var list = new RandomAccessFile(folder.resolve(CHECKSUMS).toFile(), "rw");
        FileLock turn = list.getChannel().lock()) {
      Optional<Map<String, String>> intact = read(list);
      Map<String, String> noted = intact.orElse(Map.of());
      List<String> names = cachesIn(folder.toFile(), "");
      var found = new HashMap<String, String>();
      boolean isDamaged = isSuspect || intact.isEmpty();
      for (String name : names) {
        try {
          String checksum = checksumOf(folder.resolve(name));
          isDamaged |= !noted.getOrDefault(name, checksum).equals(checksum);
          if (!isBeingUnpacked(name)) {
            found.put(name, checksum);
          }
        } catch (IOException e) {
          isDamaged |= Files.exists(folder.resolve(name)); // Another run may have just replaced it.
        }
      }
      if (isDamaged) {
        for (String name : names) {
          Files.deleteIfExists(folder.resolve(name));
        }
        found.clear();
      }
      if (!intact.equals(Optional.of(found))) {
        write(list, found);
      }
    } catch (IOException e) {
      // Equinox says so itself if it cannot use the folder.
    }
  }

  /** Unlike the generations, which are renamed into place, such a file grows under its name. */
  private boolean isBeingUnpacked(String name) {
    long age = System.currentTimeMillis() - folder.resolve(name).toFile().lastModified();
    return name.contains("/.cp/") && Math.abs(age) < UNPACKING_MILLIS;
  }

  /** Empty if the list, whose first line vouches for the rest, is itself missing or damaged. */
  private static Optional<Map<String, String>> read(RandomAccessFile list) throws IOException {
    byte[] bytes = new byte[(int) Math.min(list.length(), LARGEST_LIST)];
    list.readFully(bytes);
    String[] headAndRest = new String(bytes, StandardCharsets.UTF_8).split("\n", 2);
    if (headAndRest.length < 2 || !headAndRest[0].equals(headOf(headAndRest[1]))) {
      return Optional.empty();
    }
    var checksums = new HashMap<String, String>();
    for (String line : headAndRest[1].split("\n")) {
      String[] parts = line.split(" ", 2);
      if (parts.length == 2) {
        checksums.put(parts[1], parts[0]);
      }
    }
    return Optional.of(checksums);
  }

  private static void write(RandomAccessFile list, Map<String, String> checksums)
      throws IOException {
    var text = new StringBuilder();
    checksums.forEach((name, sum) -> text.append(sum).append(' ').append(name).append('\n'));
    list.setLength(0);
    list.write((headOf(text.toString()) + "\n" + text).getBytes(StandardCharsets.UTF_8));
  }

  private static String headOf(String lines) {
    return Integer.toHexString(lines.hashCode());
  }

  private static List<String> cachesIn(File folder, String prefix) {
    var names = new ArrayList<String>();
    for (File entry : folder.listFiles() instanceof File[] entries ? entries : new File[0]) {
      String name = prefix.concat(entry.getName());
      if (Files.isSymbolicLink(entry.toPath())) {
        continue;
      } else if (entry.isDirectory()) {
        names.addAll(cachesIn(entry, name.concat("/")));
      } else if (CACHED.matcher(name).matches()) {
        names.add(name);
      }
    }
    return names;
  }

  private static String checksumOf(Path file) throws IOException {
    try (var in = new CheckedInputStream(new FileInputStream(file.toFile()), new CRC32C())) {
      in.transferTo(OutputStream.nullOutputStream());
      return Long.toHexString(in.getChecksum().getValue());
    }
  }
}
