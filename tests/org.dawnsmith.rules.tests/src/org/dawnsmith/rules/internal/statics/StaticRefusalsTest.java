package org.dawnsmith.rules.internal.statics;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.rules.Workshop.to;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.internal.CompilePurpose;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.rules.StaticScene;
import org.dawnsmith.rules.StaticScene.Row;
import org.dawnsmith.rules.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test spoils one thing in a scene whose first static can otherwise be moved. */
class StaticRefusalsTest {
  private final StaticScene scene = new StaticScene();
  private final Tag table = scene.table(Pose.IDENTITY, Pose.at(new Vec3(5, 0, 0)));
  private final Tag bounds = scene.boundsOf(table);
  private final Tag owner = scene.owner(table, 1);
  private final Tag idMap = scene.idMap(scene.idsOf(table));
  private final Tag list = scene.list(Row.statics(owner), Row.idMap(idMap));
  private final Tag container = scene.container(list);
  private final Tag bubble = scene.bubble(container);
  private final Tag root = scene.map(bubble);
  private final List<TagData> deltas = new ArrayList<>();
  @TempDir Path folder;

  @Test
  void aReplacedBoundsTable() {
    deltas.add(
        scene
            .data(table)
            .edit()
            .put(0x18, scene.boundsOf(scene.table(Pose.IDENTITY, Pose.IDENTITY)))
            .toData(table));
    assertMoveRefused(table, "no longer names its installed bounds");
  }

  @Test
  void aBoundsTableOfAnotherClass() {
    scene.bytes(table).put(0x18, owner);
    assertMoveRefused(owner, "not 80809671", "dawnsmith doctor");
  }

  @Test
  void anEmptyBoundsTable() {
    scene.bytes(bounds).put64(8, 0).put64(0x10, 0);
    assertMoveRefused(bounds, "0 boxes for 2 rows", "only their holder can be moved");
  }

  @Test
  void aDeltaThatDropsARow() {
    deltas.add(scene.data(table).edit().put64(0x40, 1).put64(0xB0, 1).toData(table));
    assertMoveRefused(table, "1 rows instead of the installed 2");
  }

  @Test
  void aDeltaThatDropsABox() {
    deltas.add(scene.data(bounds).edit().put64(8, 1).put64(0x20, 1).toData(bounds));
    assertMoveRefused(bounds, "1 boxes for 2 rows");
  }

  @Test
  void aSingularPoseLeavesTheOtherRowsEditable() {
    scene.bytes(table).putFloat(0xDC, 0);
    Workshop shop = assertMoveRefused(table, "no inverse");

    CompileResult both =
        shop.compile(
            List.of(shop.moveStatic(table, 0, to(1, 1, 1)), shop.moveStatic(table, 1, to(2, 2, 2))),
            null);

    assertEquals(
        List.of(table + "/StaticInstance/C0"), both.problems().stream().map(Problem::key).toList());
    assertEquals(4, both.generated().size());
  }

  @Test
  void aBoxThatIsNotFinite() {
    scene.bytes(bounds).putFloat(0x30, Float.NaN);
    assertMoveRefused("box would not be finite");
  }

  @Test
  void anInvertedBoxThatNoEarlierRuleHasRebuilt() {
    scene.bytes(bounds).putFloat(0x30, 99);
    var shop = new Workshop(scene.writeTo(folder));
    Manifest manifest =
        Manifest.named("Test").withEdits(List.of(shop.moveStatic(table, 0, to(1, 1, 1))));

    assertRefused(
        shop.compile(manifest, new CompilePurpose(false, Set.of("InstanceBoundsRule")), null)
            ::orRefuse,
        table + "/StaticInstance/C0",
        bounds,
        "inverted");
  }

  @Test
  void noOwnerBesideAnIdMap() {
    scene.bytes(owner).put(8, Tag.NONE);
    assertMoveRefused(table, "has no owner");
  }

  @Test
  void ownersOfBothModes() {
    assertMoveRefused(owner, scene.owner(table, 0), "same known way");
  }

