package org.dawnsmith.editing;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.KilledStates;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.Test;

/** Each step here opens the project anew, as a command does. */
class SharedHistoryTest extends HarborProject {
  private Project opened() {
    return Project.open(folder, ChosenGame.of(game));
  }

  private Path history() {
    return folder.resolve(".local/history");
  }

  private static Operation needing(String plugin, String instead) {
    return new Operation(
        "Need",
        draft ->
            draft.set(
                draft.manifest().withoutNeededPlugin(instead).withNeededPlugin(plugin, "1.0.0")));
  }

  @Test
  void everyKindOfFileGoesBackAndForthAcrossRestarts() {
    Path source = Folders.write(temp.resolve("a.bin"), new byte[] {7, 8});
    List<Operation> steps =
        List.of(
            ObjectEdits.set(CRATE, at(1, 2, 3)),
            ByteEdits.replace(TagData.wrap(TEXT, new byte[] {1})),
            ByteEdits.replace(TagData.wrap(TEXT, new byte[] {2})),
            new Operation(
                "Add",
                draft ->
                    draft.perform(
                        AssetImport.prepare(
                                draft.state(), List.of(AssetRequest.source(source)), NONE)
                            .operation())),
            needing("com.example.a", ""),
            ObjectEdits.name(CRATE, "K\u00E4se \"1\""),
            Groups.create("All", Members.of(CRATE, BARREL, LIGHT, SPAWN)),
            Groups.remove("All", Members.of(BARREL)),
            Groups.add("All", Members.of(BARREL, SLOT)),
            Groups.remove("All", Members.of(CRATE, BARREL)),
            Groups.rename("All", "Some"),
            Groups.delete("Some"),
            ByteEdits.revert(TEXT));
    var states = new ArrayList<>(List.of(Folders.hashes(folder)));
    for (Operation step : steps) {
      assertTrue(opened().perform(step, NONE));
      states.add(Folders.hashes(folder));
    }
    SafeFiles.LOCAL.delete(folder.resolve(".local/retired"));

    for (int at = steps.size() - 1; at >= 0; at--) {
      assertEquals(Optional.of(steps.get(at).label()), opened().undoLabel());
      assertTrue(opened().undo(NONE));
      assertEquals(states.get(at), Folders.hashes(folder));
    }
    assertFalse(opened().undo(NONE));
    for (int at = 1; at <= steps.size(); at++) {
      assertTrue(project.redo(NONE)); // This one has been open all along.
      assertEquals(states.get(at), Folders.hashes(folder));
    }
    assertEquals(steps.size() + 2, SafeFiles.list(history()).size());
  }

  @Test
  void aCheckoutOfTheStateBeforeTheLastStepStartsTheHistoryAfresh() {
    perform(ObjectEdits.name(CRATE, "First"));
    byte[] committed = Folders.bytes(project.state().manifestFile());
    perform(ObjectEdits.name(CRATE, "Second"));
    Folders.write(project.state().manifestFile(), committed);

    assertFalse(project.undo(NONE));
    perform(ObjectEdits.name(CRATE, "Third"));
    assertTrue(project.undo(NONE));
    assertFalse(project.undo(NONE));

    assertEquals(Optional.of("First"), manifest().nameOf(CRATE));
    assertTrue(opened().whyNoEarlierSteps().orElseThrow().contains("from outside"));
  }

  @Test
  void aChangeToTheSupplementAloneIsAnOutsideChangeToo() throws IOException {
    perform(needing("com.example.a", ""));
    Path file = folder.resolve("dawnsmith.json");
    Files.writeString(file, Folders.text(file).replace("1.0.0", "2.0.0"));

    assertFalse(opened().undo(NONE));
    assertTrue(Folders.text(file).contains("2.0.0"));
  }

  @Test
  void aHistoryThatCameWithACopyIsNotUsed() {
    perform(ObjectEdits.name(CRATE, "Theirs"));
    Project clone = Project.open(Folders.copy(folder, temp.resolve("clone")), ChosenGame.of(game));

    assertFalse(clone.undo(NONE));
    assertTrue(clone.whyNoEarlierSteps().orElseThrow().contains("another folder"));
    clone.perform(ObjectEdits.name(CRATE, "Mine"), NONE);
    assertTrue(clone.undo(NONE));
    assertEquals(Optional.of("Theirs"), clone.state().manifest().nameOf(CRATE));
  }

  @Test
  void noDamagedByteChangesTheProject() {
    perform(ObjectEdits.name(CRATE, "Mine"));
    var files = Folders.hashes(folder);
    for (Path file : SafeFiles.list(history()).subList(1, 3)) {
      byte[] whole = Folders.bytes(file);
      for (int at = 0; at < whole.length; at += 3) {
        byte[] damaged = whole.clone();
        damaged[at] ^= 0x41;
        Folders.write(file, damaged);
        if (file.endsWith("journal")) {
          assertFalse(project.undo(NONE));
        } else {
          assertRefused(() -> project.undo(NONE), "damaged");
        }
      }
      Folders.write(file, whole);
    }
    assertEquals(files, Folders.hashes(folder));
    assertTrue(project.undo(NONE));
  }

  @Test
  void linksInTheHistoryAreNotFollowed() throws IOException {
    Path victim = Folders.write(temp.resolve("outside/victim"), new byte[] {1});
    Files.createDirectories(history());
    for (String name : List.of("journal", "pending", ".gitignore", "0.step")) {
      Files.createSymbolicLink(history().resolve(name), victim);
    }
    var outside = Folders.hashes(victim.getParent());

    perform(ObjectEdits.name(CRATE, "Mine"));
    assertTrue(project.undo(NONE));
    SafeFiles.LOCAL.delete(history());
    Files.createSymbolicLink(history(), victim.getParent());
    assertRefusedAndUnchanged(ObjectEdits.name(CRATE, "Mine"), "it is a link");

    assertEquals(outside, Folders.hashes(victim.getParent()));
  }

  @Test
  void whereverASaveIsKilledEveryEarlierStepCanStillBeUndone() throws IOException {
    Manifest empty = manifest();
    perform(ByteEdits.replace(TagData.wrap(TEXT, new byte[] {1})));
    perform(needing("com.example.a", ""));
    FileTime anchor = Files.getLastModifiedTime(history().resolve(".gitignore"));
    var disk = new KilledStates(folder, temp.resolve("killed"));
    new Project(
            new ProjectFolder(folder, new SafeFiles(disk)),
            ChosenGame.of(game),
            Registry.installed())
        .perform(
            Operation.all(
                "Both Files",
                List.of(
                    ByteEdits.replace(TagData.wrap(TEXT, new byte[] {2})),
                    needing("com.example.b", "com.example.a"))),
            NONE);

    var depths = new HashSet<Integer>();
    for (Path state : disk.states()) {
      SafeFiles.LOCAL.delete(folder);
      Folders.copy(state, folder);
      Files.setLastModifiedTime(history().resolve(".gitignore"), anchor);
      Project survivor = opened();
      survivor.perform(ObjectEdits.name(CRATE, "After"), NONE);
      int depth = 0;
      while (survivor.undo(NONE)) {
        assertEquals(List.of(), survivor.state().problemsWithoutGame());
        depth++;
      }
      depths.add(depth);
      assertEquals(empty.changes(), survivor.state().manifest().changes());
      assertEquals(depth + 2, SafeFiles.list(history()).size());
    }
    assertEquals(Set.of(3, 4), depths);
  }
}
