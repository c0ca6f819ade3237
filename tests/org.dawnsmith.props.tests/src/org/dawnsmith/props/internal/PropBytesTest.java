package org.dawnsmith.props.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Refusals;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.FreshIds;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.testkit.TestBuild;
import org.junit.jupiter.api.Test;

/** What the built packages hold, byte by byte. */
class PropBytesTest extends OnTheSample {
  private static String id(String word, RowKey object) {
    return "%s/%s/add/%016X".formatted(word, object.source(), object.addition());
  }

  private static long fnv(String text) {
    long hash = 0xCBF29CE484222325L;
    for (char c : text.toCharArray()) {
      hash *= 0x100000001B3L;
      hash ^= c;
    }
    return hash;
  }

  @Test
  void anEntityIsATableOfOneRowThatJoinsItsSourcesContainer() {
    RowKey crate = marks.crate();
    RowKey copy = copy(crate, at(1, 2, 3).withScale(2f));
    TestBuild build = project.build();

    assertEquals(Set.of(id("entity", copy)), build.generatedTags().keySet());
    Tag tag = build.generatedTags().get(id("entity", copy));
    ByteBuffer list = RawMap.bytes(build.tags(), tag);
    assertEquals(List.of(0xC0, 0xC0L), List.of(list.limit(), list.getLong(0)));
    assertEquals(List.of(0x30), RawMap.rows(list, 8, 0x90));
    var wanted =
        ByteBuffer.wrap(project.installed().read(crate.source()).bytes(crate.offset(), 0x90))
            .order(ByteOrder.LITTLE_ENDIAN);
    wanted.putFloat(0x20, 1).putFloat(0x24, 2).putFloat(0x28, 3).putFloat(0x2C, 2);
    wanted.putInt(0x64, 0x811C9DC5).putLong(0x70, fnv("test.mod/" + copy));
    assertEquals(0x44EC942469DBBB3DL, fnv("example"));
    assertEquals(RawMap.hex(wanted, 0, 0x90), RawMap.hex(list, 0x30, 0x90));

    assertEquals(1, build.changedTags().size());
    ByteBuffer container = RawMap.bytes(build.tags(), build.changedTags().getFirst());
    List<Integer> members = RawMap.rows(container, 0x28, 4);
    assertEquals(crate.source().value(), container.getInt(members.getFirst()));
    assertEquals(tag.value(), container.getInt(members.getLast()));
  }

  @Test
  void aLightIsACollectionOfOneWithTheBoxOfItsUnmovedSource() {
    RowKey light = marks.light();
    ByteBuffer source = RawMap.bytes(project.installed(), light.source());
    int index = RawMap.rows(source, 0x40, 0x20).indexOf(light.offset());
    change(light.source(), bytes -> bytes.put32(0x50, index + 1));
    project.set(light, at(90, 90, 90));
    RowKey copy = copy(light, at(10, 20, 30));
    TestBuild build = project.build();

    List<String> ids =
        build.generatedTags().keySet().stream()
            .sorted(Comparator.comparing(build.generatedTags()::get))
            .toList();
    assertEquals(
        List.of(id("light", copy) + "/bounds", id("light", copy) + "/lights"), ids.subList(0, 2));
    assertTrue(ids.get(2).startsWith(id("light", copy) + "/list/"));
    List<Tag> tags = ids.stream().map(build.generatedTags()::get).toList();
    List<ByteBuffer> made = tags.stream().map(tag -> RawMap.bytes(build.tags(), tag)).toList();
    assertEquals(List.of(0x60, 0x160, 0xE0), made.stream().map(ByteBuffer::limit).toList());
    assertEquals(List.of(0x60L, 0x160L, 0xE0L), made.stream().map(tag -> tag.getLong(0)).toList());

    // A lamp of the sample reaches 6 m.
    float[] box = {4, 14, 24, 1, 16, 26, 36, 1};
    ByteBuffer lights = made.get(1);
    for (int i = 0; i < box.length; i++) {
      assertEquals(box[i], made.get(0).getFloat(0x30 + 4 * i), 1e-4);
      assertEquals(box[i], lights.getFloat(0x10 + 4 * i), 1e-4);
    }
    assertEquals(FreshIds.firstChoice(light.source(), index), made.get(0).getLong(0x50));
    assertEquals(
        RawMap.hex(source, RawMap.rows(source, 0x30, 0xA0).get(index), 0xA0),
        RawMap.hex(lights, 0x80, 0xA0));
    assertEquals(List.of(0f, 0f, 0f, 1f, 10f, 20f, 30f, 1f), RawMap.floats(lights, 0x140, 8));
    assertEquals(
        List.of(1, 0, tags.get(0).value()),
        List.of(lights.getInt(0x50), lights.getInt(0x54), lights.getInt(0x58)));
    assertEquals(0x80806F5A, made.get(2).getInt(0xC4));
    assertEquals(tags.get(1).value(), made.get(2).getInt(0xD8));
  }

