package org.dawnsmith.mods.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Projects that append rows, built, installed and loaded as the simulated game loads them. */
class AppendedRowsTest {
  private static final TableForm ITEMS = TableForm.of(0x81327CCB, 8);
  private static final TableForm DISPLAYS = TableForm.of(0x81613CF1, 8);
  private static final Tag OWN = Tag.of(0xC00, 0);
  private static final Tag VENDOR = Tag.of(0x200, 0);
  private static final int VENDOR_CLASS = 0x80807850;
  private static final int FIRST_SALE = 96 + 70;

  private final Random random = new Random(1);
  private ModShelf shelf;
  private Installation game;

  @BeforeEach
  void install(@TempDir Path folder) {
    shelf = new ModShelf(SafeFiles.realPath(folder));
    game =
        new TestGame()
            .add(ITEMS.tag(), 1, TableForm.installed(ITEMS.tag(), 2, random).toArray())
            .add(DISPLAYS.tag(), 1, TableForm.installed(DISPLAYS.tag(), 2, random).toArray())
            .add(VENDOR, VENDOR_CLASS, vendor(0, 0))
            .writeTo(shelf.game());
  }

  /** Sells the items in those rows. */
  private static byte[] vendor(int... items) {
    var out = new TagEditor(64);
    int[] sales = out.appendArray(48, 1, items.length, 184).offsets();
    IntStream.range(0, items.length).forEach(sale -> out.put16(sales[sale] + 70, items[sale]));
    return out.putSizeWord().toArray();
  }

  /** Adds an item whose row names an entry of its own, which sells that item. */
  private Workshop itemMod(String id, int key) {
    TagData items = ITEMS.append(game.read(ITEMS.tag()), random, key);
    return shelf
        .project(id)
        .withAsset(
            new Asset.NativeEntry(0xC00, 0, VENDOR_CLASS, TestGame.STRUCTURED, null, List.of()),
            vendor(2))
        .replacing(ITEMS.tag(), items.edit().put(ITEMS.rows(items).offset(2) + 16, OWN).toArray())
        .replacing(
            DISPLAYS.tag(), DISPLAYS.append(game.read(DISPLAYS.tag()), random, key).toArray());
  }

  private static List<Integer> keys(Catalog served, TableForm table) {
    TagData data = served.read(table.tag());
    return IntStream.of(table.rows(data).offsets()).mapToObj(data::i32).toList();
  }

  @Test
  void twoModsKeepTheirRowsAndAllThatNamesThemAlsoWhenOneIsMoved() {
    itemMod("m.a", 7).replacing(VENDOR, vendor(2, 0)).install();
    Workshop second = itemMod("m.b", 8).replacing(VENDOR, vendor(0, 2));
    second.install();

    LoadedMods loaded = shelf.load();

    Catalog served = loaded.catalog();
    assertEquals(List.of(100, 200, 7, 8), keys(served, ITEMS));
    assertEquals(List.of(100, 200, 7, 8), keys(served, DISPLAYS));
    assertEquals(TagData.wrap(VENDOR, vendor(2, 3)), served.read(VENDOR));
    TagData items = served.read(ITEMS.tag());
    for (int row : List.of(2, 3)) {
      assertEquals(
          row, served.read(items.tagAt(ITEMS.rows(items).offset(row) + 16)).u16(FIRST_SALE));
    }
    assertEquals(
        List.of("package_remapped"),
        loaded.warnings().stream().map(text -> text.split(":")[0]).toList());
    assertEquals(
        List.of(),
        second.check().problems().stream()
            .filter(each -> each.message().contains("overrides"))
            .toList());
  }

  @Test
  void aKeyThatBothAddIsNamedByTheCheckAndTheGame() {
    itemMod("m.a", 7).install();
    Workshop second = itemMod("m.b", 7);
    String cause = "two rows have the key 00000007";

    assertTrue(second.check().problems().toString().contains(cause));
    second.install();
    assertTrue(shelf.load().warnings().toString().contains(cause));
    assertEquals(List.of(100, 200, 7), keys(shelf.load().catalog(), DISPLAYS));
  }

  @Test
  void anItemWithoutItsDisplayDoesNotBuild() {
    Workshop project =
        shelf
            .project("m.a")
            .replacing(ITEMS.tag(), ITEMS.append(game.read(ITEMS.tag()), random, 7).toArray());

    String message = assertThrows(Refusal.class, project::build).getMessage();

    assertTrue(message.contains("81327CCB gains 1 row and 81613CF1 gains 0"), message);
  }
}
