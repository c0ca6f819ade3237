package org.dawnsmith.mods.internal.merge;

import static org.dawnsmith.mods.internal.Entries.*;
import static org.dawnsmith.mods.internal.Items.*;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergePlannerTest {
  private static final Tag SIZED = Tag.of(0x200, 0);
  private static final Tag RAW = Tag.of(0x200, 1);
  private static final Tag PLUG = Tag.of(0xC00, 5);

  private Installation game;

  @BeforeEach
  void install(@TempDir Path folder) {
    game =
        new TestGame()
            .add(SIZED, 1, sized())
            .add(RAW, 1, new byte[24])
            .add(TABLE, 1, table(SIZED))
            .add(DISPLAYS, 1, table(SIZED))
            .writeTo(folder);
  }

  private static byte[] sized() {
    return new TagEditor(24).putSizeWord().put8(8, 0x11).put8(23, 0x22).toArray();
  }

  private static String hex(MergePlanner planner, Tag... tags) {
    var header =
        new PackageHeader(
            PackageHeader.blank()
                .bytes()
                .edit()
                .put16(4, tags[0].packageId())
                .put16(0x20, 3)
                .put8(0x118, 0xAB)
                .put8(0x12B, 0xCD)
                .toData(Tag.NONE));
    var out = new ByteArrayOutputStream();
    assertDoesNotThrow(() -> planner.plan(header, List.of(tags), tag -> false).writeTo(out));
    return HexFormat.of().withUpperCase().formatHex(out.toByteArray());
  }

  private static String words(int... values) {
    return IntStream.of(values)
        .mapToObj(value -> "%08X".formatted(Integer.reverseBytes(value)))
        .collect(Collectors.joining());
  }

  private static String header(Tag tag, int targets, int entries) {
    return "534D5247"
        + words(2, 3 << 16 | tag.packageId())
        + "AB"
        + "00".repeat(18)
        + "CD"
        + words(targets, 0, entries, 0);
  }

  private static String entry(
      Tag tag, int kind, byte[] stock, int builtSize, int diffs, int sites) {
    return words(tag.index(), kind, stock.length, builtSize)
        + Sha256.of(stock)
        + words(diffs, 0, sites, 0);
  }

  @Test
  void anEditOfTheSameSizeListsItsStockRunsSplitOnlyAtASizeWord() {
    var planner =
        new MergePlanner(
            changes(
                game,
                Map.of(
                    SIZED, TagData.wrap(SIZED, sized()).edit().put32(6, -1).put8(23, 0).toArray(),
                    RAW, new TagEditor(24).put32(6, -1).toArray())),
            Set.of());

    assertEquals(
        header(SIZED, 0, 2)
            + entry(SIZED, 1, sized(), 24, 3, 0)
            + words(6, 2)
            + "0000"
            + words(8, 2)
            + "1100"
            + words(23, 1)
            + "22"
            + entry(RAW, 1, new byte[24], 24, 1, 0)
            + words(6, 4)
            + "00000000",
        hex(planner, SIZED, RAW));
  }

  @Test
  void aResizedEntryIsOpaqueUnlessItIsAManifestThatTheBuildExtended() {
    var planner =
        new MergePlanner(
            changes(game, Map.of(SIZED, new byte[30], RAW, new byte[31])), Set.of(RAW));

    assertEquals(
        header(SIZED, 0, 2)
            + entry(SIZED, 0, sized(), 30, 0, 0)
            + entry(RAW, 2, new byte[24], 31, 0, 0),
        hex(planner, SIZED, RAW));
  }

  @Test
  void anInvestmentTableThatChangesOutsideItsRowsIsOpaqueEvenAtTheSameSize() {
    byte[] edited = table(SIZED);
    edited[24] = 1;

    assertEquals(
        header(TABLE, 0, 1) + entry(TABLE, 0, table(SIZED), edited.length, 0, 0),
        hex(new MergePlanner(changes(game, Map.of(TABLE, edited)), Set.of()), TABLE));
  }

  @Test
  void anAddedEntryIsListedOnlyForFieldsThatNameANewRow() {
    Map<Tag, byte[]> grown = Map.of(TABLE, table(SIZED, PLUG), DISPLAYS, table(SIZED, PLUG));
    var namingOld =
        new MergePlanner(changes(game, grown, added(PLUG, ITEM, item(0, 0, 0xFFFF))), Set.of());
    var namingNew =
        new MergePlanner(changes(game, grown, added(PLUG, ITEM, item(0, 1, 0xFFFF))), Set.of());
    String target = words(TABLE.value(), 8, 1, 2);

    assertEquals(header(PLUG, 0, 0), hex(namingOld, PLUG));
    assertEquals(
        header(PLUG, 1, 1)
            + target
            + entry(PLUG, 3, new byte[0], item(0, 1, 0).length, 0, 1)
            + words(PLUG_FIELD, 2),
        hex(namingNew, PLUG));
    assertEquals(List.of(), namingNew.warnings());
  }
}
