package org.dawnsmith.cli.internal.start;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * The classes that one command needs, parsed and linked, in a file that Java maps at its start.
 * While there is none, the launcher has Java list what it loads. Java completes a list only as it
 * exits, so the second run makes the archive from the list of the first. It does so in another
 * process: Java ends with an error if it cannot write an archive of its own.
 *
 * @param archive empty while it is being made, and after that has failed
 */
record ClassCache(Path archive) {
  private static final String ARCHIVE_PROPERTY = "dawnsmith.classCache";
  private static final String LIST_PROPERTY = "dawnsmith.classList";
  private static final int FIRST_JAVA_TO_LINK_AHEAD = 24;

  /** Options that decide whether Java can use an archive. */
  private static final String SHAPING = "-Xm[sx].*|-XX:([+-]Use|MaxRAM).*|--enable-native-access.*";

  /** So that a Java which cannot make or use an archive is not slowed by trying on every run. */
  private static final long RETRY_MILLIS = TimeUnit.MINUTES.toMillis(10);

  /** Makes the archive or drops a useless one, if the launcher has named one. It never fails. */
  static void afterRun(String[] arguments, int exitCode, boolean inFramework) {
    if (System.getProperty(ARCHIVE_PROPERTY) instanceof String path) {
      var cache = new ClassCache(Path.of(path));
      // Help and refusals load few of a command's classes.
      boolean typical =
          exitCode == 0 && Collections.disjoint(List.of(arguments), List.of("-h", "--help"));
      if (System.getProperty(LIST_PROPERTY) instanceof String list) {
        if (!typical || !cache.useOrOffer(Path.of(list), inFramework)) {
          SafeFiles.LOCAL.discard(Path.of(list));
        }
        cache.discardLeftovers();
      } else if (typical) {
        cache.dropIfUseless(
            System.getProperty("java.vm.info", "").contains("sharing"), inFramework);
      }
    }
  }

  /** Java ignores an archive that is damaged or another Java's, and plugins bring other classes. */
  private void dropIfUseless(boolean inUse, boolean inFramework) {
    if (inUse ? Files.exists(frameworkMark()) != inFramework : isOld(archive)) {
      SafeFiles.LOCAL.discard(archive);
    }
  }

  /**
   * Uses the list that an earlier run has offered. If there is none, offers this one and returns
   * true.
   */
  private boolean useOrOffer(Path list, boolean inFramework) {
    Path offer = Path.of(archive + ".offer");
    try {
      List<String> pidAndName = Files.exists(offer) ? Files.readAllLines(offer) : List.of();
      Path offered = pidAndName.size() == 2 ? list.resolveSibling(pidAndName.getLast()) : list;
      if (offered.equals(list) || !Files.exists(offered)) {
        Files.writeString(offer, ProcessHandle.current().pid() + "\n" + list.getFileName());
        return true;
      }
      if (isOld(offered) || ProcessHandle.of(Long.parseLong(pidAndName.getFirst())).isEmpty()) {
        Files.delete(offer);
        makeFrom(offered, inFramework);
      }
    } catch (IOException | IllegalArgumentException e) {
      SafeFiles.LOCAL.discard(offer);
    }
    return false;
  }

  private void makeFrom(Path list, boolean inFramework) {
    Path made = Path.of(list + ".new");
    try {
      if (isOld(archive)) {
        Files.deleteIfExists(archive);
      }
      Files.createFile(archive); // Of several first runs, one gets past here.
      Files.deleteIfExists(frameworkMark());
      if (inFramework) {
        Files.createFile(frameworkMark());
      }
      if (dump(list, made)) {
        Disk.LOCAL.rename(made, archive);
      }
    } catch (IOException e) {
      // The command has done its work, and only later starts are slower.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    List.of(list, made).forEach(SafeFiles.LOCAL::discard);
  }

  private static boolean dump(Path list, Path target) throws IOException, InterruptedException {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.matches(SHAPING))
        .forEach(command::add);
    if (Runtime.version().feature() >= FIRST_JAVA_TO_LINK_AHEAD) {
      command.add("-XX:+AOTClassLinking");
    }
    command.addAll(
        List.of(
            "-Xshare:dump",
            "-XX:SharedClassListFile=" + list,
            "-XX:SharedArchiveFile=" + target,
            "-cp",
            System.getProperty("java.class.path")));
    var builder =
        new ProcessBuilder(command)
            .directory(list.getParent().toFile())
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

  /** The files of runs that were killed or, on Windows, could not delete theirs. */
  private void discardLeftovers() {
    try {
      SafeFiles.list(archive.getParent()).stream()
          .filter(file -> file.getFileName().toString().contains(".classes") && isOld(file))
          .forEach(SafeFiles.LOCAL::discard);
    } catch (Refusal e) {
      // They only take up room.
    }
  }

  private Path frameworkMark() {
    return Path.of(archive.toString().concat(".framework"));
  }

  private static boolean isOld(Path file) {
    long modified = file.toFile().lastModified();
    return modified != 0 && Math.abs(System.currentTimeMillis() - modified) > RETRY_MILLIS;
  }
}
