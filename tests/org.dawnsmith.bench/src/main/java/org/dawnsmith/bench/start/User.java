package org.dawnsmith.bench.start;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs programs on this Java, with caches, settings and plugins in a home folder of their own. */
record User(Path home) {
  /** Returns what a program that must succeed prints. */
  String run(Object... command) throws IOException, InterruptedException {
    Path out = home.resolve("out");
    Path err = home.resolve("err");
    var builder =
        new ProcessBuilder(Stream.of(command).map(Object::toString).toList())
            .directory(home.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("XDG_.*|DAWNSMITH_.*"));
    builder.environment().put("HOME", home.toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    boolean isFirst = Files.notExists(home.resolve(".cache/dawnsmith"));
    if (builder.start().waitFor() != 0) {
      throw new IOException(builder.command() + " failed: " + Files.readString(err));
    }
    // The first command leaves a process that writes the class cache.
    while (isFirst && ProcessHandle.allProcesses().anyMatch(this::writesCache)) {
      Thread.sleep(200);
    }
    return Files.readString(out);
  }

  private boolean writesCache(ProcessHandle process) {
    return process.info().commandLine().orElse("").contains("SharedClassListFile=" + home);
  }

  Path dropins() {
    return home.resolve(".local/share/dawnsmith/dropins");
  }
}
