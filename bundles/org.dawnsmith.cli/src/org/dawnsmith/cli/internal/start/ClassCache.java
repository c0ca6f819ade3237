package org.dawnsmith.cli.internal.start;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.dawnsmith.dropins.internal.QuickJar;

/**
 * The classes that commands need, parsed and linked, in one file that Java maps at its start. The
 * build lists them. Only the user's own Java can write the file, so the first command has another
 * process do that. Java writes the header last and checks the whole before use, so it ignores a
 * file that is unfinished, damaged or another Java's.
 */
record ClassCache(Path file, QuickJar jar) {
  private static final int FIRST_JAVA_TO_LINK_AHEAD = 24;
  private static final boolean LINKS_AHEAD =
      Runtime.version().feature() >= FIRST_JAVA_TO_LINK_AHEAD;

  /** Options that decide whether Java can use a cache. */
  private static final String SHAPING = "-Xm[sx].*|-XX:([+-]Use|MaxRAM).*|--enable-native-access.*";

  /** So that a Java which cannot make or use a cache does not try on every run. */
  private static final long RETRY_MILLIS = TimeUnit.MINUTES.toMillis(10);

  /** Does nothing if this Java has taken the cache. It never fails. */
  void makeIfMissing() {
    boolean isInUse =
        file.toFile().length() > 0 && System.getProperty("java.vm.info", "").contains("sharing");
    // Java would take a path with a separator for a list of two.
    if (!isInUse
        && !Boolean.getBoolean("dawnsmith.noClassCache")
        && !file.toString().contains(File.pathSeparator)) {
      var making = CompletableFuture.runAsync(this::make, job -> new Thread(job).start());
      Runtime.getRuntime().addShutdownHook(new Thread(making::join));
    }
  }

  private void make() {
    int setting =
        Objects.hash(
            System.getProperty("java.home"),
            Runtime.version().toString(),
            jar.file().toFile().lastModified());
    Path list = file.resolveSibling("classes-" + Integer.toHexString(setting) + ".list");
    try {
      if (Math.abs(System.currentTimeMillis() - list.toFile().lastModified()) > RETRY_MILLIS) {
        list.toFile().delete();
      }
      Files.createFile(list); // Of several first runs, one gets past here.
      List<String> classes =
          jar.text("classes")
              .lines()
              .filter(line -> LINKS_AHEAD || !line.startsWith("@cp "))
              .toList();
      if (!classes.isEmpty()) {
        Files.write(list, classes);
        Files.deleteIfExists(file); // Other commands may have it mapped.
        dump(list);
      }
    } catch (IOException e) {
      // Commands only start more slowly.
    }
  }

  /**
   * The writer outlives this process, and has none of the caller's pipes. On Linux it gets the file
   * already open, so it creates nothing in a folder that the caller may be deleting.
   */
  private void dump(Path list) throws IOException {
    if (File.separatorChar == '/') {
      writer(list, "/proc/self/fd/0").redirectInput(Files.createFile(file).toFile()).start();
    } else {
      writer(list, file.toString()).start();
    }
  }

  private ProcessBuilder writer(Path list, String target) {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.matches(SHAPING))
        .forEach(command::add);
    if (LINKS_AHEAD) {
      command.add("-XX:+AOTClassLinking");
    }
    // Without -Xmixed, Java only interprets while it writes a cache.
    command.addAll(
        List.of("-Xshare:dump", "-Xmixed", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    command.addAll(List.of("-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + target));
    command.addAll(List.of("-cp", jar.file().toString()));
    var builder =
        new ProcessBuilder(command)
            .directory(list.getParent().toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    return builder;
  }
}
