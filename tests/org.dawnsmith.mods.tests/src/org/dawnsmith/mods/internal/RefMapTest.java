package org.dawnsmith.mods.internal;

import static org.dawnsmith.mods.internal.ModShelf.OTHER;
import static org.dawnsmith.mods.internal.ModShelf.PLAIN;
import static org.dawnsmith.mods.internal.ModShelf.WORDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.mods.internal.remap.PackageMover;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RefMapTest {
  private ModShelf shelf;

  @BeforeEach
  void writeGame(@TempDir Path folder) {
    shelf = ModShelf.in(folder);
  }

  @Test
  void aKnownModGetsStudiosBytes() {
    Tag tag = new Tag(0x81AB8000);
    Workshop shop = shelf.project("dev.example.demo");
    shop.withAsset(
        new Asset.NativeEntry(
            0x95C, 0, PLAIN, TestGame.STRUCTURED, "a.thing", List.of(0x386D4AFCE480C64EL)),
        new TagEditor(91).put(64, tag).put32(68, 0x80A1B2C3).toArray());

    Path mod = shop.install().path();

    assertEquals(
        "53524d50010001000300000000001000"
            + "6465762e6578616d706c652e64656d6f5c090000"
            + "5c090000000000004000000001000000"
            + "5c090000ffffffff8000000001000000"
            + "5c090000ffffffff4801000001000000",
        HexFormat.of().formatHex(Folders.bytes(mod.resolve("refmap.bin"))));
    assertEquals(
        "{\n  \"manifestVersion\": 4,\n  \"id\": \"dev.example.demo\",\n  \"version\": \"1.0.0\",\n"
            + "  \"name\": \"Test\",\n  \"packages\": [\n    \"0x095C\"\n  ]\n}\n",
        Folders.text(mod.resolve("mod.json")));
    assertEquals(0xCAD, PackageIds.ofMoves("dev.example.demo", Set.of()).free(0));
  }

  @Test
  void everyBuildHasAMapButOnlyAModWithOwnPackagesShipsIt() {
    Delivery delivery = shelf.project("a.b").replacing(WORDS, new byte[] {1}).install();

    assertEquals(
        20, Folders.bytes(delivery.receipt().orElseThrow().folder().resolve("refmap.bin")).length);
    assertFalse(delivery.files().contains("refmap.bin"));
    assertTrue(Folders.text(shelf.mod("a.b/mod.json")).contains("\"manifestVersion\": 2"));
  }

  @Test
  void movedStaticsEqualABuildWithTheNewIdAndMoveBack() {
    var shop = Workshop.harbor(shelf.folder().resolve("harbor"), "statics");
    Path before = Folders.copy(shop.install().path(), shelf.folder().resolve("before"));
    shop.write(
        "allocation.json", "{\"generated\":\"identity\",\"packages\":[\"0x04A6\"],\"tags\":{}}");

    assertMoves(before, 0x4A6, shop.install().path(), 0x4A7);
  }

  @Test
  void movedListsNamesAndAliasesEqualABuildWithTheNewIdAndMoveBack() {
    var second = ModShelf.in(shelf.folder().resolve("second"));

    assertMoves(
        shelf.owning("a.b", Tag.of(0x3FF, 2), WORDS, 77L).install().path(),
        0x3FF,
        second.owning("a.b", Tag.of(0xBFF, 2), WORDS, 77L).install().path(),
        0xBFF);
  }

  /** Whole files are compared, so every digest and the merge data count too. */
  private void assertMoves(Path mod, int from, Path expected, int to) {
    RefMap map = RefMap.read(mod, Folders.bytes(mod.resolve("refmap.bin")));
    Path there = shelf.folder().resolve("there");
    Path back = shelf.folder().resolve("back");

    ModPackages moved = PackageMover.move(ModPackages.in(mod), map, Map.of(from, to), there);
    RefMap movedMap = RefMap.read(expected, Folders.bytes(expected.resolve("refmap.bin")));
    PackageMover.move(moved, movedMap, Map.of(to, from), back);

    assertEquals(packagesOf(expected), Folders.hashes(there));
    assertEquals(packagesOf(mod), Folders.hashes(back));
    var entries = new HashMap<Tag, byte[]>();
    var regions = new HashMap<Integer, TagData>();
    for (Path path : ModPackages.in(mod).all()) {
      entries.putAll(new RawPackage(path).ownEntries());
      PackageFile file = PackageFile.open(path);
      regions.put(file.header().packageId(), file.misc().bytes());
    }
    for (RefMap.Site site : map.sites()) {
      TagData place =
          site.entry() < 0
              ? regions.get(site.packageId())
              : TagData.wrap(Tag.NONE, entries.get(Tag.of(site.packageId(), site.entry())));
      assertEquals(
          from,
          site.holds() == RefMap.Holds.TAG
              ? place.tagAt(site.offset()).packageId()
              : place.u16(site.offset()));
    }
  }

  private static Map<String, String> packagesOf(Path mod) {
    Map<String, String> hashes = Folders.hashes(mod);
    hashes.keySet().removeIf(path -> !path.startsWith("pa"));
    return hashes;
  }

  @Test
  void aWordThatTheGameHasThereTooIsNoReference() {
    Tag own = Tag.of(0xC00, 0);
    Tag holder = Tag.of(0x201, 0);
    new TestGame().add(holder, PLAIN, Entries.naming(own, new Tag(0))).writeTo(shelf.game());
    Workshop shop =
        shelf
            .project("a.b")
            .withAsset(
                new Asset.NativeEntry(0xC00, 0, PLAIN, TestGame.STRUCTURED, null, List.of()),
                new byte[4]);

    Path file =
        shop.replacing(holder, Entries.naming(own, own, Tag.of(0xC00, 1)))
            .build()
            .folder()
            .resolve("refmap.bin");

    assertEquals(
        List.of(new RefMap.Site(0x201, 0, 12, RefMap.Holds.TAG)),
        RefMap.read(file, Folders.bytes(file)).sites());
  }

  @Test
  void aModThatAMoveWouldBreakGetsNoMapAndSaysSo() {
    Tag header = Tag.of(0xC00, 0);
    Tag payload = Tag.of(0xC00, 1);
    shelf.owning("a.a", header, WORDS).install();
    Workshop shop =
        shelf
            .project("a.b")
            .withAsset(
                new Asset.NativeEntry(
                    0xC00, 0, payload.value(), Entry.typeInfo(34, 1), null, List.of()),
                new byte[8])
            .withAsset(
                new Asset.NativeEntry(
                    0xC00, 1, header.value(), Entry.typeInfo(42, 1), null, List.of()),
                new byte[52]);

    Delivery delivery = shop.install();

    Receipt receipt = delivery.receipt().orElseThrow();
    assertFalse(Files.exists(receipt.folder().resolve("refmap.bin")));
    assertFalse(delivery.files().contains("refmap.bin"));
    String notes = receipt.contents().objectEditNotes().toString();
    assertTrue(notes.contains("is paired with its tag " + payload), notes);
    assertFalse(delivery.warnings().toString().contains("is paired with"));
    assertTrue(delivery.warnings().toString().contains("will refuse a.b (package_conflict)"));
    assertEquals(List.of("a.b package_conflict"), shelf.refusals());

    Delivery packed = Mods.LOCAL.pack(shop.state(), null, Workshop.QUIET);
    assertEquals(notes, packed.notes().toString());
    assertFalse(packed.warnings().toString().contains("is paired with"));
  }

  @Test
  void ownTagsInLuaAreListedAndKeepTheModInPlace() {
    Tag own = Tag.of(0xC00, 0);
    shelf.owning("a.a", own, WORDS).install();
    Workshop shop = shelf.owning("a.b", own, OTHER);
    shop.write(
        "scripts/a/a.lua", "-- 0x820000001 a0x82000000 0x80C00000\r\n-- é 0X82001FFF\r\nreturn {}");
    shop.write("sdk/none.lua", "return 1");

    Delivery delivery = shop.install();

    RefMap map = RefMap.read(delivery.path(), Folders.bytes(shelf.mod("a.b/refmap.bin")));
    assertEquals(List.of("scripts/a/a.lua"), map.scripts());
    assertEquals(
        List.of(new RefMap.Site(0, 2, 5, RefMap.Holds.SCRIPT_TAG)),
        map.sites().stream().filter(site -> site.holds() == RefMap.Holds.SCRIPT_TAG).toList());
    assertTrue(
        delivery.warnings().toString().contains("other package ids: line 2 of scripts/a/a.lua"));
    assertTrue(shop.check().problems().toString().contains("will refuse a.b (package_conflict)"));
    assertEquals(List.of("a.b package_conflict"), shelf.refusals());
  }

  @Test
  void anUpdateOfScriptsRewritesTheMap() {
    Workshop shop = shelf.owning("a.b", Tag.of(0xC00, 0), WORDS);
    shop.write("scripts/a/a.lua", "return {}");
    Path file = shop.install().path().resolve("refmap.bin");
    shop.write("scripts/a/a.lua", "return {} -- 0x82000000");

    Mods.LOCAL.updateScripts(shop.state(), Workshop.QUIET);

    assertEquals(List.of("scripts/a/a.lua"), RefMap.read(file, Folders.bytes(file)).scripts());
  }
}
