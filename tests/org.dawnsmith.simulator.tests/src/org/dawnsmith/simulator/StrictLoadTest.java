package org.dawnsmith.simulator;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.simulator.Rig.QUIET;
import static org.dawnsmith.simulator.Rig.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.dawnsmith.compiler.internal.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.internal.Game;
import org.dawnsmith.editing.internal.OpenProject;
import org.dawnsmith.editing.internal.Operation;
import org.dawnsmith.editing.internal.ProjectState;
import org.dawnsmith.editing.internal.doctor.Checkup;
import org.dawnsmith.editing.internal.doctor.Doctor;
import org.dawnsmith.editing.internal.operations.Additions;
import org.dawnsmith.editing.internal.operations.AssetImport;
import org.dawnsmith.editing.internal.operations.AssetRequest;
import org.dawnsmith.editing.internal.operations.ByteEdits;
import org.dawnsmith.editing.internal.operations.Members;
import org.dawnsmith.editing.internal.operations.Motion;
import org.dawnsmith.editing.internal.operations.Transforms;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.loadcheck.internal.BuiltCatalog;
import org.dawnsmith.loadcheck.internal.ListChecker;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.Patch;
import org.dawnsmith.sample.AssetLandmarks;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Mods that use what their map does not load: they play, and only thanks to the build's lists. */
class StrictLoadTest {
  private static final AssetLandmarks ASSETS = SAMPLE.landmarks().assets();
  private static final int MANIFEST = 0x80809EF9;

  @TempDir Path temp;
  private Rig rig;
  private Installation game;
  private OpenProject project;

  /** Each makes its edit, and returns the entry that the game would miss first. */
  enum Case {
    ANOTHER_MAPS_TEXTURE_IN_A_MATERIAL(test -> test.useTexture(ASSETS.otherTexture())),
    ANOTHER_BUBBLES_MATERIAL_IN_A_MESH(
        test -> test.point(ASSETS.bubbleMesh(), 0x10, 4, 0, ASSETS.otherBubbleMaterial())),
    A_PLACEMENT_OF_ANOTHER_MAPS_MESH(StrictLoadTest::placeObelisk),
    AN_ADDED_TEXTURE_PAIR(test -> test.useTexture(test.addTexture())),
    ANOTHER_MAPS_ENTITY_IN_A_PLACEMENT_ROW(
        test -> test.point(SAMPLE.landmarks().crate().source(), 8, 0x90, 0, ASSETS.otherEntity())),
    A_MOVED_STATIC_THAT_IS_ISOLATED(StrictLoadTest::moveWall),
    AN_UNLISTED_MATERIAL_THAT_THE_PROJECT_EDITS_TOO(StrictLoadTest::useEditedSpareMaterial);

    final Function<StrictLoadTest, Tag> edit;

    Case(Function<StrictLoadTest, Tag> edit) {
      this.edit = edit;
    }
  }

  @BeforeEach
  void open() {
    rig = new Rig(temp);
    new ProjectFolder(temp.resolve("project"), SafeFiles.LOCAL)
        .create(Manifest.named("Test").withMod(ModDetails.of(Rig.MOD, "1.0.0", "Test")));
    reopen();
  }

  @AfterEach
  void close() {
    rig.close();
  }

  @Test
  void theUnmoddedSampleLoadsWithNothingToReport() {
    var loader = new StrictLoader(new ServedGame(game));

    assertEquals(3, loader.venues().size());
    loader.venues().forEach(venue -> assertEquals(List.of(), loader.load(venue, QUIET)));
    assertEquals(List.of(), loader.packagesNotUnderstood());
    assertFalse(loader.usersOf(ASSETS.otherTexture()).isEmpty());
    assertEquals(0, loader.usersOf(ASSETS.unusedTexture()).size());
  }

  @Test
  void theSampleProjectChecksAndInstallsWithNothingToSay() {
    ProjectState sample = OpenProject.open(SAMPLE.project(), Game.of(game)).state();

    assertEquals(List.of(), Mods.LOCAL.check(sample, QUIET).problems());
    assertEquals(List.of(), Mods.LOCAL.install(sample, QUIET).warnings());
  }

