package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Workshop.QUIET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.mods.EntryChange.Route;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.ScriptUpdate;
import org.dawnsmith.mods.internal.install.AwaitedRestart;
import org.dawnsmith.mods.internal.install.LiveState;
import org.dawnsmith.mods.internal.update.ModUpdate;
import org.dawnsmith.mods.internal.update.ModUpdater;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageUpdateTest {
  private static final String ID = "dev.example.live";
  private static final String STATE = ".studio-live.json";
  private static final int PLAIN = ModShelf.PLAIN;
  private static final int SPAWN_POINT = 0x80809164;
  private static final Tag WORDS = Tag.of(0x200, 0);
  private static final Tag POINT = Tag.of(0x200, 1);
  private static final Tag FAR = Tag.of(0x201, 0);
  private static final Tag OWN = Tag.of(0x300, 0);
  private static final Tag LAST_OWN = Tag.of(0x300, 1);

  @TempDir Path folder;
  private ModShelf shelf;
  private Workshop shop;
  private Path mod;

  /** One tag is a spawn point by itself: floats from 0 to 28, and a hash at 32. */
  @BeforeEach
  void install() {
    shelf = new ModShelf(SafeFiles.realPath(folder));
    new TestGame()
        .add(WORDS, PLAIN, new byte[16])
        .add(POINT, SPAWN_POINT, new byte[48])
        .add(FAR, PLAIN, new byte[16])
        .writeTo(shelf.game());
    shop = shelf.project(ID).replacing(WORDS, new byte[] {1});
    own(OWN, PLAIN, new byte[] {1});
    own(LAST_OWN, PLAIN, new byte[] {2});
    mod = shop.install().path();
  }

  @Test
  void theStateFileSaysWhatIsServed() {
    String entry = "\"%d\": {\n          \"sha256\": \"%s\",\n          \"size\": 1\n        }";
    String one = entry.formatted(0, Sha256.of(new byte[] {1}));
    assertEquals(
        """
        {
          "format": "sunrise-live-state",
          "version": 1,
          "revision": 0,
          "packages": [
            {
              "id": "0x0200",
              "patch": true,
              "file": "patches/w64_test_0200_1.pkg",
              "count": 0,
              "entries": {
                %s
              }
            },
            {
              "id": "0x0300",
              "patch": false,
              "file": "packages/w64_sunrise_0300_0.pkg",
              "count": 2,
              "entries": {
                %s,
                %s
              }
            }
          ],
          "misc": {}
        }
        """
            .formatted(one, one, entry.formatted(1, Sha256.of(new byte[] {2}))),
        Folders.text(mod.resolve(STATE)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aChainServesWhatAnInstallDoesAndItsRangesLeadThere(int seed) {
    var random = new Random(seed);
    Map<Tag, byte[]> wanted = served();
    int revision = 0;
    int ranges = 0;
    for (int round = 0; round < 5; round++) {
      Map<Tag, byte[]> before = new HashMap<>(wanted);
      byte[] point = wanted.get(POINT).clone();
      random.ints(3, 0, 28).forEach(at -> point[at] = (byte) random.nextInt(64));
      wanted.put(POINT, point);
      shop.replacing(POINT, point);
      for (Tag tag : List.of(WORDS, FAR, OWN)) {
        var bytes = new byte[random.nextBoolean() ? 16 : 1 + random.nextInt(40)];
        int choice = random.nextInt(3);
        if (choice == 1) {
          IntStream.range(0, bytes.length).forEach(at -> bytes[at] = (byte) random.nextInt(100));
        }
        if (choice > 0) { // Sixteen zeros are the installed bytes.
          wanted.put(tag, bytes);
          if (tag.equals(OWN)) {
            own(OWN, PLAIN, bytes);
          } else {
            shop.replacing(tag, bytes);
          }
        }
      }
      Map<String, String> packages = new HashMap<>(Folders.hashes(mod));
      packages.keySet().removeIf(path -> !path.endsWith(".pkg"));

      ModUpdate.Written update = written("game");

      assertEquals(++revision, update.revision());
      assertTrue(Folders.hashes(mod).entrySet().containsAll(packages.entrySet()));
      assertEquals(hex(wanted), hex(served()));
      assertEquals(
          wanted.keySet().stream()
              .filter(tag -> !Arrays.equals(before.get(tag), wanted.get(tag)))
              .sorted()
              .toList(),
          update.changes().stream().map(EntryChange::tag).toList());
      for (EntryChange change : update.changes()) {
        byte[] bytes = before.get(change.tag()).clone();
        for (EntryChange.Range range : change.ranges()) {
          var guard = new CRC32();
          guard.update(bytes, range.offset(), range.bytes().length);
          assertEquals((int) guard.getValue(), range.oldCrc32());
          System.arraycopy(range.bytes(), 0, bytes, range.offset(), range.bytes().length);
          ranges++;
        }
        assertEquals(change.tag().equals(POINT), Arrays.equals(wanted.get(change.tag()), bytes));
      }
      updater("game").confirm(List.of(POINT));
      List<Object> files = shop.snapshot();
      assertEquals(List.of(), written("game").changes());
      assertEquals(files, shop.snapshot());
    }
    assertTrue(ranges >= 5);
    assertTrue(shelf.load().warnings().toString().contains("install it again"));
    assertTrue(shop.check().problems().toString().contains("install it again"));
    shop.install();
    assertEquals(hex(wanted), hex(served()));
    assertFalse(shop.check().problems().toString().contains("install it again"));
  }

  @Test
  void aTagThatTheGameHasNotTakenGetsNoRangesUntilAnotherGameRuns() {
    assertEquals(Route.NEXT_LOAD, changePoint(16, "first"));
    assertEquals(Route.RESTART, changePoint(17, "first"), "no answer came");
    assertEquals(Set.of(POINT), written("first").awaitingRestart());
    assertEquals(Set.of(), written("second").awaitingRestart());
    assertEquals(Route.NEXT_LOAD, changePoint(18, "second"));
    assertEquals(Set.of(), updater("second").confirm(List.of(POINT)));
    assertEquals(Route.RESTART, changePoint(32, "second"), "a hash");
    assertEquals(Route.RESTART, changePoint(19, "second"));
  }

  @Test
  void aRemovedOwnEntryBecomesEmpty() {
    shop.save(manifest -> manifest.withAssets(manifest.assets().subList(0, 1)), Map.of());

    EntryChange change = written("game").changes().getFirst();

    assertEquals(List.of(LAST_OWN, 0), List.of(change.tag(), change.size()));
    assertEquals(0, shelf.load().catalog().read(LAST_OWN).length());
    assertEquals(List.of(), written("game").changes());
  }

  @Test
  void whatAPatchCannotChangeNeedsAnInstall() {
    own(OWN, PLAIN + 1, new byte[] {1});
    assertNeedsInstall("class or type of tag " + OWN);
    own(OWN, PLAIN, new byte[] {1}, 77L);
    assertNeedsInstall("aliases");
    own(OWN, PLAIN, new byte[] {1});
    own(Tag.of(0x300, 2), PLAIN, new byte[] {3});
    assertNeedsInstall(Tag.of(0x300, 2) + " is new");
    own(Tag.of(0x301, 0), PLAIN, new byte[] {3});
    assertNeedsInstall("mod.json has changed");
  }

  @Test
  void aPackageThatAnotherModPatchesGetsNoGeneration() {
    shelf.project("dev.example.rival").replacing(FAR, new byte[] {9}).install();
    shop.replacing(WORDS, new byte[] {2});
    assertEquals(List.of("patches/w64_test_0200_2.pkg"), written("game").generations());
    shop.replacing(FAR, new byte[] {3});
    assertNeedsInstall("dev.example.rival also patches package 0201");
  }

  @Test
  void aMovedModGetsOnlyScripts() {
    Path moves =
        Folders.write(
            shelf.game().resolve("bin/x64/Sunrise/mod_remaps.json"),
            "{'version':1,'mods':[{'id':'%s','packages':['0x0300'],'moves':[{'from':'0x0300','to':'0x0400'}]}]}"
                .formatted(ID)
                .replace('\'', '"'));
    assertEquals(List.of(), written("game").changes());
    shop.replacing(WORDS, new byte[] {2});
    assertNeedsInstall("has moved");

    SafeFiles.LOCAL.delete(moves);
    shelf.owning("dev.example.earlier", OWN, FAR).install();
    assertNeedsInstall("has moved");
  }

  @Test
  void aGameThatTakesNoPackagesGetsNothing() {
    shop.replacing(WORDS, new byte[] {2});
    List<Object> before = shop.snapshot();
    assertEquals(
        new ScriptUpdate.NeedsInstall(List.of("packages have changed")),
        Mods.LOCAL.updateScripts(shop.state(), QUIET));
    assertEquals(before, shop.snapshot());
  }

  @Test
  void anInstallAsRelease1LeftItTakesScriptsAndIsReplacedForPackages() {
    shop.write("scripts/a/a.lua", "return {}");
    shop.install();
    Stream.of(STATE, ".dawnsmith-install.json", "refmap.bin")
        .map(mod::resolve)
        .forEach(SafeFiles.LOCAL::delete);
    shop.write("scripts/a/a.lua", "return {1}");
    assertEquals(List.of("scripts/a/a.lua"), written("game").scripts().written());

    shop.replacing(WORDS, new byte[] {2});
    assertNeedsInstall("has no " + STATE);
    assertFalse(shop.install().warnings().toString().contains("no record"));
  }

  @Test
  void generationsAreGuardedAsInstalledFilesAre() {
    shop.replacing(WORDS, new byte[] {2});
    Path generation = mod.resolve(written("game").generations().getFirst());
    byte[] bytes = SafeFiles.read(generation, 1 << 20);
    Folders.write(generation, "mine");
    assertRefused(() -> Mods.LOCAL.uninstall(shop.state()), "_2.pkg was changed");
    assertNeedsInstall("_2.pkg");

    Folders.write(generation, bytes);
    shelf.patch(generation, generation.getParent(), WORDS, new byte[] {7});
    assertNeedsInstall("other package files");
    assertRefused(shop::install, "_3.pkg was added");

    SafeFiles.LOCAL.delete(generation.resolveSibling("w64_test_0200_3.pkg"));
    Folders.write(mod.resolve(".dawnsmith-update.lock"), ""); // As a killed update leaves it.
    assertEquals(List.of(), Mods.LOCAL.uninstall(shop.state()).warnings());
    assertEquals(List.of(), SafeFiles.list(mod.getParent()));
  }

  @Test
  void aFailureAtAnyStepLeavesTheModAsItWas() {
    shop.replacing(WORDS, new byte[] {2});
    Map<String, String> before = Folders.hashes(mod);
    ProjectState project = shop.state();
    for (int steps = 0; Folders.hashes(mod).equals(before); steps += 5) {
      assertTrue(steps < 900);
      try {
        new ModUpdater(project, "game", new SafeFiles(new FailingDisk(steps)))
            .update(changes -> Optional.empty(), QUIET);
      } catch (Refusal refusal) {
        assertEquals(before, Folders.hashes(mod), refusal::getMessage);
      }
    }
    assertArrayEquals(new byte[] {2}, served().get(WORDS));
  }

  @Test
  void aMutatedStateOrRestartListIsReadOrRefusedWithItsName() {
    changePoint(16, "game");
    var random = new Random(21);
    int refused = 0;
    for (String name : List.of(STATE, AwaitedRestart.FILE_NAME)) {
      Path file = mod.resolve(name);
      byte[] sound = SafeFiles.read(file, 1 << 20);
      for (int round = 0; round < 300; round++) {
        byte[] bytes =
            Arrays.copyOf(sound, round % 5 == 0 ? 1 + random.nextInt(sound.length) : sound.length);
        bytes[random.nextInt(bytes.length)] =
            (byte) (round % 2 == 0 ? random.nextInt() : "\"{[,-9n".charAt(random.nextInt(7)));
        Folders.write(file, bytes);
        try {
          LiveState.in(mod);
          AwaitedRestart.in(mod, "game");
        } catch (Refusal refusal) {
          assertTrue(refusal.getMessage().contains(name), refusal::getMessage);
          refused++;
        }
      }
      Folders.write(file, "{");
      shop.replacing(WORDS, new byte[] {2});
      assertNeedsInstall(name);
      Folders.write(file, sound);
    }
    assertTrue(refused > 200, "refused " + refused);
  }

  private Route changePoint(int offset, String game) {
    byte[] bytes = served().get(POINT);
    bytes[offset]++;
    shop.replacing(POINT, bytes);
    return written(game).changes().getFirst().route();
  }

  private void own(Tag tag, int tagClass, byte[] bytes, Long... aliases) {
    var entry =
        new Asset.NativeEntry(
            tag.packageId(), tag.index(), tagClass, TestGame.STRUCTURED, null, List.of(aliases));
    shop.save(
            manifest ->
                manifest.withAssets(
                    manifest.assets().stream()
                        .filter(asset -> !asset.tag().equals(Optional.of(tag)))
                        .toList()),
            Map.of())
        .withAsset(entry, bytes);
  }

  private Map<Tag, byte[]> served() {
    LoadedMods loaded = shelf.load();
    assertEquals(List.of(), loaded.refused());
    var bytes = new HashMap<Tag, byte[]>();
    List.of(WORDS, POINT, FAR, OWN, LAST_OWN)
        .forEach(tag -> bytes.put(tag, loaded.catalog().read(tag).toArray()));
    return bytes;
  }

  private static Map<Tag, String> hex(Map<Tag, byte[]> entries) {
    var texts = new TreeMap<Tag, String>();
    entries.forEach((tag, bytes) -> texts.put(tag, HexFormat.of().formatHex(bytes)));
    return texts;
  }

  private ModUpdater updater(String game) {
    return new ModUpdater(shop.state(), game, SafeFiles.LOCAL);
  }

  private ModUpdate.Written written(String game) {
    ModUpdate update = updater(game).update(changes -> Optional.empty(), QUIET);
    return assertInstanceOf(ModUpdate.Written.class, update, update::toString);
  }

  private void assertNeedsInstall(String words) {
    List<Object> before = shop.snapshot();
    ModUpdate update = updater("game").update(changes -> Optional.empty(), QUIET);
    assertTrue(
        assertInstanceOf(ModUpdate.FullInstall.class, update).reasons().toString().contains(words),
        update::toString);
    assertEquals(before, shop.snapshot());
  }
}
