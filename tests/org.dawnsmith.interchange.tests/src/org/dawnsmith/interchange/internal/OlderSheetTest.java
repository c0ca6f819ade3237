package org.dawnsmith.interchange.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sheets that come back after the project has moved on, or that a spreadsheet has damaged. */
class OlderSheetTest {
  private static final RowKey CRATE = Bench.KEYS.crate();
  private static final RowKey LIGHT = Bench.KEYS.light();
  private static final RowKey BOLLARD = Bench.KEYS.bollard();
  private static final Vec3 ELSEWHERE = new Vec3(50, 50, 2);

  private Bench bench;

  /** The titles, then the rows. No cell of the sample needs quotes. */
  private List<List<String>> table;

  @BeforeEach
  void open(@TempDir Path folder) {
    bench = new Bench(folder);
    export();
  }

  @Test
  void onlyTheChangedCellsAreSavedHoweverTheSheetIsCutAndWhereverItIsApplied() {
    Vec3 light = bench.values(LIGHT).position();
    var copies = new ArrayList<RowKey>();
    bench.perform(Additions.duplicate(List.of(BOLLARD), copies::add));
    move(CRATE, new Vec3(1, 2, 3));
    bench.perform(ObjectEdits.name(CRATE, "Old"));
    export();
    bench.perform(Additions.remove(copies));
    move(CRATE, ELSEWHERE);
    bench.perform(ObjectEdits.name(CRATE, "New"));
    move(LIGHT, new Vec3(light.x(), light.y(), 9));
    put(LIGHT, "x", "-30");
    Collections.reverse(table.subList(1, table.size()));
    table.removeIf(row -> row.getFirst().contains("SpawnPoint"));
    drop("y", "qw", "scale");

    for (Bench clone : List.of(bench.cloned("clone"), bench)) {
      assertEquals("1 change", clone.apply(save("a.csv")).summary());
      assertEquals(new Vec3(-30, light.y(), 9), clone.values(LIGHT).position());
      assertEquals(ELSEWHERE, clone.values(CRATE).position());
      assertEquals(Optional.of("New"), clone.manifest().nameOf(CRATE));
    }
  }

  @Test
  void aCellThatBothHaveChangedIsOverwrittenOnlyIfTheUserAgrees() {
    move(CRATE, ELSEWHERE);
    put(CRATE, "x", "7.25");
    put(CRATE, "scale", "3");

    assertEquals(Set.of(ImportQuestion.OVERWRITE), bench.apply(save("a.csv")).questions().keySet());
    assertEquals(ELSEWHERE, bench.values(CRATE).position());
    assertEquals(3f, bench.values(CRATE).scale());
    bench.apply(save("a.csv"), ImportQuestion.OVERWRITE);
    assertEquals(new Vec3(7.25f, 50, 2), bench.values(CRATE).position());
  }

  @Test
  void aRotationIsNotMixedFromBoth() {
    Quat theirs = Quat.fromEuler(new Vec3(90, 0, 0));
    bench.perform(ObjectEdits.set(CRATE, Values.NONE.withRotation(theirs)));
    put(CRATE, "qz", "0.5");

    assertEquals("No changes; 1 cannot be stored", bench.apply(save("a.csv")).summary());
  }

  @ParameterizedTest
  @CsvSource({"name", "exported"})
  void applyingTwiceChangesNothingMore(String dropped) {
    put(BOLLARD, "x", "3.5");
    put(BOLLARD, "qz", "2");
    drop(dropped);
    assertEquals("1 change", bench.apply(save("a.csv")).summary());

    // With no stamp, the row of the bollard's collision may be meant to hold that back.
    String again = dropped.equals("exported") ? "No changes; 1 cannot be stored" : "No changes";
    assertEquals(again, bench.apply(save("a.csv")).summary());
    assertEquals(again, bench.cloned("clone").apply(save("a.csv")).summary());
    bench.project.undo(Bench.NONE);
    assertEquals("1 change", bench.apply(save("a.csv")).summary());
    move(BOLLARD, ELSEWHERE);
    assertEquals(List.of(), bench.apply(save("a.csv")).changes());
  }

  @ParameterizedTest
  @CsvSource({"bob.csv, name", "ann.csv, name", "ann.csv, exported"})
  void aSecondPersonsSheetKeepsTheFirstOnesEdits(String second, String dropped) {
    float z = bench.values(LIGHT).position().z() + 1;
    String crateX = row(CRATE).get(2);
    drop(dropped);
    put(LIGHT, "z", String.valueOf(z));
    put(CRATE, "x", "7.5");
    bench.apply(save("ann.csv"));
    put(CRATE, "x", crateX);
    put(BOLLARD, "x", "3.5");

    ImportReport report = bench.apply(save(second));

    assertEquals(List.of(BOLLARD.toString()), subjects(report.changes()));
    assertEquals(List.of(CRATE.toString()), subjects(report.skipped()));
    assertEquals(7.5f, bench.values(CRATE).position().x());
    assertEquals(z, bench.values(LIGHT).position().z());
  }

