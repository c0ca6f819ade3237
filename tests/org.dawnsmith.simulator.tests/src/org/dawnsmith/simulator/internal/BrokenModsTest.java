package org.dawnsmith.simulator.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.simulator.internal.Rig.QUIET;
import static org.dawnsmith.simulator.internal.Rig.SAMPLE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.AssetImport;
import org.dawnsmith.editing.operations.AssetRequest;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;

/** What a save or a build refuses because it would not load, and what it lets pass. */
class BrokenModsTest extends ModdingTestCase {
  @Test
  void aWrongOrMissingTargetRefusesTheBuildNamingOwnerFieldAndTarget() {
    Tag absent = Tag.of(0x123, 8000);
    int field = game.read(ASSETS.material()).array(0x2D0, 8).start() + 4;
    String place = "0x" + Integer.toHexString(field).toUpperCase(Locale.ROOT);

    for (Tag target : List.of(absent, ASSETS.otherMesh())) {
      useTexture(target);
      assertRefused(
          () -> Mods.LOCAL.install(project.state(), QUIET),
          ASSETS.material(),
          place,
          target,
          "texture");
      assertTrue(Mods.LOCAL.check(project.state(), QUIET).hasErrors());
    }
  }

  @Test
  void bytesThatOurReadersCannotReadAreRefusedWhenSaved() {
    Tag spawns = SAMPLE.landmarks().spawn().source();
    Tag pixels = new Tag(game.entry(ASSETS.otherTexture()).reference());
    byte[] png = HexFormat.of().parseHex("89504E470D0A1A0A" + "00".repeat(32));
    TagData mesh = game.read(ASSETS.bubbleMesh());
    TagData notANumber =
        game.read(spawns)
            .edit()
            .putFloat(SAMPLE.landmarks().spawn().offset() + 16, Float.NaN)
            .toData(spawns);

    for (TagData bytes :
        List.of(
            TagData.wrap(spawns, new byte[0]),
            notANumber,
            mesh.edit().put(mesh.array(0x10, 4).start(), Tag.NONE).toData(mesh.tag()),
            TagData.wrap(game.ofClass(0x80807184).getFirst(), new byte[0]),
            TagData.wrap(game.ofClass(0x80807180).getFirst(), new byte[0]),
            TagData.wrap(game.ofClass(0x80808AAE).getFirst(), new byte[0]),
            TagData.wrap(game.ofClass(0x80809BBB).getFirst(), new byte[0]),
            TagData.wrap(ASSETS.otherTexture(), png),
            TagData.wrap(pixels, png),
            TagData.wrap(ASSETS.material(), game.read(ASSETS.material()).bytes(0, 0x200)),
            game.read(ASSETS.otherMesh()).edit().put64(0x10, 5000).toData(ASSETS.otherMesh()))) {
      assertRefused(() -> perform(ByteEdits.replace(bytes)), bytes.tag(), "unreadable");
    }
    assertEquals(0, project.state().manifest().changes().size());
  }

  @Test
  void partsThatDisagreeCanBeSavedOneByOneButDoNotBuild() {
    Tag pixels = new Tag(game.entry(ASSETS.otherTexture()).reference());
    TagData meshData = game.read(game.read(ASSETS.otherMesh()).tagAt(8));
    Tag vertexHeader = meshData.tagAt(meshData.array(0x28, 0x10).start() + 4);
    Tag vertices = new Tag(game.entry(vertexHeader).reference());

    perform(ByteEdits.replace(TagData.wrap(pixels, new byte[16])));
    perform(ByteEdits.replace(TagData.wrap(vertices, new byte[8])));

    assertEquals(
        List.of(ASSETS.otherTexture(), vertexHeader, ASSETS.otherMesh()).stream()
            .map(Tag::toString)
            .sorted()
            .toList(),
        Mods.LOCAL.check(project.state(), QUIET).problems().stream()
            .filter(Problem::isError)
            .map(Problem::key)
            .sorted()
            .toList());
  }

  @Test
  void streamedMipsThatAreCutShortDoNotBuild() {
    Entry mips =
        game.entries(ASSETS.material().packageId()).stream()
            .filter(Entry::isStreamed)
            .findFirst()
            .orElseThrow();
    perform(ByteEdits.replace(TagData.wrap(mips.tag(), new byte[0])));

    assertRefused(() -> Mods.LOCAL.install(project.state(), QUIET), "unreadable", mips.tag());
  }

