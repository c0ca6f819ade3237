package org.dawnsmith.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the packaged product can show: OSGi wiring, the launcher, and separate processes. */
class ProductTest {
  private static final String CRATE = "810B8006/Placement/30";

  @TempDir Path home;
  private Product product;

  @BeforeEach
  void createUser() {
    product = new Product(home);
  }

  @Test
  void theDemoRunsInAFolderOfAnyNameEvenWithNoLocale() {
    Product.Result demo = product.run("demo", "мой мод 模组");

    assertEquals(0, demo.code(), demo.err());
    assertTrue(demo.out().contains("мой мод 模组/game/bin/x64/Sunrise/mods/"), demo.out());
    assertTrue(demo.err().lines().allMatch(line -> line.matches("\\d+% .*")), demo.err());
    assertEquals(0, product.run("doctor", "--game", "мой мод 模组/game").code());
  }

  @Test
  void everyCommandLoads() {
    Product.Result help = product.run("--help");

    assertEquals(List.of(0, ""), List.of(help.code(), help.err()));
    assertTrue(help.out().contains("\n  install "), help.out());
  }

  @Test
  void argumentsArriveAsTypedAndFailuresAreOneLineWithTheirCode() {
    Harbor.copy("rows", home);
    assertEquals(
        new Product.Result(0, CRATE + " is named -clean\n", ""),
        withoutProgress(product.run("name", "--project", "rows", "--", CRATE, "-clean")));
    Folders.write(home.resolve("crate"), "Java reads such a file for its own options");
    assertEquals(
        new Product.Result(0, CRATE + " is named @crate\n", ""),
        withoutProgress(product.run("name", "--project", "rows", CRATE, "@crate")));
    assertEquals(
        new Product.Result(0, CRATE + " has no name\n", ""),
        withoutProgress(product.run("name", CRATE, "", "--project", "rows")));
    assertEquals(
        new Product.Result(
            1, "", "dawnsmith: " + CRATE + "0: the project has no edit of this object\n"),
        withoutProgress(product.run("revert", CRATE + "0", "--project", "rows")));
    assertEquals(2, product.run("set").code());
  }

  @Test
  void writersInSeparateProcessesWaitTheirTurnAndAKilledOneHoldsNothingUp() throws IOException {
    Path project = Harbor.copy("rows", home);
    List<String> keys =
        List.of(
            "810B8006/Placement/C0",
            "810B8006/Placement/1E0",
            "810B8008/StaticInstance/C0",
            "810B8008/StaticInstance/F0");
    List<Product.Running> writers;
    try (FileChannel lock =
        FileChannel.open(
            Folders.write(project.resolve(".local/lock"), ""), StandardOpenOption.WRITE)) {
      lock.lock();
      writers =
          keys.stream()
              .map(
                  key ->
                      product.start(
                          "set",
                          key,
                          "--position",
                          1,
                          2,
                          3,
                          "--project",
                          project,
                          "--game",
                          Harbor.FOLDER.resolve("game")))
              .toList();
      long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(2);
      for (Product.Running writer : writers) {
        while (!Folders.text(writer.err()).contains("Waiting for another program")) {
          assertTrue(
              writer.process().isAlive() && System.nanoTime() < deadline,
              () -> Folders.text(writer.out()) + Folders.text(writer.err()));
          LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
      }
      writers.getFirst().process().destroyForcibly().onExit().join();
    }

    writers.stream()
        .skip(1)
        .map(Product.Running::finish)
        .forEach(result -> assertEquals(0, result.code(), result.err()));
    String status = product.run("status", "--project", project).out();
    assertEquals(keys.subList(1, 4), keys.stream().filter(status::contains).toList());
  }

  /** A command reports progress only when it is slow, as on a busy machine. */
  private static Product.Result withoutProgress(Product.Result result) {
    return new Product.Result(
        result.code(), result.out(), result.err().replaceAll("(?m)^\\d+% .*\n", ""));
  }
}
