package org.dawnsmith.authoring.internal.models;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.dawnsmith.authoring.internal.profile.GameTemplates;
import org.dawnsmith.authoring.internal.profile.MaterialKind;
import org.dawnsmith.authoring.internal.profile.Profile;
import org.dawnsmith.authoring.internal.reading.ModelFile;
import org.dawnsmith.authoring.internal.reading.Omissions;
import org.dawnsmith.authoring.internal.reading.UpAxis;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplatesTest extends Importing {
  private static final Profile OWN = Profile.known().getLast();

  @Test
  void theSampleSatisfiesItsOwnProfileInFullAndNotTheRealOne() {
    GameTemplates templates = GameTemplates.find(GAME, Progress.none());

    assertEquals(OWN, templates.profile());
    assertEquals(OWN.mesh(), templates.mesh().mesh().tag());
    for (MaterialKind kind : MaterialKind.values()) {
      assertEquals(Optional.empty(), templates.whyNot(kind));
    }
    assertRefused(
        () -> GameTemplates.of(GAME, Profile.known().getFirst(), Progress.none()), "815B8158");
  }

  @Test
  void theSearchPassesOverOtherShadersAndExtraParts() {
    var unnamed =
        new Profile(
            "",
            Tag.NONE,
            OWN.standard(),
            OWN.shadow(),
            OWN.depth(),
            OWN.vertexColours(),
            OWN.cutOut(),
            OWN.cutOutShadow());

    assertEquals(OWN.mesh(), GameTemplates.of(GAME, unnamed, Progress.none()).mesh().mesh().tag());
  }

  @Test
  void eachCheckThatFailsIsNamed() {
    Tag material = OWN.standard().material();
    int slots = GAME.read(material).array(0x2D0, 8).start();
    Tag stream = GameTemplates.find(GAME, Progress.none()).mesh().positions();
    Tag pool = GAME.ofClass(0x808072AD).getFirst();

    assertUnfit(
        bytecode(material, 0x2C8), bytes -> bytes.put8(0, 0), "pixel shader has another hash");
    assertUnfit(bytecode(OWN.depth().material(), 0x48), bytes -> bytes.put8(0, 0), "vertex shader");
    assertUnfit(material, bytes -> bytes.put32(slots, 3), "slots are not 0 to 2");
    assertUnfit(material, bytes -> bytes.put(0x34C, Tag.NONE), "constant buffer of 48 bytes");
    assertUnfit(stream, bytes -> bytes.put16(4, 12), "No static mesh");
    assertUnfit(pool, bytes -> bytes.put64(8, 0), "declaration 123");
  }

  @Test
  void withoutItsTemplateACutOutIsImportedSolidAndListed() {
    Catalog game =
        changed(bytecode(OWN.cutOutShadow().material(), 0x2C8), bytes -> bytes.put8(0, 0));
    gltf.drawnWith("{'name':'Leaf','alphaMode':'MASK'}");
    var omissions = new Omissions();

    OwnMaterial material =
        new MaterialParts(GameTemplates.find(game, Progress.none()), omissions)
            .of(
                new ModelFile(request().file(), UpAxis.Y)
                    .parts(omissions, Progress.none())
                    .getFirst());

    assertEquals(MaterialKind.STANDARD, material.kind());
    assertTrue(omissions.lines().getFirst().endsWith("the cut-outs of \"Leaf\""));
  }

  @Test
  void vertexColoursLoseAFinishOnlyIfTheFileGivesOne(@TempDir Path temp) {
    String triangle = "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nf 1 2 3\n";
    Folders.write(temp.resolve("tin.mtl"), "newmtl Tin\nPm 1\n");

    assertEquals(List.of(), omitted(Folders.write(temp.resolve("bare.obj"), triangle)));
    assertEquals(
        List.of("Beside vertex colours, the metal and roughness of \"Tin\""),
        omitted(Folders.write(temp.resolve("tin.obj"), "mtllib tin.mtl\nusemtl Tin\n" + triangle)));
  }

  private static List<String> omitted(Path file) {
    var omissions = new Omissions();
    new MaterialParts(GameTemplates.find(GAME, Progress.none()), omissions)
        .of(new ModelFile(file, UpAxis.Y).parts(omissions, Progress.none()).getFirst());
    return omissions.lines();
  }

  private static Tag bytecode(Tag material, int stage) {
    return new Tag(GAME.entry(GAME.read(material).tagAt(stage)).reference());
  }

  private static void assertUnfit(Tag tag, UnaryOperator<TagEditor> change, String cause) {
    assertRefused(() -> GameTemplates.of(changed(tag, change), OWN, Progress.none()), cause);
  }

  private static Catalog changed(Tag tag, UnaryOperator<TagEditor> change) {
    return new OverlayCatalog(
        GAME,
        List.of(
            new OverlayCatalog.Item(
                GAME.entry(tag), change.apply(GAME.read(tag).edit()).toData(tag))));
  }
}
