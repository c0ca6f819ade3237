package org.dawnsmith.cli.internal;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** Standard input and output as bytes, which "-" stands for in place of a file. */
public record Pipes(InputStream in, OutputStream out) {
  /** What messages call standard input. */
  public static final Path INPUT = Path.of("standard input");

  public static boolean isDash(Path file) {
    return file.toString().equals("-");
  }

  public static String nameOfOutput(Path file) {
    return isDash(file) ? "standard output" : file.toString();
  }

  /** Marks a built-in command whose file may be "-". Any other refuses that name. */
  public interface Piped {}
}
