package org.dawnsmith.textures.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.DeflaterInputStream;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kinds of DDS and PNG that other programs write. */
class TextureFilesTest {
  private static final Tag HEADER = Tag.of(0x200, 0);
  private static final Tag PIXELS = Tag.of(0x200, 1);
  private static final int HALF = 10;
  private static final int SRGB = 29;

  @TempDir Path folder;
  private Project project;

  /** Each has four pixels alike. The expected values follow from the formats' rules. */
  @ParameterizedTest
  @CsvSource({
    "grey, 0x20000, 0, 8, FF 0 0 0, 64, 646464ff",
    "grey with wide masks, 0x20000, 0, 8, FF000000 FF000000 FF000000 0, 64, 646464ff",
    "grey with alpha, 0x20001, 0, 16, FF 0 0 FF00, 6480, 64646480",
    "grey of 16 bits, 0x20000, 0, 16, FFFF 0 0 0, 0080, 808080ff",
    "24 bits, 0x40, 0, 24, FF0000 FF00 FF 0, 010203, 030201ff",
    "24 bits with red first, 0x40, 0, 24, FF FF00 FF0000 0, 010203, 010203ff",
    "unused alpha, 0x40, 0, 32, FF FF00 FF0000 FF000000, 01020300, 010203ff",
    "5-6-5, 0x40, 0, 16, F800 7E0 1F 0, 1ff8, ff00ffff",
    "signed, 0x80000, 0, 32, FF FF00 FF0000 FF000000, 00817f7f, 8000ffff",
    "two signed, 0x80000, 0, 16, FF FF00 0 0, 7f00, ff8000ff",
    "half floats, 4, 113, 0, 0 0 0 0, e9321918003c0038, 8007ff80",
    "one float, 4, 114, 0, 0 0 0 0, 0000003f, bcbcbcff"
  })
  void anOlderDdsGivesItsColours(
      String kind, int flags, int code, int bits, String masks, String pixel, String expected) {
    install(SRGB, 4);
    TagEditor dds = dds(pixel.repeat(4), 1).put32(80, flags).put32(84, code).put32(88, bits);
    for (int channel = 0; channel < 4; channel++) {
      dds.put32(92 + 4 * channel, HexFormat.fromHexDigits(masks.split(" ")[channel]));
    }
    writeDds(dds);

    importFile();

    assertEquals(expected.repeat(5), mips(), kind);
  }

  @ParameterizedTest
  @CsvSource({"27, 01020304, 01020304", "90, 01020304, 03020104", "60, 64, 646464ff"})
  void aTypelessDdsKeepsItsOwnMips(int dxgi, String pixel, String expected) {
    install(SRGB, 4);
    writeDds(dx10(dxgi, "00".repeat(pixel.length() * 2) + pixel, 2));

    importFile();

    assertEquals(expected, mips().substring(32));
  }

  @Test
  void brightFloatsAreNotCutOffForATextureThatCanHoldThem() {
    install(HALF, 8);
    String four = "0044".repeat(4);

    writeDds(dx10(HALF, four.repeat(4), 1));
    assertRefused(() -> importFile(), "2 mips");
    writeDds(dx10(HALF, four.repeat(5), 2));
    importFile();

    assertEquals(four.repeat(5), mips());
  }

  @ParameterizedTest
  @CsvSource({"2, 16, 10, 8", "11, 8, 56, 2", "24, 4, 11, 8", "29, 4, 10, 8"})
  void aDdsIsNotCutToEightBitsForATextureThatHoldsMore(
      int from, int fromBytes, int to, int toBytes) {
    install(to, toBytes);
    writeDds(dx10(from, "01".repeat(5 * fromBytes), 2));

    assertRefused(() -> importFile(), "without loss");
  }

  @Test
  void norIsAPngOfSixteenBits() throws IOException {
    install(56, 2);
    var image = new BufferedImage(2, 2, BufferedImage.TYPE_USHORT_GRAY);
    ImageIO.write(image, "png", folder.resolve("in").toFile());

    assertRefused(() -> importFile(), "without loss");
  }

