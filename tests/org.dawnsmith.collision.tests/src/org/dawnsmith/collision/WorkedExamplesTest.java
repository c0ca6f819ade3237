package org.dawnsmith.collision;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.shapes.MeshBuilder;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that are small enough to know byte by byte. */
class WorkedExamplesTest {
  private static final byte[] TWO_TRIANGLES =
      new MeshBuilder()
          .polygon(new Vec3(0, 0, 0), new Vec3(1, 0, 0), new Vec3(0, 1, 0))
          .polygon(new Vec3(3, 0, 1), new Vec3(4, 0, 1), new Vec3(3, 1, 1))
          .toBytes();

  @Test
  void aTargetOf10To200InAParentOf226IsCoded35AndDecodesTo9And201() {
    List<Box> leaves = List.of(cube(10, 200), cube(0, 226));
    CodedBoxTree tree = CodedBoxTree.build(leaves).refit(leaves, cube(0, 226));
    var out = new TagEditor(18);

    tree.write(out, new Rows(0, 3, 6), NodeFormat.COMPOUND);

    assertEquals(
        "000000800100" + "353535000000" + "000000000100", HexFormat.of().formatHex(out.toArray()));
    assertEquals(cube(9, 201), tree.leafBox(0));
  }

  @Test
  void aMeshOfTwoTrianglesHasOneSectionAndKeys0And2() {
    TagData file = TagData.wrap(Tag.NONE, TWO_TRIANGLES);
    HavokObject mesh = Packfile.read(file).root();
    int section = mesh.array(0xB0, 0x60).offset(0);
    Rows nodes = mesh.packfile().array(section, 4);

    assertEquals(1, file.i32(8));
    assertEquals("0001020203040505", hex(file, mesh.array(0xC0, 4)));
    assertEquals("0000000000", hex(file, mesh.array(0x70, 5)));
    assertEquals("0000000000020000", hex(file, mesh.array(0x100, 8)));
    assertArrayEquals(
        new int[] {3, 0, 2}, IntStream.of(nodes.offsets()).map(at -> file.u8(at + 3)).toArray());
    assertArrayEquals(
        new int[] {6, 2, 1, 6},
        IntStream.of(0x4C, 0x50, 0x54, 0x58).map(field -> file.i32(section + field)).toArray());
    assertArrayEquals(new int[] {2, 2, 2}, IntStream.of(0xA0, 0xA4, 0xA8).map(mesh::i32).toArray());
    assertArrayEquals(new int[] {0, 2}, ShapeOperations.triangles(mesh).keys());
    assertEquals(List.of(), PackfileCheck.mismatches(file));
  }

  @Test
  void aCompoundOfTwoInstancesHasItsFirstAt1E0() {
    TagData file =
        TagData.wrap(
            Tag.NONE,
            CollisionWriter.compound(
                List.of(TWO_TRIANGLES),
                List.of(
                    new CollisionWriter.Placed(0, Pose.IDENTITY),
                    new CollisionWriter.Placed(0, Pose.at(new Vec3(9, 0, 0))))));
    Packfile packfile = Packfile.read(file);

    assertEquals(0x4B, file.i32(0x24));
    assertEquals(0x140, packfile.dataStart());
    assertEquals(0x1E0, Compound.of(file).instance(0).offset());
    assertEquals(2, file.u8(0x140 + 0x30));
    assertEquals(0x10000, file.i64(0x1E0 + 0x40));
    assertEquals(Map.of(0x38, 0xA0, 0x70, 0x140), packfile.contents().arrays());
    assertEquals(List.of(0x120, 0xD0), List.copyOf(packfile.contents().imports().keySet()));
    assertEquals(List.of(), PackfileCheck.mismatches(file));
  }

  @ParameterizedTest
  @CsvSource({
    "0, 1, 1, 1, 0",
    "0.0009, -1, 1, 1, 0",
    "0.002, 1, 1, 1, 2",
    "0, 1, 1.0005, 1, 4",
    "0, 1, 2, 1, 6",
    "0, 1, -1, 1, 14",
    "0, 1, -1, -1, 6"
  })
  void flagsFollowFromThePose(float x, float w, float scaleX, float scaleY, int flags) {
    var pose =
        new InstancePose(new Vec3(x, 0, 0), new Quat(0, 0, 0, w), new Vec3(scaleX, scaleY, 1));
    byte[] compound =
        CollisionWriter.compound(
            List.of(TWO_TRIANGLES), List.of(new CollisionWriter.Placed(0, pose, 0)));

    assertEquals(0x3F000000 + flags, TagData.wrap(Tag.NONE, compound).i32(0x1E0 + 0x0C));
  }

  @Test
  void aCubeGetsSixPlanesAndAFlatSquareTwoFacesAndFourEdges() {
    List<Vec3> corners = IntStream.range(0, 8).mapToObj(cube(-1, 1)::corner).toList();

    for (List<Vec3> points : List.of(corners, corners.subList(0, 4))) {
      HavokObject shape =
          Packfile.read(TagData.wrap(Tag.NONE, CollisionWriter.convex(points, 0.5f))).root();
      assertEquals(6, shape.array(0x68, 16).count());
      assertEquals(points == corners ? 12 : 4, ShapeOperations.triangles(shape).count());
      assertEquals(
          new Vec3(-1.5f, -1.5f, -1.5f), ShapeOperations.bounds(shape).orElseThrow().min());
    }
  }

  private static Box cube(float min, float max) {
    return new Box(new Vec3(min, min, min), new Vec3(max, max, max));
  }

  private static String hex(TagData file, Rows rows) {
    return HexFormat.of().formatHex(file.bytes(rows.start(), rows.count() * rows.rowSize()));
  }
}
