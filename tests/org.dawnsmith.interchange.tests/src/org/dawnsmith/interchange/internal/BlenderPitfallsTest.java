package org.dawnsmith.interchange.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.internal.world.Scene;
import org.junit.jupiter.api.Test;

/** What Blender's other options and operators make of a file, and projects that have moved on. */
class BlenderPitfallsTest extends BlenderTestCase {
  @Test
  void otherExportOptionsChangeNothing() {
    assertEquals("No changes", apply("options").summary());
  }

  @Test
  void aFileWithZUpGivesTheSameChange() {
    for (String name : List.of("z-up", "z-up-unmarked")) {
      assertEquals(List.of(KEYS.crate().toString()), subjects(apply(name).changes()));
      assertAsInBlender(name, 1e-3f, "crate");
      bench.project.undo(Bench.NONE);
    }
  }

  @Test
  void whatWasNotSelectedOrIsHiddenIsRemovedOnlyIfTheUserAgrees() {
    ImportReport selected = bench.preview(folder.resolve("selected.glb"));
    ImportReport visible = apply("visible");

    assertEquals(List.of(KEYS.crate().toString()), subjects(selected.changes()));
    assertEquals(7, selected.questions().get(ImportQuestion.REMOVE).size());
    assertEquals(List.of(KEYS.crate().toString()), subjects(visible.changes()));
    assertEquals(
        List.of(KEYS.wall().toString()), subjects(visible.questions().get(ImportQuestion.REMOVE)));
    assertEquals(
        List.of(KEYS.wall().toString()),
        subjects(apply("visible", ImportQuestion.REMOVE).changes()));
    assertTrue(bench.manifest().removalOf(KEYS.wall()).isPresent());
  }

  @Test
  void aSelectionIsMeasuredFromWhereItsParentWasExported() {
    Scene scene = bench.scene();
    RowKey parent = scene.key(scene.parent(scene.find(KEYS.wall())[0])).orElseThrow();
    Vec3 was = bench.values(KEYS.bollard()).position();
    bench.perform(ObjectEdits.set(parent, Values.NONE.withPosition(new Vec3(0, 0, 2))));

    ImportReport unknown = bench.cloned("clone").apply(folder.resolve("no-parent.glb"));
    ImportReport known = apply("no-parent");

    assertEquals(List.of(), unknown.changes());
    assertListed(unknown, KEYS.bollard(), "may have moved");
    assertEquals(List.of(KEYS.bollard().toString()), subjects(known.changes()));
    assertEquals(was.z() + 1, bench.values(KEYS.bollard()).position().z(), 1e-4);
  }

  @Test
  void aDuplicateWithoutItsOriginalNeverMovesThat() {
    ImportReport report = apply("only-duplicates");

    assertEquals("2 changes", report.summary(), report::toString);
    assertTrue(report.changes().getFirst().subject().startsWith(KEYS.wall() + "/AddInstance"));
    assertTrue(
        report.changes().getLast().subject().startsWith(KEYS.crate() + "/org.dawnsmith.AddEntity"));
  }

  @Test
  void nothingIsRemovedThatTheFileMayStillHold() {
    Map.of("instances", "twin", "joined", "wall", "cut", "copy")
        .forEach(
            (name, object) -> {
              ImportReport report = apply(name, ImportQuestion.REMOVE);
              assertEquals(List.of(), report.changes(), name);
              assertListed(report, NAMED.get(object), "could be");
            });
    assertListed(apply("cut"), NAMED.get("buoy"), "could be");
    assertEquals("No changes", apply("cut-with-properties").summary());
  }

  @Test
  void applyingATransformOrSettingAnOriginChangesNothing() {
    assertEquals("No changes", apply("applied").summary());
    assertEquals(List.of(), apply("all-applied").changes());
  }

  @Test
  void anAppliedTransformIsSavedAsAMoveUnlessVerticesWereEditedToo() {
    ImportReport report = apply("applied-and-edited");

    assertEquals("2 changes; 1 cannot be stored", report.summary(), report::toString);
    assertAsInBlender("applied-and-edited", 1e-3f, "twin", "crate", "wall", "copy");
    assertListed(report, KEYS.bollard(), "Apply Transform");
    assertEquals(exporter.manifest().changes(), bench.manifest().changes());
  }

  @Test
  void aMeshThatOthersKeepIsNotReshaped() {
    ImportReport report = apply("single");

    assertEquals(List.of(), report.changes());
    assertListed(report, NAMED.get("twin"), "shares the mesh");
  }