  @Test
  void aSpawnPointGrowsItsTagAndCanStartASet() {
    RowKey spawn = marks.spawn();
    RowKey point = add(Addition.copyOf(state(), spawn).inSet("Arena").with(at(1, 2, 3)));
    RowKey second = copy(point, Values.NONE);
    assertEquals(Optional.of("Arena_01"), project.manifest().nameOf(point));
    assertEquals(References.nameHash("arena"), (int) second.addition());
    remove(second);
    TestBuild build = project.build();

    assertEquals(List.of(spawn.source()), build.changedTags());
    assertEquals(Map.of(), build.generatedTags());
    ByteBuffer before = RawMap.bytes(project.installed(), spawn.source());
    int end = before.limit();
    ByteBuffer wanted = ByteBuffer.allocate(end + 0x30).order(ByteOrder.LITTLE_ENDIAN);
    wanted.put(before.array()).put(before.array(), spawn.offset(), 0x30);
    wanted
        .putLong(0, end + 0x30)
        .putLong(8, before.getLong(8) + 1)
        .putLong(0x20, before.getLong(8) + 1);
    wanted.putFloat(end + 0x10, 1).putFloat(end + 0x14, 2).putFloat(end + 0x18, 3);
    wanted.putInt(end + 0x20, References.nameHash("arena"));
    assertArrayEquals(wanted.array(), build.tags().read(spawn.source()).toArray());
  }

  @Test
  void theForksArrivalPointsAreBuiltInTheOrderOfTheirNumbers() {
    TagData set = project.installed().read(marks.spawn().source());
    String point =
        """
        { "kind": "PlacementTransform",
          "target": { "sourceTag": %d, "layout": "AddedSpawnPoint", "offset": 0, "length": %d,
            "index": %%d, "identity": 4275878552, "originalSha256": "%s" },
          "name": "Added arrival point", "position": [%%d, 0, 0], "rotation": [0, 0, 1, 0],
          "spawnRole": "arrival" }"""
            .formatted(Integer.toUnsignedLong(set.tag().value()), set.length(), set.sha256());
    String manifest =
        """
        { "version": 2, "name": "Fork", "changes": [], "addedAssets": [], "objectEdits": [%s, %s] }"""
            .formatted(point.formatted(16, 7), point.formatted(2, 5));
    Path file = project.folder().resolve(FileGuard.MANIFEST);
    Folders.write(file, manifest.getBytes(StandardCharsets.UTF_8));
    project.project().refresh();
    RowKey first = project.manifest().edits().values().iterator().next().object();
    assertEquals(Vec3.of(5, 0, 0), project.shownAt(first).getFirst().position());
    project.set(first, at(6, 0, 0));

    assertFalse(Folders.text(file).contains("AddedSpawnPoint"));
    ByteBuffer built = RawMap.bytes(project.build().tags(), set.tag());
    assertEquals(set.length() + 0x60, built.limit());
    for (int i = 0; i < 2; i++) {
      int row = set.length() + 0x30 * i;
      assertEquals(List.of(0f, 0f, 1f, 0f, 6f + i, 0f, 0f, 1f), RawMap.floats(built, row, 8));
      assertEquals("98badcfe" + "00".repeat(12), RawMap.hex(built, row + 0x20, 16));
    }

    Folders.write(
        file, manifest.replace("\"arrival\"", "\"exit\"").getBytes(StandardCharsets.UTF_8));
    Refusals.assertRefused(project.project()::refresh, "spawnRole");
  }

  @Test
  void theRowsThatARemovalKeepsStillLeadToTheirPayloads() {
    RowKey crate = marks.crate();
    int last = RawMap.rows(RawMap.bytes(project.installed(), crate.source()), 8, 0x90).getLast();
    change(
        crate.source(),
        bytes ->
            bytes.putPointer(last + 0x78, bytes.appendObject(0x80807086, 0x18, 8)).putSizeWord());
    var before = new RawMap(project.edited());
    remove(crate);

    assertEquals(before.things, new RawMap(project.edited()).things);
    assertEquals(List.of(), project.shownAt(crate));
    var built = new RawMap(project.build().tags());
    assertEquals(before.holders, built.holders);
    assertEquals(before.identities.size() - 1, built.identities.size());
  }
}
