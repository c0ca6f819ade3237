package org.dawnsmith.bench.large;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.bench.Worlds;

/** Runs whole processes in a limited heap, with a home folder of their own. */
record Shell(Worlds worlds, Path home, String heap) {
  private static final Pattern CSV_LIBRARY = Pattern.compile("commons.(csv|io|codec)");

  /** Returns what a command that must succeed prints. */
  String dawnsmith(Path project, Object... arguments) throws IOException, InterruptedException {
    var builder = builder(List.of(worlds.product().resolve("dawnsmith")), arguments);
    builder.environment().put("DAWNSMITH_GAME", worlds.game(Worlds.Size.LARGE).toString());
    builder.environment().put("DAWNSMITH_JAVA_OPTS", heap);
    return run(builder.directory(project.toFile()));
  }

  /** Runs a class of the benchmarks, with the product's collector and only the CSV library. */
  String java(Class<?> main, Object... arguments) throws IOException, InterruptedException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    String classes =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> !entry.endsWith(".jar") || CSV_LIBRARY.matcher(entry).find())
            .collect(Collectors.joining(File.pathSeparator));
    return run(
        builder(
            List.of(java, heap, "-XX:+UseSerialGC", "-cp", classes, main.getName()), arguments));
  }

  static void expect(String output, String part) {
    if (!output.contains(part)) {
      throw new IllegalStateException(
          "Expected " + part + " in: " + output.lines().limit(5).toList());
    }
  }

  private ProcessBuilder builder(List<Object> program, Object... arguments) {
    var builder =
        new ProcessBuilder(
            Stream.concat(program.stream(), Stream.of(arguments)).map(Object::toString).toList());
    builder.environment().keySet().removeIf(name -> name.matches("XDG_.*|DAWNSMITH_.*"));
    builder.environment().put("HOME", home.toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return builder;
  }

  private String run(ProcessBuilder builder) throws IOException, InterruptedException {
    Path out = home.resolve("out");
    Path err = home.resolve("err");
    if (builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start().waitFor() != 0) {
      throw new IOException(builder.command() + " failed: " + Files.readString(err));
    }
    return Files.readString(out);
  }
}
