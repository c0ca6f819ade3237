package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.mods.Mods;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllocationTest {
  @TempDir Path folder;

  private Workshop shop;

  @BeforeEach
  void copyHarbor() {
    shop =
        Workshop.harbor(folder, "statics")
            .save(
                manifest -> Manifest.named("example").withEdits(manifest.edits().values()),
                Map.of());
  }

  private Path allocate(String json) {
    return shop.write("allocation.json", json.replace('\'', '"'));
  }

  private static int generatedPackage(CompileResult result) {
    return result.generated().getFirst().tag().packageId();
  }

  @Test
  void generatedEntriesFollowTheSeedAndAvoidReservedPackages() {

    assertEquals(0x5CA, generatedPackage(shop.state().buildResult(Set.of(), Workshop.QUIET)));
    Map.of(
            "{'packages':['0x0100'],'tags':{},'later':1}", 0x8DD,
            "{'packages':['0x08DE','0x08dd'],'retired':{},'tags':{'a':'0x819BA000'}}", 0x8DF,
            "{'generated':'identity','packages':['0x08DD'],'tags':{}}", 0x5CA,
            "\uFEFF{'generated':'identity',\r\n'packages':['0x05CA'],'tags':{}}", 0x5CB)
        .forEach(
            (json, expected) -> {
              allocate(json);
              assertEquals(expected, generatedPackage(shop.state().editorResult(Workshop.QUIET)));
              assertEquals(
                  expected, generatedPackage(shop.state().buildResult(Set.of(), Workshop.QUIET)));
            });
  }

  @Test
  void aNewAssetTakesTheFirstFreeIdOfTheModsSeed() {
    List<AssetRequest> request =
        List.of(AssetRequest.added(Folders.write(folder.resolve("a.bin"), "a"), ModShelf.PLAIN));
    Supplier<Integer> chosen =
        () ->
            AssetImport.prepare(shop.state(), request, Workshop.QUIET)
                .copies()
                .getFirst()
                .entry()
                .packageId();

    assertEquals(0x8DD, chosen.get());
    allocate("{'packages':['0x08DD'],'tags':{}}");
    assertEquals(0x8DE, chosen.get());
    assertRefused(
        () -> {
          allocate("[]");
          chosen.get();
        },
        "allocation.json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "{'packages':['0x0100'],|cut off",
        "{'packages':[],'tags':{}}|packages: this must list at least one",
        "{'packages':['0x0D00'],'tags':{}}|packages[0]: 0x0D00 is outside",
        "{'packages':['0x0100','0x100'],'tags':{}}|packages[1]: 0x100 is listed twice",
        "{'packages':[256],'tags':{}}|packages[0]: this must be a string of 0x",
        "{'packages':['0x0100']}|tags: this must be an object",
        "{'generated':'new','packages':['0x0100'],'tags':{}}|generated: this must be",
        "{'packages':['0x0100'],'tags':{'a':'0x80A02000'}}|tags.a: tag 80A02000 is in none",
        "{'packages':['0x0100'],'tags':{'a':'0x80A00000'},'retired':{'b':'0x80A00000'}}|tags.a: tag 80A00000 is given to \"b\" too"
      })
  void aDamagedFileStopsBuildsButNotTheEditor(String json, String cause) {
    Path file = allocate(json);

    assertRefused(shop::build, file, cause);
    for (ProjectState state : List.of(shop.state(), shop.stateWithoutGame())) {
      List<Problem> errors =
          Mods.LOCAL.check(state, Workshop.QUIET).problems().stream()
              .filter(Problem::isError)
              .toList();
      assertEquals(List.of(file), errors.stream().map(Problem::file).toList());
    }
    assertEquals(List.of(), shop.state().editorResult(Workshop.QUIET).problems());
  }
}