  @ParameterizedTest
  @EnumSource
  void itLoadsAndFailsBothChecksOnceTheAdditionsToTheListsAreUndone(Case example)
      throws IOException {
    Tag needed = example.edit.apply(this);
    assertEquals(List.of(), Mods.LOCAL.check(project.state(), QUIET).problems());
    Delivery mod = Mods.LOCAL.install(project.state(), QUIET);
    assertEquals(List.of(), listProblems(mod));
    assertEquals(1, rig.start().lines("ev=load result=ok").size());
    assertEquals(List.of(), rig.lines("warn"));
    rig.game.close();
    rig.game = null;

    undoAdditionsToLists(mod);

    List<Problem> problems = listProblems(mod);
    assertTrue(
        problems.stream().anyMatch(each -> each.isError() && each.message().contains("" + needed)),
        problems::toString);
    assertRefused(rig::start, "would hang", needed, "not in memory");
  }

  @Test
  void aWrongOrMissingTargetRefusesTheBuildNamingOwnerFieldAndTarget() {
    Tag absent = Tag.of(0x123, 8000);
    int field = game.read(ASSETS.material()).array(0x2D0, 8).start() + 4;
    String place = "0x" + Integer.toHexString(field).toUpperCase(Locale.ROOT);

    for (Tag target : List.of(absent, ASSETS.otherMesh())) {
      useTexture(target);
      assertRefused(
          () -> Mods.LOCAL.install(project.state(), QUIET),
          ASSETS.material(),
          place,
          target,
          "texture");
      assertTrue(Mods.LOCAL.check(project.state(), QUIET).hasErrors());
    }
  }

  @Test
  void bytesThatOurReadersCannotReadAreRefusedWhenSaved() {
    Tag spawns = SAMPLE.landmarks().spawn().source();
    Tag pixels = new Tag(game.entry(ASSETS.otherTexture()).reference());
    byte[] png = HexFormat.of().parseHex("89504E470D0A1A0A" + "00".repeat(32));
    TagData notANumber =
        game.read(spawns)
            .edit()
            .putFloat(SAMPLE.landmarks().spawn().offset() + 16, Float.NaN)
            .toData(spawns);

    for (TagData bytes :
        List.of(
            TagData.wrap(spawns, new byte[0]),
            notANumber,
            TagData.wrap(game.ofClass(0x80807184).getFirst(), new byte[0]),
            TagData.wrap(game.ofClass(0x80807180).getFirst(), new byte[0]),
            TagData.wrap(game.ofClass(0x80808AAE).getFirst(), new byte[0]),
            TagData.wrap(game.ofClass(0x80809BBB).getFirst(), new byte[0]),
            TagData.wrap(ASSETS.otherTexture(), png),
            TagData.wrap(pixels, png),
            TagData.wrap(ASSETS.material(), game.read(ASSETS.material()).bytes(0, 0x200)),
            game.read(ASSETS.otherMesh()).edit().put64(0x10, 5000).toData(ASSETS.otherMesh()))) {
      assertRefused(() -> perform(ByteEdits.replace(bytes)), bytes.tag(), "unreadable");
    }
    assertEquals(0, project.state().manifest().changes().size());
  }

  @Test
  void partsThatDisagreeCanBeSavedOneByOneButDoNotBuild() {
    Tag pixels = new Tag(game.entry(ASSETS.otherTexture()).reference());
    TagData meshData = game.read(game.read(ASSETS.otherMesh()).tagAt(8));
    Tag vertexHeader = meshData.tagAt(meshData.array(0x28, 0x10).start() + 4);
    Tag vertices = new Tag(game.entry(vertexHeader).reference());

    perform(ByteEdits.replace(TagData.wrap(pixels, new byte[16])));
    perform(ByteEdits.replace(TagData.wrap(vertices, new byte[8])));

    assertEquals(
        List.of(ASSETS.otherTexture(), vertexHeader, ASSETS.otherMesh()).stream()
            .map(Tag::toString)
            .sorted()
            .toList(),
        Mods.LOCAL.check(project.state(), QUIET).problems().stream()
            .filter(Problem::isError)
            .map(Problem::key)
            .sorted()
            .toList());
  }

  @Test
  void streamedMipsThatAreCutShortDoNotBuild() {
    Entry mips =
        game.entries(ASSETS.material().packageId()).stream()
            .filter(Entry::isStreamed)
            .findFirst()
            .orElseThrow();
    perform(ByteEdits.replace(TagData.wrap(mips.tag(), new byte[0])));

    assertRefused(() -> Mods.LOCAL.install(project.state(), QUIET), "unreadable", mips.tag());
  }

