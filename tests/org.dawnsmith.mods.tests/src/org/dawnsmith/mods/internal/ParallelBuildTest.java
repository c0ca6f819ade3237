package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParallelBuildTest {
  @TempDir Path temp;

  private final Random random = new Random(6);
  private final Map<Tag, byte[]> wanted = new TreeMap<>();

  @Test
  void theOutputIsTheSameOnAnyNumberOfThreads() {
    Workshop shop = shop();
    var outputs = new ArrayList<Map<String, String>>();
    for (int threads : List.of(1, 2, 7)) {
      try (var pool = new ForkJoinPool(threads)) {
        Receipt receipt = pool.submit(shop::build).join();
        outputs.add(Folders.hashes(receipt.folder().resolve("packages")));
        Installation modded =
            Installation.open(shop.game())
                .withPackages(receipt.packages().stream().map(Receipt.PackageInfo::path).toList());

        wanted.forEach((tag, bytes) -> assertArrayEquals(bytes, modded.read(tag).toArray()));
        receipt
            .packages()
            .forEach(info -> assertEquals(Sha256.of(Folders.bytes(info.path())), info.sha256()));
        receipt
            .mergeSidecars()
            .forEach(info -> assertEquals(Sha256.of(Folders.bytes(info.path())), info.sha256()));
      }
    }

    assertEquals(6, outputs.getFirst().size());
    assertEquals(1, Set.copyOf(outputs).size());
  }

  @Test
  void aFileThatTheDiskDamagesIsRefused() {
    Workshop shop = Workshop.smallest(temp);
    for (String extension : List.of(".pkg", ".merge")) {
      InvocationHandler damaging =
          (proxy, method, arguments) -> {
            if (method.getName().equals("rename") && arguments[1].toString().endsWith(extension)) {
              byte[] bytes = Folders.bytes((Path) arguments[0]);
              bytes[bytes.length - 1] ^= 1;
              Files.write((Path) arguments[0], bytes);
            }
            return method.invoke(Disk.LOCAL, arguments);
          };
      var disk =
          (Disk)
              Proxy.newProxyInstance(
                  Disk.class.getClassLoader(), new Class<?>[] {Disk.class}, damaging);

      assertRefused(
          () ->
              new Mods(new SafeFiles(disk))
                  .build(shop.state(), BuildOptions.DEFAULT, Workshop.QUIET),
          extension,
          "does not read back");
    }
  }

  @Test
  void anInstallationTellsWhetherItHoldsBytesInEveryBlock() {
    Tag tag = Tag.of(0x200, 1);
    byte[] bytes = noise(600_000);
    Installation game =
        new TestGame().add(Tag.of(0x200, 0), 1, noise(100)).add(tag, 1, bytes).writeTo(temp);
    TagData data = TagData.wrap(tag, bytes);

    assertTrue(game.holds(data));
    assertFalse(game.holds(TagData.wrap(tag, Arrays.copyOf(bytes, 599_999))));
    for (int at : List.of(0, 300_000, 599_999)) {
      assertFalse(game.holds(data.edit().put8(at, ~bytes[at]).toData(tag)));
    }
  }

  /** Three packages whose entries cross blocks, each changed in a byte, wholly or in its size. */
  private Workshop shop() {
    var game = new TestGame();
    for (int number = 0; number < 12; number++) {
      Tag tag = Tag.of(0x200 + number / 4, number % 4);
      byte[] stock = noise(random.nextInt(1, 400_000));
      game.add(tag, 1, stock);
      byte[] edited =
          number % 3 == 0
              ? noise(stock.length)
              : Arrays.copyOf(stock, stock.length + number % 3 - 1);
      edited[random.nextInt(edited.length)] ^= 1;
      wanted.put(tag, edited);
    }
    game.writeTo(temp.resolve("game"));
    Workshop shop = Workshop.empty(temp);
    wanted.forEach(shop::replacing);
    return shop;
  }

  private byte[] noise(int length) {
    var bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
