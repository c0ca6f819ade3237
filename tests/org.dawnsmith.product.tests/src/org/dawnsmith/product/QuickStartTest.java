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
import java.util.function.Function;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that start without Equinox, and their class caches. */
class QuickStartTest {
  private static final String WALL = "810B8008/StaticInstance/C0";
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000);

  @TempDir Path home;

  @Test
  void eachWorksOnThePlainClassPath() {
    // A colon rules the class caches out, which would take seconds to make.
    var product =
        new Product(
            home,
            Map.of(
                "XDG_CACHE_HOME",
                home.resolve("a:b").toString(),
                "DAWNSMITH_GAME",
                Harbor.FOLDER.resolve("game").toString()));
    Path project = Harbor.copy("rows", home);
    Function<String, String> run =
        line -> {
          Product.Result result = product.run((Object[]) (line + " --project rows").split(" "));
          assertEquals(0, result.code(), line + ": " + result.err());
          return result.out();
        };

    run.apply("set " + WALL + " --position 1 2 3");
    run.apply("name " + WALL + " Wall");
    run.apply("group create Yard " + WALL);
    run.apply("revert " + WALL);
    String copy = run.apply("copy " + WALL).strip();
    assertTrue(run.apply("status").contains(copy), copy);
    run.apply("remove " + copy);
    Product.Result place =
        product.run("place", "810B8008", "--in", "810B8008", "--project", project);
    Product.Result model = product.run("import", "a.obj", "--project", project);

    assertTrue(model.err().contains("does not satisfy the profile"), model.err());
    assertEquals(1, place.code());
    assertFalse(place.err().contains("a fault in Dawnsmith"), place.err());
    assertEquals(List.of("product.txt"), names(stateIn(home.resolve("a:b"))));
  }

  @Test
  void theClassCacheIsMadeOnceUsedSilentlyAndReplacedWhenDamaged() throws IOException {
    Path cache = home.resolve("мой кэш");
    Path log = home.resolve("classes.log");
    var product =
        new Product(
            home,
            Map.of(
                "XDG_CACHE_HOME",
                cache.toString(),
                "DAWNSMITH_JAVA_OPTS",
                "-Xlog:class+load:file=classes.log::filecount=0"));
    Object[] status = {
      "status", "--project", Harbor.copy("rows", home), "--game", Harbor.FOLDER.resolve("game")
    };
    assertEquals(1, product.run("status").code());
    assertEquals(List.of("product.txt"), names(stateIn(cache)));

    var expected = new Product.Result(0, product.run(status).out(), "");
    List<Product.Running> atOnce = List.of(product.start(status), product.start(status));
    atOnce.forEach(running -> assertEquals(expected, running.finish()));
    assertTrue(names(stateIn(cache)).contains("status.jsa"));
    assertEquals(expected, product.run(status));
    for (String loaded : List.of("StatusCommand", "picocli.CommandLine", "ExtensionRegistry")) {
      assertTrue(Folders.text(log).contains(loaded + " source: shared objects file"), loaded);
    }
    assertFalse(
        Folders.text(log)
            .lines()
            .anyMatch(line -> line.matches(".*ManifestReader..Lambda.*source: org.*")),
        "Lambdas are in the cache too");

    Path archive = stateIn(cache).resolve("status.jsa");
    byte[] damaged = Folders.bytes(archive);
    Arrays.fill(damaged, 1 << 16, 1 << 20, (byte) -1);
    Files.delete(archive);
    Files.setLastModifiedTime(Folders.write(archive, damaged), LONG_AGO);
    assertEquals(expected, product.run(status));
    assertFalse(Files.exists(archive));
  }

  private static Path stateIn(Path cache) {
    return SafeFiles.list(cache.resolve("dawnsmith/installations")).getFirst();
  }

  /** Of the files at any depth; Equinox writes some whenever it starts. */
  private static List<String> names(Path folder) {
    return List.copyOf(Folders.hashes(folder).keySet());
  }
}
