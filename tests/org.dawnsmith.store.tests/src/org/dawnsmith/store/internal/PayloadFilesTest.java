package org.dawnsmith.store.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.KilledStates;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.Manifest;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PayloadFilesTest {
  @TempDir Path temp;
  private Path project;

  @BeforeEach
  void makeProject() {
    project = temp.resolve("project");
    folder(project).create(Manifest.named("Test"));
    saveOnly("first", folder(project));
  }

  @Test
  void aReaderGetsThePayloadsOfTheManifestThatItRead() {
    ProjectFolder reader = folder(project);
    String path = reader.read(null).manifest().payloadPaths().getFirst();

    saveOnly("second", folder(project));
    saveOnly("third", folder(project));

    assertArrayEquals(bytes("first"), reader.payload(path));
    assertEquals(Set.of("third"), Folders.hashes(project.resolve("assets")).keySet());
  }

  @Test
  void aReplacedPayloadWaitsOnlyForAWhile() {
    saveOnly("second", folder(project));
    Path retired = project.resolve(".local/retired");
    SafeFiles.list(retired).forEach(file -> assertTrue(file.toFile().setLastModified(1000)));

    saveOnly("third", folder(project));

    assertEquals(List.of("second"), SafeFiles.list(retired).stream().map(Folders::text).toList());
  }

  @Test
  void theNextSaveClearsWhatAKilledOneLeftAndNothingElse() {
    Folders.write(project.resolve("assets/by-hand"), "mine");
    var disk = new KilledStates(project, temp.resolve("states"));
    saveOnly("second", new ProjectFolder(project, new SafeFiles(disk)));

    for (Path killed : disk.states()) {
      // This process lives on, so only their age can tell that these are leftovers.
      Folders.hashes(killed)
          .keySet()
          .forEach(file -> killed.resolve(file).toFile().setLastModified(1000));
      ProjectFolder folder = folder(killed);
      SavedManifest saved = folder.read(null);
      folder.commit(saved, saved.manifest(), Map.of());

      var expected = new TreeSet<>(saved.manifest().payloadPaths());
      expected.addAll(List.of(".gitignore", "assets/by-hand", ProjectFolder.MANIFEST));
      assertEquals(expected, Folders.hashes(killed).keySet(), killed::toString);
    }
  }

  @Test
  void noLinkLeadsAPayloadOrTheLockElsewhere() throws IOException {
    Folders.write(project.resolve("scripts/a.lua"), "mine");
    Files.createSymbolicLink(project.resolve("assets/x"), project.resolve("scripts"));
    Files.createDirectories(project.resolve(".local"));
    Files.createSymbolicLink(project.resolve(".local/lock"), temp.resolve("outside"));
    Path manifest = project.resolve(ProjectFolder.MANIFEST);
    Folders.write(manifest, Folders.text(manifest).replace("assets/first", "assets/x/a.lua"));
    var before = Folders.hashes(temp);

    assertRefused(() -> folder(project).read(null), "assets/x", "it is a link");
    assertRefused(() -> folder(project).lock(new NullProgressMonitor()), "lock", "it is a link");
    assertEquals(before, Folders.hashes(temp));
  }

  private static void saveOnly(String name, ProjectFolder folder) {
    var content = new Fingerprint(Sha256.of(name), name.length());
    var asset = new Asset(name, name, "assets/" + name, content, null, null);
    SavedManifest old = folder.read(null);
    folder.commit(
        old, old.manifest().withAssets(List.of(asset)), Map.of(asset.path(), bytes(name)));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  private static ProjectFolder folder(Path root) {
    return new ProjectFolder(root, SafeFiles.LOCAL);
  }
}
