package org.dawnsmith.sample.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleTest {
  @TempDir Path folder;

  @Test
  void everySampleHasTheSameBytes() {
    Sample second = Sample.write(folder.resolve("new/sample"), Progress.none());

    assertEquals(Folders.hashes(Written.SAMPLE.game()), Folders.hashes(second.game()));
    assertEquals(Folders.hashes(Written.SAMPLE.project()), Folders.hashes(second.project()));
    assertEquals(Written.SAMPLE.landmarks(), second.landmarks());
    assertTrue(Files.isDirectory(folder.resolve("new/sample/game/bin/x64/Sunrise")));
    assertTrue(Files.isDirectory(folder.resolve("new/sample/project")));
  }

  @Test
  void aFolderInUseIsRefusedAndLeftAlone() {
    Path notes = Folders.write(folder.resolve("game/notes.txt"), "mine");

    assertRefused(() -> Sample.write(folder, Progress.none()), folder, "empty");
    assertRefused(() -> Sample.write(notes, Progress.none()), notes, "empty");
    assertEquals(Set.of("game/notes.txt"), Folders.hashes(folder).keySet());
  }

  @Test
  void cancellingAfterTheFirstFileLeavesTheFolderEmpty() {
    var monitor =
        new NullProgressMonitor() {
          @Override
          public boolean isCanceled() {
            return Files.exists(folder.resolve("game"));
          }
        };

    assertThrows(OperationCanceledException.class, () -> Sample.write(folder, monitor));
    assertEquals(List.of(), SafeFiles.list(folder));
  }
}
