package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;

/** The release archive for Linux, made once by the script that makes releases. */
final class Archive {
  private static final Path WORK =
      Checkout.ROOT.resolve("tests/org.dawnsmith.product.tests/target/archive");
  static final Path FILE = build();

  private Archive() {}

  /** Unpacks it into a folder, which may exist, and returns the product's own folder in there. */
  static Path unpack(Path parent) {
    SafeFiles.LOCAL.createFolder(parent);
    run("tar", "-xzf", FILE, "-C", parent);
    return parent.resolve(FILE.getFileName().toString().replace("-linux-x86_64.tar.gz", ""));
  }

  /** Unpacks the copy that tests share and never change. */
  static Path unpackShared() {
    return unpack(WORK.resolve("Мои programs"));
  }

  private static Path build() {
    run("rm", "-rf", WORK);
    return Path.of(run(Checkout.ROOT.resolve("releng/archive"), "linux", WORK).strip());
  }

  /** Returns what a program that must succeed prints. */
  static String run(Object... command) {
    List<String> words = Stream.of(command).map(Object::toString).toList();
    try {
      Process process =
          new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertEquals(0, process.onExit().join().exitValue(), words::toString);
      return printed;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
