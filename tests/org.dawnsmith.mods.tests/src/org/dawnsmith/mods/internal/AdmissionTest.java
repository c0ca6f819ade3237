package org.dawnsmith.mods.internal;

import static org.dawnsmith.mods.internal.ModShelf.MANIFEST;
import static org.dawnsmith.mods.internal.ModShelf.OTHER;
import static org.dawnsmith.mods.internal.ModShelf.ROOT;
import static org.dawnsmith.mods.internal.ModShelf.WORDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.DependencyTable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdmissionTest {
  private static final Tag OWN = Tag.of(0xC00, 0);

  private ModShelf shelf;

  @BeforeEach
  void writeGame(@TempDir Path folder) {
    shelf = ModShelf.in(folder);
  }

  /** A mod of that many generations after a file, the nth of which gives the tag n bytes. */
  private Path patching(String id, Path base, Tag tag, int links) {
    shelf.manifest(id, id, "");
    Path newest = base;
    for (int link = 1; link <= links; link++) {
      newest = shelf.patch(newest, shelf.mod(id + "/patches"), tag, new byte[link]);
    }
    return newest;
  }

  private Path ownFileOf(String id) {
    return shelf.mod(id + "/packages/w64_sunrise_0c00_0.pkg");
  }

  @ParameterizedTest
  @CsvSource({"1,1,", "2,1,m.b patch_invalid", "2,2,m.b patch_invalid", "1,2,m.b patch_invalid"})
  void onlySinglePatchesShareAPackage(int earlier, int later, String refusal) {
    patching("m.a", shelf.stockFile(), WORDS, earlier);
    patching("m.b", shelf.stockFile(), OTHER, later);

    assertEquals(Stream.ofNullable(refusal).toList(), shelf.refusals());
    assertEquals(earlier, shelf.load().catalog().read(WORDS).length());
    assertEquals(refusal == null ? 1 : 16, shelf.load().catalog().read(OTHER).length());
  }

  @Test
  void aPatchCannotBuildOnAnotherModsPatch() {
    patching("m.b", patching("m.a", shelf.stockFile(), WORDS, 1), OTHER, 1);

    assertEquals(List.of("m.b patch_invalid"), shelf.refusals());
  }

  @Test
  void aChainGoesByNumberServesEveryLinkAndHasNoGap() {
    Path tenth = patching("m.a", shelf.stockFile(), WORDS, 10);
    Path newest = shelf.patch(tenth, tenth.getParent(), OTHER, new byte[3]);

    LoadedMods loaded = shelf.load();
    assertEquals(Set.of(WORDS, OTHER), loaded.mods().getFirst().tags());
    assertEquals(10, loaded.catalog().read(WORDS).length());
    assertEquals(List.of(newest), loaded.servedFiles().stream().map(PackageFile::path).toList());

    SafeFiles.LOCAL.delete(tenth);
    patching("m.b", shelf.stockFile(), OTHER, 1);
    assertEquals(List.of("m.a patch_invalid"), shelf.refusals());
  }

  @Test
  void onlyALaterModPatchesAModsPackage() {
    shelf.owning("m.b", OWN, WORDS).install();
    Path second = shelf.patch(ownFileOf("m.b"), shelf.mod("m.b/packages"), OWN, new byte[9]);
    patching("m.a", second, OWN, 1);
    patching("m.c", ownFileOf("m.b"), OWN, 1);
    patching("m.d", second, OWN, 2);

    assertEquals(List.of("m.a patch_target", "m.c patch_invalid"), shelf.refusals());
    assertEquals(2, shelf.load().catalog().read(OWN).length());
  }

  @Test
  void aTakenIdMovesTheLaterModAndManifestsAreUnited() {
    shelf.owning("m.a", OWN, WORDS, 1L).install();
    shelf.owning("dev.example.demo", OWN, OTHER, 2L).install();
    shelf.manifest(
        "dev.example.demo",
        "dev.example.demo",
        ",'packages':[3072],'dependencies':[{'id':'m.a','minVersion':'1.0.0'}]");
    Map<String, String> files = Folders.hashes(shelf.game());
    Tag moved = Tag.of(0xCAD, 0);

    LoadedMods loaded = shelf.load();

    Catalog served = loaded.catalog();
    assertEquals(List.of(), loaded.refused());
    assertEquals(
        List.of("package_remapped: package 0C00 of dev.example.demo is moved to 0CAD"),
        loaded.warnings());
    assertEquals(
        List.of(OWN, OWN, moved, moved),
        Stream.of(WORDS, OWN, OTHER, moved).map(tag -> served.read(tag).tagAt(8)).toList());
    assertEquals(
        List.of(OWN, moved),
        Stream.of(1L, 2L).map(key -> served.resolve(key).orElseThrow()).toList());
    assertEquals(Optional.of("dev.example.demo"), served.name(moved));
    assertEquals(
        Set.of(WORDS, OTHER, ROOT, MANIFEST, OWN, moved), Manifests.listed(served.read(MANIFEST)));
    assertEquals(
        List.of(0x200, 0xC00, 0x200, 0xCAD),
        loaded.servedFiles().stream().map(file -> file.header().packageId()).toList());
    assertEquals(
        List.of(0),
        DependencyTable.read(loaded.servedFiles().get(2).misc())
            .orElseThrow()
            .recordsListing(moved));
    assertEquals(files, Folders.hashes(shelf.game()));
  }

  @Test
  void aSavedMoveHoldsWithoutAClashWhileThePackagesAreTheSame() {
    shelf.owning("m.a", OWN, WORDS).install();
    Path file = shelf.game().resolve("bin/x64/Sunrise/mod_remaps.json");
    String saved =
        "{'version':1,'mods':[{'id':'m.a','packages':[%s],'moves':[{'from':'0x0C00','to':'%s'}]}]}";
    Map.of(
            saved.formatted("'0x0C00'", "0x0123"), Tag.of(0x123, 0),
            saved.formatted("'0x0C00'", "0x0200"), OWN,
            saved.formatted("'0x0C00','0x0C01'", "0x0123"), OWN)
        .forEach(
            (json, expected) -> {
              Folders.write(file, json.replace('\'', '"'));
              assertEquals(expected, shelf.load().catalog().read(WORDS).tagAt(8), json);
            });
    Folders.write(file, "{");
    assertTrue(shelf.load().warnings().getFirst().contains("mod_remaps.json"));
  }

  @Test
  void aModWithoutAUsableMapStaysAndOneWithAWrongMapIsInvalid() {
    shelf.owning("m.a", OWN, WORDS).install();
    shelf.owning("m.b", OWN, OTHER).install();
    Path file = shelf.mod("m.b/refmap.bin");
    byte[] sound = Folders.bytes(file);
    int firstRow = 24;

    for (byte[] unusable :
        List.of(
            Arrays.copyOf(sound, sound.length - 1),
            Folders.bytes(shelf.mod("m.a/refmap.bin")),
            new byte[0])) {
      Folders.write(file, unusable);
      assertEquals(List.of("m.b package_conflict"), shelf.refusals());
    }
    // Another package; past the entries; a stock block; past the entry; a word of zeros.
    for (int[] damage : new int[][] {{0, 0x201}, {4, 9}, {4, ROOT.index()}, {8, 13}, {8, 0}}) {
      Folders.write(
          file,
          TagData.wrap(Tag.NONE, sound).edit().put32(firstRow + damage[0], damage[1]).toArray());
      assertEquals(List.of("m.b package_invalid"), shelf.refusals());
    }
    Folders.write(file, sound);
    assertEquals(List.of(), shelf.refusals());
    shelf.manifest("m.b", "m.b", "");
    assertEquals(List.of("m.b package_conflict"), shelf.refusals());
  }

  @Test
  void badMergeDataIsAWarningAndTheLaterManifestWins() {
    Tag second = Tag.of(0xC01, 0);
    shelf.owning("m.a", OWN, WORDS).install();
    shelf.owning("m.b", second, OTHER).install();
    Path file = shelf.mod("m.b/packages/w64_sunrise_0c01_0.merge");
    Folders.write(file, Arrays.copyOf(Folders.bytes(file), 49));

    LoadedMods loaded = shelf.load();

    assertEquals(2, loaded.mods().size());
    assertTrue(loaded.warnings().getFirst().contains(file.toString()));
    assertEquals(
        Set.of(WORDS, OTHER, ROOT, MANIFEST, second),
        Manifests.listed(loaded.catalog().read(MANIFEST)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"['0x0C00',3072]", "['0x0D00']", "[255]", "['C00']", "{}"})
  void aManifestListsDistinctIdsInRange(String packages) {
    shelf.manifest("m.a", "m.a", ",'packages':" + packages);

    assertEquals(List.of("m.a manifest_invalid"), shelf.refusals());
  }

  @Test
  void packagesNeedVersionFourAndNoLaterIsKnown() {
    Path file = shelf.manifest("m.a", "m.a", ",'packages':[]");
    String four = Folders.text(file);
    assertEquals(List.of(), shelf.refusals());
    Folders.write(file, four.replace(":4,", ":3,"));
    assertEquals(List.of("m.a manifest_invalid"), shelf.refusals());
    Folders.write(file, four.replace(":4,", ":5,"));
    assertEquals(List.of("m.a manifest_version"), shelf.refusals());
  }
}
