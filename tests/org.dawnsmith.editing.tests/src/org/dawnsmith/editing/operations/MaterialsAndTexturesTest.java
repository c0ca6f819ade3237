package org.dawnsmith.editing.operations;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.LooseExample;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Texture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialsAndTexturesTest {
  private static final Tag STREAMING = Tag.of(0x200, 0);
  private static final Tag HEADER = Tag.of(0x200, 2);
  private static final Tag BUFFER = Tag.of(0x200, 4);
  private static final Tag MATERIAL = Tag.of(0x200, 6);
  private static final Tag MESH = Tag.of(0x200, 7);

  @TempDir Path folder;
  private Project project;

  @BeforeEach
  void install() {
    var material = new TagEditor(0x400).put(0x34C, BUFFER);
    material.put(material.appendArray(0x2D0, 0x80807211, 1, 8).offset(0) + 4, HEADER);
    material.putFloat(material.appendArray(0x2F8, 0x80800090, 2, 16).offset(1), 7);
    var game = new TestGame().add(MATERIAL, Classes.MATERIAL, material.putSizeWord().toArray());
    game.add(
        MESH,
        Classes.STATIC_MESH,
        new TagEditor(0x90)
            .appendTags(0x10, 0x80800014, List.of(MATERIAL, MATERIAL))
            .putSizeWord()
            .toArray());
    pair(game, STREAMING, 1, header().put8(0x18, 1), new byte[0]);
    pair(game, HEADER, 1, header().put8(0x1C, 1).put8(0x1E, 9), new byte[4]);
    pair(
        game,
        BUFFER,
        7,
        new TagEditor(16).put32(0, 32),
        new TagEditor(32).putFloat(16, 2).toArray());
    project =
        Project.create(
            folder.resolve("project"),
            "Test",
            null,
            ChosenGame.of(game.writeTo(folder.resolve("game"))));
  }

  @ParameterizedTest
  @CsvSource({"AS_IN_FILE, 29, 5, 188", "LINEAR, 28, 3, 128"})
  void aPictureBecomesRgbaWithAllItsMips(NewTextures.Space space, int dxgi, int flag, int mean)
      throws IOException {
    perform(NewTextures.fromFile(stripes("png"), "stripes", space, note -> fail(note)));

    AssetGroup group = group("stripes");
    TagData header = catalog().read(group.tag());
    TagData pixels = catalog().read(new Tag(catalog().entry(group.tag()).reference()));
    assertEquals(
        List.of("stripes.texture", "stripes.pixels"),
        group.parts().stream().map(Asset::name).toList());
    assertEquals(HEADER, group.head().base().tag());
    assertEquals(
        List.of(174_764, 174_764, dxgi, -1),
        List.of(pixels.length(), header.i32(0), header.i32(4), header.i32(0x24)));
    assertEquals(
        List.of(32, 9, 0, 0, 9, flag),
        IntStream.of(0x16, 0x17, 0x18, 0x1C, 0x1E, 0x21).mapToObj(header::u8).toList());
    assertEquals(
        List.of(0, 255, mean, mean, 255),
        IntStream.of(0, 4, 256 * 128 * 4, 174_760, 174_763).mapToObj(pixels::u8).toList());
  }

  @Test
  void aJpegFileIsReadUnlessItIsCutShort() throws IOException {
    Path file = stripes("jpeg");
    perform(texture(file, "photo"));
    assertEquals(
        188, Texture.read(catalog(), group("photo").tag()).rgba(catalog(), 8, 0)[0] & 0xFF, 4);

    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length * 3 / 4));
    assertRefused(() -> perform(texture(file, "photo")), "JPEG file is damaged");
  }

  @Test
  void aMeshTakesACloneThatHasTheSameVertexShader() {
    perform(MaterialEdits.copy(MATERIAL, "rusty"));
    Tag clone = group("rusty").tag();
    assertRefused(() -> perform(MaterialEdits.exchange(MESH, clone, MATERIAL)), "does not use");

    perform(MaterialEdits.exchange(MESH, MATERIAL, clone));

    assertEquals(List.of(clone, clone), catalog().read(MESH).tags(0x10, 0x80800014));
    perform(
        ByteEdits.patch(
            clone, Map.of(0x48, (byte) -1, 0x49, (byte) -1, 0x4A, (byte) -1, 0x4B, (byte) -1)));
    assertRefused(() -> perform(MaterialEdits.exchange(MESH, clone, MATERIAL)), "vertex shader");
  }

  /** The stored picture is white in its top left quarter. */
  @ParameterizedTest
  @CsvSource({"2, 32, 31, 0", "3, 32, 31, 15", "6, 16, 15, 0", "8, 16, 0, 31"})
  void aPhotoIsTurnedAsViewersShowIt(int orientation, int width, int whiteX, int whiteY)
      throws IOException {
    var image = new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 16 * 8).forEach(at -> image.setRGB(at % 16, at / 16, -1));
    var out = new ByteArrayOutputStream();
    ImageIO.write(image, "jpeg", out);
    String exif =
        "ffe1001e4578696600004d4d002a00000008000101120003000000010%03d0000".formatted(orientation);
    String hex = HexFormat.of().formatHex(out.toByteArray());
    perform(
        texture(
            Folders.write(
                folder.resolve("a.jpg"), HexFormat.of().parseHex("ffd8" + exif + hex.substring(4))),
            "photo"));

    Texture texture = Texture.read(catalog(), group("photo").tag());
    assertEquals(width, texture.width());
    assertEquals(255, texture.rgba(catalog(), 0, 0)[4 * (whiteY * width + whiteX)] & 0xFF, 8);
  }

  @Test
  void aDdsFileIsTakenAsItIs() {
    var blocks = new byte[43_728];
    new Random(1).nextBytes(blocks);
    perform(texture(dds(256, 128, 9, blocks), "packed"));

    Texture texture = Texture.read(catalog(), group("packed").tag());
    assertEquals(
        List.of(98, 9, 8),
        List.of(texture.dxgi(), texture.mipCount(), catalog().read(texture.tag()).u8(0x16)));
    assertArrayEquals(blocks, catalog().read(texture.resident()).toArray());
    assertRefused(() -> perform(texture(dds(6, 4, 1, blocks), "odd")), "multiples of 4");
  }

  @Test
  void aCloneGetsItsOwnConstantsAndLeavesTheOthersTheirs() {
    perform(MaterialEdits.copy(MATERIAL, "first"));
    Tag first = group("first").tag();
    perform(MaterialEdits.setConstant(first, "pixel.program.0", 1, 2, 3, 4));
    perform(MaterialEdits.setConstant(first, "pixel.buffer.0", 5, 0, 0, 0));
    perform(MaterialEdits.copy(first, "second"));
    perform(MaterialEdits.setConstant(first, "pixel.buffer.1", 6, 0, 0, 0));

    assertEquals(List.of(0f, 7f, 0f, 2f), firstValues(MATERIAL));
    assertEquals(List.of(1f, 7f, 5f, 6f), firstValues(first));
    assertEquals(List.of(1f, 7f, 5f, 2f), firstValues(group("second").tag()));
    assertEquals(
        List.of(3, 3),
        project.state().manifest().assetGroups().stream()
            .map(group -> group.parts().size())
            .toList());
    assertRefused(
        () -> perform(MaterialEdits.setConstant(MATERIAL, "pixel.buffer.0", 1, 0, 0, 0)),
        "clone the material");
    assertRefused(
        () -> perform(MaterialEdits.setConstant(first, "pixel.buffer.0", Float.NaN, 0, 0, 0)),
        "finite");
    assertRefused(() -> perform(MaterialEdits.copy(MATERIAL, "first")), "already has the material");
  }

  @Test
  void whatUsesATextureKeepsItThroughRenamingReplacingAndRenumbering() throws IOException {
    Path file = stripes("png");
    perform(texture(file, "rust"));
    perform(MaterialEdits.copy(MATERIAL, "rusty"));
    Tag old = group("rust").tag();
    perform(MaterialEdits.setTexture(group("rusty").tag(), 0, old));
    perform(MaterialEdits.setTexture(MATERIAL, 0, old));

    perform(AssetGroups.rename("rust", "Rost ä"));
    perform(texture(dds(4, 4, 1, new byte[16]), "Rost ä"));
    assertEquals(old, group("Rost ä").tag());
    String loose =
        LooseExample.text("a.thing", "#0x" + old)
            .replace("{\"tag\": \"a.thing\"}", "{\"tag\": \"0x" + old + "\"}");
    perform(LooseTags.importOf(file, loose.getBytes(StandardCharsets.UTF_8), null, name -> {}));
    perform(AssetGroups.renumber("Rost ä", OptionalInt.of(0xC01)));

    Tag now = group("Rost ä").tag();
    Tag user = project.state().manifest().looseFiles().tagOf("a.thing").orElseThrow();
    assertEquals(List.of(now, now), catalog().read(user).tags(8, 0x80800501));
    assertEquals(0xC01, now.packageId());
    assertEquals(Optional.of("Rost ä"), catalog().name(now));
    for (Tag material : List.of(MATERIAL, group("rusty").tag())) {
      assertEquals(
          4,
          Texture.read(
                  catalog(),
                  Material.read(catalog(), material).pixelTextures().getFirst().texture())
              .width());
    }
  }

  @Test
  void aGroupGoesOnlyWholeAndOnlyOnceNothingUsesIt() throws IOException {
    perform(texture(stripes("png"), "rust"));
    perform(MaterialEdits.copy(MATERIAL, "rusty"));
    Tag tag = group("rust").tag();
    perform(MaterialEdits.setTexture(group("rusty").tag(), 0, tag));
    perform(MaterialEdits.setTexture(MATERIAL, 0, tag));
    Path script = Folders.write(folder.resolve("project/scripts/a.lua"), "\nlocal t = 0x" + tag);

    assertRefused(
        () -> perform(AssetGroups.delete("rust", true)),
        "material \"rusty\"",
        "delta of " + MATERIAL,
        "scripts/a.lua line 2");
    assertRefused(
        () -> perform(AssetGroups.renumber("rust", OptionalInt.empty())), "scripts/a.lua line 2");
    assertRefused(() -> perform(Assets.remove("rust.pixels")), "only as a whole");
    Files.delete(script);
    perform(
        Operation.all(
            "Revert",
            List.of(
                ByteEdits.revert(MATERIAL),
                AssetGroups.delete("rusty", false),
                ByteEdits.revert(tag))));

    assertEquals(List.of(), project.state().manifest().payloadPaths());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " a", "a.b", "a/b", "a\n"})
  void aNameThatCouldBeMisreadIsRefused(String name) {
    assertRefused(() -> perform(MaterialEdits.copy(MATERIAL, name)), "cannot name an asset");
    assertEquals("Cube_001", AssetGroups.nameFor(Path.of("art/Cube.001.png")));
  }

  private List<Float> firstValues(Tag material) {
    return MaterialConstant.of(catalog(), material).stream()
        .map(constant -> constant.values().getFirst())
        .toList();
  }

  private static Operation texture(Path file, String name) {
    return NewTextures.fromFile(file, name, NewTextures.Space.AS_IN_FILE, note -> {});
  }

  private Path stripes(String format) throws IOException {
    var image = new BufferedImage(256, 128, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 128 * 128).forEach(at -> image.setRGB(at % 128 * 2 + 1, at / 128, -1));
    ImageIO.write(image, format, folder.resolve("stripes." + format).toFile());
    return folder.resolve("stripes." + format);
  }

  private Path dds(int width, int height, int mips, byte[] blocks) {
    var file =
        new TagEditor(148 + blocks.length)
            .put32(0, 0x20534444)
            .put32(4, 124)
            .put32(12, height)
            .put32(16, width)
            .put32(28, mips);
    return Folders.write(
        folder.resolve("a.dds"),
        file.put32(80, 4).put32(84, 0x30315844).put32(128, 98).put(148, blocks).toArray());
  }

  private static TagEditor header() {
    return new TagEditor(40)
        .put32(0, 4)
        .put32(4, 28)
        .put16(0x0C, 0xCAFE)
        .put64(0x0E, 0x0001000100010001L)
        .put8(0x17, 1)
        .put(0x24, Tag.NONE);
  }

  private static void pair(TestGame game, Tag header, int subtype, TagEditor bytes, byte[] data) {
    var next = new Tag(header.value() + 1);
    game.add(header, next.value(), Entry.typeInfo(32, subtype), bytes.toArray())
        .add(next, header.value(), Entry.typeInfo(40, subtype), data);
  }

  private AssetGroup group(String name) {
    return AssetGroups.require(project.state().manifest(), name);
  }

  private Catalog catalog() {
    return project.state().editorResult(Progress.none()).orRefuse().catalog();
  }

  private void perform(Operation operation) {
    project.perform(operation, Progress.none());
  }
}
