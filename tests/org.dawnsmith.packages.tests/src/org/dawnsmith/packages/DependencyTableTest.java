package org.dawnsmith.packages;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.DependencyTable;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DependencyTableTest {
  private static final int WORDS = 0x80;
  private static final int STREAM = 0x90;

  private final PackageFile anyFile = Harbor.game().packages().allFiles().getFirst();

  /** Record 2 comes first in the stream, with groups, children and keys. Record 1 is empty. */
  private final byte[] stock =
      misc(
          new int[] {0x80000018, 0, 0xE0000000}, "1 200 1 4005 | 1 9 | 1 0 B C D E | 1 300 2 9 14");

  @Test
  void shortAndLongRunsAreRead() {
    DependencyTable table = read(stock).orElseThrow();

    assertEquals(List.of(5, 6), listed(table, 0x200, 2));
    assertEquals(IntStream.range(20, 30).boxed().toList(), listed(table, 0x300, 0));
    assertEquals(List.of(), table.recordsListing(Tag.of(0x201, 5)));
  }

  @Test
  void addingKeepsChildrenKeysAndStreamOrder() {
    List<Tag> added = List.of(Tag.of(0x200, 7), Tag.of(0x100, 0));

    TagData grown = read(stock).orElseThrow().adding(Map.of(2, added));

    assertArrayEquals(
        misc(
            new int[] {0x80000020, 0, 0xE0000000},
            "2 100 1 2000 200 1 6005 | 1 9 | 1 0 0 B C D E | 1 300 2 9 14"),
        grown.toArray());
  }

  @Test
  void aRunOfEightTakesTheLongForm() {
    byte[] seven = misc(new int[] {0x80000000, 0, 0}, "1 200 1 E001");

    TagData eight = read(seven).orElseThrow().adding(Map.of(0, List.of(Tag.of(0x200, 8))));

    assertArrayEquals(misc(new int[] {0x80000000, 0, 0}, "1 200 2 7 1"), eight.toArray());
  }

  @Test
  void aTableThatWouldNotBeWrittenBackTheSameIsSkipped() {
    assertEquals(Optional.empty(), read(misc(new int[] {0x80000002, 0, 0}, "0 0")));
    assertEquals(Optional.empty(), read(misc(new int[] {0x80000000, 0x80000000, 0}, "0")));
    assertEquals(Optional.empty(), read(misc(new int[] {0x80000000, 0, 0}, "0 0")));
    assertEquals(Optional.empty(), read(misc(new int[] {0x80000000, 0, 0}, "5 200")));
  }

  @ParameterizedTest
  @ValueSource(ints = {-8, 0x7FFFFFF0, Integer.MAX_VALUE})
  void aWildSizeWordIsSkipped(int size) {
    byte[] region = misc(new int[3], "0");
    ByteBuffer.wrap(region).order(ByteOrder.LITTLE_ENDIAN).putInt(size);

    assertEquals(Optional.empty(), read(region));
  }

  @Property(tries = 40, seed = "4201")
  void aRecordListsWhatItHadAndWhatWasAdded(@ForAll long seed) {
    var random = new Random(seed);
    var expected = new TreeSet<>(List.of(5, 6));
    byte[] region = stock;
    for (int round = 0; round < 6; round++) {
      int first = random.nextBoolean() ? random.nextInt(60) : 8191 - random.nextInt(20);
      List<Integer> run =
          IntStream.range(first, Math.min(8192, first + random.nextInt(14))).boxed().toList();
      expected.addAll(run);
      region =
          read(region)
              .orElseThrow()
              .adding(Map.of(2, run.stream().map(index -> Tag.of(0x200, index)).toList()))
              .toArray();
    }

    assertEquals(List.copyOf(expected), listed(read(region).orElseThrow(), 0x200, 2));
  }

  @Test
  void aPatchOfRecordsAloneAddsNoBlock(@TempDir Path game) {
    Tag old = Tag.of(0x200, 0);
    Tag added = Tag.of(0xC00, 3);
    var contents = new TestGame().add(old, StockPackage.CLASS, new byte[8]);
    contents.in(0x200).name(old, "kept").dependencyRecord(List.of()).dependencyRecord(List.of(old));
    PackageFile source = contents.writeTo(game).packages().currentFiles().getFirst();
    TagData misc =
        DependencyTable.read(source.misc()).orElseThrow().adding(Map.of(1, List.of(added)));

    Path patch = TestGame.install(PackagePatch.of(source, List.of(), misc), game);

    RawPackage.of(patch).assertLayout(1, 1);
    assertEquals(1, RawPackage.of(patch).blockCount());
    DependencyTable table = DependencyTable.read(PackageFile.open(patch).misc()).orElseThrow();
    assertEquals(List.of(1), table.recordsListing(added));
    assertEquals(List.of(1), table.recordsListing(old));
    assertEquals("kept", PackageFile.open(patch).misc().names().getFirst().name());
  }

  private Optional<DependencyTable> read(byte[] region) {
    return DependencyTable.read(new MiscRegion(anyFile, TagData.wrap(Tag.NONE, region)));
  }

  private static List<Integer> listed(DependencyTable table, int packageId, int record) {
    return IntStream.range(0, 8192)
        .filter(index -> table.recordsListing(Tag.of(packageId, index)).contains(record))
        .boxed()
        .toList();
  }

  /** A misc region with three record words, and a stream of 16-bit words. */
  private static byte[] misc(int[] words, String hexWords) {
    int[] stream = Stream.of(hexWords.split("[ |]+")).mapToInt(HexFormat::fromHexDigits).toArray();
    ByteBuffer region = StockPackage.buffer(STREAM + 2 * stream.length).putLong(0, WORDS + 12);
    region.putLong(0x40, 3).putLong(0x48, WORDS - 16 - 0x48);
    region.position(WORDS - 20).putInt(RawPackage.MARKER).putLong(3).putInt(0x8080000B).putInt(0);
    IntStream.of(words).forEach(region::putInt);
    region.position(STREAM);
    IntStream.of(stream).forEach(word -> region.putShort((short) word));
    return region.array();
  }
}
