package org.dawnsmith.core.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.fixtures.FailingDisk;
import org.dawnsmith.fixtures.Folders;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafeFilesTest {
  private static final byte[] NEW = "new".getBytes(StandardCharsets.UTF_8);

  @TempDir Path folder;

  @Test
  void whicheverStepFailsTheFileIsOldOrNewAndNothingElseIsLeft() {
    var outcomes = new ArrayList<String>();
    for (int steps = 0; ; steps++) {
      Path file = Folders.write(folder.resolve("file"), "old");
      var disk = new FailingDisk(steps);
      try {
        new SafeFiles(disk).replace(file, NEW);
        outcomes.add("saved " + Folders.text(file));
      } catch (Refusal refusal) {
        assertTrue(
            refusal.getMessage().contains(folder.toString())
                && refusal.getMessage().contains("the disk is full"));
        outcomes.add("refused " + Folders.text(file));
      }
      assertEquals(List.of(file), SafeFiles.list(folder));
      if (!disk.hasFailed()) {
        break;
      }
    }
    assertEquals(List.of("refused old", "saved new"), outcomes.stream().distinct().toList());
  }

  @Test
  void contentThatIsCancelledLeavesTheOldFile() {
    Path file = Folders.write(folder.resolve("file"), "old");

    assertThrows(
        OperationCanceledException.class,
        () ->
            SafeFiles.LOCAL.replace(
                file,
                out -> {
                  out.write(NEW);
                  throw new OperationCanceledException();
                }));

    assertEquals(Map.of("file", Sha256.of("old")), Folders.hashes(folder));
  }

  @Test
  void aBusyTargetIsWaitedForAndNeverDeleted() {
    Path file = Folders.write(folder.resolve("file"), "old");
    var disk = new BusyDisk(2);

    new SafeFiles(disk).replace(file, NEW);

    assertEquals(List.of("write", "sync", "rename", "rename", "rename", "sync"), disk.steps);
    assertEquals("new", Folders.text(file));
  }

  @Test
  void aTargetThatStaysBusyIsRefusedAndKept() {
    Path file = Folders.write(folder.resolve("file"), "old");

    assertRefused(
        () -> new SafeFiles(new BusyDisk(Integer.MAX_VALUE)).replace(file, NEW),
        file,
        "access is denied");

    assertEquals(Map.of("file", Sha256.of("old")), Folders.hashes(folder));
  }

  @Test
  void aMissingSourceIsNotWaitedFor() {
    var disk = new BusyDisk(0);

    assertRefused(
        () -> new SafeFiles(disk).rename(folder.resolve("a"), folder.resolve("b")), "no such file");

    assertEquals(List.of("rename"), disk.steps);
  }

  @Test
  void deletingAFolderFollowsNoLink() throws IOException {
    Path kept = Folders.write(folder.resolve("kept/file"), "kept");
    Folders.write(folder.resolve("doomed/inner/file"), "doomed");
    Files.createSymbolicLink(folder.resolve("doomed/link"), kept.getParent());

    assertEquals(
        kept.toRealPath().resolveSibling("unborn"),
        SafeFiles.realPath(folder.resolve("doomed/link/unborn")));
    SafeFiles.LOCAL.delete(folder.resolve("doomed"));

    assertEquals(List.of(kept.getParent()), SafeFiles.list(folder));
    assertEquals("kept", Folders.text(kept));
  }

  @Test
  void readingRefusesWhatIsMissingAFolderOrTooLarge() {
    Path file = Folders.write(folder.resolve("file"), NEW);

    assertArrayEquals(NEW, SafeFiles.read(file, 3));
    assertRefused(() -> SafeFiles.read(file, 2), file, "limit of 2");
    assertRefused(() -> SafeFiles.read(folder, 2), folder, "is a folder");
    assertRefused(() -> SafeFiles.read(folder.resolve("absent"), 2), "absent", "no such file");
  }

  @Test
  void aFileThatNeverEndsIsRefusedAtTheLimit() {
    Path endless = Path.of("/dev/zero");
    Assumptions.assumeTrue(Files.exists(endless));

    assertRefused(() -> SafeFiles.read(endless, 1000), endless, "limit of 1000");
  }

  /** Denies the first renames, as Windows does while another program has the target open. */
  private static final class BusyDisk implements Disk {
    final List<String> steps = new ArrayList<>();
    private int denials;

    BusyDisk(int denials) {
      this.denials = denials;
    }

    @Override
    public void createFolder(Path path) throws IOException {
      LOCAL.createFolder(path);
    }

    @Override
    public void write(Path file, Content content) throws IOException {
      steps.add("write");
      LOCAL.write(file, content);
    }

    @Override
    public void sync(Path path) {
      steps.add("sync");
    }

    @Override
    public void link(Path name, Path existing) throws IOException {
      LOCAL.link(name, existing);
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
      steps.add("rename");
      if (denials-- > 0) {
        throw new AccessDeniedException(to.toString());
      }
      LOCAL.rename(from, to);
    }

    @Override
    public void delete(Path path) throws IOException {
      steps.add("delete");
      LOCAL.delete(path);
    }
  }
}
