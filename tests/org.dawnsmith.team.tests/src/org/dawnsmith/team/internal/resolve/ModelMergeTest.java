package org.dawnsmith.team.internal.resolve;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.collision.internal.shapes.ModelShapes;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.AssetParts;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.Solid;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.HandEdits;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.diff.ItemChange;
import org.dawnsmith.team.internal.diff.ManifestDiff;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.rebase.Outcome;
import org.dawnsmith.team.internal.rebase.Rebase;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two branches import models, and real Git merges them. */
class ModelMergeTest {
  private static final Catalog GAME = Repository.GAME.installation();
  private static final Tag CONTAINER = new Tag(0x810B8022);
  private static final Tag MESH = GAME.ofClass(Classes.STATIC_MESH).getFirst();
  private static final Tag MESH_DATA = GAME.read(MESH).tagAt(8);
  private static final int STREAM = GAME.read(MESH_DATA).array(0x28, 0x10).offset(0) + 4;

  @TempDir Path temp;
  private Repository repository;

  @BeforeEach
  void create() {
    repository = Repository.create(temp.resolve("project"), Repository.Driver.WORKING);
  }

  @Test
  void twoModelsMergeWithGitAlone() {
    repository.diverge(placed("crate", 1), placed("barrel", 2));

    repository.git("merge", "theirs");

    assertEquals(Map.of("crate", 1, "barrel", 2), placements());
    assertEquals("", repository.git("status", "--short", "--", ".", ":!.local"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"merge", "rebase"})
  void twoWithOneNameAreBothKeptAndAllThatNamesOneFollowsIt(String way) {
    repository.diverge(
        placed("crate", 1),
        Operation.all("Theirs", List.of(placed("crate", 2), borrowing("crate"))));

    assertEquals(1, repository.attempt(way, "theirs").code());
    Resolution resolution = repository.resolve(Choices.NONE);
    repository.git(way, "--continue");

    assertEquals(List.of(), resolution.conflicts());
    boolean isMerge = way.equals("merge");
    assertEquals(Map.of("crate", isMerge ? 1 : 2, "crate_2", isMerge ? 2 : 1), placements());
    assertEquals(2, markOf(state().baseline().catalog().read(MESH).tagAt(8)));
    assertEquals(List.of(), new StaleTagCheck().problems(state(), Progress.none()));
    assertEquals(
        Set.copyOf(repository.manifest().payloadPaths()),
        Set.copyOf(repository.git("ls-files", "assets", "deltas").lines().toList()));
  }

  @Test
  void aLaterImportOfARenumberedModelFollowsItInARebase() {
    repository.diverge(placed("crate", 1), placed("crate", 2));
    repository.perform(model("crate", 3));
    repository.commit("Again");

    assertEquals(1, repository.attempt("rebase", "theirs").code());
    assertEquals(List.of(), repository.resolve(Choices.NONE).conflicts());
    assertEquals(1, repository.attempt("rebase", "--continue").code());
    assertEquals(List.of(), repository.resolve(Choices.NONE).conflicts());
    repository.git("rebase", "--continue");

    assertEquals(Map.of("crate", 2, "crate_2", 3), placements());
  }

  @Test
  void twoNewVersionsOfOneModelAreOneConflictAndNeverMix() {
    repository.perform(placed("crate", 1));
    repository.diverge(
        model("crate", 2),
        new Operation(
            "Hull", draft -> draft.perform(AssetGroups.save("Hull", "crate", parts(1, 9)))));

    assertEquals(1, repository.attempt("merge", "theirs").code());
    List<Conflict> conflicts = repository.resolve(Choices.NONE).conflicts();

    assertEquals(List.of("crate"), conflicts.stream().map(Conflict::title).toList());
    assertTrue(
        conflicts
            .getFirst()
            .theirs()
            .matches("model \"crate\" \\w{8} \\(5 entries, \\d+ bytes\\) as \\w{8}"),
        conflicts::toString);
    repository.resolve(
        new Choices(Map.of("crate", Side.THEIRS), Set.of(), Optional.empty(), Set.of()));
    assertEquals(Map.of("crate", 1), placements());
  }

  @ParameterizedTest
  @CsvSource({"THEIRS, false, 6", "THEIRS, true, 6", "OURS, false, 2"})
  void theVersionThatWinsKeepsItsOwnRecordOfChangesByHand(Side winner, boolean byHand, int mark) {
    repository.perform(Operation.all("Start", List.of(placed("crate", 1), marking(5))));
    Operation discard = AssetGroups.saveOver("Discard", "crate", parts(2, 2));
    repository.diverge(discard, marking(6));

    assertEquals(1, repository.attempt("merge", "theirs").code());
    if (byHand) {
      Path file = repository.root().resolve(ProjectFolder.MANIFEST);
      Folders.write(
          file, Folders.text(file).replaceAll("(?s)<{7} .*?={7}\n(.*?)>{7} [^\n]*\n", "$1"));
      repository.resolve(Choices.NONE);
    } else {
      repository.resolve(Choices.of(winner, repository.resolve(Choices.NONE).conflicts()));
    }
    repository.git("commit", "--no-edit");
    assertEquals("", repository.git("status", "--short", "--", ".", ":!.local"));
    repository.perform(model("crate", winner.of(2, 1)));

    assertEquals(Map.of("crate", mark), placements());
    assertEquals(winner.of(List.of(), List.of("positions.bin")), changedByHand());
  }

  @Test
  void aChangeThatWinsWithoutResolveIsNotReplacedByTheNextImport() {
    repository.perform(placed("crate", 1));
    repository.diverge(model("crate", 2), marking(6));
    assertEquals(1, repository.attempt("merge", "theirs").code());
    repository.git("checkout", "theirs", "--", ProjectFolder.MANIFEST, "assets");
    repository.git("commit", "--all", "--no-edit");

    assertRefused(() -> repository.perform(model("crate", 3)), "changed by hand", "positions.bin");
    assertEquals(Map.of("crate", 6), placements());
  }

  private List<String> changedByHand() {
    Manifest manifest = repository.manifest();
    return new HandEdits(AssetGroups.require(manifest, "crate"), state()::bytesOf).in(manifest);
  }

  @Test
  void aNewNameAndANewVersionMergeAndADiffTellsEachInOneLine() {
    repository.perform(placed("crate", 1));
    Manifest before = repository.manifest();
    repository.diverge(AssetGroups.rename("crate", "box"), model("crate", 2));

    repository.git("merge", "theirs");

    assertEquals(Map.of("box", 2), placements());
    List<ItemChange> changes =
        new ManifestDiff(
                Optional.of(before),
                Optional.of(repository.manifest()),
                new InstalledValues(Repository.GAME, Registry.installed()))
            .differences();
    assertEquals(1, changes.size());
    assertTrue(
        changes
            .getFirst()
            .text()
            .startsWith("renamed from \"crate\", changed in positions.bin, hkx ("),
        changes::toString);
  }

  @Test
  void placingAModelThatTheOtherSideHasReplacedIsLeftToAPerson() {
    repository.perform(model("crate", 1));
    repository.diverge(
        Operation.all("Anew", List.of(AssetGroups.delete("crate", false), placed("crate", 2))),
        place("crate", 1));

    assertEquals(1, repository.attempt("merge", "theirs").code());
    List<Conflict> conflicts = repository.resolve(Choices.NONE).conflicts();
    repository.resolve(Choices.of(Side.THEIRS, conflicts));

    assertEquals(1, conflicts.size());
    assertEquals(Map.of("crate", 1), placements());
  }

  @Test
  void aScriptThatNamesTheTagStopsTheRenumberingUntilItIsForced() {
    repository.diverge(placed("crate", 1), placed("crate", 2));
    Folders.write(
        repository.root().resolve("scripts/a.lua"),
        "mesh = 0x" + AssetGroups.require(repository.manifest(), "crate").tag());
    repository.attempt("merge", "theirs");

    assertTrue(
        repository.resolve(Choices.NONE).obstacles().toString().contains("scripts/a.lua mentions"));
    repository.resolve(new Choices(Map.of(), Set.of(), Optional.empty(), Set.of("crate")));

    assertEquals(Map.of("crate", 1, "crate_2", 2), placements());
  }

  @Test
  void aRebaseMovesAModelOutOfAPackageThatTheGameHasTaken() {
    repository.perform(placed("crate", 1));
    Tag old = AssetGroups.require(repository.manifest(), "crate").tag();
    ChosenGame updated =
        ChosenGame.of(
            new TestGame()
                .add(Tag.of(old.packageId(), 0), 0x80800001, new byte[8])
                .writeTo(Harbor.copy("game", temp)));
    var outcomes = new ArrayList<Outcome>();

    Project project = Project.open(repository.root(), updated);
    project.perform(
        new Rebase(Repository.GAME, false).operation(false, outcomes::addAll), Progress.none());

    assertEquals("1 unchanged, 1 carried, 0 left, 0 dropped", Outcome.summary(outcomes));
    assertNotEquals(
        old.packageId(), AssetGroups.require(repository.manifest(), "crate").tag().packageId());
    assertEquals(List.of(), project.state().buildResult(Set.of(), Progress.none()).problems());
    assertEquals(Map.of("crate", 1), placements());
    assertEquals(List.of(), changedByHand());
  }

  @Test
  void whatARebaseTakesFromNewTemplatesIsNoChangeByHandAndHidesNone() {
    repository.perform(model("crate", 1));
    Tag mesh = AssetGroups.require(repository.manifest(), "crate").tags().get(1);
    TagData own = state().baseline().catalog().read(mesh);
    repository.perform(ByteEdits.replace(own.edit().put8(0x38, own.u8(0x38) ^ 1).toData(mesh)));
    AssetGroup before = AssetGroups.require(repository.manifest(), "crate");
    Installation game = Installation.open(Harbor.copy("game", temp));
    for (Tag template : List.of(MESH, MESH_DATA)) {
      TagData old = GAME.read(template);
      int last = old.length() - 1;
      TagData changed = old.edit().put8(last, old.u8(last) ^ 1).toData(template);
      PackageFile file = game.packages().current(template.packageId()).orElseThrow();
      TestGame.install(
          PackagePatch.of(file, List.of(changed), file.misc().bytes()), game.files().folder());
      game = Installation.open(game.files());
    }
    Project project = Project.open(repository.root(), ChosenGame.of(game));

    project.perform(
        new Rebase(Repository.GAME, false).operation(false, all -> {}), Progress.none());

    AssetGroup after = AssetGroups.require(repository.manifest(), "crate");
    for (String role : List.of("model", "mesh")) {
      assertNotEquals(
          before.part(role).orElseThrow().content(), after.part(role).orElseThrow().content());
    }
    assertEquals(
        List.of("mesh"), new HandEdits(after, project.state()::bytesOf).in(repository.manifest()));
  }

  @ParameterizedTest
  @CsvSource({"false, 5, 1 left", "true, 0, 1 dropped"})
  void aRebaseLeavesOrDropsAllOfAModelIfOnePartDoesNotFit(
      boolean drops, int parts, String summary) {
    repository.perform(model("crate", 1));
    Installation game = Installation.open(Harbor.copy("game", temp));
    PackageFile file = game.packages().current(MESH.packageId()).orElseThrow();
    TagData changed = GAME.read(MESH_DATA).edit().put(STREAM, Tag.NONE).toData(MESH_DATA);
    TestGame.install(
        PackagePatch.of(file, List.of(changed), file.misc().bytes()), game.files().folder());
    var outcomes = new ArrayList<Outcome>();

    Project.open(repository.root(), ChosenGame.at(game.files()))
        .perform(
            new Rebase(Repository.GAME, drops).operation(false, outcomes::addAll), Progress.none());

    assertEquals(List.of("model \"crate\""), outcomes.stream().map(Outcome::what).toList());
    assertTrue(Outcome.summary(outcomes).contains(summary));
    assertEquals(parts, repository.manifest().assets().size());
  }

  /** By the name of each placed model, the mark that its tags lead to in a build. */
  private Map<String, Integer> placements() {
    ProjectState state = state();
    Catalog built = state.buildResult(Set.of(), Progress.none()).orRefuse().catalog();
    var marks = new HashMap<String, Integer>();
    for (ObjectEdit edit : state.manifest().edits().values()) {
      AssetGroup group = state.manifest().assetGroup(edit.model()).orElseThrow();
      assertEquals(5, group.parts().size());
      assertEquals(Optional.of(group.name()), built.name(edit.model()));
      marks.put(group.name(), markOf(built.read(edit.model()).tagAt(8)));
      assertTrue(
          Solid.allOf(built).stream()
              .anyMatch(
                  solid ->
                      group.shape().equals(Optional.of(solid.shape()))
                          && solid.pose().position().equals(edit.values().position())));
    }
    return marks;
  }

  private int markOf(Tag meshData) {
    Catalog catalog = state().baseline().catalog();
    Tag header = catalog.read(meshData).tagAt(STREAM);
    var data = new Tag(catalog.entry(header).reference());
    assertEquals(header.value(), catalog.entry(data).reference());
    return catalog.read(data).u8(0);
  }

  private ProjectState state() {
    return Project.open(repository.root(), Repository.GAME).state();
  }

  private static Operation placed(String name, int mark) {
    return Operation.all("Import", List.of(model(name, mark), place(name, mark)));
  }

  private static Operation place(String name, int mark) {
    return Additions.add(
        "Place",
        state ->
            List.of(
                Addition.placing(
                        state, AssetGroups.require(state.manifest(), name).tag(), CONTAINER)
                    .with(Values.NONE.withPosition(new Vec3(100 * mark, 0, 0)))),
        key -> {});
  }

  /** Has the installed mesh draw a model's geometry. */
  private static Operation borrowing(String name) {
    return new Operation(
        "Borrow",
        draft ->
            draft.setBytes(
                GAME.read(MESH)
                    .edit()
                    .put(8, AssetGroups.require(draft.manifest(), name).tags().get(1))
                    .toData(MESH)));
  }

  /** Changes the mark of the crate by hand. */
  private static Operation marking(int mark) {
    return new Operation(
        "Mark",
        draft -> {
          var part = AssetGroups.require(draft.manifest(), "crate").part("positions.bin");
          Tag tag = part.orElseThrow().tag().orElseThrow();
          draft.setBytes(
              draft.state().baseline().catalog().read(tag).edit().put8(0, mark).toData(tag));
        });
  }

  private static Operation model(String name, int mark) {
    return AssetGroups.save("Import", name, parts(mark, mark));
  }

  /** The installed mesh with its own positions, whose first byte is a mark, and a hull. */
  private static AssetParts parts(int mark, float size) {
    Tag header = GAME.read(MESH_DATA).tagAt(STREAM);
    byte[] positions =
        GAME.read(new Tag(GAME.entry(header).reference())).edit().put8(0, mark).toArray();
    return new AssetParts(AssetGroup.Kind.MODEL)
        .derived(
            "model",
            GAME.entry(MESH),
            tags -> GAME.read(MESH).edit().put(8, tags.apply("mesh")).toArray())
        .derived(
            "mesh",
            GAME.entry(MESH_DATA),
            tags -> GAME.read(MESH_DATA).edit().put(STREAM, tags.apply("positions")).toArray())
        .buffer("positions", GAME, header, GAME.read(header).toArray(), positions)
        .collision(
            ModelShapes.hull(
                new float[] {0, 0, 0, size, 0, 0, 0, size, 0, 0, 0, size}, Progress.none()));
  }
}
