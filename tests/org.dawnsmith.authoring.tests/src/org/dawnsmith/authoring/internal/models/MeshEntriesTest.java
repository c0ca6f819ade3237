package org.dawnsmith.authoring.internal.models;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.authoring.internal.reading.GltfText;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.scene.geometry.Vertices;
import org.junit.jupiter.api.Test;

class MeshEntriesTest extends Importing {
  @Test
  void aTriangleGivesTheWorkedBytes() {
    gltf.object("", gltf.triangle(), "");

    assertEquals(new Vec3(4, 2, 0), save(request()).bounds().size());

    TagData model = read("model");
    assertEquals(
        List.of(new Vec3(2, 1, 0), new Vec3(2, 1, 0)), List.of(model.vec3(0x50), model.vec3(0x60)));
    assertEquals(List.of(2f, 0.5f, 0.5f, 0.5f, 0.5f), floats(model, 0x6C, 0x70, 0x74, 0x78, 0x7C));
    assertEquals(
        List.of(2.236068f), floats(model, 0x38, 0x3C, 0x40, 0x5C).stream().distinct().toList());
    assertEquals("01 80 00 C0 00 00 00 00", hex("positions.bin", 8));
    assertEquals(
        "01 80 FF 7F 00 00 00 00 FF 7F 00 00 FF 7F 00 00 00 00 01 80", hex("attributes.bin", 20));
    assertEquals("00 00 00 00 01 00 00 00 02 00 00 00", hex("indices.bin", 12));
    assertEquals("18 00 00 00 08 00 00 00 EF BE AD DE", hex("positions", 12));
    assertEquals("3C 00 00 00 14 00 00 00 EF BE AD DE", hex("attributes", 12));
    assertEquals("01 01 00 00 00 00 00 00 0C 00 00 00", hex("indices", 12));
    assertEquals(
        List.of(
            "model",
            "mesh",
            "positions",
            "positions.bin",
            "attributes",
            "attributes.bin",
            "indices",
            "indices.bin"),
        group().parts().stream().limit(8).map(group()::roleOf).toList());
  }

  @Test
  void eachPartHasADepthAShadowAndAColourGroupSortedDownwards() {
    gltf.drawnWith("{'name':'a'}").drawnWith("{'name':'b'}");
    save(request());

    assertEquals(
        List.of("1 12 120", "0 12 120", "1 3 120", "0 3 120", "1 0 123", "0 0 123"), groups());
    assertEquals(
        List.of(
            "template_depth:material",
            "template_depth:material",
            "template_shadow:material",
            "template_shadow:material",
            "thing.material1",
            "thing.material0"),
        materials().stream().map(tag -> catalog().name(tag).orElseThrow()).toList());
    assertEquals(List.of("0 3 0 2 3", "3 3 0 2 3"), parts());
    assertEquals(3, read("indices.bin").i32(12));
    assertEquals(26, group().parts().size());
    assertEquals(15, group().parts().stream().filter(part -> part.base() != null).count());
  }

  @Test
  void eachKindOfMaterialHasABufferSetOfItsOwnLayout() {
    gltf.drawnWith("{'alphaMode':'MASK'}")
        .object(
            "", gltf.triangle() + ",'COLOR_0':" + gltf.floats(3, 1, 0, 0.5, 1, 1, 1, 1, 1, 1), "")
        .drawnWith("{}");
    save(request());

    assertEquals(
        List.of(
            "2 12 120",
            "1 12 120",
            "2 3 120",
            "1 3 120",
            "0 3 121",
            "2 0 123",
            "1 0 125",
            "0 0 127"),
        groups());
    assertEquals(tag("material0.shadow"), materials().get(4));
    assertEquals("01 80 00 C0 00 00 00 00 01 80 FF 7F", hex("positions.bin", 12));
    assertEquals("00 00 00 00 FF 7F 00 00 FF 7F 00 00 00 00 01 80", hex("attributes.bin", 16));
    assertTrue(hex("1.attributes.bin", 24).endsWith("01 80 FF 00 80 FF"));
    assertEquals(
        List.of(12, 16, 8, 24),
        List.of("positions", "attributes", "1.positions", "1.attributes").stream()
            .map(role -> read(role).u16(4))
            .toList());
    TagData data = read("mesh");
    assertArrayEquals(
        new int[] {0, 4, 8},
        IntStream.of(data.array(0x28, 16).offsets()).map(set -> data.i32(set + 12)).toArray());
  }

