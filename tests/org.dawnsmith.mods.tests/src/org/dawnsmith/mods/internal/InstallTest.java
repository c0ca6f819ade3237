package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Workshop.ID;
import static org.dawnsmith.mods.internal.Workshop.QUIET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TimeZone;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.KilledStates;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.fixtures.UiResource;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallTest {
  @TempDir Path folder;

  private static Mods refusingToRenameTo(Path target) {
    var disk =
        (Disk)
            Proxy.newProxyInstance(
                Disk.class.getClassLoader(),
                new Class<?>[] {Disk.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("rename") && arguments[1].equals(target)) {
                    throw new IOException("it is in use");
                  }
                  return method.invoke(Disk.LOCAL, arguments);
                });
    return new Mods(new SafeFiles(disk));
  }

  @Test
  void putsEachPartWhereTheLoaderLooksAndReadsBack() {
    var shop = Workshop.harbor(folder, "statics");
    shop.write("scripts/quay/quay.lua", "return {}\r\n");
    shop.write("sdk/tide.lua", "return 1");

    Delivery delivery = shop.install();

    Path mod = shop.mods().resolve(ID);
    assertEquals(
        List.of(
            ".dawnsmith-install.json",
            ".studio-live.json",
            ".studio-sources.json",
            "mod.json",
            "packages/w64_sunrise_04a6_0.merge",
            "packages/w64_sunrise_04a6_0.pkg",
            "patches/w64_harbor_045c_2.merge",
            "patches/w64_harbor_045c_2.pkg",
            "refmap.bin",
            "scripts/quay/quay.lua",
            "sdk/tide.lua"),
        List.copyOf(Folders.hashes(mod).keySet()));
    assertEquals(
        "{\"format\":\"sunrise-mod-sources\",\"version\":1,\"scripts\":[\"quay/quay.lua\"]}",
        Folders.text(mod.resolve(".studio-sources.json")));
    assertEquals("return {}\n", Folders.text(mod.resolve("scripts/quay/quay.lua")));
    assertEquals(List.of(), delivery.warnings());
    assertEquals(
        Folders.hashes(Harbor.FOLDER.resolve("game/packages")),
        Folders.hashes(shop.game().resolve("packages")));
    InstalledMod installed = InstalledMod.read(Installation.open(shop.game()), ID);
    assertEquals(
        RawPackage.hashes(mod.resolve("packages"), mod.resolve("patches")),
        installed.tags().stream()
            .collect(Collectors.toMap(tag -> tag, tag -> installed.catalog().read(tag).sha256())));
    assertEquals(
        Harbor.hashes("installed").get(Harbor.MAP), installed.catalog().read(Harbor.MAP).sha256());
  }

  @Test
  void anUnchangedPackageIsKeptUnlessItsBytesProveOtherwise() throws IOException {
    var shop = Workshop.harbor(folder, "statics");
    Path mod = shop.install().path();
    Map<String, String> first = Folders.hashes(mod);
    Path patch = mod.resolve("patches/w64_harbor_045c_2.pkg");
    Path earlier = Files.createLink(folder.resolve("earlier"), patch);
    shop.install();
    assertTrue(Files.isSameFile(earlier, patch));
    assertEquals(first, Folders.hashes(mod));

    // A file system without links, and one that links to other bytes.
    Path other = Folders.write(folder.resolve("other"), "other bytes");
    for (Path linked : List.of(folder.resolve("missing"), other)) {
      var disk =
          (Disk)
              Proxy.newProxyInstance(
                  Disk.class.getClassLoader(),
                  new Class<?>[] {Disk.class},
                  (proxy, method, arguments) ->
                      method.getName().equals("link")
                          ? Files.createLink((Path) arguments[0], linked)
                          : method.invoke(Disk.LOCAL, arguments));
      new Mods(new SafeFiles(disk)).install(shop.state(), QUIET);
      assertFalse(Files.isSameFile(earlier, patch));
      assertEquals(first, Folders.hashes(mod));
    }
    assertEquals("other bytes", Folders.text(other));
  }

  @Test
  void aKeptPackageMayBeReadOnlyAndAChangedOneIsNotWrittenThroughItsOtherNames()
      throws IOException {
    var shop = Workshop.harbor(folder, "statics");
    Path patch = shop.install().path().resolve("patches/w64_harbor_045c_2.pkg");
    Path earlier = Files.createLink(folder.resolve("earlier"), patch);
    // Permissions would not do, as they do not bind an administrator.
    var readOnly =
        (Disk)
            Proxy.newProxyInstance(
                Disk.class.getClassLoader(),
                new Class<?>[] {Disk.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("sync")
                      && Files.isSameFile((Path) arguments[0], earlier)) {
                    throw new AccessDeniedException(arguments[0].toString());
                  }
                  return method.invoke(Disk.LOCAL, arguments);
                });
    new Mods(new SafeFiles(readOnly)).install(shop.state(), QUIET);
    assertTrue(Files.isSameFile(earlier, patch));

    Folders.write(earlier, "changed by hand");
    assertRefused(shop::install, "patches/w64_harbor_045c_2.pkg was changed");
    assertEquals("changed by hand", Folders.text(patch));
  }

  @Test
  void aModOfOnlyLuaIsNotBuiltAndPacksWithoutAGame() {
    Harbor.copy("game", folder);
    var shop = Workshop.empty(folder);
    assertRefused(shop::install, "no mod details");
    assertRefused(shop.withMod(ModDetails.of("a.b", "1.0", "A"))::install, "not a version");
    assertRefused(shop.withMod(ModDetails.of("a.b", "1.0.0", "A"))::install, "would be empty");
    shop.write("scripts/a/a.lua", "");
    assertRefused(shop::install, "a.lua", "controller");
    assertFalse(Files.exists(shop.game().resolve("bin")));
    shop.write("scripts/a/a.lua", "return {}");

    Delivery delivery = shop.install();

    assertEquals(
        Set.of(
            ".dawnsmith-install.json",
            ".studio-live.json",
            ".studio-sources.json",
            "mod.json",
            "scripts/a/a.lua"),
        Folders.hashes(delivery.path()).keySet());
    assertFalse(Files.exists(shop.project().resolve("build")));
    assertEquals(delivery.files(), Mods.LOCAL.pack(shop.stateWithoutGame(), null, QUIET).files());
  }

  @Test
  void boundSettingsAreDescribedWhereTheirDefaultsAreShipped() {
    Tag hud = Tag.of(0x200, 0);
    TagData resource = UiResource.minimal().build(hud);
    new TestGame().add(hud, UiResource.CLASS, resource.toArray()).writeTo(folder.resolve("game"));
    var shop =
        Workshop.empty(folder)
            .withMod(
                ModDetails.of("a.b", "1.0.0", "A")
                    .withSettings(
                        List.of(
                            new ModDetails.Setting("int", SettingType.INT, "7", null),
                            new ModDetails.Setting("float", SettingType.FLOAT, "0.25", null),
                            new ModDetails.Setting("bool", SettingType.BOOL, "false", null))));
    for (Bindings.Site site : Bindings.sites(resource)) {
      shop.open()
          .perform(
              ModSettings.bind(site.type().name().toLowerCase(Locale.ROOT), hud, site.site()),
              QUIET);
    }

    Delivery delivery = shop.install();

    Path file = delivery.path().resolve("mod.json");
    TagData shipped =
        TagData.wrap(
            hud,
            new RawPackage(delivery.path().resolve("patches/w64_test_0200_1.pkg"))
                .ownEntries()
                .get(hud));
    List<JsonObject> sites =
        JsonParser.parseString(Folders.text(file))
            .getAsJsonObject()
            .getAsJsonArray("configBindings")
            .asList()
            .stream()
            .map(JsonElement::getAsJsonObject)
            .toList();
    int[] offsets = sites.stream().mapToInt(site -> site.get("offset").getAsInt()).toArray();
    assertEquals(
        List.of(0, 0.25f, 7),
        List.of(shipped.u8(offsets[0]), shipped.f32(offsets[1]), shipped.i32(offsets[2])));
    assertEquals(shipped.sha256(), sites.getFirst().get("sourceSha256").getAsString());
    assertTrue(
        Folders.text(delivery.receipt().orElseThrow().file())
            .replaceAll("\\s", "")
            .contains(
                "\"type\":\"Int\",\"propertyOffset\":null,\"poolOffset\":null,\"bindingOffset\":"));
    assertEquals(Set.of(hud), InstalledMod.read(Installation.open(shop.game()), "a.b").tags());
    Folders.write(file, Folders.text(file).replace(shipped.sha256(), resource.sha256()));
    assertRefused(() -> InstalledMod.read(Installation.open(shop.game()), "a.b"), file, hud);
  }

  @Test
  void aFailureAtAnyDiskStepLeavesTheOldModOrTheNew() {
    var shop = Workshop.smallest(folder);
    ProjectState state = shop.state();
    Path mod = shop.install().path();
    var fresh = Folders.hashes(mod);
    var outcomes = new HashSet<String>();
    for (int step = 0; ; step++) {
      SafeFiles.LOCAL.delete(mod.resolve(".studio-sources.json"));
      List<Path> before = SafeFiles.list(shop.project().resolve("build"));
      var old = Folders.hashes(shop.mods());
      var disk = new FailingDisk(step);
      try {
        new Mods(new SafeFiles(disk)).install(state, QUIET);
        assertEquals(fresh, Folders.hashes(mod));
        outcomes.add("new");
      } catch (Refusal e) {
        assertEquals(old, Folders.hashes(shop.mods()), e.getMessage());
        assertEquals(before, SafeFiles.list(shop.project().resolve("build")));
        outcomes.add(e.getMessage().contains("still installed") ? "put back" : "old");
      }
      if (!disk.hasFailed()) {
        break;
      }
    }
    assertEquals(Set.of("old", "put back", "new"), outcomes);
    assertEquals(List.of(mod), SafeFiles.list(shop.mods()));
  }

  @Test
  void whereverAnInstallIsKilledTheLoaderSeesNoHalfModAndTheNextInstallWorks() {
    var shop = Workshop.smallest(folder);
    Path mod = shop.install().path();
    var fresh = Folders.hashes(mod);
    SafeFiles.LOCAL.delete(mod.resolve(".studio-sources.json"));
    var old = Folders.hashes(mod);
    var disk = new KilledStates(shop.game(), folder.resolve("states"));

    new Mods(new SafeFiles(disk)).install(shop.state(), QUIET);

    var seen = new HashSet<List<SortedMap<String, String>>>();
    for (Path game : disk.states()) {
      seen.add(InstalledMod.folders(GameFiles.in(game)).stream().map(Folders::hashes).toList());
      var survivor = new Workshop(game, shop.project());
      assertEquals(List.of(survivor.install().path()), SafeFiles.list(survivor.mods()));
    }
    // Between the two renames, the old mod is whole but set aside.
    assertEquals(Set.of(List.of(old), List.of(), List.of(fresh)), seen);
  }

  @Test
  void saysWhereTheOldModIsIfItCannotBePutBack() {
    var shop = Workshop.harbor(folder, "rows");
    Path mod = shop.install().path();
    var old = Folders.hashes(mod);

    Refusal refusal =
        assertRefused(
            () -> refusingToRenameTo(mod).install(shop.state(), QUIET), "could not be put back");

    Path aside = SafeFiles.list(shop.mods()).getFirst();
    assertTrue(refusal.getMessage().contains(aside.toString()));
    assertEquals(old, Folders.hashes(aside));
  }

  @Test
  void aCancelAtAnyPointChangesNothing() {
    var shop = Workshop.smallest(folder);
    ProjectState state = shop.state();
    Object before = shop.snapshot();
    int checks = 0;
    while (!Files.exists(shop.mods().resolve(ID))) {
      assertEquals(before, shop.snapshot());
      try {
        Mods.LOCAL.install(state, Workshop.cancelingAfter(checks++));
      } catch (OperationCanceledException e) {
        assertFalse(Files.exists(shop.mods()));
      }
    }
    assertTrue(checks > 5);
  }

  @Test
  void leftoversOfAKilledInstallAreSweptAndNothingElse() {
    var shop = Workshop.harbor(folder, "rows");
    String busy = "." + ID + ".more.old-" + Leftovers.stamp(8);
    Stream.of(
            "." + ID + ".installing-0123abcd",
            "." + ID + ".old-0123abcd",
            ".other.removing-0123abcd",
            busy)
        .forEach(name -> Folders.write(shop.mods().resolve(name).resolve("mod.json"), "{"));

    Path mod = shop.install().path();

    assertEquals(List.of(shop.mods().resolve(busy), mod), SafeFiles.list(shop.mods()));
  }

  @Test
  void refusesALinkOrAFileInTheModsPlace() throws IOException {
    var shop = Workshop.harbor(folder, "rows");
    Path file = Folders.write(shop.mods().resolve(ID), "mine");
    assertRefused(shop::install, file, "a file");

    SafeFiles.LOCAL.delete(shop.mods());
    Files.createSymbolicLink(shop.mods(), shop.game().resolve("packages"));
    assertRefused(shop::install, shop.mods(), "a link");
    assertFalse(Files.exists(shop.project().resolve("build")));
  }

  @Test
  void asksToCloseARunningGameBeforeBuilding() throws Exception {
    Path sleep = Path.of("/bin/sleep");
    Assumptions.assumeTrue(Files.isExecutable(sleep));
    var shop = Workshop.harbor(folder, "rows");
    Process game =
        new ProcessBuilder(Files.copy(sleep, shop.game().resolve("sleep")).toString(), "60")
            .start();
    try {
      assertRefused(shop::install, "running", game.pid());
      assertRefused(() -> Mods.LOCAL.uninstall(shop.state()), "running");
      assertFalse(Files.exists(shop.project().resolve("build")));
    } finally {
      game.destroyForcibly().waitFor();
    }
    assertTrue(Files.exists(shop.install().path()));
  }

  @Test
  void warnsOfAPackageIdThatAnotherModHas() throws IOException {
    var shop = Workshop.harbor(folder, "statics");
    Path other = Files.move(shop.install().path(), shop.mods().resolve("other.mod"));
    Folders.write(
        other.resolve("mod.json"),
        Folders.text(other.resolve("mod.json")).replace(ID, "other.mod"));

    List<Problem> warnings = shop.install().warnings();

    assertEquals(1, warnings.size());
    assertTrue(warnings.getFirst().message().contains("refuse other.mod (package_conflict)"));
    assertEquals(warnings, shop.check().problems());
  }

  @Test
  void aFailedArchiveLeavesNoFolder() {
    var shop = Workshop.harbor(folder, "rows");
    Object before = shop.snapshot();
    Path zip = folder.resolve("new/mod.zip");

    assertRefused(() -> refusingToRenameTo(zip).pack(shop.state(), zip, QUIET), zip);

    assertEquals(before, shop.snapshot());
  }

  @Test
  void uninstallRemovesOnlyItsOwnModAndFollowsNoLink() throws IOException {
    var shop = Workshop.harbor(folder, "rows");
    assertRefused(() -> Mods.LOCAL.uninstall(shop.state()), ID, "not installed");
    Path manifest =
        Folders.write(shop.mods().resolve(ID).resolve("mod.json"), "{\"id\": \"other.mod\"}");
    assertRefused(() -> Mods.LOCAL.uninstall(shop.state()), "other.mod");
    Files.delete(manifest);
    shop.install();
    Path link =
        Files.createSymbolicLink(manifest.resolveSibling("link"), shop.game().resolve("packages"));
    assertRefused(() -> Mods.LOCAL.uninstall(shop.state()), "link was added");
    Files.delete(link);

    Mods.LOCAL.uninstall(shop.state());

    assertEquals(List.of(), SafeFiles.list(shop.mods()));
    assertEquals(Folders.hashes(Harbor.FOLDER.resolve("game")), Folders.hashes(shop.game()));
    assertRefused(
        () -> Mods.LOCAL.uninstall(shop.withMod(ModDetails.of("../mods", "1.0.0", "A")).state()),
        "not a mod id");
  }

  @Test
  void theArchiveHoldsTheInstalledFilesAndIsTheSameInEveryTimeZone() throws IOException {
    var shop = Workshop.harbor(folder, "statics");
    shop.write("scripts/a/a.lua", "return {}");

    Path zip = Mods.LOCAL.pack(shop.state(), null, QUIET).path();

    assertEquals(
        List.of(shop.project().resolve("build/" + ID + "-1.0.0.zip")),
        SafeFiles.list(shop.project().resolve("build")));
    Path mod = shop.install().path();
    Files.delete(mod.resolve(".dawnsmith-install.json"));
    Files.delete(mod.resolve(".studio-live.json"));
    try (FileSystem archive = FileSystems.newFileSystem(zip)) {
      assertEquals(Folders.hashes(shop.mods()), Folders.hashes(archive.getPath("/")));
    }
    TimeZone zone = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));
      assertArrayEquals(
          Folders.bytes(zip),
          Folders.bytes(
              Mods.LOCAL.pack(shop.state(), folder.resolve("new/other.zip"), QUIET).path()));
    } finally {
      TimeZone.setDefault(zone);
    }
    assertRefused(
        () -> Mods.LOCAL.pack(shop.state(), shop.game().resolve("packages/a.pkg"), QUIET),
        "inside the game");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "name"                | "extra": 1, "name"                     | extra
      "name"                | "name": "Twice", "name"                | twice
      "manifestVersion": 2  | "manifestVersion": 9                   | manifestVersion
      "manifestVersion": 2  | "manifestVersion": 1, "cheat": true    | needs manifestVersion 2
      "1.0.0"               | "01.0.0"                               | not a version
      """)
  void theReaderRefusesAModJsonThatTheLoaderWould(String old, String changed, String cause) {
    var shop = Workshop.smallest(folder);
    Path file = shop.install().path().resolve("mod.json");
    Folders.write(file, Folders.text(file).replace(old, changed));

    assertRefused(() -> InstalledMod.read(Installation.open(shop.game()), ID), file, cause);
  }
}
