package org.dawnsmith.scene.geometry;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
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

    byte[] pixels =
        TextureFormat.of(dxgi).orElseThrow().decode(blocks.toData(Tag.NONE).view(), 30, 27);
    assertEquals(hash, Sha256.of(pixels).substring(0, 16));
  }

  @ParameterizedTest
  @CsvSource({
    "1 2, 000000000000003F0000803F0000803E, 0080FF40",
    "3, 0000000000000080FFFFFFFF00000040, 0080FF40",
    "4, 0100008000000000FFFFFF7F000000C0, 0080FF40",
    "5 6, 000080BF0000003F00000040, 0080FFFF",
    "7, 0000000000000080FFFFFFFF, 0080FFFF",
    "8, 0000008000000000FFFFFF7F, 0080FFFF",
    "9 11 12, 00008080FFFF4040, 0080FF40",
    "10, 003800BC0040003C, 8000FFFF",
    "13 14, 00800000FF7F00C0, 0080FF40",
    "15 16, 0000803E0000803F, 40FF00FF",
    "17, 00000040FFFFFFFF, 40FF00FF",
    "18, 000000C0FFFFFF7F, 40FF00FF",
    "19 20 21 22, 0000803E07AAAAAA, 400700FF",
    "23 24 25, FF030480, FF4000AA",
    "26, C0031A70, FF4080FF",
    "27 28 29 30, 01020304, 01020304",
    "31 32, 80007F81, 0080FF00",
    "33 35 36, 4040FFFF, 40FF00FF",
    "34, 0034003C, 40FF00FF",
    "37 38, 00C0FF7F, 40FF00FF",
    "39 40 41, 0000803E, 400000FF",
    "42, 00000040, 400000FF",
    "43, 000000C0, 400000FF",
    "44 45 46 47, 40404007, 400700FF",
    "48 49 50, 0708, 070800FF",
    "51 52, 817F, 00FF00FF",
    "53 55 56 57, 4040, 400000FF",
    "54, 0034, 400000FF",
    "58 59, 00C0, 400000FF",
    "60 61 62, 07, 070000FF",
    "63 64, 7F, FF0000FF",
    "65, 07, 00000007",
    "67, 00810082, FF4080FF",
    "85, 1F04, 0082FFFF",
    "86, 1FC0, 8400FFFF",
    "87 90 91, 01020304, 03020104",
    "88 92 93, 01020304, 030201FF",
    "89, 7E0306E8, FF0080FF",
    "115, 2143, 33221144",
    "70 71 72, 00F800F800000000, FF0000FF",
    "73 74 75, 050000000000000000F800F800000000, FF000055",
    "76 77 78, 070700000000000000F800F800000000, FF000007",
    "79 80, 0707000000000000, 070000FF",
    "81, 7F81010000000000, 000000FF",
    "82 83, 07070000000000000808000000000000, 070800FF",
    "84, 7F810000000000000081000000000000, FF8000FF",
    "94 95 96, 13000000000000000000000000000000, 000000FF",
    "97 98 99, 00000000000000000000000000000000, 00000000"
  })
  void onePixelDecodesToRgba(String numbers, String stored, String expected) {
    for (String dxgi : numbers.split(" ")) {
      byte[] pixel = rgba(texture(1, header(Integer.parseInt(dxgi), 1, 1, 1), bytes(stored)));
      assertEquals(expected, HexFormat.of().withUpperCase().formatHex(pixel), dxgi);
    }
  }

  @Test
  void aPackedPixelDecodesToWhatItCameFrom() {
    var random = new Random(1);
    for (TextureFormat format : TextureFormat.values()) {
      for (int round = 0; format.blockSide() == 1 && round < 200; round++) {
        ByteBuffer stored = ByteBuffer.allocate(format.blockBytes()).order(ByteOrder.LITTLE_ENDIAN);
        random.nextBytes(stored.array());
        byte[] pixel = format.decode(stored, 1, 1);
        format.pack(ByteBuffer.wrap(pixel).order(ByteOrder.LITTLE_ENDIAN).getInt(), stored);
        assertArrayEquals(pixel, format.decode(stored.flip(), 1, 1), format.name());
      }
    }
  }

  /** The hashes are of the halves that bcdec decodes from the same blocks, cut off at 0 and 1. */
  @ParameterizedTest
  @CsvSource({"95, 63A02F2F9D20C3CA", "96, 0A6DB348186D5DA1"})
  void everyModeOfBc6DecodesAsAnotherDecoderHasIt(int dxgi, String hash) {
    var blocks = new TagEditor(4096 * 16);
    for (int i = 0; i < 4096; i++) {
      blocks.put(
          i * 16,
          Arrays.copyOf(Sha256.newDigest().digest(new byte[] {(byte) i, (byte) (i >> 8)}), 16));
    }
    assertEquals(
        hash, Sha256.of(rgba(texture(1, header(dxgi, 256, 256, 1), blocks))).substring(0, 16));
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
        Sha256.of(rgba(texture(1, header(98, 256, 256, 1), blocks))).substring(0, 16));
  }

  @Test
  void largeMipsAreStreamedAndSmallOnesResident() {
    Tag streamed = tags.add(-1, bytes("1011121314151617"));
    Texture texture =
        read(
            texture(
                1,
                header(R8, 4, 2, 3).put32(0, 8).put8(0x18, 1).put(0x24, streamed),
                bytes("202130")));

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
            texture(
                2,
                header(R8, 2, 2, 2).put16(0x14, 6),
                bytes("000000001111111122222222333333334444444455555555" + "A0A1A2A3A4A5")));
    Texture volume =
        read(texture(3, header(R8, 1, 1, 3).put16(0x12, 4), bytes("00010203" + "1011" + "20")));

    assertEquals(
        List.of("22222222", "A4", "20"),
        List.of(stored(cube, 0, 2), stored(cube, 1, 4), stored(volume, 2, 0)));
  }

  @Test
  void whatCannotBeDecodedIsNamed() {
    assertRefused(
        () -> rgba(texture(1, header(100, 1, 1, 1), new TagEditor(16))), "DXGI format 100");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 0x0E, 0, a side must be from 1 to 16384",
    "1, 0x10, 16385, a side must be from 1 to 16384",
    "3, 0x12, 2049, a side must be from 1 to 2048",
    "1, 0x12, 2, is no volume",
    "1, 0x14, 6, 'is 6, not 1'",
    "2, 0x14, 1, 'is 1, not 6'",
    "2, 0x10, 2, not square",
    "1, 0x17, 0, has 0 mips",
    "1, 0x17, 4, from 1 to 3",
    "1, 0x17, 2, 'has 16 bytes, but the mips in it take 20'",
    "1, 0x10, 2, 'has 16 bytes, but the mips in it take 8'",
    "1, 0x18, 1, streams 1 mips",
    "1, 0, 1, said to have 17 bytes"
  })
  void anImpossibleHeaderIsRefused(int subtype, int field, int value, String cause) {
    Tag tag = texture(subtype, header(R8, 4, 4, 1).put16(field, value), new TagEditor(16));
    assertRefused(() -> read(tag), tag, cause);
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
    int faces = subtype == 2 ? 6 : 1;
    return texture(
        subtype,
        header(dxgi, 1, 1, 1).put16(0x14, faces),
        new TagEditor(faces * TextureFormat.of(dxgi).orElseThrow().blockBytes()));
  }

  /** Adds the resident bytes to the header's total. */
  private Tag texture(int subtype, TagEditor header, TagEditor resident) {
    return tags.withData(
        subtype, header.put32(0, header.toData(Tag.NONE).i32(0) + resident.length()), resident);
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
