package org.dawnsmith.interchange.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
  private static final RowKey CRATE = Bench.KEYS.crate();
  private static final RowKey SPAWN = Bench.KEYS.spawn();
  private static final String CLEAN =
      "key,name,x,y,z,qx,qy,qz,qw,scale\n" + CRATE + ",Café,1.5,-2.125,1234.5,,,,,2\n";

  private Bench bench;

  @BeforeEach
  void open(@TempDir Path folder) {
    bench = new Bench(folder);
  }

  @Test
  void exportThenApplyChangesNothing() {
    bench.perform(
        Additions.copy(
            Bench.KEYS.bollard(),
            Values.NONE.withRotation(new Quat(1e-9f, 0.3f, 0, 1)),
            key -> {}));
    bench.perform(Additions.remove(List.of(Bench.KEYS.wall())));
    var before = bench.files();

    Path file = bench.export("all.csv", ExportSubject.EVERYTHING);

    assertEquals(new ImportReport(List.of(), List.of(), List.of(), Map.of()), bench.apply(file));
    assertEquals(before, bench.files());
    assertTrue(Folders.text(file).contains(Bench.KEYS.bollard() + "/AddInstance/"));
    assertFalse(Folders.text(file).contains(Bench.KEYS.wall() + ","));
  }

  @Test
  void anEditOfARowThatTheGameNoLongerHasIsNotExportedAsIfItHeld() {
    bench.perform(ObjectEdits.set("Move", Map.of(CRATE, Values.NONE.withScale(3f))));
    Path manifest = bench.project.state().manifestFile();
    String hash = bench.project.state().object(CRATE).reference().sha256();
    Folders.write(manifest, Folders.text(manifest).replace(hash, "0".repeat(64)));
    bench.project.refresh();

    String sheet = Folders.text(bench.export("all.csv", ExportSubject.EVERYTHING));

    assertFalse(sheet.contains(CRATE + ","));
    assertTrue(sheet.contains(SPAWN + ","));
    assertRefused(
        () -> bench.export("one.csv", ExportSubject.EVERYTHING.only(Members.of(CRATE))),
        "the installed row is not the one that was edited");
  }

  @Test
  void aFaultFarDownALongSheetIsToldWithItsRow() {
    String start = "key,x\n" + ",\n".repeat(8191) + CRATE;
    Path file = bench.folder.resolve("long.csv");

    assertRefused(() -> bench.apply(Folders.write(file, start + ",far")), "row 8193, column x");
    assertRefused(() -> bench.apply(Folders.write(file, start + ",\"1")), "row 8193: a quoted");
    bench.apply(Folders.write(file, start + ",7.25"));
    assertEquals(7.25f, bench.values(CRATE).position().x());
  }

  @Test
  void aSheetWithoutItsStampsCarriesEditsToAnotherProjectWithoutEditingTheCollisionThatFollows() {
    Bench other = bench.emptyProject("other");
    Path file = bench.export("all.csv", ExportSubject.EVERYTHING);

    assertEquals("No changes", other.apply(file).summary());
    other.apply(Folders.write(file, Folders.text(file).replaceAll("(?m),[^,\\n]*$", "")));

    assertEquals(
        bench.manifest().edits().values().stream()
            .filter(edit -> edit.values().bounds() == null)
            .toList(),
        List.copyOf(other.manifest().edits().values()));
    assertEquals(bench.manifest().names(), other.manifest().names());
  }

  static Stream<byte[]> sameSheets() {
    String german = CLEAN.replace(',', ';').replace('.', ',');
    Stream<String> texts =
        Stream.of(
            CLEAN,
            german,
            "\uFEFF" + CLEAN.replace("\n", "\r\n"),
            CLEAN.replace('\n', '\r'),
            "sep=;\n" + german,
            "Harbour \"draft;;\n;;;\n\n" + german + ";;;\n\n",
            german.replace("1234,5", "1.234,5").replace("-", "\u2212"),
            CLEAN.replace("1234.5", "\"1,234.5\"").replace("1.5", "15E-1"),
            CLEAN.replace(",", " , "),
            CLEAN.replace(",", "|"),
            "Scale,Z (m),Y,X,NAME,Key\n2,1234.5,-2.125,1.5,Café,"
                + CRATE.toString().toLowerCase(Locale.ROOT),
            CLEAN + CLEAN,
            CLEAN + "# checked\nSent on Monday\n",
            CLEAN.replaceFirst("\n", "\n,,m,m,m\n"),
            CLEAN.replace("-2.125", "２．１２５-"));
    return Stream.concat(
        texts.map(text -> text.getBytes(StandardCharsets.UTF_8)),
        Stream.of("UTF-16", "x-UTF-16LE-BOM")
            .map(name -> CLEAN.replace(',', '\t').getBytes(Charset.forName(name))));
  }

  @ParameterizedTest
  @MethodSource("sameSheets")
  void everyWayOfSavingASheetGivesTheSameResult(byte[] bytes) {
    Quat rotation = bench.values(CRATE).rotation();

    bench.apply(Folders.write(bench.folder.resolve("in.csv"), bytes));

    assertEquals(
        Values.of(new Pose(new Vec3(1.5f, -2.125f, 1234.5f), rotation, 2)), bench.values(CRATE));
    assertEquals(Optional.of("Café"), bench.manifest().nameOf(CRATE));
  }

  @Test
  void anEmptyOrAbsentCellLeavesItsValueAloneAndAnUnknownColumnIsReported() {
    Vec3 old = bench.values(CRATE).position();

    ImportReport report = apply("key,scael,x,y,z\n" + CRATE + ",3,,7\n");

    assertEquals(
        Values.NONE.withPosition(new Vec3(old.x(), 7, old.z())),
        bench.manifest().edits().get(CRATE.toString()).values());
    assertTrue(report.notes().getFirst().contains("scael"));
    assertEquals("Import in.csv", bench.project.undoLabel().orElseThrow());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      key,x,y/CRATE,2.5,"1,234"          | row 2, column y | 1.234 or 1234
      key;x;y/CRATE;2,5;1.234            | row 2, column y | 1.234 or 1234
      key;x/CRATE;1.234.567              | row 2, column x | thousands
      title//key,x/CRATE,NaN             | row 4, column x | not a number
      key,x/CRATE,1e99                   | row 2, column x | too large
      key,x,/CRATE,1,5                   | row 2, column 3 | more cells
      key,x,X/CRATE,1,1                  | row 1, column 3 | two columns
      key,x/CRATE,1/CRATE,2              | row 3, column x | row 2
      key,x/CRATE,1/,2                   | row 3, column key | no KEY
      key,x/CRATE,1/CRATE1,2          | row 3, column key | no such object
      key,x,scale/CRATE,1,/SPAWN,,2      | row 3, column scale | SpawnPoint
      key,scale/CRATE,0                  | row 2, column scale | zero
      key,qx,qy,qz,qw/CRATE,0,0,0,0      | row 2, column qw | zeros
      key,name/CRATE,"open/SPAWN,b       | row 2 | not closed
      key,name/CRATE,a\u0007bell         | row 2, column name | control
      id,x/CRATE,1                       | in.csv | column titles
      """)
  void aDoubtfulSheetIsRefusedAtItsCellAndChangesNothing(String sheet, String place, String cause) {
    var before = bench.files();

    assertRefused(
        () ->
            apply(
                sheet
                    .replace('/', '\n')
                    .replace("CRATE", CRATE.toString())
                    .replace("SPAWN", SPAWN.toString())),
        place,
        cause);

    assertEquals(before, bench.files());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "=SUM(A1)",
        "+1",
        "-x",
        "@cmd",
        "'=kept",
        "'tis",
        "007",
        "1/2",
        "TRUE",
        "WAHR",
        "1E5",
        "Jan 5",
        "5 PM",
        "$5",
        "(12)",
        "12345678901234567890",
        "a,\"b\";c",
        "Ящик 箱"
      })
  void aNameStaysTextThereAndBack(String name) {
    bench.perform(ObjectEdits.name(CRATE, name));
    Path file = bench.export("one.csv", ExportSubject.EVERYTHING.only(Members.of(CRATE)));
    Bench other = bench.emptyProject("other");

    other.apply(Folders.write(file, Folders.text(file).replaceAll("(?m),[^,\\n]*$", "")));

    assertEquals(Optional.of(name), other.manifest().nameOf(CRATE));
    assertFalse(
        Folders.text(file)
            .lines()
            .toList()
            .getLast()
            .split(",")[1]
            .matches("\"?([=+@$(\\d-].*|TRUE|WAHR|Jan 5)"));
  }

  @Test
  void aNameThatACodePageCannotHoldIsKept() {
    bench.perform(ObjectEdits.name(CRATE, "Ящик 1"));

    Path file = bench.folder.resolve("in.csv");
    String text = "key,name\n" + CRATE + ",Ящик 1";

    bench.apply(Folders.write(file, text.getBytes(Charset.forName("windows-1252"))));
    Folders.write(file, text.getBytes(Charset.forName("windows-1251")));
    Refusal refusal = assertThrows(Refusal.class, () -> bench.apply(file));

    assertEquals(2, refusal.problem().line());
    assertTrue(refusal.getMessage().endsWith("save the file as UTF-8"));
    assertEquals(Optional.of("Ящик 1"), bench.manifest().nameOf(CRATE));
  }

  @Test
  void aDamagedSheetIsReadOrRefusedWithItsFile() {
    var random = new Random(8);
    Path file = bench.folder.resolve("in.csv");
    int refused = 0;
    for (int round = 0; round < 300; round++) {
      byte[] bytes = CLEAN.getBytes(StandardCharsets.UTF_8);
      bytes[random.nextInt(bytes.length)] =
          (byte) (random.nextBoolean() ? random.nextInt() : ",;\"\n.e-".charAt(random.nextInt(7)));
      try {
        bench.preview(Folders.write(file, bytes));
      } catch (Refusal e) {
        assertEquals(file, e.problem().file(), e::getMessage);
        refused++;
      }
    }
    assertTrue(refused > 50 && refused < 300);
  }

  private ImportReport apply(String text) {
    return bench.apply(Folders.write(bench.folder.resolve("in.csv"), text));
  }
}
