package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Workshop.QUIET;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.DependencyTable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildTest {
  @TempDir Path folder;

  private static JsonObject json(Receipt receipt) {
    return JsonParser.parseString(Folders.text(receipt.file())).getAsJsonObject();
  }

  private static List<String> column(JsonObject receipt, String array, String property) {
    return receipt.getAsJsonArray(array).asList().stream()
        .map(item -> item.getAsJsonObject().get(property).getAsString())
        .toList();
  }

  private static Receipt buildInto(Workshop shop, Path out) {
    return Mods.LOCAL.build(shop.state(), new BuildOptions(out, Set.of()), QUIET);
  }

  @Test
  void rowsBuildToTheExpectedEntriesAndNothingElse() {
    var shop = Workshop.harbor(folder, "rows");

    Receipt receipt = shop.build();

    assertEquals(
        Harbor.hashes("changedByRows"), RawPackage.hashes(receipt.folder().resolve("packages")));
    assertEquals(Folders.hashes(Harbor.FOLDER.resolve("game")), Folders.hashes(shop.game()));
    assertEquals(shop.project().resolve("build"), receipt.folder().getParent());
    assertTrue(receipt.folder().getFileName().toString().matches("\\d{8}-\\d{6}-[0-9a-f]{8}"));
    assertEquals(
        Set.of(
            "build-receipt.json",
            "merge-sidecars.json",
            "refmap.bin",
            "packages/w64_globals_0377_en_1.pkg",
            "packages/w64_globals_0377_en_1.merge",
            "packages/w64_harbor_045c_2.pkg",
            "packages/w64_harbor_045c_2.merge"),
        Folders.hashes(receipt.folder()).keySet());
  }

  @Test
  void theReceiptHasStudiosPropertiesAndDescribesTheFiles() {
    JsonObject receipt = json(Workshop.harbor(folder, "rows").build());

    assertEquals(
        "version project packages addedAssets generatedAssets tagFiles configBindings objectEdits objectEditNotes sourceAssetsNotBuilt dependencyEdits dependencyTablesSkipped addedAssetsInNoRecord manifestEdits rootManifests requiredPredecessors replacesInstalledFiles mergeSidecars trust",
        String.join(" ", receipt.keySet()));
    for (String array : List.of("packages", "mergeSidecars")) {
      assertEquals(
          column(receipt, array, "path").stream()
              .map(path -> Sha256.of(Folders.bytes(Path.of(path))))
              .toList(),
          column(receipt, array, "sha256"));
    }
    assertEquals(
        column(receipt, "packages", "path"), column(receipt, "mergeSidecars", "packagePath"));
    assertEquals(List.of("887", "1116"), column(receipt, "packages", "packageId"));
    assertEquals(
        "[\"w64_globals_0377_en_0.pkg\",\"w64_harbor_045c_0.pkg\",\"w64_harbor_045c_1.pkg\"]",
        receipt.get("requiredPredecessors").toString());
    assertTrue(column(receipt, "objectEdits", "change").contains("bounds"));
  }

  @Test
  void staticsBuildTheirGeneratedEntriesIntoTheWorldsRecord() {
    Receipt receipt = Workshop.harbor(folder, "statics").build();

    List<String> generated =
        IntStream.range(0, 4).mapToObj(index -> Tag.of(0x4A6, index).toString()).toList();
    assertEquals(
        "[810B8007, 810B8008, 810B800A, 810B800B, 810B800D, 810B8015, 810B8017, 810B8018, 810B8019, 810B801D, 810B8022, "
            + String.join(", ", generated)
            + "]",
        RawPackage.hashes(receipt.folder().resolve("packages")).keySet().toString());
    assertEquals(generated, column(json(receipt), "dependencyEdits", "added"));
    assertTrue(receipt.packages().getLast().path().endsWith("w64_sunrise_04a6_0.pkg"));
    assertEquals(List.of(), receipt.contents().objectEditNotes());
    var records =
        DependencyTable.read(PackageFile.open(receipt.packages().getFirst().path()).misc())
            .orElseThrow();
    assertEquals(
        List.of(receipt.loading().dependencyEdits().getFirst().record()),
        records.recordsListing(Tag.of(0x4A6, 3)));
  }

  @Test
  void twoBuildsInDifferentPlacesAreByteIdentical() {
    var first = Folders.hashes(Workshop.harbor(folder.resolve("a"), "statics").build().folder());
    var second = Folders.hashes(Workshop.harbor(folder.resolve("b"), "statics").build().folder());

    assertNotEquals(first.remove(Receipt.FILE_NAME), second.remove(Receipt.FILE_NAME));
    assertEquals(first, second);
  }

  @Test
  void aSkippedRuleIsNotedAndWritesNothing() {
    Receipt receipt =
        Mods.LOCAL.build(
            Workshop.harbor(folder, "statics").state(),
            new BuildOptions(null, Set.of("StaticCollisionRule")),
            QUIET);

    assertTrue(receipt.contents().objectEditNotes().getFirst().contains("StaticCollisionRule"));
    assertFalse(
        RawPackage.hashes(receipt.folder().resolve("packages")).containsKey(new Tag(0x810B800D)));
  }

  @Test
  void anAddedRootShipsWithItsNameAliasAndManifestWithoutModDetails() {
    Tag root = Tag.of(0xC00, 2);
    Tag manifest = Tag.of(0xC00, 3);
    Harbor.copy("game", folder);
    var shop =
        Workshop.empty(folder)
            .withAsset(
                new Asset.NativeEntry(0xC00, 2, 0x80800001, 0x2000, "my/root", List.of(-2L)),
                new byte[] {1, 2, 3})
            .withAsset(
                new Asset.NativeEntry(0xC00, 3, Manifests.CLASS, 0x1000, null, List.of()),
                Manifests.of(manifest, root, List.of(root, manifest)));

    Receipt receipt = shop.build();

    Path file = receipt.packages().getFirst().path();
    assertArrayEquals(new byte[] {1, 2, 3}, new RawPackage(file).ownEntries().get(root));
    assertEquals(Map.of(root, manifest), PackageFile.open(file).tables().rootPairs());
    Installation modded = Installation.open(shop.game()).withPackages(List.of(file));
    assertEquals(Optional.of("my/root"), modded.resolve(-2L).flatMap(modded::name));
    assertEquals(
        List.of("2181038082", "2181038083"), column(json(receipt), "addedAssets", "tagHash"));
  }

  @Test
  void aStartupPackageIsReplacedWholeAndCannotBeInstalled() throws IOException {
    Tag kept = Tag.of(0x10, 0);
    Tag edited = Tag.of(0x10, 1);
    Path packages =
        new TestGame()
            .add(kept, 1, new byte[] {7})
            .add(edited, 1, new byte[600_000])
            .writeTo(folder.resolve("game"))
            .files()
            .packages();
    Files.move(
        packages.resolve("w64_test_0010_0.pkg"), packages.resolve("w64_ui_startup_unp1_0.pkg"));
    var shop =
        Workshop.empty(folder)
            .withMod(ModDetails.of("a.b", "1.0.0", "A"))
            .replacing(edited, new byte[] {9});

    Receipt receipt = shop.build();

    assertEquals(
        Map.of(kept, Sha256.of(new byte[] {7}), edited, Sha256.of(new byte[] {9})),
        RawPackage.hashes(receipt.folder().resolve("packages")));
    assertEquals(List.of("w64_ui_startup_unp1_0.pkg"), receipt.replacesInstalledFiles());
    assertEquals(List.of(), receipt.mergeSidecars());
    assertEquals(1, receipt.packages().getFirst().blockCount());
    assertRefused(shop::install, edited, "startup package");
    assertEquals(
        List.of(edited.toString()), shop.check().problems().stream().map(Problem::key).toList());
  }

  @Test
  void refusesAnOutputInTheGameOrInUse() throws IOException {
    var shop = Workshop.harbor(folder, "rows");
    Path link = Files.createSymbolicLink(folder.resolve("link"), shop.game());
    Object before = shop.snapshot();

    assertRefused(() -> buildInto(shop, shop.game().resolve("out")), "inside the game");
    assertRefused(() -> buildInto(shop, link.resolve("a/b")), "inside the game");
    assertRefused(() -> buildInto(shop, shop.project()), "not empty");
    assertRefused(() -> buildInto(shop, shop.project().resolve("sunrise.project.json")), "a file");
    assertEquals(before, shop.snapshot());
  }

  @ParameterizedTest
  @ValueSource(strings = {"content/hud/new.tft", "modfiles/data.bin"})
  void contentThatCannotBeBuiltRefusesByName(String path) {
    var shop = Workshop.harbor(folder, "rows");
    Path file = shop.write(path, "x");

    assertRefused(shop::build, file);
    assertRefused(shop::install, file);
    assertFalse(Files.exists(shop.project().resolve("build")));
  }

  @Test
  void aProjectWithNoChangeOrAMissingGenerationIsRefused() throws IOException {
    var shop = Workshop.harbor(folder, "rows");
    assertRefused(Workshop.empty(folder)::build, "nothing to build");

    Files.delete(shop.game().resolve("packages/w64_harbor_045c_0.pkg"));
    assertRefused(shop::build, "w64_harbor_045c_0.pkg", "missing");
  }

  @Test
  void aFailureAtAnyDiskStepLeavesNoFolderOrAWholeBuild() {
    var shop = Workshop.smallest(folder);
    ProjectState state = shop.state();
    var expected = Folders.hashes(shop.build().folder().resolve("packages"));
    int refusals = 0;
    for (int step = 0; ; step++) {
      var disk = new FailingDisk(step);
      Path parent = folder.resolve("out" + step);
      try {
        Receipt receipt =
            new Mods(new SafeFiles(disk))
                .build(state, new BuildOptions(parent.resolve("build"), Set.of()), QUIET);
        assertEquals(expected, Folders.hashes(receipt.folder().resolve("packages")));
      } catch (Refusal e) {
        refusals++;
        assertFalse(Files.exists(parent), e.getMessage());
      }
      if (!disk.hasFailed()) {
        break;
      }
    }
    assertTrue(refusals >= 4 * 4, "each step of each file can fail");
  }

  @Test
  void aCancelledBuildLeavesAChosenFolderEmpty() throws IOException {
    ProjectState state = Workshop.harbor(folder, "rows").state();
    Path out = Files.createDirectory(folder.resolve("out"));
    IProgressMonitor onceWriting =
        new NullProgressMonitor() {
          @Override
          public boolean isCanceled() {
            return Files.exists(out.resolve("packages"));
          }
        };

    assertThrows(
        OperationCanceledException.class,
        () -> Mods.LOCAL.build(state, new BuildOptions(out, Set.of()), onceWriting));

    assertTrue(Files.isDirectory(out));
    assertEquals(List.of(), SafeFiles.list(out));
  }
}
