package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.KilledStates;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransactionsTest extends HarborProject {
  private static final List<RowKey> MOVABLE =
      List.of(CRATE, BARREL, LIGHT, SPAWN, SLOT, STATIC, ISOLATED, TREE);

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void randomEditsUndosAndRedosGiveBackExactlyTheFilesOfEachStep(long seed) {
    var random = new Random(seed);
    var history = new ArrayList<>(List.of(Folders.hashes(folder)));
    int at = 0;
    for (int step = 0; step < 80; step++) {
      int choice = random.nextInt(16);
      if (choice < 2) {
        assertEquals(at > 0, project.undo(NONE));
        at = Math.max(0, at - 1);
      } else if (choice < 4) {
        assertEquals(at < history.size() - 1, project.redo(NONE));
        at = Math.min(history.size() - 1, at + 1);
      } else if (attempt(randomOperation(random))) {
        history.subList(++at, history.size()).clear();
        history.add(Folders.hashes(folder));
      }
      assertEquals(history.get(at), Folders.hashes(folder));
      CompileResult kept = project.state().editorResult(NONE).orRefuse();
      assertEquals(
          Set.of(),
          kept.changedSince(Project.open(folder, ChosenGame.of(game)).state().editorResult(NONE)));
    }
    assertTrue(at > 10, "most operations were saved");
    while (project.undo(NONE)) {
      assertEquals(history.get(--at), Folders.hashes(folder));
    }
    assertEquals(0, at);
  }

  @Test
  void whicheverDiskStepOfAnySaveFailsTheProjectIsTheOldOrTheNewOne() {
    for (Consumer<Project> save : saves()) {
      var before = Folders.hashes(folder);
      for (int step = 0; ; step++) {
        Path copy = Folders.copy(folder, temp.resolve(SafeFiles.randomHex(16)));
        var disk = new FailingDisk(step);
        var open =
            new Project(
                new ProjectFolder(copy, new SafeFiles(disk)),
                ChosenGame.of(game),
                Registry.installed());
        try {
          save.accept(open);
          assertTrue(open.undoLabel().isPresent());
        } catch (Refusal e) {
          assertTrue(e.getMessage().contains("the disk is full"), e::getMessage);
          assertEquals(before, Folders.hashes(copy));
          assertEquals(manifest(), open.state().manifest());
          save.accept(open);
        }
        ProjectState reopened = Project.open(copy, ChosenGame.of(game)).state();
        assertEquals(open.state().manifest(), reopened.manifest());
        assertEquals(List.of(), reopened.editorResult(NONE).problems());
        if (!disk.hasFailed()) {
          break;
        }
      }
      save.accept(project);
    }
  }

  @Test
  void whereverASaveOrItsUndoIsKilledTheProjectIsTheOldOrTheNewOneAndSavesAgain() {
    for (Consumer<Project> save : saves()) {
      var disk = new KilledStates(folder, temp.resolve(SafeFiles.randomHex(16)));
      var open =
          new Project(
              new ProjectFolder(folder, new SafeFiles(disk)),
              ChosenGame.of(game),
              Registry.installed());
      Manifest old = open.state().manifest();
      save.accept(open);
      open.undo(NONE);
      open.redo(NONE);

      var found = new HashSet<Manifest>();
      for (Path state : disk.states()) {
        Project survivor = Project.open(state, ChosenGame.of(game));
        found.add(unlabelled(survivor.state().manifest()));
        assertEquals(List.of(), survivor.state().problemsWithoutGame());
        if (unlabelled(survivor.state().manifest()).equals(unlabelled(old))) {
          save.accept(survivor);
        }
        assertEquals(open.state().manifest().changes(), survivor.state().manifest().changes());
      }
      assertEquals(Set.of(unlabelled(old), unlabelled(open.state().manifest())), found);
    }
  }

  /** A kill between the two files may leave a label too many. */
  private static Manifest unlabelled(Manifest manifest) {
    return manifest.withSupplement(manifest.supplement().withOnly(Section.LABELS, Map.of()));
  }

  @Test
  void writersTakeTurnsAndLoseNoEdit() throws Exception {
    try (ExecutorService threads = Executors.newFixedThreadPool(MOVABLE.size())) {
      List<Callable<Boolean>> writers =
          MOVABLE.stream()
              .<Callable<Boolean>>map(
                  key ->
                      () ->
                          Project.open(folder, ChosenGame.of(game))
                              .perform(ObjectEdits.set(key, at(1, 2, 3)), NONE))
              .toList();
      for (Future<Boolean> saved : threads.invokeAll(writers)) {
        assertTrue(saved.get());
      }
    }

    project.refresh();
    assertEquals(MOVABLE.size(), manifest().edits().size());
  }

  @Test
  void anOutsideChangeIsKeptAndClearsUndo() {
    var causes = new ArrayList<ProjectEvent.Cause>();
    project.addListener(event -> causes.add(event.cause()));
    perform(ObjectEdits.name(CRATE, "Mine"));
    Folders.write(
        project.state().manifestFile(),
        ManifestWriter.write(
            manifest().withNames(Map.of(Manifest.nameKey(LIGHT), "Theirs")), "\n"));

    assertFalse(project.undo(NONE));

    assertEquals(List.of("Mine", "Theirs"), List.copyOf(manifest().names().values()));
    assertEquals(List.of(ProjectEvent.Cause.OPERATION, ProjectEvent.Cause.OUTSIDE_CHANGE), causes);
  }

  @Test
  void listenersHearOfAChangeOnlyOnceItIsOnDisk() {

    var onDisk = new ArrayList<Boolean>();
    project.addListener(
        event -> onDisk.add(Folders.text(event.after().manifestFile()).contains("Crate")));

    assertRefusedAndUnchanged(ObjectEdits.name(CRATE, "x".repeat(201)), CRATE);
    assertEquals(List.of(), onDisk);
    perform(ObjectEdits.name(CRATE, "  Crate "));

    assertEquals(List.of(true), onDisk);
    assertEquals(Optional.of("Crate"), project.state().manifest().nameOf(CRATE));
  }

  @Test
  void aHundredRoundsOfOpenAndSaveLeaveStudiosBytes() {
    Path rows = Harbor.copy("rows", temp);
    var before = Folders.hashes(rows);
    for (int round = 0; round < 100; round++) {
      assertTrue(
          Project.open(rows, ChosenGame.NONE)
              .perform(ObjectEdits.name(CRATE, round % 2 == 0 ? "Box" : "Crate"), NONE));
    }
    assertEquals(before, Folders.hashes(rows));
  }

  /** Every kind of save, each meant for the project that the ones before it leave. */
  private List<Consumer<Project>> saves() {
    return List.of(
        open -> open.perform(ObjectEdits.set(CRATE, at(1, 2, 3)), NONE),
        open -> open.perform(ByteEdits.replace(TagData.wrap(TEXT, new byte[] {1})), NONE),
        open ->
            open.perform(
                ByteEdits.replace(
                    "Two",
                    List.of(
                        TagData.wrap(TEXT, new byte[] {2}),
                        TagData.wrap(new Tag(0x80B3C000), new byte[0]))),
                NONE),
        open ->
            open.perform(
                AssetImport.prepare(
                        open.state(),
                        List.of(AssetRequest.source(folder.resolve(".gitignore"))),
                        NONE)
                    .operation(),
                NONE),
        open -> open.perform(ByteEdits.revert(TEXT), NONE));
  }

  private boolean attempt(Operation operation) {
    try {
      return perform(operation);
    } catch (Refusal e) {
      return false; // The caller checks that no file has changed.
    }
  }

  private Operation randomOperation(Random random) {
    RowKey key = MOVABLE.get(random.nextInt(MOVABLE.size()));
    String group = "Group " + random.nextInt(2);
    var bytes = new byte[random.nextInt(400)];
    random.nextBytes(bytes);
    List<Tag> assets = manifest().assets().stream().flatMap(asset -> asset.tag().stream()).toList();
    Tag tag =
        assets.isEmpty() || random.nextBoolean() ? TEXT : assets.get(random.nextInt(assets.size()));
    Path file = Folders.write(temp.resolve("new.bin"), bytes);
    return switch (random.nextInt(11)) {
      case 0, 1 -> ObjectEdits.set(key, at(random.nextInt(50), random.nextFloat(), 1));
      case 2 -> ObjectEdits.revert(List.of(key.toString()));
      case 3 -> ObjectEdits.name(key, "N".repeat(random.nextInt(3)));
      case 4 -> Groups.create(group, Members.of(key));
      case 5 -> random.nextBoolean() ? Groups.add(group, Members.of(key)) : Groups.delete(group);
      case 6 -> Groups.move(group, Motion.by(new Vec3(1, 0, 0)));
      case 7 -> ByteEdits.replace(TagData.wrap(tag, bytes));
      case 8 -> ByteEdits.revert(tag);
      case 9 -> ModSettings.set(ModDetails.of("a.b" + random.nextInt(3), "1.0.0", "N"));
      default ->
          AssetImport.prepare(
                  project.state(),
                  List.of(
                      random.nextBoolean()
                          ? AssetRequest.derived(file, TEXT)
                          : AssetRequest.added(file, 1)),
                  NONE)
              .operation();
    };
  }
}
