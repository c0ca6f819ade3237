package org.dawnsmith.authoring.internal.models;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.authoring.internal.reading.GltfText;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.AssetLandmarks;
import org.dawnsmith.sample.internal.SampleModel;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;

class ModelImportTest extends Importing {
  private static final AssetLandmarks ASSETS = SAMPLE.landmarks().assets();

  @Test
  void preparingPreviewingAndCancellingChangeNothing() {
    ModelRequest request = ModelRequest.of(SampleModel.write(folder.resolve("art")));
    var before = Folders.hashes(folder.resolve("mod"));
    IProgressMonitor cancelled = Progress.none();
    cancelled.setCanceled(true);

    ModelImport model = ModelImport.prepare(project.state(), request, Progress.none());
    var preview = project.state().tryOut(model.operation(), Progress.none());
    assertThrows(
        OperationCanceledException.class,
        () -> ModelImport.prepare(project.state(), request, cancelled));

    assertEquals(
        4.5f,
        new StaticMesh(model.meshIn(preview))
            .read(preview.baseline().catalog())
            .bounds()
            .size()
            .z(),
        1e-3);
    assertEquals(before, Folders.hashes(folder.resolve("mod")));
  }

  @Test
  void importingAndPlacingIsOneUndoStepOfWhatStudioKnows() {
    gltf.object("", gltf.triangle(), "");
    Manifest empty = project.state().manifest();
    ModelImport model =
        ModelImport.prepare(
            project.state(), request().with(ModelRequest.Own.MESH), Progress.none());
    Folders.write(folder.resolve("thing.gltf"), "no longer the model");

    project.perform(
        new Operation(
            "Drop",
            draft -> {
              draft.perform(model.operation());
              draft.perform(placing(model.meshIn(draft.state())));
            }),
        Progress.none());

    Manifest saved = project.state().manifest();
    assertEquals(
        List.of("AddPlacement"), saved.edits().values().stream().map(ObjectEdit::kind).toList());
    assertTrue(saved.changes().isEmpty() && group().shape().isPresent());
    project.undo(Progress.none());
    assertEquals(empty, project.state().manifest());
  }

  @Test
  void importingAgainKeepsTheTagAndEveryPlacementWhileEntriesComeAndGo() {
    gltf.object("", gltf.triangle(), "");
    Tag mesh = save(request()).meshIn(project.state());
    project.perform(Operation.all("Place", List.of(placing(mesh), placing(mesh))), Progress.none());
    Manifest small = project.state().manifest();
    ModelImport same = ModelImport.prepare(project.state(), request(), Progress.none());
    project.perform(same.operation(), Progress.none());
    assertEquals(small, project.state().manifest());

    ModelImport larger =
        save(ModelRequest.of(SampleModel.write(folder.resolve("art"))).named("thing"));

    assertTrue(larger.isUpdate());
    assertEquals(mesh, larger.meshIn(project.state()));
    assertEquals(small.edits(), project.state().manifest().edits());
    assertEquals(3, new StaticMesh(mesh).read(catalog()).surfaces().size());
    assertEquals(List.of(), project.state().editorResult(Progress.none()).problems());
    save(request());
    assertEquals(small.assets().size(), project.state().manifest().assets().size());
  }

  @Test
  void collisionComesFromTheFinestLevelOrFromASecondFileWhosePicturesAreNotNeeded() {
    gltf.object("", gltf.triangle(), "");
    var other = new GltfText();
    other.add("textures", "{'source':%d}", other.add("images", "{'uri':'gone.png'}"));
    Path same =
        other.drawnWith("{'normalTexture':{'index':0}}").writeTo(folder.resolve("same.gltf"));
    Path totem = SampleModel.write(folder.resolve("art"));

    String own = shapeOf(request().with(ModelRequest.Own.MESH));

    assertEquals(own, shapeOf(request().with(new ModelRequest.OtherFile(same))));
    assertEquals(
        own,
        shapeOf(
            request()
                .with(ModelRequest.Own.MESH)
                .with(new DetailLevels(List.of(totem), List.of(), null))));
    assertNotEquals(own, shapeOf(request().with(new ModelRequest.OtherFile(totem))));
    assertRefused(() -> save(request().with(ModelRequest.Own.HULL)), "thing.gltf");
    save(request());
    assertEquals(Optional.empty(), group().shape());
  }

  private String shapeOf(ModelRequest request) {
    save(request);
    return read("hkx").sha256();
  }

  private static Operation placing(Tag mesh) {
    return Additions.place(
        mesh, ASSETS.container(), Values.NONE.withPosition(ASSETS.freeSpot()), key -> {});
  }
}
