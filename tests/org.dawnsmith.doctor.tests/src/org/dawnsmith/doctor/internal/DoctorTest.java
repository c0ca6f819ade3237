package org.dawnsmith.doctor.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.doctor.internal.Checkup.Finding;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.IdMap;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.sample.internal.Sample;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest {
  private static final Tag BOUNDS = new Tag(0x810B8007);
  private static final Tag TABLE = new Tag(0x810B8008);
  private static final Tag COMPOUND = new Tag(0x810B800D);
  private static final Tag VERTICES = new Tag(0x810B8017);
  private static final Tag LIGHTS = new Tag(0x810B8013);

  private static Installation sample;
  private final Installation harbor = Harbor.game();
  @TempDir Path folder;

  @BeforeAll
  static void writeSample(@TempDir Path into) {
    sample = Installation.open(Sample.write(into.resolve("sample"), Progress.none()).game());
  }

  @Test
  void theSampleHasEveryKindOfStructureAndNoMismatch() {
    for (Checkup checkup : examine(sample).values()) {
      assertTrue(checkup.checked() > 0, checkup.name());
      assertEquals(List.of(), checkup.mismatches(), checkup.name());
    }
  }

  @Test
  void aGameWithoutTheRealTemplatesIsToldWhatFollowsAndWhichCheckFailed() {
    assertEquals(
        List.of(
            "the game does not satisfy this profile, so models are imported with that of the sample game. Tag 815B8158 is not in the game",
            "the game does not satisfy this profile, so no model can be imported. Tag 815B8158 is not in the game"),
        Stream.of(sample, harbor)
            .map(
                game -> {
                  var tally = new Tally(new Redactor(game.files()), Progress.none());
                  new ProfileCheck(game).run(tally);
                  return tally.result("").limits().getFirst().cause();
                })
            .toList());
  }

  @Test
  void aSecondImplementationsGameIsCountedAndHasNoMismatch() {
    Map<String, Checkup> report = examine(harbor);

    assertEquals(List.of(), mismatches(report));
    assertEquals(
        List.of(2L, 10L, 2L, 1L, 0L, 3L),
        Stream.of(
                "maps and missions",
                "StaticInstance rows",
                "instance and bounds tables",
                "decorator sets",
                "occlusion tomes",
                "dependency tables")
            .map(name -> report.get(name).checked())
            .toList());
  }

  @Test
  void aContainerThatDoesNotDecodeIsFound() {
    Tag container = new Tag(0x810B8022);
    assertFound(
        "maps and missions",
        harbor,
        container,
        bytes -> bytes.put64(0x28, 9999),
        container + " has damaged or unexpected data at 0x28");
  }

  @Test
  void aRowThatIsNotFiniteIsFound() {
    assertFound(
        "Light rows",
        harbor,
        LIGHTS,
        bytes -> bytes.putFloat(0x210, Float.NaN),
        LIGHTS + "/Light/200",
        "not finite");
  }

  @Test
  void aBoxThatWouldBeWrittenDifferentlyIsFound() {
    assertFound(
        "instance and bounds tables",
        harbor,
        BOUNDS,
        bytes -> bytes.putFloat(0x6C, 0),
        BOUNDS,
        "differently at 0x6E");
  }

  @Test
  void aBoundsTableOfAnotherLengthIsFound() {
    assertFound(
        "instance and bounds tables",
        harbor,
        BOUNDS,
        bytes -> bytes.put64(8, 5).put64(0x20, 5),
        TABLE,
        "6 rows",
        "5 boxes");
  }

  @Test
  void anIdMapWithAnotherHashIsFound() {
    Tag map = sample.ofClass(Classes.ID_MAP).getFirst();
    assertFound(
        "id maps",
        sample,
        map,
        bytes -> bytes.put32(0x18, 0x1234567),
        map,
        "Dawnsmith's lookup misses");
  }

  @Test
  void copiesOfATreeThatDifferAreFound() {
    assertFound(
        "decorator sets",
        harbor,
        VERTICES,
        bytes -> bytes.put16(0x22, harbor.read(VERTICES).i16(0x22) ^ 0x100),
        VERTICES,
        "tree 2");
  }

  @Test
  void aCollisionInstanceWithOtherFlagsIsFound() {
    assertFound(
        "collision packfiles",
        harbor,
        COMPOUND,
        bytes -> bytes.put8(0x28C, harbor.read(COMPOUND).u8(0x28C) ^ 8),
        COMPOUND,
        "differently at 0x28C");
  }

  @Test
  void aTomeWithAnUnknownFieldIsFound() {
    Tag tome = IdMap.read(sample, sample.ofClass(Classes.ID_MAP).getFirst()).tomes().getFirst();
    assertFound("occlusion tomes", sample, tome, bytes -> bytes.put32(0xA4, 1), tome);
  }

  @Test
  void aUiResourceThatDoesNotDecodeIsFound() {
    Tag resource = sample.ofClass(ConfigBinding.RESOURCE_CLASS).getFirst();
    assertFound("UI resources", sample, resource, bytes -> bytes.put64(72, 1 << 19), resource);
  }

  @Test
  void aDependencyTableWithUnknownBytesIsFoundWithoutNamingItsFile() {
    Path game = Harbor.copy("game", folder);
    Path file = game.resolve("packages/w64_harbor_045c_1.pkg");
    byte[] bytes = Folders.bytes(file);
    byte[] misc = harbor.packages().current(0x45C).orElseThrow().misc().bytes().toArray();
    int start =
        new String(bytes, StandardCharsets.ISO_8859_1)
            .indexOf(new String(misc, StandardCharsets.ISO_8859_1));
    bytes[start + 0x47] ^= 1;
    Folders.write(file, bytes);

    Map<String, Checkup> report = examine(Installation.open(game));

    assertEquals(
        List.of("package 045C"),
        report.get("dependency tables").mismatches().stream().map(Finding::subject).toList());
    assertFalse(report.toString().contains("harbor"), report::toString);
  }

  @Test
  void whatARuleRefusesIsALimitAndNoMismatch() {
    Tag owner = StaticOwner.of(harbor, TABLE).getFirst().data().tag();

    Map<String, Checkup> report = examine(planted(harbor, owner, bytes -> bytes.put8(0x20, 2)));

    assertEquals(List.of(), mismatches(report));
    assertEquals(
        List.of(TABLE + "/StaticInstance/C0"),
        report.get("instance and bounds tables").limits().stream().map(Finding::subject).toList());
  }

  @Test
  void aKeyThatLeadsNowhereIsFoundButNotQuoted() {
    int key = harbor.read(Harbor.MAP).array(0x10, 16).offset(0) + 8;

    String found =
        mismatches(
                examine(
                    planted(harbor, Harbor.MAP, bytes -> bytes.put64(key, 0x1122334455667788L))))
            .toString();

    assertTrue(found.contains("no tag has the key"), found);
    assertFalse(found.contains("11223344"), found);
  }

  @Test
  void messagesLoseFoldersFileNamesAndQuotes() {
    Path file = folder.resolve("packages").resolve("w64_raid_0123_0.pkg");

    assertEquals(
        Path.of("GAME", "packages", "(package)") + ": 80A00001 has (omitted) at 0x30",
        new Redactor(GameFiles.in(folder)).clean(file + ": 80A00001 has \"a name\" at 0x30"));
  }

  @Test
  void aFaultOfOurOwnIsAFindingWithItsPlace() {
    var tally = new Tally(new Redactor(GameFiles.in(folder)), Progress.none());

    tally.one(TABLE, () -> new Rows(0, 1, 4).offset(1234));

    assertTrue(
        tally
            .result("rows")
            .mismatches()
            .getFirst()
            .cause()
            .matches("Dawnsmith failed with IndexOutOfBoundsException at Rows.java:\\d+"));
  }

  @Test
  void itCanBeCancelled() {
    var monitor = new NullProgressMonitor();
    monitor.setCanceled(true);

    assertThrows(
        OperationCanceledException.class,
        () -> Doctor.examine(harbor, Registry.installed(), monitor));
  }

  private void assertFound(
      String check, Installation game, Tag tag, Consumer<TagEditor> fault, Object... parts) {
    String found = examine(planted(game, tag, fault)).get(check).mismatches().toString();
    Stream.of(parts).forEach(part -> assertTrue(found.contains(part.toString()), found));
  }

  /** A copy of a game with one tag changed. */
  private Installation planted(Installation game, Tag tag, Consumer<TagEditor> fault) {
    var copy = new TestGame();
    for (PackageFile file : game.packages().currentFiles()) {
      for (Entry entry : game.entries(file.header().packageId())) {
        TagEditor bytes = game.read(entry.tag()).edit();
        if (entry.tag().equals(tag)) {
          fault.accept(bytes);
        }
        copy.add(entry.tag(), entry.reference(), entry.typeInfo(), bytes.toArray());
      }
      file.misc().keys().forEach(row -> copy.in(row.tag().packageId()).key(row.key(), row.tag()));
    }
    return copy.writeTo(folder);
  }

  private static Map<String, Checkup> examine(Installation game) {
    return Doctor.examine(game, Registry.installed(), Progress.none()).stream()
        .collect(Collectors.toMap(Checkup::name, checkup -> checkup));
  }

  private static List<Finding> mismatches(Map<String, Checkup> report) {
    return report.values().stream().flatMap(checkup -> checkup.mismatches().stream()).toList();
  }
}
