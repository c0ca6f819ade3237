package org.dawnsmith.packages.internal.cache;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.packages.Installation;

/**
 * Keeps the results of long work on one game for later processes. Each is found by a digest of the
 * game's files, the running code and the inputs that the caller names. It lies in the user's own
 * folder, and is only ever a shortcut: losing or damaging it costs the work and nothing else.
 *
 * <p>Use one for a piece of work, on one thread. Closing it stores what was put.
 */
public final class ResultCache implements AutoCloseable {
  private static final long MOST_BYTES = 512L << 20;
  private static final int MOST_FILES = 2_000;

  private final Path folder;
  private final Installation game;
  private final long mostBytes;
  private final Lazy<String> scope = new Lazy<>(this::gameAndCode);
  private final Map<String, byte[]> unsaved = new LinkedHashMap<>();
  private long unsavedBytes;

  ResultCache(Path folder, Installation game, long mostBytes) {
    this.folder = folder;
    this.game = game;
    this.mostBytes = mostBytes;
  }

  public static ResultCache of(Installation game) {
    return new ResultCache(folder(), game, MOST_BYTES);
  }

  public static Path folder() {
    return UserFolders.cache().resolve("results");
  }

  /** The start of a key. Put into it all else that the work depends on, and take its digest. */
  public CacheWriter keyOf(String work) {
    return new CacheWriter().put(scope.get()).put(work);
  }

  public Optional<CacheReader> find(String key) {
    if (unsaved.get(key) instanceof byte[] bytes) {
      return Optional.of(new CacheReader(bytes));
    }
    CacheFile file = fileOf(key);
    Optional<byte[]> stored = file.load();
    stored.ifPresent(found -> file.path().toFile().setLastModified(System.currentTimeMillis()));
    return stored.map(CacheReader::new);
  }

  public void put(String key, CacheWriter result) {
    byte[] bytes = result.toArray();
    unsaved.put(key, bytes);
    unsavedBytes += bytes.length;
    if (unsavedBytes > mostBytes / 16) {
      close();
    }
  }

  /** Nothing is stored if the game has changed since it was opened, which takes a while to tell. */
  @Override
  public void close() {
    if (!unsaved.isEmpty() && game.packages().listing().stillHolds()) {
      unsaved.forEach((key, bytes) -> fileOf(key).store(bytes));
      prune();
    }
    unsaved.clear();
    unsavedBytes = 0;
  }

  /** Drops what was used longest ago, which in time is also what killed writers left behind. */
  private void prune() {
    record Stored(File file, long used) {}
    List<Stored> newestFirst =
        Stream.ofNullable(folder.toFile().listFiles())
            .flatMap(Stream::of)
            .map(file -> new Stored(file, file.lastModified()))
            .sorted(Comparator.comparingLong(Stored::used).reversed())
            .toList();
    long bytes = 0;
    int count = 0;
    for (Stored stored : newestFirst) {
      bytes += stored.file.length();
      if (bytes > mostBytes || ++count > MOST_FILES) {
        SafeFiles.LOCAL.discard(stored.file.toPath());
      }
    }
  }

  private CacheFile fileOf(String key) {
    return new CacheFile(folder.resolve(key), key);
  }

  private String gameAndCode() {
    var key = new CacheWriter().put(CodeStamp.get()).put(game.packages().listing().fingerprint());
    for (Path file : List.of(game.files().keyFile(), game.files().oodleLibrary())) {
      key.putOptional(
          Optional.of(file).filter(Files::exists).map(FileStamp::of), stamp -> stamp.putInto(key));
    }
    return key.digest();
  }
}
