package org.dawnsmith.mods.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.fixtures.UiResource;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadedModsTest {
  private static final Tag SHARED = Tag.of(0x200, 0);
  private static final Tag OTHER = Tag.of(0x200, 1);
  private static final Tag HUD = Tag.of(0x200, 2);

  @TempDir Path folder;
  private Path game;

  @BeforeEach
  void writeGame() {
    game = SafeFiles.realPath(folder).resolve("game");
    new TestGame()
        .add(SHARED, 1, new byte[16])
        .add(OTHER, 1, new byte[1])
        .add(HUD, UiResource.CLASS, UiResource.minimal().build(HUD).toArray())
        .writeTo(game);
  }

  @Test
  void dependenciesLoadFirstAndOtherwiseTheLowerId() {
    manifest("1", "m.d", "");
    manifest("2", "m.a", needs("m.c", "1.0.0"));
    manifest("3", "m.c", "");
    manifest("4", "m.b", "");
    manifest("5", "m.e", needs("m.a", "0.1.0"));
    manifest(".skipped", "m.f", "");

    assertEquals(List.of("m.b", "m.c", "m.a", "m.d", "m.e"), ids(load()));
    assertEquals(Set.of("m.c", "m.a", "m.e"), load().withDependents("m.c"));
  }

  @Test
  void eachFaultOfAManifestHasItsReason() {
    manifest("bad name", "m.name", "");
    Folders.write(mods().resolve("empty/readme.txt"), "");
    Folders.write(mods().resolve("folder/mod.json/file"), "");
    Folders.write(mods().resolve("future/mod.json"), "{\"manifestVersion\": 9}");
    manifest("unknown", "m.unknown", ",\"colour\":1");
    manifest("twin1", "m.twin", "");
    manifest("twin2", "m.twin", "");
    manifest("orphan", "m.orphan", needs("m.none", "1.0.0"));
    manifest("picky", "m.picky", needs("m.fine", "1.0.1"));
    manifest("child", "m.child", needs("m.twin", "1.0.0"));
    manifest("hen", "m.hen", needs("m.egg", "1.0.0"));
    manifest("egg", "m.egg", needs("m.hen", "1.0.0"));
    manifest("cook", "m.cook", needs("m.egg", "1.0.0"));
    manifest("rival", "m.rival", ",\"incompatible\":[\"m.fine\"]");
    manifest("fine", "m.fine", "");

    assertEquals(List.of("m.fine"), ids(load()));
    assertEquals(
        List.of(
            "bad name folder_path",
            "child dependency_not_loaded",
            "cook dependency_not_loaded",
            "egg dependency_cycle",
            "empty manifest_missing",
            "folder manifest_unreadable",
            "future manifest_version",
            "hen dependency_cycle",
            "orphan missing_dependency",
            "picky dependency_version",
            "rival incompatible",
            "twin1 duplicate_id",
            "twin2 duplicate_id",
            "unknown manifest_invalid"),
        reasons());
  }

  @Test
  void onlySixtyFourFoldersAreRead() {
    IntStream.rangeClosed(100, 164).forEach(number -> manifest("m" + number, "m.n" + number, ""));
    assertEquals(List.of("m164 capacity"), reasons());
  }

  @Test
  void patchesOfOnePackageMergeByEntryAndThenByWord() throws IOException {
    project("m.a").replacing(SHARED, words(1, 1)).replacing(OTHER, new byte[] {7, 7}).install();
    project("m.b").replacing(SHARED, words(0, 2)).install();

    assertArrayEquals(words(1, 2), load().catalog().read(SHARED).toArray());
    assertArrayEquals(new byte[] {7, 7}, load().catalog().read(OTHER).toArray());
    assertEquals(List.of(), load().warnings());

    Files.delete(patchOf("m.b", ".merge"));
    assertArrayEquals(words(0, 2), load().catalog().read(SHARED).toArray());
    assertEquals(List.of("m.b replaces what m.a made of tag " + SHARED), load().warnings());
  }

  @Test
  void aModWithABadPackageLoadsNothing() {
    Tag added = Tag.of(0x300, 0);
    for (String id : List.of("m.a", "m.b")) {
      project(id)
          .withAsset(
              new Asset.NativeEntry(added.packageId(), 0, 1, TestGame.STRUCTURED, null, List.of()),
              id.getBytes(StandardCharsets.US_ASCII))
          .replacing(OTHER, id.getBytes(StandardCharsets.US_ASCII))
          .install();
    }
    SafeFiles.LOCAL.delete(mods().resolve("m.b/refmap.bin"));
    manifest("m.c", "m.c", "");
    Folders.write(mods().resolve("m.c/packages/w64_junk_0301_0.pkg"), "junk");
    manifest("m.d", "m.d", "");
    Folders.write(mods().resolve("m.d/patches/w64_junk_0200_1.pkg"), "junk");
    manifest("m.e", "m.e", "");
    new TestGame().add(Tag.of(0x302, 0), 1, new byte[1]).writeTo(folder.resolve("elsewhere"));
    Folders.copy(folder.resolve("elsewhere/packages"), mods().resolve("m.e/patches"));

    assertEquals(
        List.of(
            "m.b package_conflict", "m.c package_invalid", "m.d patch_invalid", "m.e patch_target"),
        reasons());
    assertEquals(
        List.of("m.a", "m.a"),
        Stream.of(added, OTHER)
            .map(tag -> new String(load().catalog().read(tag).toArray(), StandardCharsets.US_ASCII))
            .toList());
  }

  @Test
  void aBoundSiteTakesThePlayersValueAndNoLaterModMayReplaceIt() {
    Workshop binder = project("m.a");
    binder.withMod(
        binder
            .state()
            .manifest()
            .mod()
            .orElseThrow()
            .withSettings(List.of(new ModDetails.Setting("x", SettingType.FLOAT, "0.25", null))));
    BindingSite site =
        Bindings.sites(Installation.open(game), HUD).stream()
            .filter(found -> found.type() == SettingType.FLOAT)
            .findFirst()
            .orElseThrow()
            .site();
    binder.open().perform(ModSettings.bind("x", HUD, site), Workshop.QUIET);
    binder.install();
    project("m.b")
        .replacing(HUD, Installation.open(game).read(HUD).edit().putFloat(784, 9).toArray())
        .install();
    int offset =
        JsonParser.parseString(Folders.text(mods().resolve("m.a/mod.json")))
            .getAsJsonObject()
            .getAsJsonArray("configBindings")
            .get(0)
            .getAsJsonObject()
            .get("offset")
            .getAsInt();
    Path config = game.resolve("bin/x64/Sunrise/mod_config.json");

    assertEquals(List.of("m.b asset_override"), reasons());
    Folders.write(config, "{\"version\":1,\"mods\":{\"m.a\":{\"x\":3}}}");
    assertEquals(3, load().catalog().read(HUD).f32(offset));
    for (String unusable :
        List.of(
            "{\"version\":1,\"mods\":{\"m.a\":{\"x\":true}}}",
            "{\"version\":1,\"mods\":[]}",
            "{")) {
      Folders.write(config, unusable);
      assertEquals(0.25, load().catalog().read(HUD).f32(offset));
      assertTrue(load().warnings().getFirst().contains("mod_config.json"));
    }
  }

  private Workshop project(String id) {
    return new Workshop(game, Workshop.empty(folder.resolve(id)).project())
        .withMod(ModDetails.of(id, "1.0.0", "Test"));
  }

  private Path patchOf(String id, String extension) {
    return SafeFiles.list(mods().resolve(id + "/patches")).stream()
        .filter(file -> file.toString().endsWith(extension))
        .findFirst()
        .orElseThrow();
  }

  private static byte[] words(long first, long second) {
    return ByteBuffer.allocate(16).putLong(first).putLong(second).array();
  }

  private Path mods() {
    return game.resolve("bin/x64/Sunrise/mods");
  }

  private void manifest(String name, String id, String extra) {
    Folders.write(
        mods().resolve(name).resolve("mod.json"),
        "{\"manifestVersion\":2,\"id\":\"%s\",\"version\":\"1.0.0\",\"name\":\"Test\"%s}"
            .formatted(id, extra));
  }

  private static String needs(String id, String lowest) {
    return ",\"dependencies\":[{\"id\":\"%s\",\"minVersion\":\"%s\"}]".formatted(id, lowest);
  }

  private LoadedMods load() {
    return LoadedMods.in(Installation.open(game));
  }

  private static List<String> ids(LoadedMods loaded) {
    return loaded.mods().stream().map(mod -> mod.details().id()).toList();
  }

  private List<String> reasons() {
    return load().refused().stream()
        .map(mod -> mod.folder().getFileName() + " " + mod.reason())
        .toList();
  }
}