  @Test
  void aShapeKeyIsSavedAtItsValue() {
    float top = box(bench.scene(), KEYS.bollard()).max().z();
    for (String name : List.of("shape-key", "sparse")) {
      ImportReport report = apply(name);

      assertEquals(top + 0.25f, box(bench.scene(), KEYS.bollard()).max().z(), 1e-2f);
      assertListed(report, KEYS.wall(), "value 0");
      bench.project.undo(Bench.NONE);
    }
  }

  @Test
  void aValueThatBothHaveChangedIsOverwrittenOnlyIfTheUserAgrees() {
    var elsewhere = new Vec3(50, 50, 2);
    bench.perform(ObjectEdits.set(KEYS.crate(), Values.NONE.withPosition(elsewhere)));

    for (Bench clone : List.of(bench.cloned("clone"), bench)) {
      ImportReport report = clone.apply(folder.resolve("crate.glb"));
      assertEquals(List.of(), report.changes());
      assertEquals(Set.of(ImportQuestion.OVERWRITE), report.questions().keySet());
    }
    apply("crate", ImportQuestion.OVERWRITE);
    assertAsInBlender("crate", 1e-3f, "crate");
    bench.perform(ObjectEdits.set(KEYS.crate(), Values.NONE.withPosition(elsewhere)));
    assertListed(apply("crate", ImportQuestion.OVERWRITE), KEYS.crate(), "has changed it since");
    assertEquals(elsewhere, bench.values(KEYS.crate()).position());
  }

  @Test
  void aStaticThatTheProjectHasMovedSinceIsNotRemovedUnasked() {
    bench.perform(ObjectEdits.set(KEYS.wall(), Values.NONE.withScale(2f)));

    assertEquals(Set.of(ImportQuestion.REMOVE), apply("objects").questions().keySet());
    assertListed(
        apply("objects", ImportQuestion.REMOVE), KEYS.wall(), "the project has changed it");
    assertFalse(bench.manifest().removalOf(KEYS.wall()).isPresent());
  }

  @Test
  void evenOneMissingStaticIsRemovedOnlyIfTheUserAgrees() {
    ImportReport report = apply("objects");

    assertEquals("8 changes; 1 cannot be stored", report.summary());
    assertEquals(
        List.of(KEYS.wall().toString()), subjects(report.questions().get(ImportQuestion.REMOVE)));
    assertFalse(bench.manifest().removalOf(KEYS.wall()).isPresent());
  }

  @Test
  void anotherEditOfTheSameExportTakesNothingBackEvenUnderTheSameName() {
    applyAsInGlb("objects", ImportQuestion.REMOVE);
    applyAsInGlb("shape-key");
    Manifest first = bench.manifest();

    ImportReport untouched = applyAsInGlb("unchanged", ImportQuestion.values());
    ImportReport second = applyAsInGlb("second", ImportQuestion.REMOVE);

    assertEquals(first, bench.manifest());
    Stream.of(KEYS.crate(), KEYS.wall())
        .forEach(key -> assertListed(untouched, key, "as it was exported"));
    assertListed(untouched, "AddInstance", "lacks this copy");
    assertListed(second, KEYS.light(), "as it was exported");
    assertListed(applyAsInGlb("other-copy"), KEYS.bollard() + ".001", "a new name");
    assertEquals(first, bench.manifest());
  }

  @Test
  void ofTwoFilesThatChangeOneObjectOrMeshTheLastWinsOnlyIfTheUserAgrees() {
    apply("objects", ImportQuestion.REMOVE);
    Manifest first = bench.manifest();

    assertListed(apply("second"), KEYS.bollard(), "an earlier import");
    assertEquals(first, bench.manifest());
    apply("second", ImportQuestion.OVERWRITE);
    assertAsInBlender("second", 1e-3f, "bollard", "bollardCollision");
    assertAsInBlender("objects", 1e-3f, "crate", "light");

    bench = exporter.fork("meshes");
    apply("shape-key");
    float top = box(bench.scene(), KEYS.bollard()).max().z();
    assertListed(apply("second-shape"), "", "an earlier import has moved them too");
    assertEquals(top, box(bench.scene(), KEYS.bollard()).max().z());
    apply("second-shape", ImportQuestion.OVERWRITE);
    assertEquals(top + 0.25f, box(bench.scene(), KEYS.bollard()).max().z(), 1e-2f);
  }

