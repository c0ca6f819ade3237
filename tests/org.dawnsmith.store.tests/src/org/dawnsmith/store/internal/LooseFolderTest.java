package org.dawnsmith.store.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One save moves a tag's bytes to another name, and changes a tag that uses it. */
class LooseFolderTest {
  private static final AllocationFile FIRST =
      AllocationFile.ABSENT.numbering(List.of("a.x", "m.x"), taken -> 0x95C);
  private static final LooseFiles BEFORE = files(FIRST, "a.x", 1);
  private static final LooseFiles AFTER =
      files(FIRST.numbering(List.of("z.x"), taken -> 0x95D), "z.x", 2);

  @TempDir Path project;

  @BeforeEach
  void save() {
    new LooseFolder(project, SafeFiles.LOCAL).change(LooseFiles.NONE, BEFORE);
  }

  @Test
  void whereverASaveOrItsUndoIsKilledEachTagHasItsNumberAndWhatItUses() {
    var states = new ArrayList<LooseFiles>();
    var folder = new LooseFolder(project, new SafeFiles(new Watched(() -> states.add(onDisk()))));

    folder.change(BEFORE, AFTER);
    assertEquals(AFTER, onDisk());
    folder.change(AFTER, BEFORE);
    assertEquals(BEFORE, onDisk());

    assertEquals(8, states.size());
    for (LooseFiles state : states) {
      String used = state.byName().get("m.x").bytes()[0] == 1 ? "a.x" : "z.x";
      assertTrue(state.byName().containsKey(used), state::toString);
      assertEquals(state.byName().size(), state.byTag().size(), state::toString);
    }
  }

  @Test
  void aSaveThatFailsLeavesTheFilesAsTheyWere() {
    for (int steps = 0; ; steps++) {
      var disk = new FailingDisk(steps);
      try {
        new LooseFolder(project, new SafeFiles(disk)).change(BEFORE, AFTER);
      } catch (Refusal full) {
        assertEquals(BEFORE, onDisk(), "step " + steps);
        continue;
      }
      assertEquals(AFTER, onDisk());
      if (!disk.hasFailed()) {
        assertFalse(steps < 4);
        return;
      }
      new LooseFolder(project, SafeFiles.LOCAL).change(AFTER, BEFORE);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aKilledSaveIsAllOrNothingAndTheNextSavePutsTheFilesBack(boolean withManifest) {
    var outcomes = new HashSet<Boolean>();
    for (int steps = 0; ; steps++) {
      Path root = project.resolve("killed after " + steps);
      var folder = new ProjectFolder(root, SafeFiles.LOCAL);
      Manifest before = Manifest.named("Old").withLooseFiles(BEFORE);
      Manifest after = Manifest.named(withManifest ? "New" : "Old").withLooseFiles(AFTER);
      folder.create(Manifest.named("Old"));
      save(folder, before);
      var left = new AtomicInteger(steps);
      Runnable killer =
          () -> {
            if (left.getAndDecrement() <= 0) {
              throw new OperationCanceledException();
            }
          };
      try {
        save(new ProjectFolder(root, new SafeFiles(new Watched(killer))), after);
        assertEquals(after, folder.read(null).manifest());
        break;
      } catch (OperationCanceledException killed) {
        Manifest found = folder.read(null).manifest();
        assertTrue(found.equals(before) || found.equals(after), "step " + steps);
        outcomes.add(found.equals(after));
        save(folder, Manifest.named("Later").withLooseFiles(found.looseFiles()));
        assertEquals(found.looseFiles(), folder.looseFiles());
      }
    }
    assertEquals(Set.of(false, true), outcomes);
  }

  @Test
  void whatIsDoneByHandAfterAFailedSaveStays() {
    for (int steps = 0; ; steps++) {
      Path root = project.resolve("failed after " + steps);
      var folder = new ProjectFolder(root, SafeFiles.LOCAL);
      folder.create(Manifest.named("Old"));
      save(folder, Manifest.named("Old").withLooseFiles(BEFORE));
      var disk = new FailingDisk(steps);
      try {
        save(
            new ProjectFolder(root, new SafeFiles(disk)),
            Manifest.named("Old").withLooseFiles(AFTER));
      } catch (Refusal full) {
        new LooseFolder(root, SafeFiles.LOCAL).change(BEFORE, AFTER);
      }
      assertEquals(AFTER, folder.read(null).manifest().looseFiles(), "step " + steps);
      if (!disk.hasFailed()) {
        return;
      }
    }
  }

  @Test
  void theFilesAreAsTheyWereIfAnotherProgramChangesTheManifestDuringTheSave() {
    Path root = project.resolve("shared");
    var folder = new ProjectFolder(root, SafeFiles.LOCAL);
    folder.create(Manifest.named("Old"));
    save(folder, Manifest.named("Old").withLooseFiles(BEFORE));
    String theirs = Folders.text(folder.manifestFile()).replace("Old", "Theirs");
    Runnable other =
        () -> {
          if (folder.looseFiles().equals(AFTER)) {
            Folders.write(folder.manifestFile(), theirs);
          }
        };
    var watched = new ProjectFolder(root, new SafeFiles(new Watched(other)));

    assertRefused(
        () -> save(watched, Manifest.named("New").withLooseFiles(AFTER)), "nothing was saved");

    assertEquals(Manifest.named("Theirs").withLooseFiles(BEFORE), folder.read(null).manifest());
  }

  private static void save(ProjectFolder folder, Manifest next) {
    UndoHistory.read(folder, folder.read(null)).commit(next, Map.of(), null);
  }

  private LooseFiles onDisk() {
    return new LooseFolder(project, SafeFiles.LOCAL).read(LooseFiles.NONE);
  }

  private static LooseFiles files(AllocationFile numbers, String used, int mark) {
    var files = new TreeMap<String, LooseFile>();
    for (String name : List.of(used, "m.x")) {
      String path = LooseFile.pathOf(name);
      files.put(path, LooseFile.of(path, new byte[] {(byte) mark}));
    }
    return numbers.in(new LooseFiles(files, numbers.tags()));
  }

  /** Tells of each moment at which a kill would leave other files. */
  private record Watched(Runnable onChange) implements Disk {
    @Override
    public void createFolder(Path folder) throws IOException {
      LOCAL.createFolder(folder);
    }

    @Override
    public void write(Path file, Content content) throws IOException {
      LOCAL.write(file, content);
    }

    @Override
    public void sync(Path fileOrFolder) throws IOException {
      LOCAL.sync(fileOrFolder);
    }

    @Override
    public void link(Path name, Path existing) throws IOException {
      LOCAL.link(name, existing);
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
      LOCAL.rename(from, to);
      onChange.run();
    }

    @Override
    public void delete(Path path) throws IOException {
      LOCAL.delete(path);
      onChange.run();
    }
  }
}
