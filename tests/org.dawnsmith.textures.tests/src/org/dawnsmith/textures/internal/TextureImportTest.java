package org.dawnsmith.textures.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.FileReplacement;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.geometry.Texture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextureImportTest {
  private static final Tag HEADER = Tag.of(0x200, 0);
  private static final Tag RESIDENT = Tag.of(0x200, 1);
  private static final Tag STREAMED = Tag.of(0x200, 2);
  private static final int R8 = 61;
  private static final int BC6H = 95;

  private final List<String> notes = new ArrayList<>();
  @TempDir Path folder;
  private Project project;

  @Test
  void aGreyPngFillsOneFaceOfTheStreamedAndTheResidentMipsInOneStep() throws IOException {
    install(R8, 6, 24, 6);
    var grey = new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSamples(0, 0, 2, 2, 0, new int[] {0x10, 0x20, 0x30, 0x40});
    ImageIO.write(grey, "png", folder.resolve("in").toFile());

    importFile(1);

    assertEquals("00000000" + "10203040" + "00".repeat(16), hex(STREAMED));
    assertEquals("002800000000", hex(RESIDENT));
    assertEquals(List.of(), notes);
    project.undo(Progress.none());
    assertEquals(Map.of(), project.state().manifest().changes());
  }

  @Test
  void aDdsCubeGoesFaceByFaceAndIsExportedTheSame() throws IOException {
    install(R8, 6, 24, 6);
    String faces = "a0a1a2a3a4b0b1b2b3b4c0c1c2c3c4d0d1d2d3d4e0e1e2e3e4f0f1f2f3f4";
    writeDds(dds(faces, 2).put32(88, 8).put32(92, 0xFF).put32(112, 0xFE00));

    importFile(0);

    assertEquals("a0a1a2a3b0b1b2b3c0c1c2c3d0d1d2d3e0e1e2e3f0f1f2f3", hex(STREAMED));
    assertEquals("a4b4c4d4e4f4", hex(RESIDENT));
    var out = new ByteArrayOutputStream();
    DdsFile.write(catalog(), Texture.read(catalog(), HEADER), out);
    assertEquals(faces, HexFormat.of().formatHex(out.toByteArray(), 148, out.size()));
    Folders.write(folder.resolve("in"), out.toByteArray());
    assertFalse(importFile(0));
  }

  @Test
  void aDdsOfAnotherFormatIsConvertedAndGivenMips() {
    install(R8, 1, 4, 1);
    writeDds(dds("00001000000020000000300000004000", 1).put32(88, 32).put32(92, 0xFF0000));

    importFile(0);

    assertEquals("10203040", hex(STREAMED));
    assertEquals("28", hex(RESIDENT));
  }

  @Test
  void anExportedPngReadsBackUnchanged() throws IOException {
    var bitmap = new Bitmap(2, 1, new byte[] {1, 2, 3, 4, -1, -2, -3, 0});
    var out = new ByteArrayOutputStream();

    PngFile.write(bitmap, out);

    assertEquals(
        0x04010203, ImageIO.read(new ByteArrayInputStream(out.toByteArray())).getRGB(0, 0));
    assertArrayEquals(bitmap.rgba(), Pictures.read(folder, out.toByteArray()).rgba());
  }

  @Test
  void filesThatCannotBeUsedAreRefusedByName() {
    install(BC6H, 1, 16, 16);
    Map.of(
            "ends before its pixels", dds("00", 1).put32(88, 8).put32(92, 0xFF).toArray(),
            "pixel format", dds("00000000", 1).toArray(),
            "8192 x 8192",
                dds("", 1).put32(88, 8).put32(92, 0xFF).put32(16, Integer.MAX_VALUE).toArray(),
            "use a DDS file in BC6H of 2 x 2",
                dds("00000000", 1).put32(88, 8).put32(92, 0xFF).toArray(),
            "inside its header", "DDS ".getBytes(StandardCharsets.US_ASCII),
            "damaged", new byte[] {(byte) 0x89, 'P', 'N', 'G', 0},
            "not a PNG, JPEG or DDS", new byte[0])
        .forEach(
            (reason, bytes) ->
                assertRefused(
                    () -> importFile(0), Folders.write(folder.resolve("in"), bytes), reason));
    assertEquals(Map.of(), project.state().manifest().changes());
  }

  /** A texture of 2 x 2 pixels, whose first mip is streamed and whose second is resident. */
  private void install(int dxgi, int faces, int streamedBytes, int residentBytes) {
    int subtype = faces == 1 ? 1 : 2;
    byte[] header =
        new TagEditor(0x28)
            .put32(4, dxgi)
            .put16(0x0E, 2)
            .put16(0x10, 2)
            .put16(0x12, 1)
            .put32(0, streamedBytes + residentBytes)
            .put16(0x14, faces)
            .put8(0x17, 2)
            .put8(0x18, 1)
            .put(0x24, STREAMED)
            .toArray();
    Installation game =
        new TestGame()
            .add(HEADER, RESIDENT.value(), Entry.typeInfo(32, subtype), header)
            .add(RESIDENT, HEADER.value(), Entry.typeInfo(40, subtype), new byte[residentBytes])
            .add(STREAMED, -1, Entry.typeInfo(48, subtype), new byte[streamedBytes])
            .writeTo(folder.resolve("game"));
    project = Project.create(folder.resolve("project"), "Test", null, ChosenGame.of(game));
  }

  private static TagEditor dds(String pixels, int mips) {
    return new TagEditor(128 + pixels.length() / 2)
        .put32(0, 0x20534444)
        .put32(4, 124)
        .put32(12, 2)
        .put32(16, 2)
        .put32(28, mips)
        .put(128, HexFormat.of().parseHex(pixels));
  }

  private void writeDds(TagEditor dds) {
    Folders.write(folder.resolve("in"), dds.toArray());
  }

  private boolean importFile(int face) {
    return project.perform(
        FileReplacement.picture(HEADER, face, folder.resolve("in"), notes::add), Progress.none());
  }

  private Catalog catalog() {
    return project.state().editorResult(Progress.none()).catalog();
  }

  private String hex(Tag tag) {
    return HexFormat.of().formatHex(catalog().read(tag).toArray());
  }
}
