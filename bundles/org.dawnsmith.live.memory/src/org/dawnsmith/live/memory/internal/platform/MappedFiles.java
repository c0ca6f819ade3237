package org.dawnsmith.live.memory.internal.platform;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.channels.FileChannel.MapMode;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Mappings as private files. A Windows section vanishes with its last user, and a file does not, so
 * each holds its creator's process id where the link's header has it, or else in its name, and
 * counts as absent once that process is gone.
 */
final class MappedFiles implements SharedMemory {
  private static final int CREATOR = 12;
  private static final Pattern NAMED_FOR_CREATOR =
      Pattern.compile("SunriseStudio\\.Manifest\\.(\\d{1,9})\\.\\d+");
  private static final Set<PosixFilePermission> PRIVATE_FOLDER =
      PosixFilePermissions.fromString("rwx------");

  private final Path folder;
  private final boolean mustBePrivate;

  MappedFiles(Path folder) {
    this(folder, false);
  }

  private MappedFiles(Path folder, boolean mustBePrivate) {
    this.folder = folder;
    this.mustBePrivate = mustBePrivate;
  }

  static MappedFiles inDefaultFolder() {
    Optional<Path> chosen = environment("DAWNSMITH_LINK_DIR");
    if (chosen.isPresent()) {
      return new MappedFiles(chosen.get());
    }
    Path parent =
        environment("XDG_RUNTIME_DIR").filter(Files::isDirectory).orElse(Path.of("/dev/shm"));
    return new MappedFiles(parent.resolve("dawnsmith-" + System.getProperty("user.name")), true);
  }

  @Override
  public Optional<Mapping> createNew(String name, int size) throws IOException {
    Path file = prepareFolder().resolve(name);
    if (isAbandoned(file)) {
      Files.deleteIfExists(file);
    }
    // Linked into place once whole, so nobody sees it short or without its creator.
    Path draft = Files.createTempFile(folder, ".new", "");
    try {
      var start = ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
      Files.write(draft, start.putInt(CREATOR, Processes.currentId()).array());
      Files.createLink(file, draft);
      return Optional.of(own(file));
    } catch (FileAlreadyExistsException taken) {
      return Optional.empty();
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  @Override
  public Mapping createOrReuse(String name, int size) throws IOException {
    Optional<Mapping> created = createNew(name, size);
    if (created.isPresent()) {
      return created.get();
    }
    Path file = folder.resolve(name);
    if (Files.size(file) < size) {
      throw new IOException(file + " is in use, and too small");
    }
    return own(file);
  }

  @Override
  public Optional<Mapping> open(String name) throws IOException {
    Path file = folder.resolve(name);
    try {
      return isAbandoned(file) ? Optional.empty() : Optional.of(new Mapping(map(file), () -> {}));
    } catch (NoSuchFileException absent) {
      return Optional.empty();
    }
  }

  /** The JVM reads this from CLOCK_MONOTONIC. */
  @Override
  public long now() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
  }

  private Path prepareFolder() throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PRIVATE_FOLDER));
    }
    if (mustBePrivate && !isPrivate()) {
      throw new IOException(
          folder + " is open to other users; remove it, or set DAWNSMITH_LINK_DIR");
    }
    return folder;
  }

  private boolean isPrivate() throws IOException {
    PosixFileAttributes found =
        Files.readAttributes(folder, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
    return found.permissions().equals(PRIVATE_FOLDER)
        && found.owner().equals(Files.getOwner(Path.of("/proc/self")));
  }

  private static Mapping own(Path file) throws IOException {
    Object identity = identity(file);
    return new Mapping(
        map(file),
        () -> {
          try {
            if (identity.equals(identity(file))) {
              Files.delete(file);
            }
          } catch (IOException e) {
            // It is gone already, or will count as absent when this process ends.
          }
        });
  }

  private static Object identity(Path file) throws IOException {
    return Objects.requireNonNullElse(
        Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file);
  }

  private static ByteBuffer map(Path file) throws IOException {
    try (var channel =
        FileChannel.open(
            file, StandardOpenOption.READ, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
      return channel.map(MapMode.READ_WRITE, 0, Math.min(channel.size(), Integer.MAX_VALUE));
    }
  }

  private static boolean isAbandoned(Path file) throws IOException {
    Matcher name = NAMED_FOR_CREATOR.matcher(file.getFileName().toString());
    if (name.matches()) {
      return !Processes.isRunning(Integer.parseInt(name.group(1)));
    }
    try (InputStream in = Files.newInputStream(file)) {
      var start =
          ByteBuffer.wrap(in.readNBytes(CREATOR + Integer.BYTES)).order(ByteOrder.LITTLE_ENDIAN);
      return start.limit() < CREATOR + Integer.BYTES || !Processes.isRunning(start.getInt(CREATOR));
    } catch (NoSuchFileException absent) {
      return false;
    }
  }

  private static Optional<Path> environment(String variable) {
    String value = System.getenv(variable);
    return value == null || value.isEmpty() ? Optional.empty() : Optional.of(Path.of(value));
  }
}
