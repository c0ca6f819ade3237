package org.dawnsmith.cli.internal.start;

import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The launcher passes arguments as properties, because Equinox takes some, such as "-clean", for
 * its own.
 */
public final class Arguments {
  private static final String PREFIX = "dawnsmith.argument.";

  private Arguments() {}

  public static String[] fromLauncher() {
    return IntStream.iterate(0, i -> i + 1)
        .mapToObj(i -> System.getProperty(PREFIX + i))
        .takeWhile(Objects::nonNull)
        .toArray(String[]::new);
  }
}