  @Test
  void aManifestOfAnotherMapThatCannotBeReadIsOnlyWarnedOf() {
    Tag manifest = manifestOf(ASSETS.otherMap());
    ship(game.read(manifest).edit().put64(0x10, 9999).toData(manifest));
    useTexture(ASSETS.otherTexture());

    List<Problem> warnings = Mods.LOCAL.install(project.state(), QUIET).warnings();

    assertEquals(List.of(manifest.toString()), warnings.stream().map(Problem::key).toList());
    assertEquals(1, rig.start().lines("ev=load result=ok").size());
  }

  @Test
  void aDerivedTagMayKeepWhatIsOddInItsBase() {
    TagData terrain = game.read(game.ofClass(0x8080714F).getFirst());
    TagData odd =
        terrain
            .edit()
            .put32(terrain.array(0x58, 0x60).start() + 0x50, 0x811C9DC5)
            .toData(terrain.tag());
    ship(odd);
    var request =
        AssetRequest.derived(Folders.write(temp.resolve("terrain.bin"), odd.toArray()), odd.tag());
    perform(AssetImport.prepare(project.state(), List.of(request), QUIET).operation());

    assertFalse(Mods.LOCAL.check(project.state(), QUIET).hasErrors());
  }

  @Test
  void aPatchIsNeverNamedAfterABackup() {
    Path twoGenerations = game.packages().current(SAMPLE.map().packageId()).orElseThrow().path();
    Path single = game.packages().current(ASSETS.material().packageId()).orElseThrow().path();
    Folders.write(twoGenerations.resolveSibling("w64_a_0520_1.pkg"), Folders.bytes(twoGenerations));
    Folders.write(single.resolveSibling("w64_b_0120_0.pkg"), Folders.bytes(single));
    reopen();

    moveWall();
    assertTrue(
        Mods.LOCAL
            .install(project.state(), QUIET)
            .files()
            .contains("patches/w64_gullhaven_0520_2.pkg"));
    useTexture(ASSETS.otherTexture());
    assertRefused(
        () -> Mods.LOCAL.install(project.state(), QUIET), "w64_b_0120_0.pkg", single.getFileName());
  }

  @Test
  void aManifestThatLosesAnEntryRefusesTheBuild() {
    Tag manifest = manifestOf(SAMPLE.map());
    TagData data = game.read(manifest);
    int group = data.array(0x10, 40).start();
    perform(ByteEdits.replace(data.edit().put(group + 8, new byte[32]).toData(manifest)));

    assertRefused(() -> Mods.LOCAL.install(project.state(), QUIET), manifest, "empty group");
    assertTrue(
        Mods.LOCAL.check(project.state(), QUIET).problems().toString().contains("no longer lists"));
  }

  @Test
  void whatMayBeATagInAnUnknownClassIsWarnedOfIfItsListsLackIt() {
    Tag schema = game.read(game.ofClass(0x80809C36).getFirst()).tagAt(0x44);
    TagData data = game.read(schema);
    perform(
        ByteEdits.replace(data.edit().put(data.length() - 4, ASSETS.unusedMesh()).toData(schema)));

    List<Problem> problems = Mods.LOCAL.check(project.state(), QUIET).problems();

    assertEquals(
        List.of(Problem.Severity.WARNING), problems.stream().map(Problem::severity).toList());
    assertTrue(problems.getFirst().message().contains(schema + " names " + ASSETS.unusedMesh()));
  }

  @Test
  void whatTheUnmoddedGameLacksTooIsForTheDoctorAndFailsNoLoad() {
    TagData material = game.read(ASSETS.material());
    TagData shipped =
        material
            .edit()
            .put(material.array(0x2D0, 8).start() + 4, ASSETS.unusedTexture())
            .toData(material.tag());
    ship(shipped);

    assertEquals(1, rig.installSampleMod().start().lines("ev=load result=ok").size());
    Checkup loads = Doctor.examine(game, Registry.installed(), QUIET).getLast();
    assertEquals(
        List.of(material.tag().toString()),
        loads.mismatches().stream().map(Checkup.Finding::subject).distinct().toList());
  }

  @Test
  void moreTablesThanOneLoadTakesRefuseTheBuild() {
    perform(
        new Operation(
            "Place",
            draft -> {
              for (int i = 0; i < 1024; i++) {
                Values place = Values.NONE.withPosition(Vec3.of(i, 0, 0));
                Additions.place(ASSETS.otherMesh(), ASSETS.container(), place, key -> {})
                    .work()
                    .accept(draft);
              }
            }));

    assertRefused(() -> Mods.LOCAL.install(project.state(), QUIET), "at most 1024");
  }