  @Test
  void aManifestOfAnotherMapThatCannotBeReadIsOnlyWarnedOf() {
    Tag manifest = manifestOf(ASSETS.otherMap());
    ship(game.read(manifest).edit().put64(0x10, 9999).toData(manifest));
    useTexture(ASSETS.otherTexture());

    List<Problem> warnings = Mods.LOCAL.install(project.state(), QUIET).warnings();

    assertEquals(List.of(manifest.toString()), warnings.stream().map(Problem::key).toList());
    assertEquals(1, rig.start().lines("ev=load result=ok").size());
  }

  @Test
  void aDerivedTagMayKeepWhatIsOddInItsBase() {
    TagData terrain = game.read(game.ofClass(0x8080714F).getFirst());
    TagData odd =
        terrain
            .edit()
            .put32(terrain.array(0x58, 0x60).start() + 0x50, 0x811C9DC5)
            .toData(terrain.tag());
    ship(odd);
    var request =
        AssetRequest.derived(Folders.write(temp.resolve("terrain.bin"), odd.toArray()), odd.tag());
    perform(AssetImport.prepare(project.state(), List.of(request), QUIET).operation());

    assertFalse(Mods.LOCAL.check(project.state(), QUIET).hasErrors());
  }

  @Test
  void aPatchIsNeverNamedAfterABackup() {
    Path twoGenerations = game.packages().current(SAMPLE.map().packageId()).orElseThrow().path();
    Path single = game.packages().current(ASSETS.material().packageId()).orElseThrow().path();
    Folders.write(twoGenerations.resolveSibling("w64_a_0520_1.pkg"), Folders.bytes(twoGenerations));
    Folders.write(single.resolveSibling("w64_b_0120_0.pkg"), Folders.bytes(single));
    reopen();

    moveBollard();
    assertTrue(
        Mods.LOCAL
            .install(project.state(), QUIET)
            .files()
            .contains("patches/w64_gullhaven_0520_2.pkg"));
    useTexture(ASSETS.otherTexture());
    assertRefused(
        () -> Mods.LOCAL.install(project.state(), QUIET), "w64_b_0120_0.pkg", single.getFileName());
  }

  @Test
  void aMissionMustKeepItsStringsItsMapAndItsPlaceInItsActivity() {
    Tag absent = Tag.of(0x123, 8000);
    TagData mission = game.read(SAMPLE.mission());
    TagData activity = game.read(game.ofClass(0x80808AAE).getFirst());
    Map<TagData, Object> expected =
        Map.of(
            mission.edit().put(0x28, absent).toData(mission.tag()), absent,
            mission.edit().put8(mission.pointer(0x30).orElseThrow(), 'x').toData(mission.tag()),
                "map:xullhaven:root",
            activity.edit().put(0x40, absent).toData(activity.tag()), absent);

    expected.forEach(
        (bytes, named) -> {
          perform(ByteEdits.replace(bytes));
          assertRefused(() -> Mods.LOCAL.install(project.state(), QUIET), bytes.tag(), named);
          perform(ByteEdits.revert(bytes.tag()));
        });
  }

  @Test
  void aManifestThatLosesAnEntryRefusesTheBuild() {
    Tag manifest = manifestOf(SAMPLE.map());
    TagData data = game.read(manifest);
    int group = data.array(0x10, 40).start();
    perform(ByteEdits.replace(data.edit().put(group + 8, new byte[32]).toData(manifest)));

    assertRefused(() -> Mods.LOCAL.install(project.state(), QUIET), manifest, "empty group");
    assertTrue(
        Mods.LOCAL.check(project.state(), QUIET).problems().toString().contains("no longer lists"));
  }

  @Test
  void whatMayBeATagInAnUnknownClassIsWarnedOfIfItsListsLackIt() {
    Tag schema = game.read(game.ofClass(0x80809C36).getFirst()).tagAt(0x44);
    TagData data = game.read(schema);
    perform(
        ByteEdits.replace(data.edit().put(data.length() - 4, ASSETS.unusedMesh()).toData(schema)));

    List<Problem> problems = Mods.LOCAL.check(project.state(), QUIET).problems();

    assertEquals(
        List.of(Problem.Severity.WARNING), problems.stream().map(Problem::severity).toList());
    assertTrue(problems.getFirst().message().contains(schema + " names " + ASSETS.unusedMesh()));
  }

  @Test
  void moreTablesThanOneLoadTakesAreRefused() {
    var places = new ArrayList<Operation>();
    for (int i = 0; i < 1024; i++) {
      Values place = Values.NONE.withPosition(Vec3.of(i, 0, 0));
      places.add(Additions.place(ASSETS.otherMesh(), ASSETS.container(), place, key -> {}));
    }

    assertRefused(() -> perform(Operation.all("Place", places)), "at most 1024");
  }
}
