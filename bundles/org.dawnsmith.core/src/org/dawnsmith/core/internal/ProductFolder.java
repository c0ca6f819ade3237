package org.dawnsmith.core.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** The folder of the running product, which holds its launcher and may be read-only. */
public final class ProductFolder {
  private static final String PREFIX = "file:";

  private ProductFolder() {}

  /** Empty in tests that run no product. */
  public static Optional<Path> find() {
    // Equinox does not encode this URL, so it is a path with a prefix.
    return Optional.ofNullable(System.getProperty("osgi.install.area"))
        .filter(area -> area.startsWith(PREFIX))
        .map(area -> new File(area.substring(PREFIX.length())).toPath());
  }
}
