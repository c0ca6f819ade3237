package org.dawnsmith.interchange.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.junit.jupiter.api.Test;

/** The round trip through Blender, with its default options. */
class BlenderTest extends BlenderTestCase {
  @Test
  void blenderShowsInstancedTexturedObjectsWhereTheGameHasThem() {
    assertAsInBlender("unchanged", 1e-3f, NAMED.keySet().toArray(String[]::new));
    assertTrue(seen("unchanged").get("images").getAsInt() > 3);
    assertTrue(seen("unchanged").get("users").getAsInt() > 3);
  }

  @Test
  void savingInBlenderIsNotAChangeHereOrInAnotherClone() {
    var before = bench.files();

    assertEquals(new ImportReport(List.of(), List.of(), List.of(), Map.of()), apply("unchanged"));
    SafeFiles.LOCAL.delete(bench.project.state().folder().resolve(".local/exports"));
    assertEquals("No changes", apply("unchanged").summary());

    assertEquals(before, bench.files());
  }

  @Test
  void whatTheProjectChangedSinceTheExportStays() {
    bench.perform(ObjectEdits.set(KEYS.crate(), Values.NONE.withScale(3f)));
    bench.perform(Additions.duplicate(List.of(KEYS.wall()), key -> {}));
    bench.perform(Additions.remove(List.of(KEYS.bollard())));

    assertEquals("No changes", apply("unchanged").summary());
  }

  @Test
  void movedDuplicatedAndDeletedObjectsBecomeEditsInOneStep() {
    var before = bench.files();
    ImportReport preview =
        Import.read(folder.resolve("objects.glb"))
            .preview(bench.project.state(), Set.of(ImportQuestion.REMOVE), Bench.NONE);
    assertEquals(before, bench.files());

    ImportReport report = apply("objects", ImportQuestion.REMOVE);

    assertEquals(withoutIdentities(preview), withoutIdentities(report));
    assertEquals("9 changes", report.summary(), report::toString);
    assertAsInBlender(
        "objects",
        5e-3f,
        "crate",
        "bollard",
        "bollardCollision",
        "light",
        "tree",
        "trigger",
        "skerry");
    assertBox("objects", KEYS.bollard() + ".001", copyFromBlender(), 1e-3f);
    assertTrue(bench.manifest().removalOf(KEYS.wall()).isPresent());
    assertTrue(bench.scene().isRemoved(bench.scene().find(NAMED.get("wallCollision"))[0]));
    assertEquals(
        Set.of(Values.Field.POSITION),
        bench.manifest().edits().get(KEYS.bollard().toString()).values().fields());
    assertFalse(
        bench.manifest().edits().containsKey(NAMED.get("bollardCollision").toString()),
        "it follows its static");
    assertEquals(exporter.manifest().changes(), bench.manifest().changes());
    bench.project.undo(Bench.NONE);
    assertEquals(before, bench.files());
    assertEquals(
        withoutIdentities(report), withoutIdentities(apply("objects", ImportQuestion.REMOVE)));
  }

  @Test
  void aLaterVersionOfTheFileMovesItsCopyIfTheUserAgreesAndTakesNothingBack() {
    apply("objects", ImportQuestion.REMOVE);
    assertEquals("No changes", apply("objects").summary());
    assertEquals(List.of(), apply("again").changes());

    ImportReport report = apply("again", ImportQuestion.OVERWRITE);

    assertEquals("1 change; 1 cannot be stored", report.summary(), report::toString);
    assertListed(report, KEYS.light(), "as it was exported");
    assertBox("again", KEYS.bollard() + ".001", copyFromBlender(), 1e-3f);
    assertAsInBlender("objects", 1e-3f, "light");
  }

  @Test
  void movedVerticesBecomeDeltasThatHoldNoObjectEdit() {
    ImportReport report = apply("vertices");

    assertEquals(List.of(), report.skipped());
    assertAsInBlender("vertices", 2e-2f, "bollard", "bollardCollision", "crate", "meshCollision");
    assertEquals("No changes", apply("vertices").summary());
    bench.perform(ObjectEdits.revert(List.of(KEYS.bollard().toString())));
    for (String name : List.of("bollard", "bollardCollision")) {
      ObjectInfo object = ObjectInfo.of(bench.project.state(), NAMED.get(name));
      assertEquals(object.installed(), object.baseline());
    }
    assertEquals(
        box(exporter.scene(), NAMED.get("bollardCollision")).min().x(),
        box(bench.scene(), NAMED.get("bollardCollision")).min().x(),
        1e-3);
  }

  @Test
  void whatCannotBeStoredIsListedByNameAndTheRestIsSaved() {
    ImportReport report = apply("unstorable");

    Map<Object, String> expected =
        Map.of(
            KEYS.crate(),
            "vertex count",
            KEYS.bollard(),
            "uneven",
            KEYS.tree(),
            "sheared",
            "Stretch",
            "no KEY",
            "My wall",
            "no KEY",
            KEYS.wall(),
            "not removed",
            KEYS.spawn(),
            "cannot be removed",
            NAMED.get("buoy"),
            "cannot be moved");
    expected.forEach((node, cause) -> assertListed(report, node, cause));
    assertEquals("2 changes; 8 cannot be stored", report.summary(), report::toString);
    assertAsInBlender("unstorable", 1e-3f, "light");
  }

  @Test
  void anExportStaysOutOfTheProjectsHistory() {
    ExportSubject crate = ExportSubject.EVERYTHING.only(Members.of(KEYS.crate()));

    assertRefused(() -> bench.export("project/crate.glb", crate), "exports/");
    assertEquals(
        "No changes", bench.apply(bench.export("project/exports/crate.glb", crate)).summary());
  }

  @Test
  void aDamagedFileIsReadOrRefused() {
    Path file = bench.export("crate.glb", ExportSubject.EVERYTHING.only(Members.of(KEYS.crate())));
    byte[] sound = Folders.bytes(file);
    int json = 20 + ByteBuffer.wrap(sound).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
    var random = new Random(9);
    int refused = 0;
    for (int round = 0; round < 150; round++) {
      byte[] bytes = sound.clone();
      int at = random.nextInt(json + 8);
      while (round % 3 > 0 && !Character.isDigit(bytes[at])) {
        at = random.nextInt(json);
      }
      bytes[at] = (byte) "0199-e\"x".charAt(random.nextInt(8));
      try {
        bench.preview(Folders.write(file, bytes));
      } catch (Refusal e) {
        refused++;
      }
    }
    assertTrue(refused > 20 && refused < 150);
  }

  private RowKey copyFromBlender() {
    return bench.manifest().edits().values().stream()
        .map(ObjectEdit::object)
        .filter(key -> key.isAddition() && key.row().equals(KEYS.bollard()))
        .filter(key -> !exporter.manifest().edits().containsKey(key.toString()))
        .findFirst()
        .orElseThrow();
  }

  private static String withoutIdentities(ImportReport report) {
    return report.toString().replaceAll("/AddInstance/\\p{XDigit}{16}", "/AddInstance");
  }
}