  @Test
  void theMipsOfACutOutHaveOnlyTheColoursThatShow() throws IOException {
    install(SRGB, 4);
    byte[] rgba = HexFormat.of().parseHex("102030ff".repeat(3) + "ffffff00");
    var out = new ByteArrayOutputStream();
    PngFile.write(new Bitmap(2, 2, rgba), out);
    Folders.write(folder.resolve("in"), out.toByteArray());

    importFile();

    assertEquals("102030bf", mips().substring(32));
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0001, 80, ffffff00000000ff",
    "2, 0001, 60, 55555500aaaaaaff",
    "4, 000f, f1, ffffff00111111ff",
    "4, 0000, 0f, 00000000ffffffff",
    "8, 0064, 6465, 64646400656565ff",
    "16, 6400, 64006401, 64646400646464ff"
  })
  void aGreyPngKeepsItsTransparentShade(int depth, String clear, String row, String expected)
      throws IOException {
    var png = new ByteArrayOutputStream();
    png.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
    png.write(
        chunk("IHDR", HexFormat.of().parseHex("0000000200000001%02x00000000".formatted(depth))));
    png.write(chunk("tRNS", HexFormat.of().parseHex(clear)));
    var line = new ByteArrayInputStream(HexFormat.of().parseHex("00" + row));
    try (var deflated = new DeflaterInputStream(line)) {
      png.write(chunk("IDAT", deflated.readAllBytes()));
    }
    png.write(chunk("IEND", new byte[0]));

    assertEquals(
        expected, HexFormat.of().formatHex(Pictures.read(folder, png.toByteArray()).rgba()));
  }

  /** A texture of 2 x 2 pixels with both its mips. */
  private void install(int dxgi, int pixelBytes) {
    var header = new TagEditor(0x28).put32(0, 5 * pixelBytes).put32(4, dxgi).put32(0x24, -1);
    header.put16(0x0E, 2).put16(0x10, 2).put16(0x12, 1).put16(0x14, 1).put8(0x17, 2);
    Installation game =
        new TestGame()
            .add(HEADER, PIXELS.value(), Entry.typeInfo(32, 1), header.toArray())
            .add(PIXELS, HEADER.value(), Entry.typeInfo(40, 1), new byte[5 * pixelBytes])
            .writeTo(folder.resolve("game"));
    project = Project.create(folder.resolve("project"), "Test", null, ChosenGame.of(game));
  }

  private static TagEditor dds(String pixels, int mips) {
    byte[] data = HexFormat.of().parseHex(pixels);
    var dds = new TagEditor(128 + data.length).put(0, "DDS |".getBytes(StandardCharsets.US_ASCII));
    return dds.put32(12, 2).put32(16, 2).put32(28, mips).put(128, data);
  }

  private static TagEditor dx10(int dxgi, String pixels, int mips) {
    return dds("00".repeat(20) + pixels, mips).put32(80, 4).put32(84, 0x30315844).put32(128, dxgi);
  }

  private static byte[] chunk(String name, byte[] data) {
    var chunk = ByteBuffer.allocate(data.length + 12).putInt(data.length);
    chunk.put(name.getBytes(StandardCharsets.US_ASCII)).put(data);
    var sum = new CRC32();
    sum.update(chunk.array(), 4, data.length + 4);
    return chunk.putInt((int) sum.getValue()).array();
  }

  private void writeDds(TagEditor dds) {
    Folders.write(folder.resolve("in"), dds.toArray());
  }

  private void importFile() {
    Path file = folder.resolve("in");
    project.perform(FileReplacement.picture(HEADER, 0, file, note -> {}), Progress.none());
  }

  private String mips() {
    Catalog catalog = project.state().editorResult(Progress.none()).catalog();
    return HexFormat.of().formatHex(catalog.read(PIXELS).toArray());
  }
}
