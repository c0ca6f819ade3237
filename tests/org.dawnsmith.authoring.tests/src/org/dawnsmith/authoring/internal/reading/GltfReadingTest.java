package org.dawnsmith.authoring.internal.reading;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GltfReadingTest {
  private static final float NEAR = 1e-5f;
  private static final float[] TRIANGLE = {0, 0, 0, 4, 0, 0, 0, 2, 0};
  private static final double[] SQUARE = {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0};

  private final GltfText gltf = new GltfText();
  private final Omissions omissions = new Omissions();

  @TempDir Path folder;

  @Test
  void parentsApplyDepthFirstAndYBecomesZ() {
    gltf.object(",'translation':[1,0,0]", gltf.triangle(), "").object("", gltf.triangle(), "");
    gltf.add("nodes", "{'children':[0],'rotation':[0,0.70710679,0,0.70710679],'scale':[2,2,2]}");
    gltf.add("nodes", "{'children':[2,1],'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,0,5,0,1]}");

    List<SourcePart> parts = read();

    assertArrayEquals(new float[] {0, 2, 5, 0, 10, 5, -4, 2, 5}, parts.get(0).positions(), NEAR);
    assertArrayEquals(new float[] {0, 0, 5, 4, 0, 5, 0, 2, 5}, parts.get(1).positions(), NEAR);
  }

  @Test
  void aMirrorReversesTheWindingAndAStretchTiltsNormalsTheOtherWay() {
    String attributes =
        "'POSITION':%d,'NORMAL':%d"
            .formatted(gltf.floats(3, SQUARE), gltf.floats(3, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0));
    gltf.object(",'scale':[-3,4,1]", attributes, "");

    SourcePart part = read().getFirst();

    assertArrayEquals(new int[] {0, 2, 1}, part.triangles());
    assertArrayEquals(new float[] {-0.8f, 0, 0.6f, 0, 0, 1, 0, 0, 1}, part.normals(), NEAR);
  }

  @Test
  void aRotationThatIsRoundedPastOneAndEmptyListsAreTaken() {
    gltf.object(",'rotation':[0,1.0000001,0,0],'children':[]", gltf.triangle(), "");

    assertArrayEquals(
        new float[] {0, 0, 0, -4, 0, 0, 0, -2, 0}, read().getFirst().positions(), NEAR);
  }

  @Test
  void stripsAndFansBecomeTrianglesWithoutTheirJoints() {
    String square = "'POSITION':" + gltf.floats(3, SQUARE);
    int joined = gltf.accessor(GltfText.UNSIGNED_BYTE, 1, "", 0, 1, 2, 3, 3, 0);
    gltf.object("", square, ",'mode':5,'indices':" + joined).object("", square, ",'mode':6");

    List<SourcePart> parts = read();

    assertArrayEquals(new int[] {0, 1, 2, 1, 3, 2}, parts.get(0).triangles());
    assertArrayEquals(new int[] {1, 2, 0, 2, 3, 0}, parts.get(1).triangles());
    assertEquals(0, parts.get(0).normals().length);
    assertArrayEquals(new float[8], parts.get(0).uvs());
  }

  @Test
  void aPartKeepsOnlyTheVerticesThatItUsesInTheirOrder() {
    int indices = gltf.accessor(GltfText.UNSIGNED_SHORT, 1, "", 3, 0, 2);
    gltf.object("", "'POSITION':" + gltf.floats(3, SQUARE), ",'indices':" + indices);

    SourcePart part = read().getFirst();

    assertArrayEquals(new float[] {0, 0, 0, 0, 0, 1, 1, 0, 1}, part.positions(), NEAR);
    assertArrayEquals(new int[] {2, 0, 1}, part.triangles());
  }

  @Test
  void sparseValuesLieOverZerosOrOverAView() {
    String sparse =
        ",'sparse':{'count':2,'indices':{'bufferView':%d,'componentType':5121},'values':{'bufferView':%d}}"
            .formatted(
                gltf.view(GltfText.UNSIGNED_BYTE, "", 1, 2),
                gltf.view(GltfText.FLOAT, "", 4, 0, 0, 0, 0, -2));
    int bare = gltf.add("accessors", "{'componentType':5126,'count':3,'type':'VEC3'%s}", sparse);
    int over = gltf.accessor(GltfText.FLOAT, 3, sparse, 0, 0, 0, 9, 9, 9, 9, 9, 9);
    gltf.object("", "'POSITION':" + bare, "").object("", "'POSITION':" + over, "");

    List<SourcePart> parts = read();

    assertArrayEquals(TRIANGLE, parts.get(0).positions(), NEAR);
    assertArrayEquals(TRIANGLE, parts.get(1).positions(), NEAR);
  }

  @Test
  void quantisedInterleavedAttributesAreRestoredByTheNodeAndTheTextureTransform() {
    int view =
        gltf.view(
            GltfText.SHORT,
            ",'byteStride':10",
            0,
            0,
            0,
            0,
            0,
            400,
            0,
            0,
            65535,
            0,
            0,
            0,
            -200,
            0,
            65535);
    String shared = "{'bufferView':%d,'count':3,%s}";
    int positions = gltf.add("accessors", shared, view, "'componentType':5122,'type':'VEC3'");
    int uvs =
        gltf.add(
            "accessors",
            shared,
            view,
            "'byteOffset':6,'componentType':5123,'type':'VEC2','normalized':true");
    int normals =
        gltf.accessor(GltfText.BYTE, 3, ",'normalized':true", 0, 127, 0, -128, 0, 0, 0, 0, 127);
    gltf.add(
        "materials",
        "{'pbrMetallicRoughness':{'baseColorTexture':{'index':%d,'texCoord':1,'extensions':{'KHR_texture_transform':{'offset':[0,1],'rotation':1.57079633,'scale':[2,3]}}}}}",
        gltf.texture(-1));
    gltf.object(
            ",'scale':[0.01,0.01,0.01]",
            "'POSITION':%d,'NORMAL':%d,'TEXCOORD_1':%d".formatted(positions, normals, uvs),
            ",'material':0")
        .with("'extensionsRequired':['KHR_mesh_quantization','KHR_texture_transform']");

    SourcePart part = read().getFirst();

    assertArrayEquals(TRIANGLE, part.positions(), NEAR);
    assertArrayEquals(new float[] {0, 0, 1, -1, 0, 0, 0, -1, 0}, part.normals(), NEAR);
    assertArrayEquals(new float[] {0, 1, 0, -1, 3, 1}, part.uvs(), NEAR);
    assertEquals(List.of(), omissions.lines());
  }

  @Test
  void instancesShapeKeysAndSkinsGiveWhatAViewerShows() {
    gltf.object(
        ",'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':%d}}}"
            .formatted(gltf.floats(3, 0, 1, 0, 0, 2, 0)),
        gltf.triangle(),
        "");
    int lift = gltf.floats(3, 0, 6, 0, 0, 6, 0, 0, 6, 0);
    gltf.object(",'weights':[0.5]", gltf.triangle(), ",'targets':[{'POSITION':" + lift + "}]");
    gltf.object(",'skin':0,'translation':[0,99,0]", gltf.triangle(), "");
    gltf.add("skins", "{'joints':[%d]}", gltf.add("nodes", "{'translation':[0,4,0]}"));

    assertEquals(List.of(1f, 2f, 3f, 4f), read().stream().map(p -> p.positions()[2]).toList());
  }

  @Test
  void coloursThatAreAllWhiteCountAsNone() {
    gltf.object(
        "", gltf.triangle() + ",'COLOR_0':" + gltf.floats(3, 1, 1, 1, 1, 1, 1, 1, 1, 1), "");
    gltf.object(
        "", gltf.triangle() + ",'COLOR_0':" + gltf.floats(3, 0.5, 2, 0, 1, 1, 1, 1, 1, 1), "");

    List<SourcePart> parts = read();

    assertFalse(parts.get(0).hasColours());
    assertArrayEquals(new byte[] {-128, -1, 0, -1}, Arrays.copyOf(parts.get(1).colours(), 4));
  }

  @Test
  void whatIsNotConvertedIsListedByName() {
    int sampler = gltf.add("samplers", "{'wrapS':33071,'magFilter':9728}");
    int texture = gltf.add("textures", "{'source':%d,'sampler':%d}", 0, sampler);
    gltf.texture(-1);
    gltf.add(
        "materials",
        "{'name':'Glass','alphaMode':'BLEND','doubleSided':true,'occlusionTexture':{'index':0},'normalTexture':{'index':%d},'extensions':{'KHR_materials_sheen':{}}}",
        texture);
    gltf.object(",'name':'Vase'", gltf.triangle() + ",'TEXCOORD_1':2", ",'material':0")
        .object(",'name':'Wire'", gltf.triangle(), ",'mode':1")
        .object(",'name':'Hidden','scale':[0,0,0]", gltf.triangle(), "")
        .object(",'name':'Spare'", gltf.triangle(), "");
    gltf.add("nodes", "{'name':'Eye','camera':0}");
    gltf.add("nodes", "{'name':'Sun','extensions':{'KHR_lights_punctual':{'light':0}}}");
    gltf.add("animations", "{'name':'Spin'}");
    gltf.add("scenes", "{'nodes':[0,1,2,4,5]}");

    assertEquals(1, read().size());
    assertEquals(
        List.of(
            "The loose edges and points of \"Wire\"",
            "With a scale of 0, the object \"Hidden\"",
            "The camera \"Eye\"",
            "The light \"Sun\"",
            "Outside the file's scene, the object \"Spare\"",
            "The animation \"Spin\"",
            "The clamped or mirrored wrapping of \"Glass\"",
            "The nearest filtering of \"Glass\"",
            "The alpha blending of \"Glass\"",
            "The back faces of the double-sided material \"Glass\"",
            "The occlusion texture of \"Glass\"",
            "The extension KHR_materials_sheen of \"Glass\"",
            "The attribute TEXCOORD_1 of \"Vase\""),
        omissions.lines());
  }

  @Test
  void aByteOrderMarkAndABinaryFileWithZerosAfterItsTextReadTheSame() {
    byte[] text = gltf.object("", gltf.triangle(), "").text().getBytes(StandardCharsets.UTF_8);
    int padded = text.length / 4 * 4 + 4;
    ByteBuffer glb = ByteBuffer.allocate(20 + padded).order(ByteOrder.LITTLE_ENDIAN);
    glb.putInt(0x46546C67).putInt(2).putInt(glb.capacity()).putInt(padded).putInt(0x4E4F534A);
    Path binary = Folders.write(folder.resolve("a.GLB"), glb.put(text).array());
    Path marked = Folders.write(folder.resolve("a.gltf"), "\uFEFF" + gltf.text());

    assertArrayEquals(TRIANGLE, read(binary).getFirst().positions(), NEAR);
    assertArrayEquals(TRIANGLE, read(marked).getFirst().positions(), NEAR);
    Folders.write(binary, Arrays.copyOf(glb.array(), 100));
    assertRefused(() -> read(binary), "cut short");
    Folders.write(binary, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
    assertRefused(() -> read(binary), "git lfs pull");
  }

  @Test
  void outsideFilesComeOnlyFromTheModelsFolderAndTheTexturesBesideIt() throws IOException {
    byte[] picture = GltfText.png(-1);
    for (String file :
        List.of(
            "art/my pic+1.png", "art/maps/a.png", "textures/b.png", "art/.git/c.png", "d.png")) {
      Folders.write(folder.resolve(file), picture);
    }
    Files.createSymbolicLink(folder.resolve("art/link.png"), folder.resolve("d.png"));

    for (String uri :
        List.of(
            "my%20pic+1.png", "maps\\\\a.png", "../textures/b.png", "C:/Users/me/my pic+1.png")) {
      SourceImage image = withPicture(uri).getFirst().material().bumps().image().orElseThrow();
      assertArrayEquals(picture, image.bytes());
    }
    for (Object uri :
        List.of(
            "../d.png", "..%2Fd.png", folder.resolve("d.png"), "link.png", ".git/c.png", "maps")) {
      assertRefused(() -> withPicture(uri), "is not in the model's folder");
    }
  }

  @Test
  void aFilePastALimitIsRefusedBeforeItsDataIsLookedFor() {
    String huge = "{'bufferView':99,'componentType':5126,'type':'VEC3','count':%d}";
    gltf.object("", "'POSITION':" + gltf.add("accessors", huge, 4_000_001), "");
    assertRefused(this::read, "4,000,000 vertices");

    var many = new GltfText();
    String attributes = "'POSITION':" + many.add("accessors", huge, 3_000_000);
    for (int copy = 0; copy < 9; copy++) {
      many.object("", attributes, "");
    }
    assertRefused(() -> read(many.writeTo(folder.resolve("b.gltf"))), "8,000,000 triangles");
  }

  @Test
  void whatCannotBeReadIsRefusedWithItsCause() {
    String sound = gltf.object(",'name':'Cube'", gltf.triangle(), "").text();
    List.of(
            List.of(
                "\"mesh\":0",
                "\"mesh\":0,\"children\":[0]}],\"scenes\":[{\"nodes\":[0]",
                "ancestor"),
            List.of("\"mesh\":0", "\"mesh\":0,\"scale\":[1e30,1,1]", "a position of \"Cube\""),
            List.of("\"mesh\":0", "\"mesh\":\"one\"", "nodes[0].mesh"),
            List.of("\"mesh\":0", "\"mesh\":0,", "a.gltf:6: this is not valid JSON"),
            List.of("\"mesh\":0", "\"camera\":0", "no triangles"),
            List.of("\"2.0\"}", "\"1.0\"}", "not a glTF 2.0 file"),
            List.of(
                "\"2.0\"}",
                "\"2.0\"},\"extensionsRequired\":[\"KHR_draco_mesh_compression\"]",
                "draco"))
        .forEach(
            fault -> {
              Path file =
                  Folders.write(
                      folder.resolve("a.gltf"), sound.replace(fault.get(0), fault.get(1)));
              assertRefused(() -> read(file), fault.get(2));
            });
  }

  @Test
  void noValueInAnyPlaceEndsInAnythingButAModelOrARefusal() {
    int indices = gltf.accessor(GltfText.UNSIGNED_BYTE, 1, "", 0, 1, 2);
    gltf.add(
        "materials", "{'emissiveFactor':[1,0,0],'emissiveTexture':{'index':%d}}", gltf.texture(-1));
    gltf.add("scenes", "{'nodes':[0]}");
    String sound =
        gltf.object(",'scale':[1,1,1]", gltf.triangle(), ",'material':0,'indices':" + indices)
            .text();
    int refused = 0;
    for (String kind : List.of("\\d+|\"[^\"]*\"(?!:)", "\\{[^{}]*}|\\[[^\\[\\]]*]")) {
      Pattern value = Pattern.compile("(?<=[:\\[,])(" + kind + ")");
      for (MatchResult place : value.matcher(sound).results().toList()) {
        for (String other : List.of("null", "-1", "2147483647", "{}", "[]", "\"\"")) {
          String text = sound.substring(0, place.start()) + other + sound.substring(place.end());
          try {
            read(Folders.write(folder.resolve("a.gltf"), text));
          } catch (Refusal expected) {
            refused++;
          }
        }
      }
    }
    assertTrue(refused > 50, "refused " + refused);
  }

  private List<SourcePart> withPicture(Object uri) {
    var model = new GltfText();
    model.add("textures", "{'source':%d}", model.add("images", "{'uri':'%s'}", uri));
    return read(
        model.drawnWith("{'normalTexture':{'index':0}}").writeTo(folder.resolve("art/a.gltf")));
  }

  private List<SourcePart> read() {
    return read(gltf.writeTo(folder.resolve("model.gltf")));
  }

  private List<SourcePart> read(Path file) {
    return new ModelFile(file, UpAxis.Y).parts(omissions, Progress.none());
  }
}
