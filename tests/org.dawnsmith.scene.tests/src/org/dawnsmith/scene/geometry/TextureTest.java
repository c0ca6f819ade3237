package org.dawnsmith.scene.geometry;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.HandTags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextureTest {
  private static final int R8 = 61;

  private final HandTags tags = new HandTags();

  /** The hashes are of what Pillow decodes from the same arbitrary blocks. */
  @ParameterizedTest
  @CsvSource({
    "71, 5377706F95C73F73",
    "75, E86B5F7391F1E935",
    "77, 4FE2E5AD9338D8DB",
    "80, D7A71E6A92262355",
    "83, F1CF9A77905AE12F"
  })
  void compressedBlocksDecodeAsAnotherDecoderHasThem(int dxgi, String hash) {
    var blocks = new TagEditor(40 * 32);
    IntStream.range(0, 40)
        .forEach(i -> blocks.put(i * 32, Sha256.newDigest().digest(new byte[] {(byte) i})));

    assertEquals(
        hash, Sha256.of(rgba(tags.withData(1, header(dxgi, 30, 27, 1), blocks))).substring(0, 16));
  }

  @ParameterizedTest
  @CsvSource({
    "29, 01020304, 01020304",
    "87, 01020304, 03020104",
    "93, 01020304, 030201FF",
    "61, 07, 070000FF",
    "49, 0708, 070800FF",
    "10, 003800BC0040003C, 8000FFFF",
    "81, 7F81010000000000, 000000FF",
    "84, 7F810000000000000081000000000000, FF8000FF"
  })
  void onePixelDecodesToRgba(int dxgi, String stored, String expected) {
    assertArrayEquals(
        HexFormat.of().parseHex(expected),
        rgba(tags.withData(1, header(dxgi, 1, 1, 1), bytes(stored))));
  }

  /** The hash is of what Pillow decodes from the same blocks, 512 in each mode. */
  @Test
  void everyModeOfBc7DecodesAsAnotherDecoderHasIt() {
    var blocks = new TagEditor(4096 * 16);
    for (int i = 0; i < 4096; i++) {
      byte[] block =
          Arrays.copyOf(Sha256.newDigest().digest(new byte[] {(byte) i, (byte) (i >> 8)}), 16);
      block[0] = (byte) ((block[0] << 1 | 1) << i % 8);
      blocks.put(i * 16, block);
    }

    assertEquals(
        "6EB2A756D44BEE1E",
        Sha256.of(rgba(tags.withData(1, header(98, 256, 256, 1), blocks))).substring(0, 16));
  }

  @Test
  void largeMipsAreStreamedAndSmallOnesResident() {
    Tag streamed = tags.add(-1, bytes("1011121314151617"));
    Texture texture =
        read(
            tags.withData(
                1, header(R8, 4, 2, 3).put8(0x18, 1).put(0x24, streamed), bytes("202130")));

    assertEquals(
        List.of("1011121314151617", "2021", "30"),
        IntStream.range(0, 3).mapToObj(mip -> stored(texture, mip, 0)).toList());
    assertEquals(
        List.of(0, 1, 2),
        Stream.of(4, 3, 0).map(side -> texture.largestMip(tags.catalog(), side)).toList());
    tags.remove(streamed);
    assertEquals(1, texture.largestMip(tags.catalog(), 4096));
  }

  @Test
  void aMipHoldsAllFacesOrSlices() {
    Texture cube =
        read(
            tags.withData(
                2,
                header(R8, 2, 1, 2).put16(0x14, 6),
                bytes("000011112222333344445555" + "A0A1A2A3A4A5")));
    Texture volume =
        read(
            tags.withData(
                3, header(R8, 1, 1, 3).put16(0x12, 4), bytes("00010203" + "1011" + "20")));

    assertEquals(
        List.of("2222", "A4", "20"),
        List.of(stored(cube, 0, 2), stored(cube, 1, 4), stored(volume, 2, 0)));
  }

  @Test
  void whatCannotBeDecodedIsNamed() {
    Tag hdr = tags.withData(1, header(95, 4, 4, 1), new TagEditor(16));

    assertEquals(32, stored(read(hdr), 0, 0).length());
    assertRefused(() -> rgba(hdr), hdr, "BC6H");
    assertRefused(
        () -> rgba(tags.withData(1, header(2, 1, 1, 1), new TagEditor(16))), "DXGI format 2");
    assertRefused(
        () -> rgba(tags.withData(1, header(28, 65535, 65535, 1), new TagEditor(16))),
        "ends before mip 0");
  }

  @Test
  void theColourTextureIsTheFlatSrgbOneWithTheLowestSlot() {
    List<Tag> bySlot =
        List.of(tags.fresh(), texture(1, 71), texture(2, 72), texture(1, 99), texture(1, 29));
    var bytes = new TagEditor(0x400);
    Rows rows = bytes.appendArray(0x2D0, 0x80807211, 5, 8);
    IntStream.range(0, 5)
        .forEach(
            slot ->
                bytes
                    .put32(rows.offset(4 - slot), slot)
                    .put(rows.offset(4 - slot) + 4, bySlot.get(slot)));
    Tag material = tags.add(0x808071E8, bytes.put8(0x20, 0x88));
    Material read = Material.read(tags.catalog(), material);

    assertEquals(bySlot.get(3), read.colourTexture(tags.catalog()).orElseThrow().tag());
    assertTrue(read.overridesBlending());
  }

  private Tag texture(int subtype, int dxgi) {
    return tags.withData(subtype, header(dxgi, 1, 1, 1), new TagEditor(16));
  }

  private Texture read(Tag tag) {
    return Texture.read(tags.catalog(), tag);
  }

  private byte[] rgba(Tag tag) {
    return read(tag).rgba(tags.catalog(), 0, 0);
  }

  private String stored(Texture texture, int mip, int image) {
    ByteBuffer view = texture.bytes(tags.catalog(), mip, image);
    var bytes = new byte[view.remaining()];
    view.get(bytes);
    return HexFormat.of().withUpperCase().formatHex(bytes);
  }

  private static TagEditor bytes(String hex) {
    return new TagEditor(hex.length() / 2).put(0, HexFormat.of().parseHex(hex));
  }

  private static TagEditor header(int dxgi, int width, int height, int mips) {
    return new TagEditor(0x28)
        .put32(4, dxgi)
        .put16(0x0E, width)
        .put16(0x10, height)
        .put16(0x12, 1)
        .put16(0x14, 1)
        .put8(0x17, mips)
        .put(0x24, Tag.NONE);
  }
}
