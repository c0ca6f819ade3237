package org.dawnsmith.editing.internal.textures;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.geometry.TextureFormat;

/**
 * A DirectDraw Surface. Unlike the game, it stores a cube or an array face by face, each with all
 * its mips.
 *
 * @param depth 1 unless it is a volume
 */
public record DdsFile(
    TextureFormat format,
    int width,
    int height,
    int depth,
    int faces,
    int mipCount,
    ByteBuffer data) {
  private static final int MAGIC = fourCc("DDS ");
  private static final int FLAGS = 8;
  private static final int HEIGHT = 12;
  private static final int WIDTH = 16;
  private static final int DEPTH = 24;
  private static final int MIPS = 28;
  private static final int PIXEL_FORMAT = 76;
  private static final int FOUR_CC = 84;
  private static final int BIT_COUNT = 88;
  private static final int MASKS = 92;
  private static final int CAPS = 108;
  private static final int CAPS2 = 112;
  private static final int HEADER = 128;
  private static final int DXGI = 128;
  private static final int DIMENSION = 132;
  private static final int MISC = 136;
  private static final int ARRAY_SIZE = 140;
  private static final int DX10_HEADER = 148;
  private static final int HAS_FOUR_CC = 4;
  private static final int CUBE = 0xFE00;
  private static final int VOLUME = 0x200000;
  private static final int MISC_CUBE = 4;
  private static final int CUBE_FACES = 6;
  private static final int MOST_MIPS = 17;
  private static final int MOST_IMAGES = 0xFFFF;

  private static final Map<String, TextureFormat> BY_FOUR_CC =
      Map.ofEntries(
          Map.entry("DXT1", TextureFormat.BC1),
          Map.entry("DXT3", TextureFormat.BC2),
          Map.entry("DXT5", TextureFormat.BC3),
          Map.entry("ATI1", TextureFormat.BC4),
          Map.entry("BC4U", TextureFormat.BC4),
          Map.entry("BC4S", TextureFormat.BC4_SIGNED),
          Map.entry("ATI2", TextureFormat.BC5),
          Map.entry("BC5U", TextureFormat.BC5),
          Map.entry("BC5S", TextureFormat.BC5_SIGNED),
          Map.entry("q\0\0\0", TextureFormat.RGBA16_HALF));

  /** By the bits in a pixel, and the masks of red and alpha. */
  private static final Map<List<Integer>, TextureFormat> BY_MASKS =
      Map.of(
          List.of(32, 0xFF, 0xFF000000), TextureFormat.RGBA8,
          List.of(32, 0xFF0000, 0xFF000000), TextureFormat.BGRA8,
          List.of(32, 0xFF0000, 0), TextureFormat.BGRX8,
          List.of(16, 0xFF, 0), TextureFormat.RG8,
          List.of(8, 0xFF, 0), TextureFormat.R8);

  /** Writes every mip, face and slice of a texture as it is stored. */
  public static void write(Catalog catalog, Texture texture, OutputStream out) throws IOException {
    boolean isCube = texture.type() == Texture.Type.CUBE;
    boolean isVolume = texture.type() == Texture.Type.VOLUME;
    int requiredFlagsWithMips = 0x21007;
    int complexTextureWithMips = 0x401008;
    out.write(
        new TagEditor(DX10_HEADER)
            .put32(0, MAGIC)
            .put32(Integer.BYTES, HEADER - Integer.BYTES)
            .put32(FLAGS, requiredFlagsWithMips | (isVolume ? 0x800000 : 0))
            .put32(HEIGHT, texture.height())
            .put32(WIDTH, texture.width())
            .put32(DEPTH, texture.depth())
            .put32(MIPS, texture.mipCount())
            .put32(PIXEL_FORMAT, CAPS - PIXEL_FORMAT)
            .put32(PIXEL_FORMAT + Integer.BYTES, HAS_FOUR_CC)
            .put32(FOUR_CC, fourCc("DX10"))
            .put32(CAPS, complexTextureWithMips)
            .put32(CAPS2, isCube ? CUBE : isVolume ? VOLUME : 0)
            .put32(DXGI, texture.dxgi())
            .put32(DIMENSION, isVolume ? 4 : 3)
            .put32(MISC, isCube ? MISC_CUBE : 0)
            .put32(ARRAY_SIZE, texture.arraySize() / (isCube ? CUBE_FACES : 1))
            .toArray());
    for (int face = 0; face < (isVolume ? 1 : texture.arraySize()); face++) {
      for (int mip = 0; mip < texture.mipCount(); mip++) {
        for (int slice = 0; slice < (isVolume ? texture.images(mip) : 1); slice++) {
          ByteBuffer image = texture.bytes(catalog, mip, face + slice);
          var bytes = new byte[image.remaining()];
          image.get(bytes);
          out.write(bytes);
        }
      }
    }
  }

  static boolean starts(byte[] bytes) {
    return bytes.length >= Integer.BYTES && littleEndian(bytes).getInt(0) == MAGIC;
  }

  static DdsFile read(Path file, byte[] bytes) {
    ByteBuffer header = littleEndian(Arrays.copyOf(bytes, DX10_HEADER));
    boolean isDx10 = header.getInt(FOUR_CC) == fourCc("DX10");
    int start = isDx10 ? DX10_HEADER : HEADER;
    if (bytes.length < start) {
      throw Refusal.in(file, "the DDS file ends inside its header");
    }
    TextureFormat format =
        (isDx10 ? TextureFormat.of(header.getInt(DXGI)) : olderFormat(header))
            .orElseThrow(
                () ->
                    Refusal.in(
                        file,
                        "its pixel format is not one that the game uses; save it as 32-bit RGBA or BC1 to BC7, or as a PNG"));
    Bitmap.checkSize(file, header.getInt(WIDTH), header.getInt(HEIGHT));
    boolean isCube =
        (header.getInt(CAPS2) & CUBE) != 0 || isDx10 && (header.getInt(MISC) & MISC_CUBE) != 0;
    long faces = (isDx10 ? Math.max(1L, header.getInt(ARRAY_SIZE)) : 1) * (isCube ? CUBE_FACES : 1);
    int depth = (header.getInt(CAPS2) & VOLUME) != 0 ? Math.max(1, header.getInt(DEPTH)) : 1;
    int mips = Math.max(1, header.getInt(MIPS));
    if (mips > MOST_MIPS || faces > MOST_IMAGES || depth > MOST_IMAGES || depth > 1 && faces > 1) {
      throw Refusal.in(file, "its number of mips, faces or slices is impossible");
    }
    var dds =
        new DdsFile(
            format,
            header.getInt(WIDTH),
            header.getInt(HEIGHT),
            depth,
            (int) faces,
            mips,
            littleEndian(bytes).slice(start, bytes.length - start));
    if (faces * dds.offsetOf(mips) > dds.data.capacity()) {
      throw Refusal.in(file, "the DDS file ends before its pixels do");
    }
    return dds;
  }

  /** How many faces or slices the largest mip has. */
  int images() {
    return faces * depth;
  }

  /** One face or slice of a mip, as stored. */
  ByteBuffer image(int mip, int image) {
    long start = offsetOf(mip) + image * (depth > 1 ? imageSize(mip) : offsetOf(mipCount));
    return data.slice((int) start, (int) imageSize(mip));
  }

  private long offsetOf(int mip) {
    return IntStream.range(0, mip)
        .mapToLong(larger -> Math.max(1, depth >> larger) * imageSize(larger))
        .sum();
  }

  private long imageSize(int mip) {
    return format.byteSize(Math.max(1, width >> mip), Math.max(1, height >> mip));
  }

  private static Optional<TextureFormat> olderFormat(ByteBuffer header) {
    return Optional.ofNullable(
        (header.getInt(PIXEL_FORMAT + Integer.BYTES) & HAS_FOUR_CC) != 0
            ? BY_FOUR_CC.get(
                new String(header.array(), FOUR_CC, Integer.BYTES, StandardCharsets.US_ASCII))
            : BY_MASKS.get(
                List.of(
                    header.getInt(BIT_COUNT),
                    header.getInt(MASKS),
                    header.getInt(MASKS + Bitmap.ALPHA * Integer.BYTES))));
  }

  private static int fourCc(String letters) {
    return littleEndian(letters.getBytes(StandardCharsets.US_ASCII)).getInt();
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
