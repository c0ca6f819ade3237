package org.dawnsmith.core.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileBatchTest {
  private static final int FOLDER_WRITE_AND_RENAME = 3;

  @TempDir Path folder;

  @Test
  void aFileCanBeReadBeforeTheBatchIsFinished() {
    try (var batch = new FileBatch(SafeFiles.LOCAL)) {
      batch.add(folder.resolve("file"), out -> out.write('x'));

      assertEquals(Map.of("file", Sha256.of("x")), Folders.hashes(folder));
      batch.finish();
    }
  }

  @Test
  void aSyncThatFailsIsRefusedWithItsFile() {
    try (var batch = new FileBatch(new SafeFiles(new FailingDisk(FOLDER_WRITE_AND_RENAME)))) {
      batch.add(folder.resolve("unsynced"), out -> out.write('x'));

      assertRefused(batch::finish, "unsynced", "the disk is full");
    }
  }
}
