package org.dawnsmith.textures.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.geometry.Texture;

/**
 * A DirectDraw Surface. Unlike the game, it stores a cube or an array face by face, each with all
 * its mips.
 *
 * @param depth 1 unless it is a volume
 */
public record DdsFile(
    DdsFormat format, int width, int height, int depth, int faces, int mipCount, ByteBuffer data) {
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
  private static final int ALPHA_MODE = 144;
  private static final int DX10_HEADER = 148;
  private static final int HAS_ALPHA = 3;
  private static final int HAS_FOUR_CC = 4;
  private static final int IS_GREY = 0x20000;
  private static final int IS_SIGNED = 0x80000;

  /** Palettes, YUV, and signed channels beside an unsigned one. */
  private static final int IS_UNKNOWN = 0x40238;

  private static final int PREMULTIPLIED = 2;
  private static final int CUBE = 0xFE00;
  private static final int VOLUME = 0x200000;
  private static final int MISC_CUBE = 4;
  private static final int CUBE_FACES = 6;
  private static final int MOST_MIPS = 17;
  private static final int MOST_IMAGES = 0xFFFF;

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

  /** The DXGI number of a file that has been read. Older files have none, and no colour space. */
  static OptionalInt statedFormat(byte[] bytes) {
    ByteBuffer header = littleEndian(bytes);
    return header.getInt(FOUR_CC) == fourCc("DX10")
        ? OptionalInt.of(header.getInt(DXGI))
        : OptionalInt.empty();
  }

  static DdsFile read(Path file, byte[] bytes) {
    ByteBuffer header = littleEndian(Arrays.copyOf(bytes, DX10_HEADER));
    boolean isDx10 = header.getInt(FOUR_CC) == fourCc("DX10");
    int start = isDx10 ? DX10_HEADER : HEADER;
    if (bytes.length < start) {
      throw Refusal.in(file, "the DDS file ends inside its header");
    } else if (isDx10 && (header.getInt(ALPHA_MODE) & 7) == PREMULTIPLIED) {
      throw Refusal.in(
          file, "its colours are multiplied by their alpha; save it with straight alpha");
    }
    DdsFormat format =
        (isDx10 ? DdsFormat.Dxgi.of(header.getInt(DXGI)) : olderFormat(header))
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
    return data.slice((int) start, (int) imageSize(mip)).order(ByteOrder.LITTLE_ENDIAN);
  }

  private long offsetOf(int mip) {
    return IntStream.range(0, mip)
        .mapToLong(larger -> Math.max(1, depth >> larger) * imageSize(larger))
        .sum();
  }

  private long imageSize(int mip) {
    return format.byteSize(Math.max(1, width >> mip), Math.max(1, height >> mip));
  }

  private static Optional<DdsFormat> olderFormat(ByteBuffer header) {
    int flags = header.getInt(PIXEL_FORMAT + Integer.BYTES);
    int bits = header.getInt(BIT_COUNT);
    IntBuffer masks = header.slice(MASKS, CAPS - MASKS).order(header.order()).asIntBuffer();
    if ((flags & HAS_FOUR_CC) != 0) {
      return DdsFormat.Dxgi.ofFourCc(header.getInt(FOUR_CC));
    } else if ((flags & IS_UNKNOWN) != 0) {
      return Optional.empty();
    } else if ((flags & IS_SIGNED) != 0) {
      return DdsFormat.Dxgi.ofSigned(bits, masks.get(0), masks.get(Bitmap.ALPHA));
    }
    int alpha = (flags & HAS_ALPHA) != 0 ? masks.get(Bitmap.ALPHA) : 0;
    var format = new DdsFormat.Masked(bits, masks.get(0), masks.get(1), masks.get(2), alpha);
    if ((flags & IS_GREY) != 0) {
      format = new DdsFormat.Masked(bits, masks.get(0), 0, 0, alpha);
      // Some tools write the masks of 32 bits for a grey of 8, or of 8 with 8 of alpha.
      if (!format.isSound() && bits <= Short.SIZE) {
        format = new DdsFormat.Masked(bits, 0xFF, 0, 0, bits == Short.SIZE ? 0xFF00 : 0);
      }
    }
    return format.isSound() ? Optional.of(format) : Optional.empty();
  }

  private static int fourCc(String letters) {
    return littleEndian(letters.getBytes(StandardCharsets.US_ASCII)).getInt();
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
