package org.dawnsmith.mods.internal;

import static org.dawnsmith.mods.internal.ModShelf.OTHER;
import static org.dawnsmith.mods.internal.ModShelf.WORDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NeighboursTest {
  private ModShelf shelf;

  @BeforeEach
  void writeGame(@TempDir Path folder) {
    shelf = ModShelf.in(folder);
  }

  /** A check and an install must both say just this, each line holding one of the parts. */
  private static void assertSays(Workshop shop, String... parts) {
    for (List<Problem> said : List.of(shop.check().problems(), shop.install().warnings())) {
      assertLinesMatch(
          Stream.of(parts).map(part -> ".*" + Pattern.quote(part) + ".*"),
          said.stream().map(Problem::message));
    }
  }

  private static byte[] words(long first, long second) {
    return new TagEditor(16).put64(0, first).put64(8, second).toArray();
  }

  @Test
  void nothingIsSaidOfTheModsOwnLastInstallOrOfChangesThatMerge() {
    shelf.project("m.a").replacing(WORDS, words(1, 0)).install();
    shelf.owning("m.c", Tag.of(0xC01, 0), OTHER).install();
    Workshop shop = shelf.owning("m.b", Tag.of(0xC00, 0), WORDS);
    shop.install();

    assertSays(shop);
  }

  @Test
  void bothSidesOfAnOverrideAreNamed() {
    shelf.project("m.a").replacing(WORDS, words(1, 1)).install();
    shelf.project("m.z").replacing(OTHER, new byte[] {1}).install();

    assertSays(
        shelf.project("m.m").replacing(WORDS, words(2, 0)).replacing(OTHER, words(3, 3)),
        "this mod loads later and overrides m.a in tag " + WORDS,
        "m.z loads later and overrides this mod in tag " + OTHER);
  }

  @Test
  void anOverriddenObjectIsNamedByItsKey() {
    var shop = Workshop.harbor(shelf.folder().resolve("harbor"), "statics");
    ObjectEdit edit = shop.state().manifest().edits().values().iterator().next();
    var rival =
        new Workshop(shop.game(), Folders.copy(shop.project(), shelf.folder().resolve("rival")));
    Path manifest = rival.state().manifestFile();
    Folders.write(
        manifest, Folders.text(manifest).replace("600", "650").replace(Workshop.ID, "z.z"));
    rival.install();

    Problem first =
        shop.check().problems().stream()
            .filter(problem -> problem.message().contains("z.z"))
            .findFirst()
            .orElseThrow();

    assertEquals(edit.key(), first.key());
    assertTrue(first.message().contains("z.z loads later and overrides this mod in " + edit.key()));
  }

  @Test
  void aMoveAndAPatchOfTheModsOwnPackageAreNamed() {
    Tag own = Tag.of(0xC00, 0);
    Workshop shop = shelf.owning("m.a", own, WORDS);
    shop.install();
    shelf.owning("m.b", own, OTHER).install();
    shelf.manifest("m.c", "m.c", "");
    shelf.patch(
        shelf.mod("m.a/packages/w64_sunrise_0c00_0.pkg"),
        shelf.mod("m.c/patches"),
        own,
        new byte[1]);

    assertSays(
        shop,
        "m.b adds package 0C00, which m.a has too. The loader will move it",
        "m.c loads later and overrides this mod in tag " + own);
  }

  @Test
  void eachRefusedModIsNamedWithItsCause() {
    Folders.write(shelf.mod("broken/mod.json"), "{");
    shelf.manifest("chained", "a.chained", "");
    Path patches = shelf.mod("chained/patches");
    shelf.patch(
        shelf.patch(shelf.stockFile(), patches, OTHER, new byte[1]), patches, OTHER, new byte[2]);
    shelf.manifest("picky", "c.d", ",'dependencies':[{'id':'my.mod','minVersion':'2.0.0'}]");
    shelf.manifest("rival", "e.f", ",'incompatible':['my.mod']");

    assertSays(
        shelf.project("my.mod").replacing(WORDS, words(1, 1)),
        "refuse broken (manifest_invalid): " + shelf.mod("broken/mod.json"),
        "a.chained has a chain",
        "refuse c.d (dependency_version): it needs my.mod in version 2.0.0 or later, and 1.0.0",
        "refuse e.f (incompatible)");
  }

  @Test
  void aSecondCopyOfAModOfOnlyLuaRefusesBoth() {
    shelf.manifest("copy", "my.mod", "");
    Workshop shop = shelf.project("my.mod");
    shop.write("scripts/a/a.lua", "return {}");

    assertSays(
        shop,
        shelf.mod("my.mod") + " has the id my.mod too",
        shelf.mod("copy") + " has the id my.mod too");
  }

  @Test
  void aPatchOfOneLanguagesPackageIsWarnedOf() {
    Path stock = shelf.stockFile();
    SafeFiles.LOCAL.rename(stock, stock.resolveSibling("w64_text_0200_en_0.pkg"));

    assertSays(
        shelf.project("m.a").replacing(WORDS, words(1, 1)),
        "w64_text_0200_en_0, a package of one language (en)");
    assertEquals(List.of(), shelf.refusals());
  }
}
