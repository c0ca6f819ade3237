package org.dawnsmith.product;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;

/** Runs an unpacked archive through its launcher, as a user with a home folder of their own. */
record Product(Path folder, Path home, Map<String, String> environment) {
  static final Path ROOT = Checkout.ROOT;
  static final Path FOLDER = Archive.unpackShared();

  /** What a command printed, and its exit code. */
  record Result(int code, String out, String err) {}

  /** A command that is under way. */
  record Running(Process process, Path out, Path err) {
    Result finish() {
      return new Result(
          process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue(),
          Folders.text(out),
          Folders.text(err));
    }
  }

  Product(Path home) {
    this(home, Map.of());
  }

  Product(Path home, Map<String, String> environment) {
    this(FOLDER, home, environment);
  }

  /** With a plugin that adds nothing, so that every command starts Equinox. */
  static Product inEquinox(Path home) {
    var plugin = new PluginSources(home.resolve("empty"), "com.example.empty");
    plugin.declare("", "");
    return new Product(home, Map.of("DAWNSMITH_PLUGINS", plugin.classes().toString()));
  }

  Running start(Object... arguments) {
    Path out = Folders.write(home.resolve(SafeFiles.randomHex(16)), "");
    Path err = Folders.write(home.resolve(SafeFiles.randomHex(16)), "");
    var builder =
        new ProcessBuilder(
                Stream.concat(Stream.of(folder.resolve("dawnsmith")), Stream.of(arguments))
                    .map(Object::toString)
                    .toList())
            .directory(home.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("LANG|LC_.*|XDG_.*|DAWNSMITH_.*|DISPLAY|JAVA_TOOL_OPTIONS"));
    builder.environment().put("HOME", home.toString());
    builder.environment().putAll(environment);
    // Each new home would spend seconds on one. A test's own options come later, and so count.
    builder
        .environment()
        .put(
            "DAWNSMITH_JAVA_OPTS",
            "-Ddawnsmith.noClassCache=true " + environment.getOrDefault("DAWNSMITH_JAVA_OPTS", ""));
    try {
      return new Running(builder.start(), out, err);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Result run(Object... arguments) {
    return start(arguments).finish();
  }
}
