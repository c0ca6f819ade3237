package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Workshop.ID;
import static org.dawnsmith.mods.internal.Workshop.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds and installs delete what they can prove to be theirs, and nothing else. */
class OthersFilesTest {
  private static final String SCRIPT = "scripts/quay/quay.lua";
  private static final String RECORD = ".dawnsmith-install.json";

  @TempDir Path folder;
  private Workshop shop;
  private Path mod;

  @BeforeEach
  void makeProject() {
    shop = Workshop.smallest(folder);
    shop.write(SCRIPT, "return {}");
    mod = shop.mods().resolve(ID);
  }

  @Test
  void aProjectInTheModsPlaceStays() {
    Folders.copy(shop.project(), mod);
    Folders.write(mod.resolve("mod.json"), "{\"id\": \"" + ID + "\"}");
    assertAllRefuse("a project or a Git repository lives here");

    shop = new Workshop(shop.game(), mod);
    Object before = shop.snapshot();
    assertRefused(shop::install, "lives here");
    assertEquals(before, shop.snapshot());
  }

  @Test
  void anotherModsFolderStays() {
    Folders.write(mod.resolve("notes.txt"), "mine");
    assertAllRefuse("mod.json");
    Folders.write(mod.resolve("mod.json"), "{\"id\": \"other.mod\"}");
    assertAllRefuse("holds the mod", "other.mod");
  }

  @Test
  void aFileAddedByHandStaysWithOrWithoutARecord() throws IOException {
    shop.install();
    Folders.write(mod.resolve("scripts/quay/copy.lua"), "return {}");
    for (int round = 0; round < 2; round++) {
      Object before = shop.snapshot();
      assertRefused(shop::install, "scripts/quay/copy.lua was added");
      assertRefused(() -> Mods.LOCAL.uninstall(shop.state()), "scripts/quay/copy.lua was added");
      shop.write("scripts/quay/copy.lua", "return 2");
      assertRefused(() -> Mods.LOCAL.updateScripts(shop.state(), QUIET), "copy.lua was added");
      Files.delete(shop.project().resolve("scripts/quay/copy.lua"));
      assertEquals(before, shop.snapshot());
      Files.deleteIfExists(mod.resolve(RECORD));
    }
  }

  @Test
  void aScriptChangedByHandStaysUntilTheProjectHasIt() {
    shop.install();
    Folders.write(mod.resolve(SCRIPT), "return {7}");
    assertAllRefuse(SCRIPT + " was changed");

    shop.write(SCRIPT, "return {7}");
    assertEquals(List.of(), shop.install().warnings());
    shop.write(SCRIPT, "return {8}");
    Mods.LOCAL.updateScripts(shop.state(), QUIET);
    shop.write(SCRIPT, "return {9}");
    assertEquals(List.of(), shop.install().warnings());
  }

  @Test
  void anInstallWithoutARecordIsReplacedAndWhatDiffersIsKept() throws IOException {
    shop.install();
    Files.delete(mod.resolve(RECORD));
    Folders.write(mod.resolve(SCRIPT), "return {7}");
    Folders.write(mod.resolve(".studio-live.json"), "{}");

    String warning = shop.install().warnings().getFirst().message();

    Path kept = SafeFiles.list(shop.project().resolve(".local/earlier-installs")).getFirst();
    assertTrue(warning.endsWith("1 file is in " + kept), warning);
    assertEquals("return {7}", Folders.text(kept.resolve(SCRIPT)));
    assertEquals("return {}", Folders.text(mod.resolve(SCRIPT)));
    assertEquals(List.of(), shop.install().warnings());
  }

  @Test
  void theModOfAnEarlierIdGoesUnlessItWasChanged() {
    shop.install();
    Path second = renamed("dev.example.second").install().path();
    assertEquals(List.of(second), SafeFiles.list(shop.mods()));

    Path notes = Folders.write(second.resolve("notes.txt"), "mine");
    Delivery third = renamed("dev.example.third").install();
    assertTrue(third.warnings().getFirst().message().contains("notes.txt was added"));
    assertEquals("mine", Folders.text(notes));

    SafeFiles.LOCAL.delete(notes);
    assertEquals(
        List.of(second, third.path()),
        Mods.LOCAL.uninstall(renamed("dev.example.fourth").state()).folders());
    assertEquals(List.of(), SafeFiles.list(shop.mods()));
  }

  @Test
  void neitherACopyNorALaterProjectInTheSameFolderTakesAModForItsOwn() {
    shop.install();
    var copy = new Workshop(shop.game(), Folders.copy(shop.project(), folder.resolve("copy")));
    copy.withMod(ModDetails.of("dev.example.copy", "1.0.0", "Copy")).install();
    SafeFiles.LOCAL.delete(shop.project().resolve(".local"));
    renamed("dev.example.later").install();

    assertEquals(3, SafeFiles.list(shop.mods()).size());
  }

  @Test
  void theNewestBuildsStayAndSoDoesWhateverIsNotProvablyABuild() throws IOException {
    Path builds = shop.project().resolve("build");
    Path built = shop.build().folder();
    for (String second : List.of("01", "02", "03")) {
      Folders.copy(built, builds.resolve("20200101-0000" + second + "-ffffff00"));
    }
    Path withNotes = Folders.write(builds.resolve("20200101-000001-ffffff00/notes.txt"), "mine");
    Path edited = SafeFiles.list(builds.resolve("20200101-000002-ffffff00/packages")).getLast();
    Folders.write(edited, "edited");
    Folders.copy(built, builds.resolve("release"));
    Folders.write(builds.resolve("20200101-000004-ffffff00/packages/killed.pkg"), "half");
    Folders.write(builds.resolve("a.zip." + "f".repeat(32) + ".tmp"), "half");
    Path running = Files.createDirectory(builds.resolve("20200101-000005-" + Leftovers.stamp(8)));

    var stay =
        new ArrayList<>(
            List.of(
                withNotes.getParent(),
                edited.getParent().getParent(),
                running,
                builds.resolve("release")));
    stay.addAll(List.of(built, shop.build().folder(), shop.build().folder()));
    assertEquals(Set.copyOf(stay), Set.copyOf(SafeFiles.list(builds)));
    Path newest = shop.build().folder();
    assertEquals(stay.size(), SafeFiles.list(builds).size());
    assertTrue(Files.exists(newest));
  }

  @Test
  void noOutputGoesThroughALinkOrIntoTheProjectsSources() throws IOException {
    Path outside = Files.createDirectory(folder.resolve("outside"));
    Files.createSymbolicLink(shop.project().resolve("build"), outside);
    Map<String, String> before = Folders.hashes(folder);

    assertRefused(shop::build, "build", "it is a link");
    assertRefused(shop::install, "build", "it is a link");
    assertRefused(() -> Mods.LOCAL.pack(shop.state(), null, QUIET), "it is a link");
    assertRefused(
        () -> Mods.LOCAL.pack(shop.state(), shop.project().resolve(SCRIPT), QUIET), "own files");
    assertEquals(before, Folders.hashes(folder));
    assertFalse(Files.exists(mod));
  }

  private Workshop renamed(String id) {
    return shop.withMod(ModDetails.of(id, "1.0.0", "Test"));
  }

  private void assertAllRefuse(Object... words) {
    Object before = shop.snapshot();
    assertRefused(shop::install, words);
    assertRefused(() -> Mods.LOCAL.uninstall(shop.state()), words);
    assertRefused(() -> Mods.LOCAL.updateScripts(shop.state(), QUIET), words);
    assertEquals(before, shop.snapshot());
  }
}
