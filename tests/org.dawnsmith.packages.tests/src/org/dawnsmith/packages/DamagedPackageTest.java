package org.dawnsmith.packages;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.packages.StockPackage.CLASS;
import static org.dawnsmith.packages.StockPackage.noise;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.writing.DependencyTable;
import org.dawnsmith.packages.internal.writing.NewPackage;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedPackageTest {
  private static final int ID = 0x200;
  private static final Tag TAG = Tag.of(ID, 0);
  private static final int[] AWKWARD = {
    0,
    1,
    -1,
    -8,
    0x60,
    0x2001,
    0x4001,
    0x40001,
    0xFFFFFF,
    0x7FFFFFF0,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE
  };

  @TempDir Path game;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 0x17F, 0x180, 0x1000, 0x1040})
  void aCutOffFileIsRefusedOnOpening(int length) {
    Path file = stock().writeTo(game);
    Folders.write(file, Arrays.copyOf(Folders.bytes(file), length));

    assertRefused(() -> Installation.open(game), file, "cut off", "Restore this file");
  }

  @Test
  void aFileCutOffAfterOpeningIsRefusedOnReading() {
    Path file = stock().writeTo(game);
    var installation = Installation.open(game);
    Folders.write(file, new byte[10]);

    assertRefused(() -> installation.read(TAG), file, "ends too early");
  }

  @ParameterizedTest
  @CsvSource({
    "0x000, 0x20035, package version 53",
    "0x018, 0x20000, layout 2",
    "0x0B4, 8193, 8193 entries",
    "0x0B4, 3, 3 rows in 2 slots",
    "0x0D0, -1, 4294967295 blocks",
    "0x110, 0x1000, entry table",
    "0x114, 0x1000001, over the limit",
    "0x0F4, 0xFFFFFF, cut off"
  })
  void eachFaultIsNamed(int offset, int value, String cause) {
    Path file = stock().writeTo(game);
    Folders.write(file, RawPackage.of(file).bytes().putInt(offset, value).array());

    assertRefused(this::readEverything, file, cause);
  }

  @Test
  void anEntryTableOfMoreSlotsThanTagsIsRefused() {
    Path file = stock().spareSlots(8191).writeTo(game);

    assertRefused(this::readEverything, file, "8193 slots");
  }

  @Test
  void aSizeOfGigabytesTakesNoMemoryThatItsBlocksDoNotFill() {
    var contents = new StockPackage(ID, 0).entry(CLASS, 0, 0, 2_000_000_000);
    IntStream.range(0, 8000).forEach(index -> contents.block(new byte[1]));
    Path file = contents.writeTo(game);

    long before = allocated();
    assertRefused(this::readEverything, file, TAG);
    assertTrue(allocated() - before < 64 << 20);
  }

  @ParameterizedTest
  @ValueSource(strings = {"layout 0", "layout 1", "written"})
  void randomDamageGivesOnlyRefusalsThatNameTheFile(String kind) {
    Path file =
        kind.equals("written")
            ? written()
            : stock().build(kind.equals("layout 0") ? 60000 : 86657).writeTo(game);
    byte[] intact = Folders.bytes(file);
    var words = ByteBuffer.wrap(intact);
    int[] used =
        IntStream.iterate(0, at -> at + 8 <= intact.length, at -> at + 4)
            .filter(at -> words.getLong(at) != 0)
            .toArray();
    var random = new Random(kind.hashCode());
    int refused = 0;
    for (int round = 0; round < 600; round++) {
      ByteBuffer damaged = StockPackage.buffer(intact.length).put(intact);
      for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
        int at = used[random.nextInt(used.length)] + 4 * random.nextInt(2);
        damaged.putInt(
            at,
            random.nextBoolean()
                ? AWKWARD[random.nextInt(AWKWARD.length)]
                : damaged.getInt(at) ^ 1 << random.nextInt(32));
      }
      Folders.write(file, damaged.array());
      long before = allocated();
      try {
        readEverything();
      } catch (Refusal refusal) {
        assertEquals(file, refusal.problem().file(), refusal.getMessage());
        refused++;
      }
      assertTrue(allocated() - before < 32 << 20, "round " + round);
    }
    assertTrue(refused > 60, refused + " refused");
  }

  private void readEverything() {
    var installation = Installation.open(game);
    PackageFile file = installation.packages().currentFiles().getFirst();
    installation
        .entries(file.header().packageId())
        .forEach(entry -> installation.read(entry.tag()));
    installation.names();
    installation.resolve(5);
    installation.claims(5);
    file.tables().rootPairs();
    DependencyTable.read(file.misc()).ifPresent(table -> table.recordsListing(TAG));
    if (file.header().layout() == 1) {
      PackagePatch.of(file, List.of(), file.misc().bytes());
    }
  }

  private static StockPackage stock() {
    return new StockPackage(ID, 0)
        .entry(CLASS, noise(1, 16))
        .entry(CLASS, noise(2, 16))
        .name(TAG, CLASS, "name")
        .key(5, TAG, CLASS);
  }

  private Path written() {
    return TestGame.install(
        new NewPackage("test", ID, PackageHeader.blank())
            .add(CLASS, 0, TagData.wrap(TAG, noise(1, 8)))
            .name(TAG, "name")
            .key(5, TAG)
            .rootPair(TAG, TAG)
            .dependencyRecord(List.of(TAG))
            .dependencyRecord(List.of(TAG, Tag.of(0x300, 9)))
            .build(),
        game);
  }

  private static long allocated() {
    return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes();
  }
}
