package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.fixtures.UiResource;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;

class AssetsTest extends HarborProject {
  private static final int PACKAGE = 0x0C00;

  @Test
  void anImportSavesEveryKindAsOneStepAndRedoRestoresTheSameAssets() {
    var empty = Folders.hashes(folder);
    byte[] variant = game.read(TEXT).edit().put8(3, 77).toArray();
    add(
        AssetRequest.source(file("a.png", "picture")),
        AssetRequest.added(file("b.bin", "hello"), 0x80800065),
        AssetRequest.derived(Folders.write(temp.resolve("c.bin"), variant), TEXT));
    List<Asset> assets = manifest().assets();
    var saved = Folders.hashes(folder);

    assertEquals(
        List.of(Asset.Kind.SOURCE, Asset.Kind.ADDED, Asset.Kind.DERIVED),
        assets.stream().map(Asset::kind).toList());
    assertEquals(
        List.of(0, 1),
        assets.stream().flatMap(asset -> asset.tag().stream()).map(Tag::index).toList());
    assertArrayEquals(variant, compiled(assets.get(2).tag().orElseThrow()).toArray());
    assertEquals(game.entry(TEXT).typeInfo(), assets.get(2).entry().typeInfo());

    project.undo(NONE);
    assertEquals(empty, Folders.hashes(folder));
    project.redo(NONE);
    assertEquals(saved, Folders.hashes(folder));
  }

  @Test
  void anImportIsRefusedIfItsSourceOrTheProjectChangedMeanwhile() {
    List<AssetRequest> requests = List.of(AssetRequest.source(file("a.png", "one")));
    AssetImport first = AssetImport.prepare(project.state(), requests, NONE);
    file("a.png", "two");
    assertRefusedAndUnchanged(first.operation(), "a.png", "changed");

    AssetImport second = AssetImport.prepare(project.state(), requests, NONE);
    perform(ObjectEdits.name(CRATE, "Crate"));
    assertRefusedAndUnchanged(second.operation(), "the project changed");
  }

  @Test
  void aCancelledImportChangesNothing() {
    var before = Folders.hashes(folder);
    AssetImport prepared =
        AssetImport.prepare(
            project.state(), List.of(AssetRequest.source(file("a.png", "one"))), NONE);
    var cancelled = new NullProgressMonitor();
    cancelled.setCanceled(true);

    assertThrows(
        OperationCanceledException.class, () -> project.perform(prepared.operation(), cancelled));
    assertEquals(before, Folders.hashes(folder));
  }

  @Test
  void anAliasResolvesAndMustBeFreeAsMustThePackage() {
    long claimed =
        game.packages().allFiles().stream()
            .flatMap(file -> file.misc().keys().stream())
            .findFirst()
            .orElseThrow()
            .key();
    add(inPackage(PACKAGE, 7L));

    assertEquals(
        Optional.of(Tag.of(PACKAGE, 0)), project.state().editorResult(NONE).catalog().resolve(7));
    assertRefusedAndUnchanged(importOf(inPackage(PACKAGE, 7L)), "used twice");
    assertRefusedAndUnchanged(
        importOf(inPackage(PACKAGE, claimed)), Numbers.hex(claimed), "already uses");
    assertRefusedAndUnchanged(importOf(inPackage(PLACEMENTS.packageId())), "45C");
    assertRefusedAndUnchanged(importOf(inPackage(0xD00)), "0CFF");
  }

  @Test
  void removingAnAssetLeavesTheOthersTheirTags() {
    add(inPackage(PACKAGE), inPackage(PACKAGE));
    perform(ByteEdits.replace(TagData.wrap(Tag.of(PACKAGE, 1), new byte[] {4})));

    perform(ByteEdits.revert(Tag.of(PACKAGE, 0)));

    assertArrayEquals(new byte[] {4}, compiled(Tag.of(PACKAGE, 1)).toArray());
    assertEquals(1, SafeFiles.list(folder.resolve("assets")).size());
  }

  @Test
  void aResourceOfAStartupPackageCannotBeBound() throws IOException {
    Tag tag = Tag.of(0x10, 0);
    TagData resource = UiResource.minimal().build(tag);
    Path packages =
        new TestGame()
            .add(tag, UiResource.CLASS, resource.toArray())
            .writeTo(game.files().folder())
            .files()
            .packages();
    Files.move(
        packages.resolve("w64_test_0010_0.pkg"), packages.resolve("w64_ui_startup_unp1_0.pkg"));
    project = Project.open(folder, ChosenGame.at(game.files()));
    perform(
        ModSettings.set(
            ModDetails.of("a.b", "1.0.0", "N")
                .withSettings(
                    List.of(new ModDetails.Setting("lives", SettingType.INT, "7", null)))));

    assertRefusedAndUnchanged(
        ModSettings.bind("lives", tag, Bindings.sites(resource).getLast().site()),
        tag,
        "startup package");
  }

  @Test
  void aBindingShipsItsDefaultAndGuardsItsSiteItsAssetAndItsSetting() {
    Tag tag = Tag.of(PACKAGE, 0);
    TagData resource = UiResource.minimal().build(tag);
    add(
        new AssetRequest(
            Folders.write(temp.resolve("menu.bin"), resource.toArray()),
            null,
            UiResource.CLASS,
            null,
            PACKAGE,
            null,
            List.of()));
    ModDetails mod = ModDetails.of("a.b", "1.0.0", "N");
    perform(
        ModSettings.set(
            mod.withSettings(
                List.of(new ModDetails.Setting("lives", SettingType.INT, "7", null)))));
    List<Bindings.Site> sites = Bindings.sites(resource);
    assertRefusedAndUnchanged(ModSettings.bind("lives", tag, sites.getFirst().site()), tag, "Int");

    perform(ModSettings.bind("lives", tag, sites.getLast().site()));

    CompileResult build = project.state().buildResult(Set.of(), NONE).orRefuse();
    assertEquals(7, build.catalog().read(tag).i32(build.boundSites().getFirst().valueOffset()));
    assertEquals(resource, compiled(tag));
    int operand = resource.pointer(sites.getLast().site().rowOffset() + 48).orElseThrow() + 4;
    assertRefusedAndUnchanged(
        ByteEdits.replace(resource.edit().put32(operand, 9).toData(tag)), tag);
    assertRefusedAndUnchanged(ByteEdits.revert(tag), "remove the binding");
    assertRefusedAndUnchanged(ModSettings.set(mod), "lives");
  }

  private AssetRequest inPackage(int packageId, Long... aliases) {
    return new AssetRequest(
        file("b.bin", "hello"), null, 0x80800065, null, packageId, null, List.of(aliases));
  }

  private Path file(String name, String text) {
    return Folders.write(temp.resolve(name), text);
  }

  private Operation importOf(AssetRequest... requests) {
    return AssetImport.prepare(project.state(), List.of(requests), NONE).operation();
  }

  private void add(AssetRequest... requests) {
    perform(importOf(requests));
  }
}
