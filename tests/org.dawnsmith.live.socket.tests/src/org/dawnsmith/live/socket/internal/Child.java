package org.dawnsmith.live.socket.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A Java process of the test's own, which ends by itself when its input closes. */
final class Child implements AutoCloseable {
  final List<String> lines = new CopyOnWriteArrayList<>();
  private final Process process;
  private final Thread reader;

  Child(String... arguments) throws IOException {
    var command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData"));
    command.addAll(List.of(arguments));
    process = new ProcessBuilder(command).redirectErrorStream(true).start();
    reader =
        Thread.ofPlatform().daemon().start(() -> process.inputReader().lines().forEach(lines::add));
  }

  /** Compiles {@code TinyGame} with nothing but the JDK and what is in a source folder. */
  static Path compileGame(Path sources) throws IOException {
    try (InputStream in = Child.class.getResourceAsStream("TinyGame.txt")) {
      Files.write(sources.resolve("TinyGame.java"), in.readAllBytes());
    }
    Path classes = sources.resolveSibling("classes");
    var messages = new ByteArrayOutputStream();
    int code =
        javax.tools.ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                messages,
                messages,
                "-Werror",
                "-proc:none",
                "-XDstringConcat=inline",
                "-classpath",
                sources.toString(),
                "-d",
                classes.toString(),
                sources.resolve("TinyGame.java").toString());
    assertEquals(0, code, messages::toString);
    return classes;
  }

  void order(String line) throws IOException {
    process.outputWriter().write(line + "\n");
    process.outputWriter().flush();
  }

  /** The rest of the last line that starts so. */
  String last(String start) {
    return List.copyOf(lines).reversed().stream()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()).strip())
        .findFirst()
        .orElse("");
  }

  void signal(String name) throws IOException, InterruptedException {
    assertEquals(
        0, new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor());
  }

  /** Kills it, and keeps all that it had printed. */
  void kill() throws InterruptedException {
    process.toHandle().destroyForcibly();
    process.waitFor();
    reader.join();
  }

  @Override
  public void close() {
    process.toHandle().destroyForcibly();
  }
}
