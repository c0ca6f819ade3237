package org.dawnsmith.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.dawnsmith.sample.internal.Sample;
import org.eclipse.core.runtime.NullProgressMonitor;

/** The games and projects that benchmarks work on. */
public final class Worlds {
  static final String SCRATCH = "dawnsmith.bench.scratch";

  /** The samples. */
  public enum Size {
    SMALL,
    LARGE,
    /**
     * The large one with plain blocks, on which release 1 took the figures that the guards keep.
     */
    PLAIN
  }

  private Worlds() {}

  public static Worlds open() {
    return new Worlds();
  }

  /** An installation, which all benchmarks share and none may change. */
  public Path game(Size size) throws IOException {
    return world(size).resolve("game");
  }

  /** A new copy of a world's game, to install into. */
  public Path ownGame(Size size) throws IOException {
    return copy(size, "game");
  }

  /** A new copy of a world's project. */
  public Path project(Size size) throws IOException {
    return copy(size, "project");
  }

  private Path copy(Size size, String part) throws IOException {
    Path original = world(size).resolve(part);
    Path copy = scratch().resolve(part);
    try (Stream<Path> files = Files.walk(original)) {
      for (Path file : files.toList()) {
        Files.copy(file, copy.resolve(original.relativize(file)));
      }
    }
    return copy;
  }

  /** A new empty folder, deleted when the benchmark ends. */
  public Path scratch() throws IOException {
    return Files.createTempDirectory(folder(SCRATCH), "");
  }

  /** The folder of the built product, with its launcher. */
  public Path product() {
    return folder("dawnsmith.bench.product");
  }

  /** Writes the worlds that are missing, so that no benchmark does it in its own limited heap. */
  static void write() {
    for (Size size : Size.values()) {
      if (!Files.exists(world(size))) {
        System.err.println("Writing " + world(size));
        switch (size) {
          case SMALL -> Sample.write(world(size), new NullProgressMonitor());
          case LARGE -> Sample.writeLarge(world(size), 1, new NullProgressMonitor());
          case PLAIN -> Sample.writeLargePlain(world(size), new NullProgressMonitor());
        }
      }
    }
  }

  private static Path world(Size size) {
    return folder("dawnsmith.bench.worlds").resolve(size.name().toLowerCase(Locale.ROOT));
  }

  static Path folder(String property) {
    return Path.of(System.getProperty(property)).toAbsolutePath();
  }
}