  @Test
  void everyVertexDecodesWithinItsStepAndLiesInTheSphere() {
    double[] corners = new Random(19).doubles(9 * 200, -30, 50).toArray();
    gltf.object("", "'POSITION':" + gltf.floats(3, corners), "");
    assertEquals(List.of(), save(request()).warnings());

    Vertices vertices =
        new StaticMesh(tag("model")).read(catalog()).surfaces().getFirst().vertices();
    TagData model = read("model");
    float step = model.f32(0x6C) / 65534 + 1e-5f;
    assertEquals(600, vertices.count());
    for (int i = 0; i < vertices.count(); i++) {
      Vec3 wanted = Vec3.of(corners[3 * i], -corners[3 * i + 2], corners[3 * i + 1]);
      for (int axis = 0; axis < 3; axis++) {
        assertEquals(wanted.get(axis), vertices.position(i).get(axis), step);
      }
      assertTrue(
          vertices.position(i).minus(model.vec3(0x50)).length() <= model.f32(0x5C) + 2 * step);
    }
  }

  @Test
  void missingNormalsComeFromTheTrianglesAndMissingUvsGiveALevelTangent() {
    gltf.object("", "'POSITION':" + gltf.floats(3, 0, 0, 0, 1e-4, 0, 0, 0, 1e-4, 0), "");
    save(request());

    assertEquals(
        "00 00 00 00 00 00 01 80 00 00 00 00 FF 7F 00 00 00 00 FF 7F", hex("attributes.bin", 20));
  }

  @Test
  void aModelTooLargeForMillimetresSaysHowFarOffItIs() {
    gltf.object(",'scale':[100,100,100]", gltf.triangle(), "");

    assertTrue(
        save(request())
            .warnings()
            .getFirst()
            .contains("400 m across, so its vertices are stored up to 3.1 mm off"));
  }

  @Test
  void levelsOfDetailTakeOverAtTheirDistances() {
    gltf.object("", gltf.triangle(), "");
    List<Path> coarser = List.of(raisedBy(1), raisedBy(2));

    save(request().with(new DetailLevels(coarser, List.of(32f, 90f), 800f)));
    assertEquals(new Vec3(2, 3, 4), read("model").vec3(0x38));
    assertEquals(List.of("0 3 0 10 3", "3 3 0 4 3", "6 3 0 7 3"), parts());
    assertEquals(List.of(0, 1, 1, 2, -1), heightsAt(31, 33, 89, 91, 801));
    assertEquals(17, group().parts().size(), "the levels share their material");

    save(request().with(new DetailLevels(coarser.subList(0, 1), List.of(31f), null)));
    assertEquals(List.of("0 3 0 1 3", "3 3 0 7 3"), parts());
    assertEquals(List.of(0, 1), heightsAt(30.5f, 31.5f));

    save(request().with(new DetailLevels(coarser.subList(0, 1), List.of(900f), null)));
    assertEquals(List.of(0, 1), heightsAt(899, 901));
  }

  @Test
  void distancesThatTheGameWouldIgnoreAreRefused() {
    List<Path> one = List.of(Path.of("far.glb"));
    assertRefused(() -> new DetailLevels(one, List.of(20f), null), "at least 30 m");
    assertRefused(() -> new DetailLevels(List.of(), List.of(), 100f), "at least 200 m");
    assertRefused(() -> new DetailLevels(one, List.of(300f), 250f), "greater");
    assertRefused(() -> new DetailLevels(one, List.of(40f, 50f), null), "one distance for each");
  }

  private Path raisedBy(int metres) {
    var other = new GltfText();
    return other
        .object(",'translation':[0," + metres + ",0]", other.triangle(), "")
        .writeTo(folder.resolve(metres + ".gltf"));
  }

  /** Of the one triangle that is drawn from each distance; -1 for none. */
  private List<Integer> heightsAt(float... distances) {
    Mesh mesh = new StaticMesh(tag("model")).read(catalog());
    return IntStream.range(0, distances.length)
        .map(i -> mesh.detail().level(distances[i], 1, 1))
        .mapToObj(
            level ->
                level == DetailRange.CULLED
                    ? -1
                    : Math.round(Mesh.triangles(mesh.surfaces(level))[2]))
        .toList();
  }

  private List<Tag> materials() {
    return read("model").tags(0x10, 0x80800014);
  }

  /** Part, stage and declaration. */
  private List<String> groups() {
    TagData data = read("mesh");
    assertEquals(materials().size(), data.array(8, 8).count());
    return IntStream.of(data.array(8, 0x8080719B, 8).offsets())
        .mapToObj(at -> data.u16(at) + " " + data.u16(at + 2) + " " + data.u16(at + 4))
        .toList();
  }

  /** First index, count, buffer set, category and primitive. */
  private List<String> parts() {
    TagData data = read("mesh");
    return IntStream.of(data.array(0x18, 0x8080719A, 12).offsets())
        .mapToObj(
            at ->
                "%d %d %d %d %d"
                    .formatted(
                        data.i32(at),
                        data.i32(at + 4),
                        data.u16(at + 8),
                        data.u8(at + 10),
                        data.u8(at + 11)))
        .toList();
  }

  private static List<Float> floats(TagData data, int... offsets) {
    return IntStream.of(offsets).mapToObj(data::f32).toList();
  }
}