  @Test
  void theExportersOwnEditsDoNotComeAlongToAnotherClone() {
    Bench clone = bench.cloned("clone");
    apply("vertices");
    apply("objects", ImportQuestion.REMOVE);
    Path file = bench.export("edited.glb", ExportSubject.of(Bench.SAMPLE.mission()));

    ImportReport report = clone.apply(file, ImportQuestion.values());

    assertEquals(List.of(), report.changes());
    assertEquals(Map.of(), report.questions());
  }

  @Test
  void onlyWhatThePersonChangedIsSavedInACloneWithOtherEdits() {
    Bench clone = bench.emptyProject("empty");
    clone.perform(ObjectEdits.set(KEYS.light(), Values.NONE.withPosition(new Vec3(1, 2, 3))));

    ImportReport report = clone.apply(folder.resolve("crate.glb"));

    assertEquals(List.of(KEYS.crate().toString()), subjects(report.changes()));
    assertEquals(Map.of(), report.questions());
  }

  @Test
  void withoutItsStampsAFileFromElsewhereChangesNothingUnasked() {
    Bench clone = bench.emptyProject("empty");
    Path file = folder.resolve("unstamped.glb");

    assertListed(clone.apply(file), KEYS.crate(), "may have been exported with");
    assertEquals(Map.of(), clone.manifest().edits());
    assertTrue(
        subjects(clone.apply(file, ImportQuestion.OVERWRITE).changes())
            .contains(KEYS.crate().toString()));
  }

  @Test
  void withoutItsMarkerAFileFromElsewhereSavesOnlyWhatItsStampsShowToBeThePersons() {
    Bench other = bench.emptyProject("empty");

    ImportReport report = other.apply(folder.resolve("no-marker.glb"), ImportQuestion.values());

    assertEquals(List.of(KEYS.crate().toString()), subjects(report.changes()));
    assertEquals(Map.of(), report.questions());
  }

  @Test
  void aFileThatHasLostMarkerAndStampsIsKnownOnlyToTheCloneThatExportedIt() {
    Bench other = bench.emptyProject("empty");
    other.export("own.glb", ExportSubject.EVERYTHING.only(Members.of(KEYS.crate())));

    ImportReport elsewhere = other.apply(folder.resolve("bare.glb"));

    assertEquals(List.of(), elsewhere.changes());
    assertListed(elsewhere, KEYS.crate(), "may have been exported with");
    assertEquals(List.of(KEYS.crate().toString()), subjects(apply("bare").changes()));
  }

  @Test
  void anExportThatNamesNoOriginGivesNoEditOrMeshToAnotherProject() {
    apply("vertices");
    apply("objects", ImportQuestion.REMOVE);
    Path file = bench.export("edited.glb", ExportSubject.of(Bench.SAMPLE.mission()));
    String anonymous =
        new String(Folders.bytes(file), StandardCharsets.ISO_8859_1)
            .replace("Dawnsmith map", "Something els")
            .replaceAll(" @(\\p{XDigit}{16})", " _$1");
    Bench other = bench.emptyProject("empty");

    ImportReport report =
        other.apply(Folders.write(file, anonymous.getBytes(StandardCharsets.ISO_8859_1)));

    assertEquals(List.of(), report.changes());
    assertListed(report, KEYS.light(), "may have been exported with");
    assertListed(report, "", "exported like this by another project");
  }

  @Test
  void anotherCloneKeepsItsNewerEditsAndMeshes() {
    apply("vertices");
    bench.perform(ObjectEdits.set(KEYS.light(), Values.NONE.withPosition(new Vec3(1, 2, 3))));

    ImportReport report = bench.cloned("clone").apply(folder.resolve("unchanged.glb"));

    assertEquals("No changes", report.summary(), report::toString);
  }

  @Test
  void anotherCloneInTheSameStateSavesTheSame() {
    Bench clone = bench.cloned("clone");

    assertEquals(
        "9 changes", clone.apply(folder.resolve("objects.glb"), ImportQuestion.REMOVE).summary());
    ImportReport again = clone.cloned("third").apply(folder.resolve("objects.glb"));
    assertEquals("No changes", again.summary(), again::toString);
  }

  private ImportReport applyAsInGlb(String name, ImportQuestion... agreed) {
    byte[] bytes = Folders.bytes(folder.resolve(name + ".glb"));
    return bench.apply(Folders.write(bench.folder.resolve("in.glb"), bytes), agreed);
  }

  private static List<String> subjects(List<ImportReport.Line> lines) {
    return lines.stream().map(ImportReport.Line::subject).toList();
  }
}
