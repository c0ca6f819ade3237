package org.dawnsmith.packages;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.packages.RawPackage.BLOCK;
import static org.dawnsmith.packages.StockPackage.CLASS;
import static org.dawnsmith.packages.StockPackage.noise;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.writing.NewPackage;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WritingTest {
  private static final int MISC = 0x1000;

  @TempDir Path game;

  static LongStream seeds() {
    return LongStream.range(0, 30);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aNewPackageAndAChainOfPatchesReadBack(long seed) {
    var random = new SplittableRandom(seed);
    int id = random.nextInt(0x100, 0xD00);
    var expected = new TreeMap<Tag, byte[]>();
    var contents = new NewPackage("sunrise", id, PackageHeader.blank());
    var pairs = new TreeMap<Tag, Tag>();
    for (int index :
        random.ints(random.nextInt(1, 14), 0, seed % 5 == 0 ? 8192 : 14).distinct().toArray()) {
      Tag tag = Tag.of(id, index);
      expected.put(tag, entryBytes(random));
      contents.add(CLASS + index, ~index, TagData.wrap(tag, expected.get(tag)));
      if (random.nextInt(4) == 0) {
        pairs.put(tag, Tag.of(id, 0));
        contents.rootPair(tag, Tag.of(id, 0));
      }
    }
    Path file = TestGame.install(contents.build(), game);
    var generations = new ArrayList<>(List.of(RawPackage.of(file)));
    assertEquals(
        "w64_sunrise_0" + Integer.toHexString(id) + "_0.pkg", file.getFileName().toString());
    assertNewTables(generations.getFirst(), expected, pairs.size());
    assertContents(generations, expected, pairs);

    for (int patch = 1; patch <= 3; patch++) {
      var changed = new TreeMap<Tag, byte[]>();
      expected.keySet().stream()
          .filter(tag -> random.nextBoolean())
          .forEach(tag -> changed.put(tag, entryBytes(random)));
      PackageFile source = PackageFile.open(file);
      List<TagData> unordered =
          changed.reversed().entrySet().stream()
              .map(e -> TagData.wrap(e.getKey(), e.getValue()))
              .toList();
      file = TestGame.install(PackagePatch.of(source, unordered, source.misc().bytes()), game);
      assertPatch(generations.getLast(), RawPackage.of(file), changed);
      generations.add(RawPackage.of(file));
      expected.putAll(changed);
      assertContents(generations, expected, pairs);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 9, 96, 300})
  void namesAndKeysLieWhereStudioPutsThem(int count) {
    var contents = new NewPackage("sunrise", 0xC00, PackageHeader.blank());
    var names = new TreeMap<Tag, String>();
    for (int index = count - 1; index >= 0; index--) {
      Tag tag = Tag.of(0xC00, index);
      names.put(tag, "é" + index);
      contents.add(CLASS + index, 0, TagData.wrap(tag, new byte[1])).name(tag, "é" + index);
    }
    contents.key(-1, Tag.of(0xC00, 0)).key(1, Tag.of(0xC00, count - 1));
    contents
        .add(CLASS, 0, TagData.wrap(Tag.of(0xC00, count), new byte[1]))
        .name(Tag.of(0xC00, count), " ");

    var raw = RawPackage.of(TestGame.install(contents.build(), game));

    raw.assertLayout(0, 0);
    byte[] texts = (String.join("\0", names.values()) + "\0").getBytes(StandardCharsets.UTF_8);
    int strings = MISC + 0x80 + 16 * Math.max(8, count);
    assertEquals(MISC + 0x80, raw.rows(MISC + 0x10, 0x80809EEC, count, Math.max(8, count)));
    assertEquals(
        List.of(0x82000000, CLASS, strings + 16 - (MISC + 0x88)),
        List.of(raw.i32(MISC + 0x80), raw.i32(MISC + 0x84), raw.i32(MISC + 0x88)));
    assertEquals(
        List.of(0x80800065, texts.length), List.of(raw.i32(strings + 4), raw.i32(strings + 8)));
    assertArrayEquals(texts, raw.range(strings + 16, texts.length));
    int keys = (strings + 16 + texts.length + 15 & ~15) + 0x20;
    assertEquals(keys, raw.rows(MISC + 0x30, 0x80809D02, 2, 2));
    assertEquals(
        List.of(1L, -1L, keys + 32L - MISC),
        List.of(raw.i64(keys), raw.i64(keys + 16), raw.i64(MISC)));
    var installation = Installation.open(game);
    assertEquals(names, installation.names());
    assertEquals(Optional.of(Tag.of(0xC00, count - 1)), installation.resolve(1));
  }

  @Test
  void aNewPackageCopiesTheNewestHeaderThatIsNotAStartupPackages() {
    new StockPackage(0x100, 0).build(80000).group(1).entry(CLASS, new byte[1]).writeTo(game);
    new StockPackage(0x101, 4).build(86000).group(2).entry(CLASS, new byte[1]).writeTo(game);
    new StockPackage(0x102, 0).build(86000).group(3).entry(CLASS, new byte[1]).writeTo(game);
    Path startup =
        new StockPackage(0x103, 0)
            .group(4)
            .entry(CLASS, new byte[1])
            .writeTo(game, "w64_ui_startup_unp1_0.pkg");
    byte[] flagged = Folders.bytes(startup);
    flagged[0x16C] = 1;
    Folders.write(startup, flagged);

    PackageHeader template = Installation.open(game).packages().template();
    var raw =
        RawPackage.of(TestGame.install(new NewPackage("sunrise", 0xC00, template).build(), game));

    raw.assertLayout(0, 0);
    assertEquals(
        List.of(0xC00, 2, 86000, 1),
        List.of(raw.u16(4), raw.i32(8), raw.i32(0x18), raw.blockCount()));
    assertArrayEquals(StockPackage.buffer(0x60).putLong(0x60).putLong(3).array(), raw.misc());
  }

  @Test
  void aPatchOfAnotherWritersPackageKeepsItsLocaleAndOtherEntries() {
    Path copy = Harbor.copy("game", game);
    Tag tag = Tag.of(0x377, 0);
    PackageFile source = Installation.open(copy).packages().current(0x377).orElseThrow();
    byte[] large = noise(1, 36 * BLOCK + 5);

    Path file =
        TestGame.install(
            PackagePatch.of(source, List.of(TagData.wrap(tag, large)), source.misc().bytes()),
            copy);

    assertEquals("w64_globals_0377_en_1.pkg", file.getFileName().toString());
    assertPatch(
        RawPackage.of(source.path()), RawPackage.of(file), new TreeMap<>(Map.of(tag, large)));
    var patched = Installation.open(copy);
    Harbor.hashes("installed")
        .forEach(
            (each, hash) ->
                assertEquals(
                    each.equals(tag) ? Sha256.of(large) : hash, patched.read(each).sha256()));
  }

  @Test
  void whatTheFormatCannotHoldIsRefused() {
    PackageFile last =
        PackageFile.open(new StockPackage(0x100, 255).entry(CLASS, new byte[1]).writeTo(game));
    PackageFile full =
        PackageFile.open(new StockPackage(0x101, 0).entry(CLASS, new byte[1]).writeTo(game));
    var huge = new NewPackage("sunrise", 0xC00, PackageHeader.blank());
    byte[] shared = new byte[2 * BLOCK];
    IntStream.range(0, 8192)
        .forEach(index -> huge.add(CLASS, 0, TagData.wrap(Tag.of(0xC00, index), shared)));

    assertRefused(
        () -> PackagePatch.of(last, List.of(), last.misc().bytes()), last.path(), "generation 255");
    assertRefused(huge::build, "w64_sunrise_0c00_0.pkg", "16384 blocks");
    assertRefused(
        () -> PackagePatch.of(full, List.of(), TagData.wrap(Tag.NONE, new byte[(16 << 20) + 1])),
        "w64_stock_0101_1.pkg",
        "mod loader");
  }

  private static byte[] entryBytes(SplittableRandom random) {
    int[] sizes = {
      0, 1, 16, random.nextInt(3000), random.nextInt(3000), BLOCK, random.nextInt(2 * BLOCK)
    };
    return noise(random.nextLong(), sizes[random.nextInt(sizes.length)]);
  }

  private static void assertNewTables(RawPackage raw, SortedMap<Tag, byte[]> entries, int pairs) {
    int count = entries.lastKey().index() + 1;
    int blocks = Math.max(1, assertPlacements(raw, entries, 0));
    int end = raw.blockAt(Math.max(8, blocks));
    raw.assertLayout(0, 0);
    assertEquals(List.of(count, blocks), List.of(raw.i32(0xB4), raw.blockCount()));
    assertEquals(
        raw.entryAt(0), raw.rows(raw.metadata() + 0x10, 0x80809EF3, count, Math.max(8, count)));
    assertEquals(
        raw.blockAt(0), raw.rows(raw.metadata() + 0x20, 0x80809EEE, blocks, Math.max(8, blocks)));
    assertEquals(pairs == 0 ? end : end + 32 + 8 * pairs, raw.metadata() + raw.i32(0x114));
    if (pairs > 0) {
      assertEquals(end + 32, raw.rows(raw.metadata() + 0x30, 0x80809A13, pairs, pairs));
    }
  }

  private static void assertPatch(
      RawPackage base, RawPackage patch, SortedMap<Tag, byte[]> changed) {
    int old = base.blockCount();
    int blocks = old + assertPlacements(patch, changed, old);
    patch.assertLayout(base.u16(0x20) + 1, old);
    patch.rows(
        patch.metadata() + 0x20,
        0x80809EEE,
        blocks,
        Math.max(blocks, base.i32(base.blockAt(0) - 16)));
    assertEquals(List.of(base.i32(0xB4), blocks), List.of(patch.i32(0xB4), patch.blockCount()));
    assertArrayEquals(base.range(0, 0x20), patch.range(0, 0x20));
    assertArrayEquals(base.misc(), patch.misc());
    assertArrayEquals(
        base.range(base.blockAt(0), 48 * old), patch.range(patch.blockAt(0), 48 * old));
    for (int index = 0; index < base.i32(0xB4); index++) {
      int kept = changed.containsKey(Tag.of(base.u16(4), index)) ? 8 : 16;
      assertArrayEquals(
          base.range(base.entryAt(index), kept), patch.range(patch.entryAt(index), kept));
    }
  }

  /** Returns how many blocks the entries fill. */
  private static int assertPlacements(
      RawPackage raw, SortedMap<Tag, byte[]> entries, int firstBlock) {
    long at = 0;
    for (var entry : entries.entrySet()) {
      long size = entry.getValue().length;
      long word = size == 0 ? 0 : firstBlock + at / BLOCK + (at % BLOCK / 16 << 14) + (size << 28);
      assertEquals(word, raw.i64(raw.entryAt(entry.getKey().index()) + 8));
      at += size + 15 & ~15;
    }
    return (int) ((at + BLOCK - 1) / BLOCK);
  }

  private void assertContents(
      List<RawPackage> generations, SortedMap<Tag, byte[]> expected, Map<Tag, Tag> pairs) {
    var installation = Installation.open(game);
    expected.forEach(
        (tag, bytes) -> {
          assertArrayEquals(bytes, generations.getLast().entry(tag.index(), generations));
          assertArrayEquals(bytes, installation.read(tag).toArray());
          assertEquals(
              new Entry(
                  tag, CLASS + tag.index(), ~tag.index(), bytes.length, Entry.Origin.INSTALLED),
              installation.entry(tag));
        });
    assertEquals(pairs, installation.packages().currentFiles().getFirst().tables().rootPairs());
  }
}
