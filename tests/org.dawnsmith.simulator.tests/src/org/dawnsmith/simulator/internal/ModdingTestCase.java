package org.dawnsmith.simulator.internal;

import static org.dawnsmith.simulator.internal.Rig.QUIET;
import static org.dawnsmith.simulator.internal.Rig.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.PackagePatch;
import org.dawnsmith.sample.internal.AssetLandmarks;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty project on a copy of the sample game, and edits that borrow its assets. */
abstract class ModdingTestCase {
  static final AssetLandmarks ASSETS = SAMPLE.landmarks().assets();
  static final int MANIFEST = 0x80809EF9;

  @TempDir Path temp;
  Rig rig;
  Installation game;
  Project project;

  @BeforeEach
  void open() {
    rig = new Rig(temp);
    new ProjectFolder(temp.resolve("project"), SafeFiles.LOCAL)
        .create(Manifest.named("Test").withMod(ModDetails.of(Rig.MOD, "1.0.0", "Test")));
    reopen();
  }

  @AfterEach
  void close() {
    rig.close();
  }

  Tag manifestOf(Tag root) {
    return game.packages().current(root.packageId()).orElseThrow().tables().rootPairs().get(root);
  }

  /** Makes these the game's own bytes. */
  void ship(TagData data) {
    PackageFile source = game.packages().current(data.tag().packageId()).orElseThrow();
    TestGame.install(PackagePatch.of(source, List.of(data), source.misc().bytes()), rig.folder);
    reopen();
  }

  void openSecondProject() {
    new ProjectFolder(temp.resolve("second"), SafeFiles.LOCAL)
        .create(Manifest.named("Second").withMod(ModDetails.of("dev.z", "1.0.0", "Second")));
    project = Project.open(temp.resolve("second"), ChosenGame.of(game));
  }

  void reopen() {
    game = Installation.open(rig.folder);
    project = Project.open(temp.resolve("project"), ChosenGame.of(game));
  }

  void perform(Operation operation) {
    project.perform(operation, QUIET);
  }

  /** Writes a tag into a field of the first row of an array. */
  Tag point(Tag owner, int array, int rowSize, int field, Tag target) {
    TagData data = game.read(owner);
    perform(
        ByteEdits.replace(
            data.edit().put(data.array(array, rowSize).start() + field, target).toData(owner)));
    return target;
  }

  Tag useTexture(Tag texture) {
    return point(ASSETS.material(), 0x2D0, 8, 4, texture);
  }

  Tag useEditedSpareMaterial() {
    point(ASSETS.unusedMaterial(), 0x2D0, 8, 4, ASSETS.otherTexture());
    return point(ASSETS.bubbleMesh(), 0x10, 4, 0, ASSETS.unusedMaterial());
  }

  Tag addTexture() {
    var requests = new ArrayList<AssetRequest>();
    Tag header = ASSETS.unusedTexture();
    for (Tag half : List.of(header, new Tag(game.entry(header).reference()))) {
      requests.add(
          AssetRequest.derived(
              Folders.write(temp.resolve(half + ".bin"), game.read(half).toArray()), half));
    }
    perform(AssetImport.prepare(project.state(), requests, QUIET).operation());
    List<Tag> added =
        project.state().manifest().assets().stream()
            .map(asset -> asset.tag().orElseThrow())
            .toList();
    assertEquals(
        added.getLast().value(),
        project.state().baseline().catalog().entry(added.getFirst()).reference());
    return added.getFirst();
  }

  Tag placeObelisk() {
    Values place = Values.NONE.withPosition(ASSETS.freeSpot());
    perform(Additions.place(ASSETS.otherMesh(), ASSETS.container(), place, key -> {}));
    return generatedTable();
  }

  Tag moveBollard() {
    perform(
        Transforms.move(
            "Move", Members.of(SAMPLE.landmarks().bollard()), Motion.by(Vec3.of(1, 0, 0))));
    return generatedTable();
  }

  Tag generatedTable() {
    var result = project.state().editorResult(QUIET);
    return result.generated().stream()
        .map(entry -> entry.tag())
        .filter(tag -> result.catalog().isOfClass(tag, 0x808099D6))
        .findFirst()
        .orElseThrow();
  }
}