  @Test
  void aCellThatAnImportHasChangedIsOverwrittenOnlyIfTheUserAgreesAndNeverTakenBack() {
    Path untouched = save("other.csv");
    put(CRATE, "scale", "2");
    bench.apply(save("a.csv"));
    put(CRATE, "scale", "3");

    assertEquals(List.of(), bench.apply(untouched, ImportQuestion.OVERWRITE).changes());
    assertEquals(Set.of(ImportQuestion.OVERWRITE), bench.apply(save("a.csv")).questions().keySet());
    assertEquals(2f, bench.values(CRATE).scale());
    bench.apply(save("a.csv"), ImportQuestion.OVERWRITE);
    assertEquals(3f, bench.values(CRATE).scale());
  }

  @Test
  void collisionThatIsHeldBackFromItsStaticIsListed() {
    Vec3 at = bench.values(BOLLARD).position();
    RowKey collision =
        table.stream()
            .flatMap(row -> RowKey.parse(row.getFirst()).stream())
            .filter(key -> key.layout().equals(LayoutIds.COLLISION_INSTANCE))
            .filter(key -> bench.values(key).position().minus(at).length() < 1e-3)
            .findFirst()
            .orElseThrow();
    String x = row(collision).get(2);
    move(BOLLARD, new Vec3(at.x() + 9, at.y(), at.z()));
    export();
    put(collision, "x", x);
    Path written = Folders.write(bench.folder.resolve("b.csv"), "key,x\n" + collision + "," + x);

    for (Path sheet : List.of(written, save("a.csv"))) {
      ImportReport report = bench.apply(sheet);
      assertEquals(List.of(), report.changes());
      assertEquals(List.of(collision.toString()), subjects(report.skipped()));
      assertTrue(report.skipped().getFirst().text().contains("follows a static"));
    }
  }