  private Tag manifestOf(Tag root) {
    return game.packages().current(root.packageId()).orElseThrow().tables().rootPairs().get(root);
  }

  /** Makes these the game's own bytes. */
  private void ship(TagData data) {
    PackageFile source = game.packages().current(data.tag().packageId()).orElseThrow();
    TestGame.install(Patch.of(source, List.of(data), source.misc().bytes()), rig.folder);
    reopen();
  }

  private void reopen() {
    game = Installation.open(rig.folder);
    project = OpenProject.open(temp.resolve("project"), Game.of(game));
  }

  private void perform(Operation operation) {
    project.perform(operation, QUIET);
  }

  /** Writes a tag into a field of the first row of an array. */
  private Tag point(Tag owner, int array, int rowSize, int field, Tag target) {
    TagData data = game.read(owner);
    perform(
        ByteEdits.replace(
            data.edit().put(data.array(array, rowSize).start() + field, target).toData(owner)));
    return target;
  }

  private Tag useTexture(Tag texture) {
    return point(ASSETS.material(), 0x2D0, 8, 4, texture);
  }

  private Tag useEditedSpareMaterial() {
    point(ASSETS.unusedMaterial(), 0x2D0, 8, 4, ASSETS.otherTexture());
    return point(ASSETS.bubbleMesh(), 0x10, 4, 0, ASSETS.unusedMaterial());
  }

  private Tag addTexture() {
    var requests = new ArrayList<AssetRequest>();
    Tag header = ASSETS.unusedTexture();
    for (Tag half : List.of(header, new Tag(game.entry(header).reference()))) {
      requests.add(
          AssetRequest.derived(
              Folders.write(temp.resolve(half + ".bin"), game.read(half).toArray()), half));
    }
    perform(AssetImport.prepare(project.state(), requests, QUIET).operation());
    List<Tag> added =
        project.state().manifest().assets().stream()
            .map(asset -> asset.tag().orElseThrow())
            .toList();
    assertEquals(
        added.getLast().value(),
        project.state().baseline().catalog().entry(added.getFirst()).reference());
    return added.getFirst();
  }

  private Tag placeObelisk() {
    Values place = Values.NONE.withPosition(ASSETS.freeSpot());
    perform(Additions.place(ASSETS.otherMesh(), ASSETS.container(), place, key -> {}));
    return generatedTable();
  }

  private Tag moveWall() {
    perform(
        Transforms.move(
            "Move", Members.of(SAMPLE.landmarks().bollard()), Motion.by(Vec3.of(1, 0, 0))));
    return generatedTable();
  }

  private Tag generatedTable() {
    var result = project.state().editorResult(QUIET);
    return result.generated().stream()
        .map(entry -> entry.tag())
        .filter(tag -> result.catalog().isOfClass(tag, 0x808099D6))
        .findFirst()
        .orElseThrow();
  }

  private List<Path> packagesOf(Delivery mod) {
    return mod.files().stream()
        .filter(file -> file.endsWith(".pkg"))
        .map(mod.path()::resolve)
        .toList();
  }

  private List<Problem> listProblems(Delivery mod) {
    List<PackageFile> files = packagesOf(mod).stream().map(PackageFile::open).toList();
    var built = new BuiltCatalog(game, files);
    return ListChecker.check(new ServedGame(game).withMods(built, files), built.changed(), QUIET);
  }

  /** Writes each patch again with the installed records, and without the extended manifests. */
  private void undoAdditionsToLists(Delivery mod) throws IOException {
    Receipt receipt = mod.receipt().orElseThrow();
    assertFalse(receipt.loading().dependencyEdits().isEmpty());
    Installation modded = game.withPackages(packagesOf(mod));
    var changed =
        receipt.contents().changedTags().stream()
            .filter(tag -> !game.isOfClass(tag, MANIFEST))
            .map(modded::read)
            .toList();
    for (Path file : packagesOf(mod)) {
      int id = PackageFile.open(file).header().packageId();
      if (game.packages().current(id).orElse(null) instanceof PackageFile source) {
        List<TagData> entries =
            changed.stream().filter(data -> data.tag().packageId() == id).toList();
        var bytes = new ByteArrayOutputStream();
        Patch.of(source, entries, source.misc().bytes()).writeTo(bytes);
        Folders.write(file, bytes.toByteArray());
      }
    }
  }
}
