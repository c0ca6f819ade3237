package org.dawnsmith.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.internal.SafeFiles;

/** Runs the named benchmarks, or all, and prints their ratios as Markdown. */
public final class Bench {
  private static final int FIRST_JAVA_TO_WARN_OF_UNSAFE = 24;

  private Bench() {}

  public static void main(String[] arguments) throws Exception {
    if (System.getProperty(Worlds.SCRATCH) != null) {
      for (Ratio ratio : named(arguments[0]).run(Worlds.open())) {
        System.out.println(ratio.row());
      }
      // A project's worker threads would keep the process alive.
      System.exit(0);
    }
    List<Benchmark> chosen =
        arguments.length == 0
            ? Benchmarks.all()
            : List.of(arguments).stream().map(Bench::named).toList();
    System.out.printf(
        "%d cores, %s %s, Java %s%n",
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.version());
    Worlds.write();
    boolean failed = false;
    for (Benchmark benchmark : chosen) {
      System.out.printf("%n`releng/bench %s`%n%n%s%n", benchmark.name(), Ratio.HEADING);
      failed |= !runInOwnProcess(benchmark);
    }
    System.exit(failed ? 1 : 0);
  }

  private static Benchmark named(String name) {
    List<Benchmark> all = Benchmarks.all();
    List<String> names = all.stream().map(Benchmark::name).toList();
    if (!names.contains(name)) {
      System.err.println("There is no benchmark " + name + ". Choose from " + names + ".");
      System.exit(2);
    }
    return all.get(names.indexOf(name));
  }

  /** No benchmark inherits another's heap, compiled code or disk cache. */
  private static boolean runInOwnProcess(Benchmark benchmark)
      throws IOException, InterruptedException {
    Path worlds = Files.createDirectories(Worlds.folder("dawnsmith.bench.worlds"));
    Path scratch = Files.createTempDirectory(worlds, "scratch");
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(benchmark.javaOptions());
    if (Runtime.version().feature() >= FIRST_JAVA_TO_WARN_OF_UNSAFE) {
      command.add("--sun-misc-unsafe-memory-access=allow"); // JMH's warning would split the tables.
    }
    command.add("-D" + Worlds.SCRATCH + "=" + scratch);
    command.add("-Ddawnsmith.user=" + scratch.resolve("user"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(Bench.class.getName(), benchmark.name()));
    try {
      return new ProcessBuilder(command).inheritIO().start().waitFor() == 0;
    } finally {
      SafeFiles.LOCAL.discard(scratch);
    }
  }
}
