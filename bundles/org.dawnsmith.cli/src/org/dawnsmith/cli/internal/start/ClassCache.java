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
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.dropins.internal.QuickJar;

/**
 * The classes that commands need, parsed and linked, in one file that Java maps at its start. The
 * build lists them. Only the user's own Java can write the file, so the first command has it made.
 */
record ClassCache(Path folder, QuickJar jar) {
  private static final int FIRST_JAVA_TO_LINK_AHEAD = 24;

  /** Options that decide whether Java can use a cache. */
  private static final String SHAPING = "-Xm[sx].*|-XX:([+-]Use|MaxRAM).*|--enable-native-access.*";

  /** So that a Java which cannot make or use a cache is not slowed by trying on every run. */
  private static final long RETRY_MILLIS = TimeUnit.MINUTES.toMillis(10);

  /**
   * Makes the cache while the command runs, unless this Java has taken it: Java ignores one that is
   * damaged or another Java's. The process does not end before that is done. It never fails.
   */
  void makeIfMissing() {
    Path cache = folder.resolve("classes.jsa");
    if (Files.exists(cache) && System.getProperty("java.vm.info", "").contains("sharing")) {
      markAsIntact();
      return;
    }
    String list = jar.text("classes");
    // Java would take a path with a separator for a list of two.
    if (!list.isEmpty()
        && !Boolean.getBoolean("dawnsmith.noClassCache")
        && !cache.toString().contains(File.pathSeparator)) {
      var making =
          CompletableFuture.runAsync(() -> make(cache, list), job -> new Thread(job).start());
      Runtime.getRuntime().addShutdownHook(new Thread(making::join));
    }
  }

  /** The launcher names a mark when it has Java check the cache, and looks for it next time. */
  private static void markAsIntact() {
    if (System.getProperty("dawnsmith.intactMark") instanceof String mark) {
      try {
        Files.createFile(Path.of(mark));
      } catch (IOException e) {
        // Another command has made it, or Java checks the cache again.
      }
    }
  }

  private void make(Path cache, String list) {
    int setting =
        Objects.hash(
            System.getProperty("java.home"),
            Runtime.version().toString(),
            jar.file().toFile().lastModified());
    Path attempt = folder.resolve("classes-" + Integer.toHexString(setting) + ".list");
    Path made = Path.of(attempt + ".new");
    try {
      if (Math.abs(System.currentTimeMillis() - attempt.toFile().lastModified()) > RETRY_MILLIS) {
        attempt.toFile().delete();
      }
      Files.createFile(attempt); // Of several first runs, one gets past here.
      try {
        boolean linksAhead = Runtime.version().feature() >= FIRST_JAVA_TO_LINK_AHEAD;
        Files.write(
            attempt, list.lines().filter(line -> linksAhead || !line.startsWith("@cp ")).toList());
        if (dump(attempt, made, linksAhead)) {
          Disk.LOCAL.rename(made, cache);
        }
      } finally {
        SafeFiles.LOCAL.discard(made);
      }
    } catch (IOException | Refusal | InterruptedException e) {
      // Commands only start more slowly.
    }
  }

  /** In another process, since Java ends with an error if it cannot write a cache of its own. */
  private boolean dump(Path list, Path target, boolean linksAhead)
      throws IOException, InterruptedException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.matches(SHAPING))
        .forEach(command::add);
    if (linksAhead) {
      command.add("-XX:+AOTClassLinking");
    }
    command.addAll(List.of("-Xshare:dump", "-cp", jar.file().toString()));
    command.addAll(List.of("-XX:SharedClassListFile=" + list, "-XX:SharedArchiveFile=" + target));
    var builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process process = builder.start();
    try {
      return process.waitFor(1, TimeUnit.MINUTES) && process.exitValue() == 0;
    } finally {
      process.destroyForcibly();
    }
  }
}
