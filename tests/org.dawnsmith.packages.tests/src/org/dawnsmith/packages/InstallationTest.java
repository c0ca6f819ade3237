package org.dawnsmith.packages;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.packages.StockPackage.CLASS;
import static org.dawnsmith.packages.StockPackage.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstallationTest {
  private static final int ID = 0x45C;
  private static final int OTHER_CLASS = 0x80804321;
  private static final Tag FIRST = Tag.of(ID, 0);
  private static final Tag SECOND = Tag.of(ID, 1);
  private static final Tag THIRD = Tag.of(ID, 2);

  @TempDir Path game;

  @Test
  void everyEntryOfTheHarborHasItsExpectedHash() {
    Installation harbor = Harbor.game();
    var hashes = new TreeMap<Tag, String>();
    harbor.packageIds().stream()
        .flatMap(id -> harbor.entries(id).stream())
        .forEach(entry -> hashes.put(entry.tag(), harbor.read(entry.tag()).sha256()));

    assertEquals(Harbor.hashes("installed"), hashes);
    assertEquals(Optional.of("w64_harbor_045c_1"), harbor.packageName(ID));
    assertEquals(List.of(Harbor.MISSION), harbor.ofClass(0x80809994));
  }

  @ParameterizedTest
  @ValueSource(ints = {60000, 86657})
  void anEntryRunsOnThroughShortBlocksOfSeveralGenerations(int oldBuild) {
    byte[] old = noise(1, 100);
    byte[] added = noise(2, 50);
    var first = new StockPackage(ID, 0).build(oldBuild).entry(OTHER_CLASS, old);
    first.writeTo(game);
    new StockPackage(ID, 10)
        .spareSlots(3)
        .inherit(first)
        .block(added)
        .entry(CLASS, 0, 96, 30)
        .writeTo(game);
    new StockPackage(ID, 9).entry(OTHER_CLASS, noise(3, 8)).entry(CLASS, noise(4, 8)).writeTo(game);

    var installation = Installation.open(game);

    assertArrayEquals(
        ByteBuffer.allocate(30).put(old, 96, 4).put(added, 0, 26).array(),
        installation.read(FIRST, CLASS).toArray());
    assertEquals(1, installation.entries(ID).size());
    assertRefused(() -> installation.read(SECOND), SECOND, "not in the game");
    assertRefused(() -> installation.read(FIRST, OTHER_CLASS), FIRST, "80801234", "80804321");
  }

  @Test
  void aLayoutZeroPackageIsReadButNotPatched() {
    Path file =
        new StockPackage(ID, 0)
            .build(60000)
            .entry(CLASS, noise(1, 40))
            .name(FIRST, CLASS, "old")
            .key(5, FIRST, CLASS)
            .writeTo(game);

    var installation = Installation.open(game);

    assertArrayEquals(noise(1, 40), installation.read(FIRST).toArray());
    assertEquals(Optional.of("old"), installation.name(FIRST));
    assertEquals(Optional.of(FIRST), installation.resolve(5));
    PackageFile source = PackageFile.open(file);
    assertRefused(() -> PackagePatch.of(source, List.of(), source.misc().bytes()), file, "2017");
  }

  @Test
  void theHeaderGivesTheIdentityAndTheHigherBuildWinsATie() {
    new StockPackage(ID, 3).entry(CLASS, noise(1, 8)).writeTo(game, "w64_a_0100_0.pkg");
    new StockPackage(ID, 3)
        .build(80000)
        .entry(CLASS, noise(2, 8))
        .writeTo(game, "w64_b_0100_7.pkg");
    Folders.write(game.resolve("packages/notes.txt"), "not a package");

    var installation = Installation.open(game);

    assertEquals(List.of(ID), installation.packageIds());
    assertArrayEquals(noise(1, 8), installation.read(FIRST).toArray());
  }

  @Test
  void inheritedBlocksComeFromTheSameGroupBeforeTheSameName() {
    var sameGroup = new StockPackage(ID, 0).entry(CLASS, noise(1, 8));
    Path preferred = sameGroup.writeTo(game, "w64_renamed_045c_0.pkg");
    Path byName = new StockPackage(ID, 0).group(8).entry(CLASS, noise(2, 8)).writeTo(game);
    Path current = new StockPackage(ID, 1).inherit(sameGroup).entry(CLASS, 0, 0, 8).writeTo(game);

    assertArrayEquals(noise(1, 8), Installation.open(game).read(FIRST).toArray());
    SafeFiles.LOCAL.delete(preferred);
    assertArrayEquals(noise(2, 8), Installation.open(game).read(FIRST).toArray());
    SafeFiles.LOCAL.delete(byName);
    Installation broken = Installation.open(game);
    assertRefused(() -> broken.read(FIRST), current, "w64_stock_045c_0.pkg", "missing");
  }

  @Test
  void aNameCountsFromAnyPackageAndGenerationIfItsClassFitsAndNoOtherDoes() {
    threeEntries(ID, 0)
        .name(FIRST, CLASS, "quai_é")
        .name(SECOND, OTHER_CLASS, "stale")
        .name(THIRD, CLASS, "one")
        .writeTo(game);
    threeEntries(ID, 1).spareSlots(2).name(THIRD, CLASS, "another").writeTo(game);
    threeEntries(0x500, 0).name(SECOND, CLASS, "foreign").writeTo(game);

    var installation = Installation.open(game);

    assertEquals(Map.of(FIRST, "quai_é", SECOND, "foreign"), installation.names());
    assertEquals(Optional.of("foreign"), installation.name(SECOND));
  }

  @Test
  void onlyCurrentFilesResolveAKeyButAnyRowClaimsIt() {
    threeEntries(ID, 0).key(1, FIRST, CLASS).writeTo(game);
    threeEntries(ID, 1)
        .key(-2, SECOND, CLASS)
        .key(3, THIRD, OTHER_CLASS)
        .key(4, FIRST, CLASS)
        .writeTo(game);
    threeEntries(0x500, 0).key(4, Tag.of(0x500, 0), CLASS).key(-2, SECOND, CLASS).writeTo(game);

    var installation = Installation.open(game);

    assertEquals(Optional.of(SECOND), installation.resolve(-2));
    for (long key : new long[] {1, 3, 4}) {
      assertEquals(Optional.empty(), installation.resolve(key));
      assertTrue(installation.claims(key));
    }
    assertFalse(installation.claims(5));
  }

  @Test
  void aFolderWithNoPackagesIsNotAGame() {
    assertRefused(() -> Installation.open(game), game, "not a game folder");
  }

  @Test
  void aFullSizeInstallationOpensWithoutItsTablesAndHoldsNoFileOpen() throws IOException {
    var files = new ArrayList<Path>();
    for (int number = 0; number < 2200; number++) {
      files.add(
          new StockPackage(0x100 + number / 4, number % 4)
              .entry(CLASS, noise(number, 16))
              .writeTo(game));
    }
    byte[] intact = Folders.bytes(files.getLast());
    Folders.write(files.getLast(), Arrays.copyOf(Arrays.copyOf(intact, 0x180), intact.length));

    var installation = Installation.open(game);
    Folders.write(files.getLast(), intact);

    assertEquals(550, installation.ofClass(CLASS).size());
    installation.ofClass(CLASS).parallelStream()
        .forEach(
            tag ->
                assertArrayEquals(
                    noise((tag.packageId() - 0x100) * 4 + 3, 16),
                    installation.read(tag).toArray()));
    assertEquals(List.of(), openFilesUnder(game.toRealPath()));
  }

  /** Only Linux lists them. */
  private static List<Path> openFilesUnder(Path folder) {
    Path descriptors = Path.of("/proc/self/fd");
    Assumptions.assumeTrue(Files.isDirectory(descriptors));
    return SafeFiles.list(descriptors).stream()
        .map(SafeFiles::realPath)
        .filter(file -> file.startsWith(folder))
        .toList();
  }

  private static StockPackage threeEntries(int id, int patch) {
    return new StockPackage(id, patch)
        .entry(CLASS, noise(1, 8))
        .entry(CLASS, 0, 0, 4)
        .entry(CLASS, 0, 0, 0);
  }

  @Test
  void aBadNameRowIsSkippedAlone() {
    Path file =
        threeEntries(ID, 0)
            .name(FIRST, CLASS, "lost")
            .name(SECOND, CLASS, "")
            .name(THIRD, CLASS, "kept")
            .writeTo(game);
    TagData bytes = TagData.wrap(Tag.NONE, Folders.bytes(file));
    int firstPointer = bytes.i32(0xF0) + 0x88;

    for (long distance : new long[] {-9999, 0, 1 << 20, Long.MAX_VALUE}) {
      Folders.write(file, bytes.edit().put64(firstPointer, distance).toArray());
      assertEquals(Map.of(THIRD, "kept"), Installation.open(game).names());
    }
  }

  @Test
  void backupsBesideAPackageAreIgnoredAndListed() {
    Path original =
        new StockPackage(ID, 1).entry(CLASS, noise(1, 8)).writeTo(game, "w64_a_045c_1.pkg");
    var backups = new TreeSet<Path>();
    for (String name :
        List.of(
            "w64_a_045c_1_backup",
            "w64_a_045c_1 - Copy",
            "w64_a_045c_bak_1",
            "w64_0ld_a_045c_1",
            "w64_a_045c_9")) {
      backups.add(new StockPackage(ID, 1).entry(CLASS, noise(2, 8)).writeTo(game, name + ".pkg"));
    }
    backups.add(Folders.write(original.resolveSibling("w64_a_045c_1 (2).pkg"), "cut off"));

    Installation installation = Installation.open(game);

    assertEquals(Optional.of("w64_a_045c_1"), installation.packageName(ID));
    assertArrayEquals(noise(1, 8), installation.read(FIRST).toArray());
    assertEquals(backups, new TreeSet<>(installation.packages().ignoredIn(original.getParent())));
  }

  @Test
  void theFoldersThatPeopleTakeForTheGamesStandForIt() {
    threeEntries(ID, 0).writeTo(game);

    for (String inner : List.of("packages", "bin/x64", "bin/x64/Sunrise", "BIN/X64/sunrise")) {
      assertEquals(game, Installation.open(game.resolve(inner)).files().folder());
    }
    assertRefused(
        () -> Installation.open(game.resolve("bin/x64/Sunrise/mods")), "not a game folder");
  }
}
