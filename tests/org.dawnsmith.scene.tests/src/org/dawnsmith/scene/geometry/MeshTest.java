package org.dawnsmith.scene.geometry;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.HandTags;
import org.dawnsmith.scene.HandTags.Row;
import org.dawnsmith.scene.internal.world.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshTest {
  private static final int LIST = 3;
  private static final int STRIP = 5;
  private static final int ONE = Short.MAX_VALUE;

  private final HandTags tags = new HandTags();
  private final Tag corners = tags.squareCorners();
  private final Tag material = tags.fresh();

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRestartResetsTheWindingAndDegenerateTrianglesAreDropped(boolean wide) {
    Tag indices = tags.indices(wide, 9, 0, 1, 2, -1, 0, 1, 2, 3, 3, -1, 1);
    Mesh mesh = read(tags.staticMesh(indices, corners, Tag.NONE, new int[] {0, 0, STRIP, 1, 11}));

    assertArrayEquals(new int[] {0, 1, 2, 0, 1, 2, 2, 1, 3}, mesh.surfaces().getFirst().indices());
    assertArrayEquals(
        new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
        mesh.surfaces().getFirst().vertices().normals());
  }

  @Test
  void positionsAndTextureCoordinatesAreScaledAndOffset() {
    Tag uvs = tags.vertices(4, HandTags.shorts(0, 0, ONE, 0, 0, -ONE, ONE, ONE));
    Tag tag =
        tags.staticMesh(tags.indices(false, 0, 1, 2), corners, uvs, new int[] {0, 0, LIST, 0, 3});
    tags.change(
        tag,
        bytes ->
            bytes
                .put(0x60, new Vec3(10, 20, 30))
                .putFloat(0x6C, 2)
                .putFloat(0x70, 4)
                .putFloat(0x74, 99)
                .putFloat(0x7C, 0.5f));
    Mesh mesh = read(tag);

    assertArrayEquals(new float[] {8, 18, 30, 12, 18, 30, 8, 22, 30}, mesh.triangles());
    assertArrayEquals(
        new float[] {0, 0.5f, 4, 0.5f, 0, -3.5f, 4, 4.5f},
        mesh.surfaces().getFirst().vertices().uvs());
  }

  @Test
  void shadowStagesAreSkippedAndLevelsGoByCategory() {
    Tag indices = tags.indices(false, 0, 1, 2, 2, 1, 3);
    Mesh mesh =
        read(
            tags.staticMesh(
                indices,
                corners,
                Tag.NONE,
                new int[] {0, 0, LIST, 0, 6},
                new int[] {3, 0, LIST, 0, 6},
                new int[] {2, 0x20 | 4, LIST, 3, 3}));

    assertEquals(
        List.of(Surface.Pass.OPAQUE), mesh.surfaces(0).stream().map(Surface::pass).toList());
    assertEquals(
        List.of(Surface.Pass.ALPHA), mesh.surfaces(1).stream().map(Surface::pass).toList());
    assertEquals(mesh.surfaces(1), mesh.surfaces(2));
  }

  @Test
  void anExtraPartHasItsOwnBuffersAndMaterial() {
    Tag indices = tags.indices(false, 0, 2, 1, 3);
    Tag tag =
        tags.change(
            tags.square(),
            bytes -> {
              int part = bytes.appendArray(0x20, 0x80807193, 1, 0x20).start();
              bytes
                  .put16(part, 7)
                  .put8(part + 6, LIST)
                  .put(part + 8, indices)
                  .put(part + 0x0C, corners)
                  .put32(part + 0x14, 1)
                  .put32(part + 0x18, 3)
                  .put(part + 0x1C, material);
            });
    Surface extra = read(tag).surfaces().getLast();

    assertEquals(List.of(Surface.Pass.ADDITIVE, material), List.of(extra.pass(), extra.material()));
    assertArrayEquals(new int[] {2, 1, 3}, extra.indices());
  }

  @Test
  void theGamesDeclarationSaysWhereElementsAre() {
    declare(new byte[] {8, 0, 5, 0, 0, 3, 5, 0, 12}, new byte[] {3, 0, 15});
    var first = new TagEditor(60);
    var second = new TagEditor(12);
    for (int vertex = 0; vertex < 3; vertex++) {
      first
          .put(vertex * 20 + 4, new Vec3(vertex, vertex * vertex, 7))
          .put16(vertex * 20 + 16, 0x3800)
          .put16(vertex * 20 + 18, 0xC000);
      second.put8(vertex * 4 + 1, -127);
    }
    Mesh mesh =
        read(
            tags.staticMesh(
                tags.indices(false, 0, 1, 2),
                tags.vertices(20, first),
                tags.vertices(4, second),
                new int[] {0, 0, LIST, 0, 3}));
    Vertices vertices = mesh.surfaces().getFirst().vertices();

    assertArrayEquals(new float[] {0, 0, 7, 1, 1, 7, 2, 4, 7}, vertices.positions());
    assertArrayEquals(new float[] {0.5f, -2, 0.5f, -2, 0.5f, -2}, vertices.uvs());
    assertArrayEquals(new float[] {0, -1, 0, 0, -1, 0, 0, -1, 0}, vertices.normals());
  }

  @ParameterizedTest
  @CsvSource({
    "16, C00FFC01, 1, 1023, 0",
    "17, C00FFC00, 0, 1, 0",
    "32, 702003C0, 1, 2, 0.5",
    "14, 0001FF80, -128, -1, 1",
    "7, 8000FFFF, -1, -32768, 0"
  })
  void packedFormatsSplitIntoLanes(int code, String word, float x, float y, float z) {
    TagData data = new TagEditor(4).put32(0, Integer.parseUnsignedInt(word, 16)).toData(Tag.NONE);
    VertexFormat.Element element = VertexFormat.Element.of(0, 0, code).orElseThrow();

    assertEquals(new Vec3(x, y, z), new Vertices(element.readAll(data, 0, 1, 3)).position(0));
    assertEquals(4, element.end());
  }

  @Test
  void aPartThatLeavesItsBuffersIsRefused() {
    Tag indices = tags.indices(false, 0, 1, 4);

    assertRefused(
        () -> read(tags.staticMesh(indices, corners, Tag.NONE, new int[] {0, 0, LIST, 0, 3})),
        "vertex 4 of 4");
    assertRefused(
        () ->
            read(
                tags.staticMesh(
                    indices, corners, Tag.NONE, new int[] {0, 0, STRIP, 0, Integer.MAX_VALUE})),
        "2147483647 indices",
        "holds 3");
    assertRefused(
        () -> read(tags.staticMesh(corners, corners, Tag.NONE, new int[] {0, 0, LIST, 0, 3})),
        corners,
        "not an index buffer");
  }

  @Test
  void terrainHasPlainCoordinatesAndItsHeightInTwoLanes() {
    Tag positions = tags.vertices(8, HandTags.shorts(0, 0, 0, 0, 64, 0, 8192, 0, 0, 128, -8192, 1));
    Tag attributes = tags.vertices(12, new TagEditor(36).put16(12 + 8, 0x3C00));
    var bytes =
        new TagEditor(0xB0)
            .put(0x30, new Quat(64, -64, 4096, 1))
            .put(0x68, positions)
            .put(0x6C, attributes)
            .put(0x70, tags.indices(false, 0, 1, 2));
    bytes.put(
        bytes.appendArray(0x58, 0x80807154, 1, 0x60).start() + 0x20, new Quat(2, 2, 0.25f, 0.5f));
    Rows parts = bytes.appendArray(0x80, 0x80807152, 2, 12);
    bytes.put16(parts.offset(0) + 8, 3).put16(parts.offset(1) + 8, 3).put8(parts.offset(1) + 11, 1);
    Mesh mesh = shown(Row.holding(0x8080714B, tags.add(0x8080714F, bytes), Pose.IDENTITY));

    assertArrayEquals(new float[] {1, -1, 8.5f, 2, -1, 9.5f, 1, 1, 15.5f}, mesh.triangles());
    assertArrayEquals(
        new float[] {0.25f, 0.5f, 2.25f, 0.5f, 0.25f, 0.5f},
        mesh.surfaces().getFirst().vertices().uvs());
  }

  @Test
  void anEntityDrawsItsModelWithTheFirstMaterialOfEachGroup() {
    Tag variant = tags.fresh();
    Tag model = model();
    Tag config = tags.add(0x80809C36, new TagEditor(0x60));
    tags.change(
        config,
        bytes -> {
          int definition = bytes.appendObject(0x808072BD, 0x340, 16);
          bytes.putPointer(0x18, definition).put(definition, config).put(definition + 0x1DC, model);
          int group = bytes.appendArray(definition + 0x2D0, 0x808072C4, 1, 12).start();
          bytes
              .put16(group, 2)
              .put32(group + 4, 1)
              .appendTags(definition + 0x310, 0x80800014, List.of(material, variant, material));
        });
    var entity = new TagEditor(0xA0);
    Mesh mesh =
        shown(
            new Row(
                Pose.IDENTITY,
                tags.add(
                    0x80809C0F,
                    entity.put(entity.appendArray(0x10, 0x80809C04, 1, 12).start(), config)),
                0,
                Tag.NONE));

    assertEquals(
        List.of(material, variant), mesh.surfaces().stream().map(Surface::material).toList());
    assertEquals(new Box(new Vec3(-2, -3, 1), new Vec3(2, 3, 1)), mesh.bounds());
  }

  @Test
  void aPartWithNoMaterialIsDrawnWithoutOne() {
    assertEquals(
        List.of(material, Tag.NONE),
        shown(Row.holding(0x80806DE0, model(), Pose.IDENTITY)).surfaces().stream()
            .map(Surface::material)
            .toList());
  }

  @Test
  void skyIsPlacedByItsMatrixAndKeepsItsFrontWhenMirrored() {
    Tag holder = tags.add(0x80806F9B, new TagEditor(0x10).put(8, model()));
    var set = new TagEditor(0x68);
    int row = set.appendArray(8, 0x80806F97, 1, 0x80).start();
    set.put(row, new Vec3(0, 10, 0))
        .put(row + 0x10, new Vec3(1, 0, 0))
        .put(row + 0x20, new Vec3(0, 0, 1))
        .put(row + 0x30, new Vec3(0, 0, 99))
        .put(row + 0x60, holder);
    Scene scene =
        tags.loadTables(
            tags.table(Row.holding(0x80806F91, tags.add(0x80806F95, set), Pose.IDENTITY)));

    assertEquals(new Box(new Vec3(-3, -20, 100), new Vec3(3, 20, 100)), scene.bounds(1));
    assertEquals(
        1, scene.shapes().mesh(scene.shape(1)).surfaces().getFirst().vertices().normals()[2]);
  }

  private Mesh read(Tag mesh) {
    return new StaticMesh(mesh).read(tags.catalog());
  }

  private Mesh shown(Row row) {
    Scene scene = tags.loadTables(tags.table(row));
    return scene.shapes().mesh(scene.shape(scene.size() - 1));
  }

  /**
   * A square of 4 by 6 at height 1. Its parts: one with a material, one of group 0, one never
   * drawn, one for shadows.
   */
  private Tag model() {
    var bytes = new TagEditor(0xA0).put(0x50, new Vec3(2, 3, 1)).put(0x60, new Vec3(0, 0, 1));
    int mesh = bytes.appendArray(0x10, 0x80807378, 1, 0x88).start();
    Rows parts =
        bytes
            .put(mesh, corners)
            .put(mesh + 0x10, tags.indices(false, 0, 1, 2, 3))
            .appendArray(mesh + 0x18, 0x8080737E, 4, 0x20);
    IntStream.of(parts.offsets())
        .forEach(
            part ->
                bytes
                    .put(part, material)
                    .put16(part + 4, -1)
                    .put16(part + 6, STRIP)
                    .put32(part + 0x0C, 4));
    bytes
        .put(parts.offset(1), Tag.NONE)
        .put16(parts.offset(1) + 4, 0)
        .put16(parts.offset(1) + 0x14, 1)
        .put16(parts.offset(2) + 0x18, 0x40);
    IntStream.range(1, 24)
        .forEach(stage -> bytes.put16(mesh + 0x28 + 2 * stage, stage <= 3 ? 3 : 4));
    return tags.add(0x808073A5, bytes);
  }

  /** Defines the declaration by the semantic, index and format of each element of two streams. */
  private void declare(byte[] stream0, byte[] stream1) {
    var pool = new TagEditor(0x18);
    Rows streams = pool.appendArray(8, 0x808072AF, 2, 0x10);
    pool.put(
        pool.appendArray(streams.offset(1), 0x808072B2, stream0.length / 3, 3).start(), stream0);
    pool.put(
        pool.appendArray(streams.offset(0), 0x808072B2, stream1.length / 3, 3).start(), stream1);
    var table = new TagEditor(0x18);
    int row = table.appendArray(8, 0x808072AC, 2, 0x1C).offset(1);
    table.put16(row, HandTags.DECLARATION).put32(row + 8, 1).put32(row + 12, 0).put64(row + 16, -1);
    Tag layouts =
        tags.add(
            0x808072A6,
            new TagEditor(0x30)
                .put(0x0C, tags.add(0x808072AD, pool))
                .put(0x28, tags.add(0x808072A9, table)));
    tags.add(0x80806CB1, new TagEditor(0x3C).put(8, layouts));
  }
}
