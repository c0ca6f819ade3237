package org.dawnsmith.store.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectFolderTest {
  @TempDir Path temp;

  @Test
  void aNewProjectIsVersionOneWithStudiosIgnoreFile() {
    folder(temp.resolve("new")).create(Manifest.named("Demo"));

    assertEquals(
        "{\n  \"version\": 1,\n  \"name\": \"Demo\",\n  \"changes\": [],\n  \"addedAssets\": []\n}",
        Folders.text(temp.resolve("new/sunrise.project.json")));
    assertEquals(
        "/build/\n/exports/\n/.local/\n*.tmp\n*.pkg\n",
        Folders.text(temp.resolve("new/.gitignore")));
    assertRefused(() -> folder(temp).create(Manifest.named("Demo")), temp, "empty or missing");
  }

  @Test
  void aMissingPayloadIsNamed() throws IOException {
    Path project = Harbor.copy("rows", temp);
    Path delta = SafeFiles.list(project.resolve("deltas")).getFirst();
    Files.delete(delta);

    assertRefused(() -> folder(project).read(null), delta.getFileName(), "missing");
  }

  @Test
  void aLinkMayLeadToTheProjectButNotOutOfIt() throws IOException {
    Path project = Harbor.copy("rows", temp);
    assertEquals(
        "Harbor",
        folder(Files.createSymbolicLink(temp.resolve("link"), project))
            .read(null)
            .manifest()
            .name());

    Files.createSymbolicLink(
        project.resolve("deltas"),
        Files.move(project.resolve("deltas"), temp.resolve("elsewhere")));
    assertRefused(() -> folder(project).read(null), "deltas/80EEE000", "outside the project");
  }

  @Test
  void aSaveNeverOverwritesWhatAnotherProgramWroteMeanwhile() {
    ProjectFolder folder = folder(Harbor.copy("rows", temp));
    SavedManifest saved = folder.read(null);
    Folders.write(
        folder.manifestFile(), Folders.text(folder.manifestFile()).replace("Crate", "Pulled"));
    var before = Folders.hashes(temp);
    var asset = new Asset("1", "a", "assets/a.bin", new Fingerprint(Sha256.of(""), 0), null, null);

    assertRefused(
        () ->
            folder.commit(
                saved,
                saved.manifest().withAssets(List.of(asset)),
                Map.of(asset.path(), new byte[0])),
        "another program");
    assertEquals(before, Folders.hashes(temp));
  }

  @Test
  void aManifestOverItsLimitIsNeitherWrittenNorRead() {
    ProjectFolder folder = folder(Harbor.copy("statics", temp));
    SavedManifest saved = folder.read(null);
    String huge = "x".repeat(16 << 20);

    assertRefused(() -> folder.commit(saved, saved.manifest().withName(huge), Map.of()), "16 MiB");
    Folders.write(folder.manifestFile(), huge + " ");
    assertRefused(() -> folder.read(null), "over the limit");
  }

  @Test
  void aManifestThatIsALinkIsRefused() throws IOException {
    Path project = Harbor.copy("rows", temp);
    Path manifest = project.resolve(ProjectFolder.MANIFEST);
    Files.createSymbolicLink(manifest, Files.move(manifest, temp.resolve("shared.json")));

    assertRefused(() -> folder(project).read(null), ProjectFolder.MANIFEST, "link");
  }

  @Test
  void aWaitingWriterCanBeCancelled() {
    ProjectFolder folder = folder(Harbor.copy("statics", temp));
    var cancelled = new NullProgressMonitor();
    cancelled.setCanceled(true);

    try (ProjectLock held = folder.lock(cancelled)) {
      assertThrows(OperationCanceledException.class, () -> folder.lock(cancelled));
    }
    assertDoesNotThrow(() -> folder.lock(cancelled).close());
  }

  private static ProjectFolder folder(Path root) {
    return new ProjectFolder(root, SafeFiles.LOCAL);
  }
}
