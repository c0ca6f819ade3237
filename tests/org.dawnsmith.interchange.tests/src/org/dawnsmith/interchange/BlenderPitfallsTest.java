package org.dawnsmith.interchange;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.internal.operations.ObjectEdits;
import org.dawnsmith.model.Values;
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
    Report selected = bench.preview(folder.resolve("selected.glb"));
    Report visible = apply("visible");

    assertEquals(List.of(KEYS.crate().toString()), subjects(selected.changes()));
    assertEquals(6, selected.questions().get(Question.REMOVE).size());
    assertEquals(List.of(KEYS.crate().toString()), subjects(visible.changes()));
    assertEquals(
        List.of(KEYS.wall().toString()), subjects(visible.questions().get(Question.REMOVE)));
    assertEquals(
        List.of(KEYS.wall().toString()), subjects(apply("visible", Question.REMOVE).changes()));
    assertTrue(bench.manifest().removalOf(KEYS.wall()).isPresent());
  }

  @Test
  void nothingIsRemovedThatTheFileMayStillHold() {
    Map.of("instances", "twin", "joined", "wall", "cut", "copy")
        .forEach(
            (name, object) -> {
              Report report = apply(name, Question.REMOVE);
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
    Report report = apply("applied-and-edited");

    assertEquals("2 changes; 1 cannot be stored", report.summary(), report::toString);
    assertAsInBlender("applied-and-edited", 1e-3f, "twin", "crate", "wall", "copy");
    assertListed(report, KEYS.bollard(), "Apply Transform");
    assertEquals(exporter.manifest().changes(), bench.manifest().changes());
  }

  @Test
  void aMeshThatOthersKeepIsNotReshaped() {
    Report report = apply("single");

    assertEquals(List.of(), report.changes());
    assertListed(report, NAMED.get("twin"), "shares the mesh");
  }

  @Test
  void aShapeKeyIsSavedAtItsValue() {
    float top = box(bench.scene(), KEYS.bollard()).max().z();
    for (String name : List.of("shape-key", "sparse")) {
      Report report = apply(name);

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
      Report report = clone.apply(folder.resolve("crate.glb"));
      assertEquals(List.of(), report.changes());
      assertEquals(Set.of(Question.OVERWRITE), report.questions().keySet());
    }
    apply("crate", Question.OVERWRITE);
    assertAsInBlender("crate", 1e-3f, "crate");
    bench.perform(ObjectEdits.set(KEYS.crate(), Values.NONE.withPosition(elsewhere)));
    assertEquals("No changes", apply("crate").summary());
  }

  @Test
  void aStaticThatTheProjectHasMovedSinceIsNotRemovedUnasked() {
    bench.perform(ObjectEdits.set(KEYS.wall(), Values.NONE.withScale(2f)));

    assertListed(apply("objects"), KEYS.wall(), "the project has changed it");
    assertFalse(bench.manifest().removalOf(KEYS.wall()).isPresent());
  }

  @Test
  void anotherEditOfTheSameExportTakesNothingBack() {
    apply("objects");
    apply("shape-key");

    assertEquals("No changes", apply("unchanged").summary());
    assertEquals("No changes; 1 cannot be stored", apply("other-copy").summary());
    assertEquals("1 change", apply("other-copy", Question.OVERWRITE).summary());
  }

  @Test
  void anotherCloneKeepsItsNewerEditsAndMeshes() {
    apply("vertices");
    bench.perform(ObjectEdits.set(KEYS.light(), Values.NONE.withPosition(new Vec3(1, 2, 3))));

    Report report = bench.cloned("clone").apply(folder.resolve("unchanged.glb"));

    assertEquals("No changes", report.summary(), report::toString);
  }

  @Test
  void anotherCloneInTheSameStateSavesTheSame() {
    Bench clone = bench.cloned("clone");

    assertEquals("9 changes", clone.apply(folder.resolve("objects.glb")).summary());
    Report again = clone.cloned("third").apply(folder.resolve("objects.glb"));
    assertEquals("No changes", again.summary(), again::toString);
  }

  private static List<String> subjects(List<Report.Line> lines) {
    return lines.stream().map(Report.Line::subject).toList();
  }
}
