package org.dawnsmith.authoring.internal.reading;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjReadingTest {
  private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 2\n";

  private final Omissions omissions = new Omissions();

  @TempDir Path folder;

  @Test
  void aVertexIsMadeForEachDistinctCornerAndVCountsFromTheTop() {
    SourcePart part =
        read(CORNERS
                + "vt 0.25 0\nvt 1 0.75\nvn 0 0 2\nf 1/1/1 2/1/1 3/1/1 4/1/1\nf -4/-1/-1 -3/1/1 -2/1/1")
            .getFirst();

    assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3, 4, 1, 2}, part.triangles());
    assertArrayEquals(new float[] {0.25f, 1, 1, 0.25f}, Arrays.copyOfRange(part.uvs(), 6, 10));
    assertArrayEquals(new float[] {0, 1, 2}, Arrays.copyOfRange(part.positions(), 9, 12));
    assertArrayEquals(new float[] {0, 0, 1}, Arrays.copyOf(part.normals(), 3));
  }

  @Test
  void yUpIsTurnedAndOneMissingNormalLeavesAllToBeWorkedOut() {
    Path file =
        Folders.write(folder.resolve("a.obj"), CORNERS + "vn 0 0 1\nf 4//1 2//1 3//1\nf 1 2 3");

    SourcePart part = new ModelFile(file, UpAxis.Y).parts(omissions, Progress.none()).getFirst();

    assertArrayEquals(new float[] {0, -2, 1}, Arrays.copyOf(part.positions(), 3));
    assertEquals(0, part.normals().length);
  }

  @Test
  void aConcaveFaceKeepsItsHollow() {
    SourcePart arch =
        read("v 0 0 0\nv 1 0 0\nv 1 2 0\nv 2 2 0\nv 2 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nf 1 2 3 4 5 6 7 8")
            .getFirst();

    float area = 0;
    for (int at = 0; at < arch.triangles().length; at += 3) {
      Vec3 first = corner(arch, at);
      float twice = corner(arch, at + 1).minus(first).cross(corner(arch, at + 2).minus(first)).z();
      assertTrue(twice >= 0);
      area += twice / 2;
    }
    assertEquals(9 - 2, area);
  }

  @Test
  void filesAsPeopleSaveThemReadTheSame() {
    String clean = CORNERS + "f 1 2 3\n";
    for (byte[] bytes :
        List.of(
            ("\uFEFF" + clean.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
            clean.getBytes(StandardCharsets.UTF_16),
            ("o Tür\n" + clean.replace("\n", " # é\r")).getBytes(StandardCharsets.ISO_8859_1),
            clean.replace("f 1", "\tf\t1 \\\n").getBytes(StandardCharsets.UTF_8))) {
      Path file = Folders.write(folder.resolve("a.obj"), bytes);
      SourcePart part = new ModelFile(file, UpAxis.Z).parts(omissions, Progress.none()).getFirst();
      assertArrayEquals(new float[] {0, 0, 0, 1, 0, 0, 1, 1, 0}, part.positions());
    }
  }

  @Test
  void materialsComeFromTheLibraryAndWhatIsLeftIsListed() {
    byte[] picture = GltfText.png(-1);
    Folders.write(folder.resolve("textures/old oak 2.png"), picture);
    Folders.write(
        folder.resolve("my set.mtl"),
        "newmtl Material #25\r\nKd 0.5 0.25 1\r\nNs 250\r\nKe 0 1 0\r\n"
            + "newmtl Oak\nKd 0.8 0.8 0.8\nmap_Kd -bm 1.0 D:\\work\\old oak 2.png\nmap_Ks gone.png\nd 0.5\n");

    List<SourcePart> parts =
        read(
            "mtllib my set.mtl\nmtllib lost.mtl\no Shed\n"
                + CORNERS
                + "usemtl Material #25\nf 1 2 3\nusemtl Oak\nf 1 2 4\nusemtl Material #25\nf 2 3 4\nl 1 2\n");

    assertEquals(List.of(2, 1), parts.stream().map(SourcePart::triangleCount).toList());
    SourceMaterial first = parts.get(0).material();
    assertEquals(new Vec3(0.5f, 0.25f, 1), first.colour().factor());
    assertEquals(new SourceMaterial.Finish(Optional.empty(), 0, 0.5f), first.finish());
    assertEquals(new Vec3(0, 1, 0), first.emission().factor());
    assertEquals(
        new SourceMaterial.Colour(Optional.of(new SourceImage("", picture)), new Vec3(1, 1, 1), 1),
        parts.get(1).material().colour());
    assertEquals(
        List.of(
            "The loose edges and points of \"Shed\"",
            "The missing material library \"lost.mtl\"",
            "The picture map_ks of \"Oak\"",
            "The alpha blending of \"Oak\""),
        omissions.lines());
  }

  @Test
  void aBumpMapThatShowsNormalsIsOneAndTheColoursAlphaMakesACutOut() {
    byte[] normals = GltfText.png(0xFF8080FF);
    Folders.write(folder.resolve("n.png"), normals);
    Folders.write(folder.resolve("grey.png"), GltfText.png(0xFF808080));
    Folders.write(
        folder.resolve("a.mtl"),
        "newmtl Leaf\nmap_Kd grey.png\nmap_d grey.png\nmap_Bump -bm 0.500000 n.png\n"
            + "newmtl Old\nmap_Kd n.png\nmap_d grey.png\nbump grey.png\nmap_Bump gone.tga\n");

    List<SourcePart> parts =
        read("mtllib a.mtl\n" + CORNERS + "usemtl Leaf\nf 1 2 3\nusemtl Old\nf 1 2 4");

    assertEquals(
        new SourceMaterial.Bumps(Optional.of(new SourceImage("", normals)), 0.5f),
        parts.getFirst().material().bumps());
    assertEquals(
        List.of(Optional.of(0.5f), Optional.empty()),
        parts.stream().map(part -> part.material().cutoff()).toList());
    assertEquals(
        List.of(
            "The picture bump of \"Old\"",
            "The picture map_bump of \"Old\"",
            "The picture map_d of \"Old\""),
        omissions.lines());
  }

  @Test
  void aConcaveQuadIsCutFromItsHollowCorner() {
    SourcePart dart = read("v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 3 0\nf 1 2 3 4").getFirst();

    for (int at = 0; at < 6; at += 3) {
      Vec3 first = corner(dart, at);
      assertEquals(
          4, corner(dart, at + 1).minus(first).cross(corner(dart, at + 2).minus(first)).z());
    }
  }

  @Test
  void coloursAfterAPositionAreSrgbAndCountTo1OrInAllTheFileTo255() {
    for (String coloured :
        List.of("v 0 0 0 0.7373 0 1\nv 1 0 0 0.004 0 0", "v 0 0 0 188 0 255\nv 1 0 0 1 0 0")) {
      SourcePart part = read("v 1 1 0 1\n" + coloured + "\nv 0 1 0\nf 1 2 3 4").getFirst();

      assertArrayEquals(
          new byte[] {-1, -1, -1, -1, -128, 0, -1, -1, 0, 0, 0, -1, -1, -1, -1, -1},
          part.colours());
    }
  }

  @Test
  void numbersInEveryNotationAreRead() {
    assertArrayEquals(
        new float[] {2, 0.5f, 7, 0.001f, -250, 0.12345679f, 1, 1, 1},
        read("v +2 .5 7.\nv 1e-3  -2.5E+2 0.12345678901234567890123\nV 1 1 1\nF 1 2 3")
            .getFirst()
            .positions());
  }

  @Test
  void aSlashWithNothingAfterItNamesNothing() {
    SourcePart part =
        read(CORNERS + "vt 0.5 0.25\nvn 0 0 1\nf 1/1/ 2/1/ 3/1/\nf 1// 3// 4//").getFirst();

    assertArrayEquals(new int[] {0, 1, 2, 3, 4, 5}, part.triangles());
    assertArrayEquals(new float[] {0.5f, 0.75f, 0, 0}, Arrays.copyOfRange(part.uvs(), 4, 8));
    assertEquals(0, part.normals().length);
  }

  @Test
  void aFaceMayHaveTenThousandCornersAndTheyAllHaveOneForm() {
    assertEquals(9998, read(CORNERS + "f" + " 1 2 3 1".repeat(2500)).getFirst().triangleCount());
    assertRefused(() -> read(CORNERS + "f 1" + " 1 2 3 1".repeat(2500)), "10,000 corners");
    assertRefused(() -> read(CORNERS + "vt 0 0\nf 1/1 2/1 3/1\nf 1/1 2 4/1"), "a.obj:7: ");
  }

  @Test
  void aFaultIsRefusedWithItsLine() {
    for (String fault :
        List.of(
            "f 1 2 9",
            "f 1/3 2/3 3/3",
            "f 1 2",
            "f 0 1 2",
            "f a b c",
            "f 1 2 3.5",
            "f 1 2 3-1",
            "f 1 2 4294967299",
            "f 1 2 -5",
            "v 1 2 -",
            "v 1 2 3.4.5",
            "v 1,5 0 0",
            "v 1 2",
            "vt")) {
      assertRefused(() -> read(CORNERS + fault + "\nf 1 2 3"), "a.obj:5: ");
    }
    assertRefused(() -> read("v NaN 0 0\n" + CORNERS + "f 1 2 3"), "NaN");
    assertRefused(() -> read(CORNERS), "no triangles");
  }

  private static Vec3 corner(SourcePart part, int corner) {
    int at = 3 * part.triangles()[corner];
    return new Vec3(part.positions()[at], part.positions()[at + 1], part.positions()[at + 2]);
  }

  private List<SourcePart> read(String text) {
    return new ModelFile(Folders.write(folder.resolve("a.obj"), text), UpAxis.Z)
        .parts(omissions, Progress.none());
  }
}
