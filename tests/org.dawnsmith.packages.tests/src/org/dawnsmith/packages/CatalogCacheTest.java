package org.dawnsmith.packages;

import static org.dawnsmith.packages.StockPackage.CLASS;
import static org.dawnsmith.packages.StockPackage.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.core.internal.UserFolders;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.packages.internal.cache.FileListing;
import org.dawnsmith.packages.internal.cache.ScanCache;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogCacheTest {
  private static final int OTHER_CLASS = 0x80809FFF;
  private static final Tag FIRST = Tag.of(0x200, 0);
  private static final Tag LAST = Tag.of(0x900, 0);
  private static final Link LINK = new Link("first", CLASS, (owner, keys) -> List.of(FIRST));

  @TempDir Path game;
  private Path file;

  /** Waits until the packages are old enough for scans of them to be stored. */
  static void settle(Path game) {
    while (!FileListing.of(SafeFiles.list(game.resolve("packages"))).stillHolds()) {
      LockSupport.parkNanos(5_000_000);
    }
  }

  @BeforeEach
  void install() {
    file = named(FIRST, 0, CLASS, "première", -1).writeTo(game);
    named(LAST, 0, CLASS, "last", 2).writeTo(game);
    settle(game);
  }

  @Test
  void aWarmOpeningAnswersWithoutThePackages() {
    answers(Installation.open(game));
    var warm = Installation.open(game);
    SafeFiles.LOCAL.delete(game.resolve("packages"));

    assertEquals(List.of(FIRST, LAST), warm.ofClass(CLASS));
    assertEquals(List.of(), warm.ofClass(OTHER_CLASS));
    assertEquals(Map.of(FIRST, "première", LAST, "last"), warm.names());
    assertEquals(Optional.of("last"), warm.name(LAST));
    assertEquals(List.of(FIRST, LAST), warm.referrers(LINK, FIRST));
    assertEquals(List.of(true, true, false), Stream.of(-1, 2, 3).map(warm::claims).toList());
  }

  @Test
  void aRewriteThatKeepsSizeAndTimeIsNoticed() throws IOException {
    answers(Installation.open(game));
    FileTime time = Files.getLastModifiedTime(file);
    named(FIRST, 0, OTHER_CLASS, "changed", 3).writeTo(game);
    Files.setLastModifiedTime(file, time);

    assertEquals(
        List.of(
            List.of(LAST),
            Map.of(FIRST, "changed", LAST, "last"),
            Optional.empty(),
            false,
            List.of(LAST)),
        answers(Installation.open(game)));
  }

  @Test
  void anAddedAndARemovedFileAreNoticed() {
    List<Object> before = answers(Installation.open(game));
    Path patch = named(FIRST, 1, OTHER_CLASS, "patched", 3).writeTo(game);
    settle(game);
    assertEquals(
        List.of(
            List.of(LAST),
            Map.of(FIRST, "patched", LAST, "last"),
            Optional.empty(),
            true,
            List.of(LAST)),
        answers(Installation.open(game)));

    SafeFiles.LOCAL.delete(patch);
    assertEquals(before, answers(Installation.open(game)));
    SafeFiles.LOCAL.delete(file);
    assertEquals(
        List.of(List.of(LAST), Map.of(LAST, "last"), Optional.empty(), false, List.of(LAST)),
        answers(Installation.open(game)));
  }

  @Test
  void aScanOfSwappedFilesIsNotKeptForTheOriginals(@TempDir Path other) {
    named(FIRST, 0, OTHER_CLASS, "other", 3).writeTo(other);
    named(LAST, 0, OTHER_CLASS, "other", 4).writeTo(other);
    var open = Installation.open(game);

    SafeFiles.LOCAL.rename(game.resolve("packages"), game.resolve("original"));
    SafeFiles.LOCAL.rename(other.resolve("packages"), game.resolve("packages"));
    open.ofClass(CLASS);
    SafeFiles.LOCAL.delete(game.resolve("packages"));
    SafeFiles.LOCAL.rename(game.resolve("original"), game.resolve("packages"));

    assertEquals(List.of(FIRST, LAST), Installation.open(game).ofClass(CLASS));
  }

  @Test
  void damagedFilesAreRebuilt() {
    var first = Installation.open(game);
    List<Object> expected = answers(first);
    List<Path> stored = SafeFiles.list(cacheOf(first));
    assertEquals(6, stored.size());

    for (Path index : stored) {
      byte[] intact = Folders.bytes(index);
      byte[] flipped = intact.clone();
      flipped[flipped.length - 1] ^= 1;
      byte[] another = Folders.bytes(stored.get(index.equals(stored.getFirst()) ? 1 : 0));
      for (byte[] damaged :
          List.of(
              flipped,
              another,
              new byte[0],
              new byte[8],
              new byte[intact.length],
              Arrays.copyOf(intact, 12))) {
        Folders.write(index, damaged);
        assertEquals(expected, answers(Installation.open(game)), index.toString());
        assertArrayEquals(intact, Folders.bytes(index));
      }
    }
  }

  @Test
  void noCacheFileStaysMapped() throws IOException {
    Path maps = Path.of("/proc/self/maps");
    Assumptions.assumeTrue(Files.exists(maps));
    answers(Installation.open(game));
    var warm = Installation.open(game);
    answers(warm);

    assertFalse(Files.readString(maps).contains(cacheOf(warm).getFileName().toString()));
  }

  @Test
  void openingsAgreeWhileOthersWriteAndDeleteTheCache() {
    var first = Installation.open(game);
    List<Object> expected = answers(first);

    List<CompletableFuture<Void>> users = new ArrayList<>();
    for (int user = 0; user < 4; user++) {
      Runnable work =
          () -> {
            for (int round = 0; round < 25; round++) {
              assertEquals(expected, answers(Installation.open(game)));
              SafeFiles.LOCAL.discard(cacheOf(first));
            }
          };
      users.add(CompletableFuture.runAsync(work, task -> new Thread(task).start()));
    }
    users.forEach(CompletableFuture::join);
  }

  @Test
  void theCacheKeepsTheEightInstallationsUsedLastAndNoLeftovers() {
    FileListing listing = FileListing.of(List.of(file));
    Path root = game.resolve("cache");
    Path own = root.resolve(listing.fingerprint());
    for (int age = 1; age <= 9; age++) {
      Path folder = Folders.write(root.resolve(age + "/scan"), "").getParent();
      assertTrue(folder.toFile().setLastModified(1_000_000L * (10 - age)));
    }
    Folders.write(own.resolve("scan.0123"), "of a killed writer");

    new ScanCache(root, listing).get("scan", () -> ScanCache.buffer(4));

    assertEquals(8, SafeFiles.list(root).size());
    assertTrue(Files.exists(root.resolve("7")));
    assertEquals(List.of(own.resolve("scan")), SafeFiles.list(own));
    assertTrue(own.toFile().setLastModified(0));
    new ScanCache(root, listing).get("scan", () -> fail("It is stored"));
    assertTrue(own.toFile().lastModified() > root.resolve("1").toFile().lastModified());
  }

  @Test
  void aCacheThatCannotBeWrittenCostsOnlyAScan() {
    var cache = new ScanCache(file.resolve("below a file"), FileListing.of(List.of(file)));

    assertEquals(7, cache.get("scan", () -> ScanCache.buffer(4).putInt(7)).getInt());
  }

  @Test
  void theClassIndexAgreesWithTheEntries() {
    int[] references = {
      CLASS, OTHER_CLASS, 0x80800000, 0x807FFFFF, 0x8080A000, LAST.value(), -1, 0
    };
    var random = new Random(5);
    for (int id : new int[] {0x100, 0x45C, 0x19FF}) {
      var contents = new StockPackage(id, 0).block(noise(id, 8));
      random
          .ints(300, 0, references.length)
          .forEach(pick -> contents.entry(references[pick], 0, 0, 8));
      contents.writeTo(game);
    }
    settle(game);

    for (int opening = 0; opening < 2; opening++) {
      var open = Installation.open(game);
      List<Entry> entries =
          open.packageIds().stream().flatMap(id -> open.entries(id).stream()).toList();
      for (int reference : references) {
        assertEquals(
            entries.stream()
                .filter(entry -> entry.reference() == reference)
                .map(Entry::tag)
                .toList(),
            open.ofClass(reference));
      }
    }
  }

  private static List<Object> answers(Installation open) {
    return List.of(
        open.ofClass(CLASS),
        open.names(),
        open.resolve(-1),
        open.claims(-1),
        open.referrers(LINK, FIRST));
  }

  private static Path cacheOf(Installation open) {
    return UserFolders.cache().resolve("scans").resolve(open.packages().listing().fingerprint());
  }

  private static StockPackage named(Tag tag, int patch, int tagClass, String name, long key) {
    return new StockPackage(tag.packageId(), patch)
        .entry(tagClass, noise(key, 8))
        .name(tag, tagClass, name)
        .key(key, tag, tagClass);
  }
}
