package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands start without Equinox, from one class cache. */
class QuickStartTest {
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000);
  private static final String CACHED = " source: shared objects file";

  @TempDir Path home;

  @Test
  void oneClassCacheIsMadeAtTheFirstStartServesEveryCommandAndIsReplacedWhenDamaged()
      throws IOException, InterruptedException {
    Path cache = home.resolve("мой кэш");
    Path log = home.resolve("classes.log");
    var product =
        new Product(
            home,
            Map.of(
                "XDG_CACHE_HOME",
                cache.toString(),
                "DAWNSMITH_GAME",
                Harbor.FOLDER.resolve("game").toString(),
                "DAWNSMITH_JAVA_OPTS",
                "-Ddawnsmith.noClassCache=false -Xlog:class+load:file=classes.log::filecount=0"));
    Path project = Harbor.copy("rows", home);
    Object[] status = {"--project", project, "--json", "status"};

    List<Product.Running> atOnce = List.of(product.start(status), product.start(status));
    var expected = new Product.Result(0, atOnce.getFirst().finish().out(), "");
    atOnce.forEach(running -> assertEquals(expected, running.finish()));
    awaitWriter(cache);

    assertEquals(expected, product.run(status));
    for (String loaded : List.of("StatusCommand", "picocli.CommandLine", "ExtensionRegistry")) {
      assertTrue(Folders.text(log).contains(loaded + CACHED), loaded);
    }
    assertFalse(Folders.text(log).contains("DoctorCommand"), "Only the named command is loaded");
    assertFalse(
        Folders.text(log)
            .lines()
            .anyMatch(line -> line.matches(".*ManifestReader..Lambda.*source: org.*")),
        "Lambdas are in the cache too");
    assertEquals(0, product.run("objects", "--project", project).code());
    assertTrue(Folders.text(log).contains("ObjectsCommand" + CACHED));
    assertFalse(Files.exists(stateIn(cache).resolve("osgi")), "Equinox has not started");

    // As a failing disk would: the size and the time stay.
    Path archive = stateIn(cache).resolve("classes.jsa");
    FileTime time = Files.getLastModifiedTime(archive);
    byte[] damaged = Folders.bytes(archive);
    Arrays.fill(damaged, 1 << 16, 1 << 20, (byte) -1);
    Files.delete(archive);
    Files.setLastModifiedTime(Folders.write(archive, damaged), time);
    for (Path file : SafeFiles.list(stateIn(cache))) {
      if (!file.equals(archive)) {
        Files.setLastModifiedTime(file, LONG_AGO);
      }
    }
    assertEquals(expected, product.run(status));
    assertFalse(Folders.text(log).contains("StatusCommand" + CACHED));
    awaitWriter(cache);
    assertEquals(expected, product.run(status));
    assertTrue(Folders.text(log).contains("StatusCommand" + CACHED));
  }

  @Test
  void aCommandNeedsNoCacheFolder() {
    Path file = Folders.write(home.resolve("file"), "");
    Product.Result version =
        new Product(
                home,
                Map.of(
                    "XDG_CACHE_HOME",
                    file.toString(),
                    "DAWNSMITH_JAVA_OPTS",
                    "-Ddawnsmith.noClassCache=false"))
            .run("--version");

    assertEquals(List.of(0, ""), List.of(version.code(), version.err()));
  }

  @Test
  void theWriterOfTheCacheMakesNoFileAfterTheCommandHasEnded()
      throws IOException, InterruptedException {
    Path cache = home.resolve("cache");
    var product =
        new Product(
            home,
            Map.of(
                "XDG_CACHE_HOME",
                cache.toString(),
                "DAWNSMITH_JAVA_OPTS",
                "-Ddawnsmith.noClassCache=false"));
    assertEquals(0, product.run("--version").code());

    // A new file could fail the deletion of a temporary home.
    Path archive = stateIn(cache).resolve("classes.jsa");
    Path moved = Files.move(archive, home.resolve("moved"));
    awaitWriter(cache);

    assertFalse(Files.exists(archive));
    assertTrue(Files.size(moved) > 1 << 20);
  }

  /** By its command line, which is gone as it ends even where nothing reaps orphans. */
  private static void awaitWriter(Path cache) throws InterruptedException {
    String list = "/" + stateIn(cache).getFileName() + "/classes-";
    while (ProcessHandle.allProcesses()
        .anyMatch(process -> process.info().commandLine().orElse("").contains(list))) {
      Thread.sleep(200);
    }
  }

  private static Path stateIn(Path cache) {
    return SafeFiles.list(cache.resolve("dawnsmith/installations")).getFirst();
  }
}
