package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What someone who downloads the archive relies on. */
class ArchiveTest {
  @TempDir Path home;

  @Test
  void readOnlyItRunsTheDemoAndOpensTheIdeOnItsOwnJavaAndStaysAsItWas() {
    Path folder = Archive.unpack(home.resolve("Program Files (ü)"));
    Archive.run("chmod", "-R", "a-w", folder);
    // That stops no test that runs as root, so the folder is compared too.
    Map<String, String> before = Folders.hashes(folder);

    Product.Result demo =
        new Product(
                folder,
                home,
                Map.of("JAVA_HOME", "/nowhere", "DAWNSMITH_JAVA_OPTS", "-XshowSettings:properties"))
            .run("demo");
    assertEquals(0, demo.code(), demo.err());
    assertTrue(demo.err().contains("java.home = " + folder.resolve("runtime") + "\n"), demo.err());
    openTheSampleMap(folder);

    assertEquals(before, Folders.hashes(folder));
    Archive.run("chmod", "-R", "u+w", folder);
  }

  @Test
  void anotherBuildOrPlaceGetsFreshCachesAndTheOldOnesGo() {
    Path folder = Archive.unpack(home.resolve("first"));
    Path first = runDemoForItsCaches(folder, "one");

    // As unpacking another release over it does.
    Folders.write(folder.resolve("plugins/org.eclipse.equinox.launcher_1.0.0.jar"), "left behind");
    Path list = folder.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info");
    Folders.write(list, Folders.text(list) + "#another build\n");
    Path second = runDemoForItsCaches(folder, "two");

    SafeFiles.LOCAL.rename(folder, home.resolve("moved"));
    Path third = runDemoForItsCaches(home.resolve("moved"), "three");

    assertEquals(3, Stream.of(first, second, third).distinct().count());

    SafeFiles.LOCAL.rename(home.resolve("moved"), home.resolve("C# tools"));
    Product.Result refused = new Product(home.resolve("C# tools"), home, Map.of()).run("demo");
    assertEquals(1, refused.code());
    assertTrue(refused.err().contains("must have no #"), refused.err());
  }

  @Test
  void itsNameItsOneFolderAndTheCommandLineHaveTheVersionOfThePom() {
    Matcher pom =
        Pattern.compile("<version>([\\d.]+)")
            .matcher(Folders.text(Checkout.ROOT.resolve("pom.xml")));
    assertTrue(pom.find());
    String name = "dawnsmith-" + pom.group(1);

    assertEquals(name + "-linux-x86_64.tar.gz", Archive.FILE.getFileName().toString());
    assertEquals(
        List.of(Product.FOLDER.resolveSibling(name)), SafeFiles.list(Product.FOLDER.getParent()));
    String printed = new Product(home).run("--version").out();
    assertTrue(printed.startsWith("Dawnsmith " + pom.group(1) + "."), printed);
  }

  @Test
  void itStartsWhileAnotherStartHasJustEmptiedEquinoxsListOfBundles() throws IOException {
    // A plugin's trial starts Equinox as the IDE does.
    var product = new Product(home);
    Path jar = new PluginSources(home.resolve("empty")).declare("", "").jar();
    assertEquals(0, product.run("plugin", "install", jar).code());
    try (Stream<Path> files = Files.walk(home)) {
      files
          .filter(file -> file.endsWith("last.bundles.info") && Files.isRegularFile(file))
          .forEach(file -> Folders.write(file, ""));
    }

    Product.Result second = product.run("plugin", "install", jar);

    assertEquals(0, second.code(), second.err());
    // Equinox survives the fault, and only logs it, unless this is also its first start.
    assertEquals(
        List.of(),
        Folders.hashes(home).keySet().stream().filter(name -> name.endsWith(".log")).toList());
  }

  @Test
  void itsJavaHasAClassArchive() {
    Archive.run(Product.FOLDER.resolve("runtime/bin/java"), "-Xshare:on", "--version");
  }

  /** Returns the only folder of caches that is then left. */
  private Path runDemoForItsCaches(Path folder, String demo) {
    Product.Result result = new Product(folder, home, Map.of()).run("demo", demo);
    assertEquals(0, result.code(), result.err());
    List<Path> caches = SafeFiles.list(home.resolve(".cache/dawnsmith/installations"));
    assertEquals(1, caches.size(), caches::toString);
    return caches.getFirst();
  }

  private void openTheSampleMap(Path folder) {
    Product.Running ide =
        new Product(
                folder,
                home,
                Map.of(
                    "DISPLAY",
                    System.getenv("DISPLAY"),
                    "DAWNSMITH_JAVA_OPTS",
                    "-XX:TieredStopAtLevel=1 -Xlog:class+load"))
            .start();
    try {
      long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(4);
      while (!Folders.text(ide.out()).contains(" org.dawnsmith.render.internal.view.Frame ")) {
        assertTrue(
            ide.process().isAlive() && System.nanoTime() < deadline, () -> Folders.text(ide.err()));
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
      }
      Path log = home.resolve(".local/share/dawnsmith/workspace/.metadata/.log");
      assertEquals("", Files.exists(log) ? Folders.text(log) : "");
    } finally {
      for (ProcessHandle workbench : ide.process().descendants().toList()) {
        workbench.destroyForcibly();
        workbench.onExit().join();
      }
      ide.finish();
    }
  }
}
