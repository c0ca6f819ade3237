package org.dawnsmith.simulator.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.simulator.internal.Rig.QUIET;
import static org.dawnsmith.simulator.internal.Rig.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.doctor.internal.Checkup;
import org.dawnsmith.doctor.internal.Doctor;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.loadcheck.internal.BuiltCatalog;
import org.dawnsmith.loadcheck.internal.ListChecker;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.mods.Delivery;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.dawnsmith.packages.world.Classes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Mods that use what their map does not load: they play, and only thanks to the build's lists. */
class StrictLoadTest extends ModdingTestCase {
  /** Each makes its edit, and returns the entry that the game would miss first. */
  enum Case {
    ANOTHER_MAPS_TEXTURE_IN_A_MATERIAL(test -> test.useTexture(ASSETS.otherTexture())),
    ANOTHER_BUBBLES_MATERIAL_IN_A_MESH(
        test -> test.point(ASSETS.bubbleMesh(), 0x10, 4, 0, ASSETS.otherBubbleMaterial())),
    A_PLACEMENT_OF_ANOTHER_MAPS_MESH(StrictLoadTest::placeObelisk),
    AN_ADDED_TEXTURE_PAIR(test -> test.useTexture(test.addTexture())),
    ANOTHER_MAPS_ENTITY_IN_A_PLACEMENT_ROW(
        test -> test.point(SAMPLE.landmarks().crate().source(), 8, 0x90, 0, ASSETS.otherEntity())),
    A_MOVED_STATIC_THAT_IS_ISOLATED(StrictLoadTest::moveBollard),
    AN_UNLISTED_MATERIAL_THAT_THE_PROJECT_EDITS_TOO(StrictLoadTest::useEditedSpareMaterial);

    final Function<StrictLoadTest, Tag> edit;

    Case(Function<StrictLoadTest, Tag> edit) {
      this.edit = edit;
    }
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
    ProjectState sample = Project.open(SAMPLE.project(), ChosenGame.of(game)).state();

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
  void twoModsThatLoadAloneButHangTogetherAreNamed() {
    point(ASSETS.bubbleMesh(), 0x10, 4, 0, ASSETS.otherMaterial());
    Mods.LOCAL.install(project.state(), QUIET);
    openSecondProject();
    point(ASSETS.otherMaterial(), 0x2D0, 8, 4, ASSETS.unusedTexture());

    for (List<Problem> said :
        List.of(
            Mods.LOCAL.check(project.state(), QUIET).problems(),
            Mods.LOCAL.install(project.state(), QUIET).warnings())) {
      assertEquals(1, said.size(), said::toString);
      assertTrue(said.getFirst().message().contains("hang with " + Rig.MOD + " and dev.z"));
    }
    assertRefused(rig::start, "would hang", ASSETS.unusedTexture());
  }

  @Test
  void aModThatIsBrokenAloneHidesNoJointHang() throws IOException {
    point(ASSETS.bubbleMesh(), 0x10, 4, 0, ASSETS.otherMaterial());
    ProjectState first = project.state();
    Mods.LOCAL.install(first, QUIET);
    openSecondProject();
    point(ASSETS.otherMaterial(), 0x2D0, 8, 4, ASSETS.unusedTexture());
    useTexture(ASSETS.otherTexture());
    undoAdditionsToLists(Mods.LOCAL.install(project.state(), QUIET));

    String said = Mods.LOCAL.check(first, QUIET).problems().toString();

    assertTrue(said.contains("hang with " + Rig.MOD + " and dev.z"), said);
    assertTrue(said.contains(ASSETS.otherTexture().toString()), said);
  }

  @Test
  void anAddedMissionOnAMapThatDoesNotExistFailsItsLoad() {
    TagData installed = game.read(game.ofClass(Classes.SCENARIO).getFirst());
    Tag added = Tag.of(0x7FF, 0);
    TagData data = installed.edit().put8(installed.pointer(0x30).orElseThrow(), '?').toData(added);
    var entry =
        new Entry(
            added,
            Classes.SCENARIO,
            game.entry(installed.tag()).typeInfo(),
            data.length(),
            Entry.Origin.ADDED);
    var modded = new OverlayCatalog(game, List.of(new OverlayCatalog.Item(entry, data)));
    var loader = new StrictLoader(new ServedGame(game).withMods(modded, List.of()));
    var venue = new Venue(Tag.NONE, added);

    assertTrue(loader.venues().contains(venue) && loader.loadsAnyOf(venue, List.of(added)));
    assertTrue(loader.load(venue, QUIET).toString().contains("no map has that name"));
  }

  @Test
  void cutMeshRowsOfATreeAreNotSaved() {
    Tag rows = game.ofClass(0x80807184).getFirst();
    TagData cut =
        TagData.wrap(rows, game.read(rows).bytes(0, 0x38)).edit().putSizeWord().toData(rows);

    assertRefused(() -> perform(ByteEdits.replace(cut)), rows, "unreadable");
  }

  @Test
  void aModWhoseContainerIsReplacedIsToldThatItsStaticsDisappear() {
    moveBollard();
    Mods.LOCAL.install(project.state(), QUIET);
    openSecondProject();
    placeObelisk();

    assertTrue(
        Mods.LOCAL
            .install(project.state(), QUIET)
            .warnings()
            .toString()
            .contains("the statics that " + Rig.MOD + " moved"));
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
    Checkup loads =
        Doctor.examine(game, Registry.installed(), QUIET).stream()
            .filter(checkup -> checkup.name().equals("strict loads"))
            .findFirst()
            .orElseThrow();
    assertEquals(
        List.of(material.tag().toString()),
        loads.mismatches().stream().map(Checkup.Finding::subject).distinct().toList());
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
        PackagePatch.of(source, entries, source.misc().bytes()).writeTo(bytes);
        Folders.write(file, bytes.toByteArray());
      }
    }
  }
}