  @Test
  void aSheetWithoutStampsDoesNotTakeBackNewerEditsUnasked() {
    move(BOLLARD, new Vec3(1, 2, 3));
    export();
    move(BOLLARD, ELSEWHERE);
    move(CRATE, ELSEWHERE);
    put(LIGHT, "x", "-30");
    drop("exported");
    ImportReport elsewhere = bench.cloned("clone").preview(save("a.csv"));
    drop("name", "qx", "qy", "qz", "qw", "scale");

    for (ImportReport report : List.of(elsewhere, bench.preview(save("a.csv")))) {
      assertEquals(List.of(LIGHT.toString()), subjects(report.changes()));
      assertTrue(
          subjects(report.questions().get(ImportQuestion.OVERWRITE))
              .containsAll(List.of(BOLLARD.toString(), CRATE.toString())));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anUntouchedRowOfAnExportThatThisCloneNeverSawIsAskedAbout(boolean hasExportedSince) {
    move(BOLLARD, new Vec3(1, 2, 3));
    export();
    move(BOLLARD, ELSEWHERE);
    put(LIGHT, "x", "-30");
    drop("exported", "name", "qx", "qy", "qz", "qw", "scale");
    if (hasExportedSince) {
      move(CRATE, ELSEWHERE);
    }
    Bench clone = bench.cloned("clone");
    if (hasExportedSince) {
      clone.export("newer.csv", ExportSubject.EVERYTHING);
    }

    ImportReport report = clone.apply(save("a.csv"));

    assertEquals(List.of(LIGHT.toString()), subjects(report.changes()));
    assertTrue(
        subjects(report.questions().get(ImportQuestion.OVERWRITE)).contains(BOLLARD.toString()));
    assertEquals(ELSEWHERE, clone.values(BOLLARD).position());
  }

  @Test
  void theObjectsThatHaveChangedSinceTheExportAreCounted() {
    move(CRATE, new Vec3(1, 2, 3));
    move(LIGHT, new Vec3(1, 2, 3));
    export();
    assertEquals(List.of(), bench.preview(save("a.csv")).notes());

    move(CRATE, ELSEWHERE);
    bench.perform(ObjectEdits.revert(List.of(LIGHT.toString())));
    bench.perform(ObjectEdits.name(BOLLARD, "Post"));
    move(BOLLARD, ELSEWHERE);

    assertTrue(bench.preview(save("a.csv")).notes().getFirst().contains(" 3 objects "));
  }

  @Test
  void aRowIsComparedWithAnUntouchedOneForTheSameObject() {
    var again = new ArrayList<>(row(CRATE));
    table.add(again);
    assertEquals("No changes", bench.apply(save("a.csv")).summary());

    again.set(table.getFirst().indexOf("x"), "77");
    assertRefused(
        () -> bench.apply(save("a.csv")), "row " + table.size() + ", column x", "another value");
  }

  @Test
  void aScriptsSheetSetsWhatItSays() {
    Vec3 installed = bench.values(CRATE).position();
    move(CRATE, ELSEWHERE);
    String text = "key,x,y,z\n" + CRATE + ",5,6," + installed.z();

    bench.apply(Folders.write(bench.folder.resolve("script.csv"), text));

    assertEquals(new Vec3(5, 6, installed.z()), bench.values(CRATE).position());
  }

  @Test
  void aScriptThatRewritesAFreshExportWithoutItsStampsIsNeverAsked() {
    move(CRATE, ELSEWHERE);
    move(BOLLARD, new Vec3(1, 2, 3));
    for (int run = 1; run <= 2; run++) {
      export();
      drop("exported");
      for (RowKey key : List.of(CRATE, BOLLARD, LIGHT)) {
        put(key, "z", String.valueOf(20 + run));
      }

      assertEquals("3 changes", bench.apply(save("a.csv")).summary());
      assertEquals(new Vec3(1, 2, 20 + run), bench.values(BOLLARD).position());
    }
  }

  @Test
  void aScriptMayChangeItsOwnValuesBesideARowThatChangesNothing() {
    String idle = "key,x\n" + LIGHT + "," + row(LIGHT).get(2) + "\n";
    for (int x : List.of(71, 72, 71)) {
      Path sheet = Folders.write(bench.folder.resolve("script.csv"), idle + BOLLARD + "," + x);

      assertEquals("1 change", bench.apply(sheet).summary());
    }
  }

  @Test
  void aWipedLedgerStopsNothing() {
    Folders.write(bench.project.state().folder().resolve(".local/exports/sheets.tsv"), new byte[9]);
    put(CRATE, "scale", "3");

    bench.apply(save("a.csv"));

    assertEquals(3f, bench.values(CRATE).scale());
  }

  @Test
  void anAngleInAQuaternionIsListed() {
    put(CRATE, "qz", "90");
    put(CRATE, "qx", "0.5");

    assertEquals("No changes; 1 cannot be stored", bench.apply(save("a.csv")).summary());
  }

  @Test
  void aStampOfAnotherRowIsRefused() {
    put(CRATE, "exported", table.get(1).getLast());

    assertRefused(() -> bench.apply(save("a.csv")), "column exported", "another object");
  }

  @ParameterizedTest
  @CsvSource({
    "16.225, 16.2250, 16225",
    "0.025, 0.0250, 25",
    "-1234.567, -1234.5670, -1234567",
    "16.225, 16.2250, 162.250",
    "-64.95096, -64.95096, -6.495.096"
  })
  void aNumberIsWrittenSoThatItReadsOneWayAndIsNotSavedWithoutItsPoint(
      float value, String written, String damaged) {
    move(CRATE, new Vec3(value, 0, 0));
    export();
    assertEquals(written, row(CRATE).get(2));
    put(CRATE, "x", damaged);

    assertEquals("No changes; 1 cannot be stored", bench.apply(save("a.csv")).summary());
    drop("exported");
    assertEquals("No changes; 1 cannot be stored", bench.apply(save("a.csv")).summary());
  }

  private void export() {
    table =
        Folders.text(bench.export("a.csv", ExportSubject.EVERYTHING))
            .lines()
            .<List<String>>map(line -> new ArrayList<>(List.of(line.split(",", -1))))
            .collect(Collectors.toCollection(ArrayList::new));
  }

  private List<String> row(RowKey key) {
    return table.stream()
        .filter(row -> row.getFirst().equals(key.toString()))
        .findAny()
        .orElseThrow();
  }

  private void put(RowKey key, String title, String cell) {
    row(key).set(table.getFirst().indexOf(title), cell);
  }

  private void drop(String... titles) {
    for (String title : titles) {
      int column = table.getFirst().indexOf(title);
      table.forEach(row -> row.remove(column));
    }
  }

  private Path save(String name) {
    return Folders.write(
        bench.folder.resolve(name),
        table.stream().map(row -> String.join(",", row)).collect(Collectors.joining("\n")));
  }

  private void move(RowKey key, Vec3 position) {
    bench.perform(ObjectEdits.set(key, Values.NONE.withPosition(position)));
  }

  private static List<String> subjects(List<ImportReport.Line> lines) {
    return lines.stream().map(ImportReport.Line::subject).toList();
  }
}
