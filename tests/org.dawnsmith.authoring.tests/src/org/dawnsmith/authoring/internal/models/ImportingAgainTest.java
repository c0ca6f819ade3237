package org.dawnsmith.authoring.internal.models;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.dawnsmith.authoring.internal.reading.GltfText;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.FileReplacement;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.internal.AssetLinks;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.junit.jupiter.api.Test;

/** What a user has changed in a model outlives its next import, or else that is refused. */
class ImportingAgainTest extends Importing {
  private static final String RED = "1 0 0";
  private static final String GREEN = "0 1 0";
  private static final String BLUE = "0 0 1";
  private static final String PIXELS = "material0.color.pixels";
  private static final String MATERIAL = "material0.material";
  private static final String CONSTANTS = "material0.constants.bin";
  private static final Tag OTHER_TEXTURE = SAMPLE.landmarks().assets().otherTexture();

  @Test
  void aConstantAndASlotOutliveANewShapeAndANewColour() {
    save(model(1, RED));
    setGlow(7);
    perform(MaterialEdits.setTexture(tag(MATERIAL), 2, OTHER_TEXTURE));

    for (int height : List.of(2, 3)) {
      ModelImport again = save(model(height, GREEN));

      assertEquals(height, height(), 1e-3);
      assertEquals("00 FF 00 FF", hex(PIXELS, 4));
      assertEquals(7, read(CONSTANTS).quat(0).x());
      assertEquals(
          OTHER_TEXTURE, Material.read(catalog(), tag(MATERIAL)).pixelTextures().get(2).texture());
      assertEquals(
          List.of("What was changed by hand in " + MATERIAL + ", " + CONSTANTS + " is kept."),
          again.warnings());
    }
  }

  @Test
  void aChosenMaterialOutlivesANewShape() {
    save(model(1, RED));
    perform(MaterialEdits.copy(tag(MATERIAL), "mine"));
    Tag mine = AssetGroups.require(manifest(), "mine").tag();
    perform(MaterialEdits.exchange(tag("model"), tag(MATERIAL), mine));

    for (int height : List.of(2, 3)) {
      save(model(height, RED));

      assertEquals(height, height(), 1e-3);
      assertEquals(mine, read("model").tagAt(read("model").array(0x10, Integer.BYTES).offset(2)));
    }
    perform(
        new Operation(
            "Edit",
            draft -> draft.setBytes(read("model").edit().putFloat(0x40, 99).toData(tag("model")))));
    assertRefused(() -> save(model(4, RED)), "changed by hand in model.");
  }

  @Test
  void aPictureThatBothHaveChangedIsGivenUpOnlyWhenAsked() {
    save(model(1, RED));
    var white = Folders.write(folder.resolve("white.png"), GltfText.png(-1));
    perform(FileReplacement.picture(tag("material0.color.texture"), 0, white, note -> {}));
    save(model(2, RED));
    assertEquals("FF FF FF FF", hex(PIXELS, 4));
    Manifest edited = manifest();

    assertRefused(() -> save(model(2, GREEN)), PIXELS + ". To give up");
    assertEquals(edited, manifest());

    save(model(2, GREEN).discardingChanges(true));
    assertEquals("00 FF 00 FF", hex(PIXELS, 4));
    assertEquals(List.of(), save(model(2, GREEN)).warnings());
  }

  @Test
  void aChangeNeverPassesToAnotherMaterialOrNamesAPartThatIsGone() {
    save(model(1, RED, GREEN));
    setGlow(7);
    assertRefused(() -> save(model(1, GREEN, RED)), CONSTANTS);
    assertRefused(() -> save(model(1, BLUE, RED, GREEN)), CONSTANTS);
    save(model(1, RED, GREEN, BLUE));
    assertEquals(7, read(CONSTANTS).quat(0).x());

    perform(MaterialEdits.setTexture(tag(MATERIAL), 0, tag("material2.color.texture")));
    assertRefused(() -> save(model(1, RED, GREEN)), MATERIAL);
  }

  @Test
  void aChangeThatIsTakenBackIsNoneAndTheRecordGoesWithTheModel() {
    save(model(1, RED));
    setGlow(7);
    setGlow(0);
    assertEquals(List.of(), save(model(2, GREEN)).warnings());

    perform(AssetGroups.delete("thing", false));
    assertTrue(manifest().supplement().isEmpty());
  }

  @Test
  void aChangeByAProgramThatIgnoresTheRecordIsKept() {
    save(model(1, RED));
    Path file = project.state().folder().resolve("dawnsmith.json");
    String record = Folders.text(file);
    setGlow(7);
    Folders.write(file, record);

    save(model(2, GREEN));

    assertEquals(7, read(CONSTANTS).quat(0).x());
  }

  @Test
  void aModelWithoutARecordIsReplacedOnlyWhenAsked() {
    save(model(1, RED));
    perform(
        new Operation("Forget", draft -> draft.set(manifest().withSupplement(Supplement.EMPTY))));

    assertRefused(() -> save(model(1, GREEN)), "no record of its import", PIXELS);

    save(model(1, GREEN).discardingChanges(true));
    assertEquals("00 FF 00 FF", hex(PIXELS, 4));
  }

  @Test
  void changesOutliveOtherTagsForTheModel() {
    save(model(1, RED, GREEN));
    perform(MaterialEdits.setTexture(tag(MATERIAL), 2, OTHER_TEXTURE));
    perform(MaterialEdits.exchange(tag("model"), tag("material1.material"), tag(MATERIAL)));
    perform(AssetGroups.renumber("thing", OptionalInt.of(0xB00)));

    save(model(2, RED, GREEN));

    assertEquals(0xB00, tag("model").packageId());
    assertEquals(2, height(), 1e-3);
    assertEquals(
        OTHER_TEXTURE, Material.read(catalog(), tag(MATERIAL)).pixelTextures().get(2).texture());
    assertFalse(AssetLinks.namesAny(read("model").toArray(), Set.of(tag("material1.material"))));
  }

  /** An upright triangle in each colour, read as Blender writes it. */
  private ModelRequest model(int height, String... colours) {
    var shape = new StringBuilder("mtllib thing.mtl\nv 0 0 0\nv 1 0 0\nv 0 " + height + " 0\n");
    var materials = new StringBuilder();
    for (String colour : colours) {
      shape.append("usemtl " + colour + "\nf 1 2 3\n");
      materials.append("newmtl " + colour + "\nKd " + colour + "\n");
    }
    Folders.write(folder.resolve("thing.mtl"), materials.toString());
    return ModelRequest.of(Folders.write(folder.resolve("thing.obj"), shape.toString()));
  }

  private float height() {
    return new StaticMesh(tag("model")).read(catalog()).bounds().size().z();
  }

  private void setGlow(float red) {
    perform(MaterialEdits.setConstant(tag(MATERIAL), "pixel.buffer.0", red, 0, 0, 0));
  }

  private void perform(Operation operation) {
    project.perform(operation, Progress.none());
  }

  private Manifest manifest() {
    return project.state().manifest();
  }
}
