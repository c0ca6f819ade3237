package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.KnownClasses;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fixtures.Damage;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.LooseExample;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.loose.LooseLinks;
import org.dawnsmith.store.internal.loose.TftEdits;
import org.dawnsmith.store.internal.loose.TftFile;
import org.dawnsmith.store.internal.loose.TftReference;
import org.dawnsmith.store.internal.loose.TftText;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LooseTagBuildTest {
  private static final Tag FIRST = new Tag(0x81AB8000);
  private static final Tag OTHER = new Tag(0x80A1B2C3);

  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void createProject() {
    new TestGame().add(OTHER, 1, new byte[1]).writeTo(folder.resolve("game"));
    shop = Workshop.empty(folder).withMod(ModDetails.of("dev.example.demo", "1.0.0", "Demo"));
  }

  private static Operation importing(String text) {
    return LooseTags.importOf(
        Path.of("text"), text.getBytes(StandardCharsets.UTF_8), null, name -> {});
  }

  private Path copyIn(String name, String text) {
    return Folders.write(
        shop.project().resolve("content/" + name + ".tft"),
        TftText.read(new JsonFile(Path.of("text"), text)).toBytes());
  }

  private Installation withBuild(Receipt receipt) {
    return Installation.open(shop.game())
        .withPackages(receipt.packages().stream().map(Receipt.PackageInfo::path).toList());
  }

  private List<Problem> errors(ProjectState state) {
    return Mods.LOCAL.check(state, Workshop.QUIET).problems().stream()
        .filter(Problem::isError)
        .toList();
  }

  private Map<String, String> files() {
    var files = new TreeMap<>(Folders.hashes(shop.project()));
    files.keySet().removeIf(path -> path.startsWith(".local/") || path.startsWith("build/"));
    return files;
  }

  @Test
  void theExampleBuildsByteForByteAndASecondBuildChangesNothing() {
    copyIn("a.thing", LooseExample.TEXT);
    assertEquals(List.of(), errors(shop.state()));
    assertFalse(Files.exists(shop.project().resolve("allocation.json")));

    Receipt receipt = shop.build();

    Installation built = withBuild(receipt);
    assertEquals(
        "5b00000000000000020000000000000020000000000000004000000000000000"
            + "4ec680e4fc4a6d3800000000bd9f808002000000000000000105808000000000"
            + "0080ab81c3b2a18000000000650080800300000000000000686900",
        HexFormat.of().formatHex(built.read(FIRST).toArray()));
    assertEquals(Optional.of(FIRST), built.resolve(0x386D4AFCE480C64EL));
    assertEquals(Optional.of("demo:a"), built.name(FIRST));
    assertEquals(
        "53524d500100010003000000000010006465762e6578616d706c652e64656d6f5c090000"
            + "5c0900000000000040000000010000005c090000ffffffff8000000001000000"
            + "5c090000ffffffff4801000001000000",
        HexFormat.of().formatHex(Folders.bytes(receipt.folder().resolve("refmap.bin"))));
    assertEquals(
        """
        {
          "packages": [
            "0x095C"
          ],
          "retired": {},
          "tags": {
            "a.thing": "0x81AB8000"
          }
        }
        """,
        Folders.text(shop.project().resolve("allocation.json")));
    assertEquals(
        List.of("a.thing"),
        receipt.contents().tagFiles().stream().map(Receipt.BuiltAsset::id).toList());
    assertEquals(List.of(), receipt.contents().addedAssets());
    assertEquals("tft:a.thing", receipt.loading().addedAssetsInNoRecord().getFirst().id());
    Map<String, String> before = files();
    assertEquals(
        receipt.packages().getFirst().sha256(), shop.build().packages().getFirst().sha256());
    assertEquals(before, files());
  }

  @Test
  void addingDeletingAndRestoringNeverChangesANumberAndEveryStepUndoes() {
    var random = new Random(4);
    Project project = shop.open();
    var numbers = new HashMap<String, Tag>();
    var history = new ArrayList<Map<String, String>>();
    for (int step = 0; step < 14; step++) {
      history.add(files());
      String name = "deep/t" + random.nextInt(5) + ".thing";
      boolean exists = project.state().manifest().looseFiles().byName().containsKey(name);
      project.perform(
          exists ? LooseTags.remove(name) : importing(LooseExample.text(name, name)),
          Workshop.QUIET);
      shop.state()
          .manifest()
          .looseFiles()
          .byTag()
          .forEach(
              (tag, file) ->
                  assertEquals(
                      numbers.computeIfAbsent(file.name(), fresh -> Tag.of(0x95C, numbers.size())),
                      tag));
    }
    Map<String, String> last = files();
    for (Map<String, String> earlier : history.reversed()) {
      assertTrue(shop.open().undo(Workshop.QUIET));
      assertEquals(earlier, files());
    }
    history.forEach(step -> assertTrue(project.redo(Workshop.QUIET)));
    assertEquals(last, files());
  }

  @Test
  void aSaveThatFailsHalfwayLeavesNeitherFile() {
    Folders.write(shop.project().resolve("content/deep"), "in the way");
    Map<String, String> before = files();

    assertThrows(
        Refusal.class,
        () ->
            shop.open()
                .perform(
                    importing(LooseExample.text("deep/a.thing", "deep/a.thing")), Workshop.QUIET));

    assertEquals(before, files());
    assertEquals(Optional.empty(), shop.open().undoLabel());
  }

  @Test
  void aFileFromOutsideEndsTheHistoryAndSurvivesAnOperationThatSetsAFreshManifest() {
    Project project = shop.open();
    project.perform(importing(LooseExample.TEXT), Workshop.QUIET);
    copyIn("a.thing", LooseExample.text("a.thing", "a.thing"));
    Map<String, String> before = files();

    assertFalse(project.undo(Workshop.QUIET));
    project.perform(
        new Operation("Reset", draft -> draft.set(Manifest.named("Other"))), Workshop.QUIET);

    assertEquals(before.get("content/a.thing.tft"), files().get("content/a.thing.tft"));
    assertEquals(
        Optional.empty(), project.state().baseline().catalog().resolve(0x386D4AFCE480C64EL));
  }

  @Test
  void tagsThatNameEachOtherGoOnlyTogether() {
    Project project = shop.open();
    assertRefused(
        () -> project.perform(importing(LooseExample.text("a.thing", "b.thing")), Workshop.QUIET),
        "there is no content/b.thing.tft");
    project.perform(
        Operation.all(
            "Both",
            List.of(
                importing(LooseExample.text("a.thing", "b.thing")),
                importing(LooseExample.text("b.thing", "a.thing")))),
        Workshop.QUIET);

    assertRefused(
        () -> project.perform(ByteEdits.revert(FIRST), Workshop.QUIET),
        "because the loose tag \"b.thing\" names it");
    project.perform(
        Operation.all("Both", List.of(LooseTags.remove("a.thing"), LooseTags.remove("b.thing"))),
        Workshop.QUIET);
    assertEquals(List.of(), shop.state().manifest().looseFiles().tagFiles());
  }

  @Test
  void aTagAndItsKeyStayWhileAnAssetHoldsThatKey() {
    shop.open().perform(importing(LooseExample.TEXT), Workshop.QUIET);
    shop.withAsset(
        new Asset.NativeEntry(0xC00, 0, 1, Entry.typeInfo(8, 0), null, List.of()),
        HexFormat.of().parseHex("4ec680e4fc4a6d38"));
    var renaming = new Operation("Rename", draft -> draft.set(draft.manifest().withMod(null)));

    assertRefused(() -> shop.open().perform(renaming, Workshop.QUIET), "another 64-bit key");
    assertRefused(() -> shop.open().perform(LooseTags.remove("a.thing"), Workshop.QUIET), "a.bin");
  }

  @Test
  void aTagStaysWhileAnotherHoldsItsNumberOrItsKey() {
    Project project = shop.open();
    project.perform(importing(LooseExample.TEXT), Workshop.QUIET);
    String other = LooseExample.text("b.thing", "b.thing");
    for (String user :
        List.of(
            LooseExample.text("b.thing", "#0x" + FIRST),
            LooseExample.text("b.thing", "0x" + FIRST),
            other.replace("\"far\": \"b.thing\"", "\"far\": \"##0x386D4AFCE480C64E\""))) {
      project.perform(importing(user), Workshop.QUIET);
      assertRefused(
          () -> project.perform(LooseTags.remove("a.thing"), Workshop.QUIET),
          "because the loose tag \"b.thing\" names it");
    }
    var renaming = new Operation("Rename", draft -> draft.set(draft.manifest().withMod(null)));
    assertRefused(() -> project.perform(renaming, Workshop.QUIET), "\"b.thing\" holds");
  }

  @Test
  void anImportDoesNotGiveOneGameNameToTwoTags() {
    Project project = shop.open();
    project.perform(importing(LooseExample.TEXT), Workshop.QUIET);

    assertFalse(project.perform(importing(LooseExample.TEXT), Workshop.QUIET));
    assertRefused(
        () ->
            project.perform(
                importing(LooseExample.TEXT.replace("a.thing", "b.thing")), Workshop.QUIET),
        "has the game name \"demo:a\" already");
  }

  @Test
  void aCloneOfAnyDescribedTagIsBuiltAsTheInstalledBytesAndSurvivesItsTextForm() {
    Installation game = Harbor.game();
    ClassSet classes = KnownClasses.installed().declared();
    var links = new LooseLinks(Manifest.named("none"), "none", key -> false);
    var seen = new HashSet<Integer>();
    var tried = new HashMap<Integer, Integer>();
    for (Tag tag : Damage.tagsOf(game)) {
      Entry entry = game.entry(tag);
      if (ClassSet.hasClass(entry)
          && classes.sizeOf(entry.reference()) > 0
          && tried.merge(entry.reference(), 1, Integer::sum) <= 3
          && ParsedTag.of(classes, entry.reference(), game.read(tag)).faults().isEmpty()) {
        byte[] saved = TftEdits.cloneOf(game, tag, classes, "a.thing", links).toBytes();
        TftFile file = TftFile.read(folder, saved);
        assertArrayEquals(
            saved,
            TftText.read(JsonFile.decode(folder, TftText.export(folder, file))).toBytes(),
            tag.toString());
        if (file.references().stream().noneMatch(TftReference::isByName)) {
          assertArrayEquals(game.read(tag).toArray(), links.compile(file), tag.toString());
          seen.add(entry.reference());
        }
      }
    }
    assertTrue(seen.size() >= 8, seen.toString());
  }

  @Test
  void spawnPointsAreNumberedFirstAndAFullPackageLeadsToTheNext() {
    shop.write(
        "allocation.json",
        "{\"packages\":[\"0x095C\"],\"retired\":{\"old.thing\":\"0x"
            + Tag.of(0x95C, 7166)
            + "\"},\"tags\":{}}");
    copyIn("a.thing", LooseExample.TEXT);
    copyIn("Z.spawn_points", LooseExample.text("z.spawn_points", "a.thing"));

    Installation built = withBuild(shop.build());

    assertEquals(Tag.of(0x95D, 0), built.read(Tag.of(0x95C, 7167)).tagAt(68));
    assertEquals(Optional.empty(), built.name(Tag.of(0x95C, 7167)));
  }

  @Test
  void aCopiedDestinationBuildsButIsNeitherInstalledNorPackaged() {
    String name = "world/isle/scenario/isle.thing";
    Path file = copyIn(name, LooseExample.text(name, name));

    assertTrue(shop.build().warnings().stream().anyMatch(warning -> file.equals(warning.file())));
    assertRefused(shop::install, file, "activity_sdk.pack");
    assertRefused(
        () -> Mods.LOCAL.pack(shop.state(), null, Workshop.QUIET), file, "activity_sdk.pack");
    assertFalse(Files.exists(shop.mods().resolve("dev.example.demo")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "checksum",
        "belongs at",
        "another build",
        "is retired",
        "the game has it too",
        "cut off",
        "does not fit its layout",
        "is a link"
      })
  void whatCannotBeBuiltGetsOneMessageAndStaysAsItIs(String cause) throws IOException {
    Path file = copyIn("a.thing", LooseExample.TEXT);
    switch (cause) {
      case "checksum" ->
          Folders.write(
              file,
              new String(Folders.bytes(file), StandardCharsets.ISO_8859_1)
                  .replace("demo", "Demo")
                  .getBytes(StandardCharsets.ISO_8859_1));
      case "belongs at" -> file = copyIn("b.thing", LooseExample.TEXT);
      case "another build" -> copyIn("a.thing", LooseExample.TEXT.replace("f0a8", "0000"));
      case "is retired" ->
          shop.write(
              "allocation.json",
              "{\"packages\":[\"0x095C\"],\"retired\":{\"a.thing\":\"0x81AB8000\"},\"tags\":{}}");
      case "the game has it too" ->
          file = shop.write("allocation.json", "{\"packages\":[\"0x010D\"],\"tags\":{}}");
      case "cut off" -> file = shop.write("allocation.json", "{\"packages\":[");
      case "is a link" -> file = Files.createSymbolicLink(file.resolveSibling("more"), shop.game());
      default ->
          copyIn(
              "a.thing",
              LooseExample.TEXT.replace("\"unknown\": {}", "\"unknown\": {\"8\": \"09\"}"));
    }
    Map<String, String> before = files();

    assertRefused(shop::build, file, cause);
    assertEquals(List.of(file), errors(shop.state()).stream().map(Problem::file).toList());
    assertEquals(cause.startsWith("the game") ? 0 : 1, errors(shop.stateWithoutGame()).size());
    assertEquals(before, files());
  }
}
