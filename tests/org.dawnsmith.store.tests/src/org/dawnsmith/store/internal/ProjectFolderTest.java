package org.dawnsmith.store.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.json.JsonText;
import org.dawnsmith.store.internal.json.ListText;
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
    assertRefused(() -> folder(project).read(null), "deltas", "outside the project");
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
  void aManifestOverItsLimitIsNeitherWrittenNorRead() throws IOException {
    ProjectFolder folder = folder(Harbor.copy("statics", temp));
    SavedManifest saved = folder.read(null);
    String mebibyte = "x".repeat(1 << 20);
    IntFunction<Manifest> withMebibytes =
        count ->
            saved
                .manifest()
                .withEdits(
                    IntStream.range(0, count).mapToObj(at -> labelled(at, mebibyte)).toList());

    assertRefused(() -> folder.commit(saved, withMebibytes.apply(128), Map.of()), "128 MiB");
    folder.commit(saved, withMebibytes.apply(17), Map.of());
    assertEquals(withMebibytes.apply(17), folder.read(null).manifest());
    try (var file = new RandomAccessFile(folder.manifestFile().toFile(), "rw")) {
      file.setLength((128 << 20) + 1);
    }
    assertRefused(() -> folder.read(null), "over the limit");
  }

  private static ObjectEdit labelled(int offset, String label) {
    var key = new RowKey(new Tag(0x80C70B90), LayoutIds.LIGHT, offset);
    var row = new RowRef(key, 32, -1, 0, Sha256.of(""));
    return new ObjectEdit(EditKinds.TRANSFORM, row, label, Values.NONE.withScale(2f), null);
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

  @Property(seed = "3", tries = 12)
  void eachSaveWritesWhatAFullSerialisationWould(@ForAll long seed) {
    var random = new RandomManifests(seed);
    String lineEnd = seed % 2 == 0 ? "\n" : "\r\n";
    var text = new ManifestText(lineEnd);
    Manifest manifest = random.next();
    for (int step = 0; step < 60; step++) {
      manifest = random.changed(manifest);
      text = new ManifestText(manifest, text);
      ByteBuffer bytes = ByteBuffer.allocate((int) text.whole().length());
      text.whole().putInto(bytes);

      assertArrayEquals(ManifestWriter.write(manifest, lineEnd), bytes.array());
    }
  }

  @Test
  void aListSpellsOnlyTheItemsThatDiffer() {
    var depth = new JsonText.Depth("\n", 0);
    var spelled = new ArrayList<Integer>();
    BiFunction<Integer, Integer, JsonText> spell =
        (key, value) -> {
          spelled.add(key);
          return depth.inner().of(new JsonPrimitive(value));
        };
    var items =
        PersistentMap.<Integer, Integer>empty()
            .withAll(IntStream.range(0, 5000).boxed().toList(), i -> i);
    var list = ListText.<Integer, Integer, JsonText>empty(depth).following(items, spell);
    spelled.clear();

    list.following(items.with(70, 1).without(71).with(72, 72).with(5000, 1), spell);

    assertEquals(List.of(70, 5000), spelled);
  }

  @Test
  void anOutsideChangeOfTheSameSizeAndTimeIsSeenUpToTheRename() throws IOException {
    Path project = Harbor.copy("rows", temp);
    Path file = project.resolve(ProjectFolder.MANIFEST);
    FileTime time = Files.getLastModifiedTime(file);
    String outside = Folders.text(file).replace("Crate", "Grate");
    Disk meddling =
        (Disk)
            Proxy.newProxyInstance(
                Disk.class.getClassLoader(),
                new Class<?>[] {Disk.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("sync")) {
                    Files.setLastModifiedTime(Files.writeString(file, outside), time);
                  }
                  return method.invoke(Disk.LOCAL, arguments);
                });
    var folder = new ProjectFolder(project, new SafeFiles(meddling));
    SavedManifest saved = folder.read(null);

    assertSame(saved, folder.read(saved));
    assertRefused(
        () -> folder.commit(saved, saved.manifest().withName("Mine"), Map.of()), "another program");
    assertEquals(outside, Folders.text(file));
    assertNotEquals(saved.manifest(), folder.read(saved).manifest());
  }

  @Test
  void aTurnThatSavesNothingLeavesNoLockFile() {
    ProjectFolder folder = folder(Harbor.copy("statics", temp));
    Path local = folder.root().resolve(".local");

    folder.lock(Progress.none()).close();
    assertFalse(Files.exists(local));

    try (ProjectLock held = folder.lock(Progress.none())) {
      SavedManifest saved = folder.read(null);
      folder.commit(saved, saved.manifest().withName("Saved"), Map.of());
    }
    folder(folder.root()).lock(Progress.none()).close();
    assertTrue(Files.exists(local.resolve("lock")));
  }

  private static ProjectFolder folder(Path root) {
    return new ProjectFolder(root, SafeFiles.LOCAL);
  }
}