  @ParameterizedTest
  @CsvSource({"2, 0", "1, 1"})
  void anOwnerThatCullsInAnotherWay(int mode, int skip) {
    scene.bytes(owner).put8(0x20, mode).put8(0x21, skip);
    assertMoveRefused(owner, "same known way");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aSecondOwnerThatIsCutShort(int mode) {
    scene.bytes(owner).put8(0x20, mode);
    scene.nextPackage();
    assertMoveRefused(
        scene.add(Classes.STATIC_OWNER, new TagEditor(0x20).put(8, table)), "cut short");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aSharedBoundsTable(int mode) {
    scene.bytes(owner).put8(0x20, mode);
    assertMoveRefused(
        scene.add(Classes.INSTANCE_TABLE, scene.data(table).edit()), "shares its bounds");
  }

  @Test
  void anOwnerWithNoPlacement() {
    assertMoveRefused(scene.owner(table, 1), "No placement table");
  }

  @Test
  void anOwnerOfAnotherSize() {
    scene.bytes(owner).append(8, 1);
    assertMoveRefused(owner, "48 bytes instead of 40");
  }

  @Test
  void anOwnerInAnUnreadableList() {
    Tag broken = scene.list(Row.statics(owner));
    scene.bytes(broken).put64(8, 99);
    assertMoveRefused(broken, "cannot be read");
  }

  @Test
  void anOwnerInAMissionsSlot() {
    var bytes = new TagEditor(0x60);
    int instance = bytes.appendObject(0x80809927, 0x20, 16);
    int slot = bytes.append(0x98, 16);
    int row = bytes.appendArray(slot + 0x58, Classes.PLACEMENT_ROW, 1, 0x90).offset(0);
    int payload = bytes.appendObject(Classes.STATIC_PAYLOAD, 0x18, 8);
    Tag config =
        scene.add(Classes.CONFIG, bytes.putPointer(row + 0x78, payload).put(payload + 0x10, owner));
    bytes
        .put(slot, config)
        .put32(slot + 4, 0x80809927)
        .put64(slot + 8, instance)
        .put16(slot + 0x34, 4);
    assertMoveRefused(config, "mission's slot");
  }

  @Test
  void aListInNoContainer() {
    assertMoveRefused(scene.list(Row.statics(owner)), "no container");
  }

  @Test
  void aContainerInNoBubble() {
    scene.bytes(root).put(scene.data(root).array(0x10, 16).offset(0), container);
    assertMoveRefused(container, "no bubble");
  }

  @Test
  void aContainerThatTheProjectAdds() {
    Catalog game = scene.writeTo(folder);
    Tag added = Tag.of(0x400, 0);
    Tag contents = game.read(bubble).tagAt(8);
    var shop =
        new Workshop(
            game,
            List.of(
                new OverlayCatalog.Item(
                    new Entry(added, Classes.CONTAINER, TestGame.STRUCTURED, 0, Entry.Origin.ADDED),
                    scene.bytes(container).toData(added)),
                new OverlayCatalog.Item(
                    game.entry(contents),
                    game.read(contents).edit().put(0x30, added).toData(contents))));

    assertRefused(
        () -> shop.compile(shop.moveStatic(table, 0, to(1, 1, 1))),
        table + "/StaticInstance/C0",
        added,
        "the project adds");
  }

  @Test
  void aBubbleWhoseIdMapMayBeInAMissingPart() {
    scene.bytes(list).put32(scene.data(list).length() - 0x1C, Classes.LIGHT_PAYLOAD);
    Tag missing = Tag.of(0x300, 0);
    TagData contents = scene.data(scene.data(scene.bubble(container, missing)).tagAt(8));
    scene.bytes(bubble).put(8, contents.tag());
    assertMoveRefused(missing, "missing or cannot be read");
  }

  @Test
  void aBubbleWithNoIdMap() {
    scene.bytes(list).put32(scene.data(list).length() - 0x1C, Classes.LIGHT_PAYLOAD);
    assertMoveRefused(bubble, "0 id maps");
  }

  @Test
  void aBubbleWithTwoIdMaps() {
    Tag second =
        scene.bubble(container, scene.container(scene.list(Row.idMap(scene.idMap(List.of())))));
    scene.map(second);
    assertMoveRefused(second, "2 id maps");
  }

  @Test
  void idMapsThatDisagree() {
    Tag other = scene.idMap(List.of());
    scene.mapOf(Row.statics(owner), Row.idMap(other));
    assertMoveRefused(idMap, other, "disagree");
  }

  @Test
  void anIdMapWhoseBucketsAreNoPowerOfTwo() {
    scene.bytes(idMap).put64(0x20, 3).put64(scene.data(idMap).pointer(0x28).orElseThrow(), 3);
    assertMoveRefused(idMap, "power of two");
  }

  @ParameterizedTest
  @CsvSource({"1, 0x40000009, a slot", "77, 0x80000000, never ends"})
  void anIdMapWithBadBuckets(long id, long control, String cause) {
    IntStream.of(scene.data(idMap).array(0x20, 16).offsets())
        .forEach(at -> scene.bytes(idMap).put64(at, id).put32(at + 8, (int) control));
    assertMoveRefused(idMap, cause);
  }

  @Test
  void anIdMapWithAValueOutOfRange() {
    scene.bytes(idMap).put32(scene.data(idMap).array(0x30, 4).offset(0), 65535 << 3);
    assertMoveRefused(idMap, "out of range");
  }

  @ParameterizedTest
  @CsvSource({
    "0xA0, an identity",
    "0xB0, an attachment",
    "0x158, more than one payload",
    "0x160, component number"
  })
  void aPlacementRowThatDoesMore(int offset, String cause) {
    scene.bytes(list).put64(offset, 0x20);
    assertMoveRefused(list + "/Placement/30", cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"class", "components", "fields", "config class", "instance class"})
  void anEntityThatDoesMore(String fault) {
    TagEditor entity = scene.bytes(scene.entity);
    switch (fault) {
      case "class" -> scene.bytes(list).put(0x30, owner);
      case "components" ->
          entity.put(entity.appendArray(0x10, 0x80809C04, 2, 12).offset(0), scene.config);
      case "fields" -> entity.put8(0x3F, 1);
      case "config class" -> entity.put(0x60, owner);
      default -> scene.bytes(scene.config).put32(0x6C, 0x808099C8);
    }
    assertMoveRefused(list + "/Placement/30", "does more than draw statics");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x00, 0x08, 0x10, 0x20, 0x28, 0x30, 0x38})
  void aTableHeaderOfAnUnknownForm(int field) {
    scene.bytes(table).put64(field, 5);
    assertMoveRefused(table, "unknown form");
  }

  @ParameterizedTest
  @CsvSource({"0, 3, does not have", "4, 1, does not have", "0, 0, has no mesh"})
  void aRangeThatLeavesTheTableOrMissesTheRow(int field, int value, String cause) {
    scene.bytes(table).put16(scene.data(table).array(0x68, 8).offset(0) + field, value);
    assertMoveRefused(table, cause);
  }

  @Test
  void moreRowsThanARangeCanNumber() {
    int[] rows = IntStream.range(0, 65_536).toArray();

    assertRefused(
        () -> CopiedTags.table(new InstanceTable(scene.data(table)), rows, Box.EMPTY, bounds),
        table,
        "More than 65535");
  }

  private Workshop assertMoveRefused(Object... parts) {
    var shop = new Workshop(scene.writeTo(folder), deltas.toArray(TagData[]::new));
    Refusal refusal =
        assertRefused(() -> shop.compile(shop.moveStatic(table, 0, to(1, 1, 1))), parts);
    assertTrue(
        refusal
            .getMessage()
            .matches(
                table
                    + "/StaticInstance/C0: it cannot be moved\\. [^.]+\\. If the project has a delta [^.]+\\.( .dawnsmith doctor[^.]+\\.)?"),
        refusal::getMessage);
    return shop;
  }
}
