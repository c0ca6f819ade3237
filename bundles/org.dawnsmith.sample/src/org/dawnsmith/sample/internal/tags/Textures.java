package org.dawnsmith.sample.internal.tags;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.sample.internal.art.RepeatingTexture;

/** Paints a surface into an sRGB texture with all its mips. */
final class Textures {
  private static final int TWO_DIMENSIONS = 1;
  private static final int STREAMED_MIPS = 48;
  private static final int RGBA8 = 28;
  private static final int RGBA8_SRGB = 29;
  private static final int LINEAR_MARK = 3;
  private static final int SRGB_MARK = 5;

  /** Larger mips are streamed. */
  private static final int LARGEST_RESIDENT_SIDE = 128;

  private Textures() {}

  static Tag add(Shelf shelf, RepeatingTexture surface) {
    var streamed = new ByteArrayOutputStream();
    var resident = new ByteArrayOutputStream();
    int mips = 0;
    int streamedMips = 0;
    byte[] mip = paint(surface);
    for (int side = surface.pixels(); side > 0; side /= 2) {
      boolean isStreamed = side > LARGEST_RESIDENT_SIDE;
      (isStreamed ? streamed : resident).writeBytes(mip);
      streamedMips += isStreamed ? 1 : 0;
      mips++;
      mip = halved(mip, side);
    }
    var header =
        header(RGBA8_SRGB, surface.pixels(), Integer.SIZE)
            .put32(0x00, streamed.size() + resident.size())
            .put8(0x17, mips)
            .put8(0x18, streamedMips)
            .put8(0x1C, streamedMips == 0 ? 0 : 1)
            .put(
                0x24,
                streamedMips == 0
                    ? Tag.NONE
                    : shelf.addRaw(STREAMED_MIPS, TWO_DIMENSIONS, streamed.toByteArray()));
    return shelf.addBuffer(TWO_DIMENSIONS, header, resident.toByteArray());
  }

  /** Four by four pixels of one mip, in which every byte is the same. */
  static Tag addGrey(Shelf shelf, int format, int bitsPerPixel) {
    var pixels = new byte[4 * 4 * bitsPerPixel / Byte.SIZE];
    Arrays.fill(pixels, (byte) 0xC0);
    TagEditor header = header(format, 4, bitsPerPixel).put32(0, pixels.length).put8(0x17, 1);
    return shelf.addBuffer(TWO_DIMENSIONS, header.put(0x24, Tag.NONE), pixels);
  }

  private static TagEditor header(int format, int side, int bitsPerPixel) {
    return new TagEditor(0x28)
        .put32(0x04, format)
        .put16(0x0C, 0xCAFE)
        .put16(0x0E, side)
        .put16(0x10, side)
        .put16(0x12, 1)
        .put16(0x14, 1)
        .put8(0x16, bitsPerPixel)
        .put8(0x21, format == RGBA8 ? LINEAR_MARK : SRGB_MARK);
  }

  private static byte[] paint(RepeatingTexture surface) {
    int side = surface.pixels();
    ByteBuffer pixels = ByteBuffer.allocate(4 * side * side);
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        pixels.putInt(surface.paint().at((x + 0.5) / side, (y + 0.5) / side) << 8 | 0xFF);
      }
    }
    return pixels.array();
  }

  /**
   * Averages squares, which is close to averaging light, so distant walls keep their brightness.
   */
  private static byte[] halved(byte[] pixels, int side) {
    int half = side / 2;
    var result = new byte[4 * half * half];
    for (int i = 0; i < result.length; i++) {
      int first = 4 * (i / 4 / half * 2 * side + i / 4 % half * 2) + i % 4;
      int sum = 0;
      for (int corner = 0; corner < 4; corner++) {
        int value = pixels[first + 4 * (corner / 2 * side + corner % 2)] & 0xFF;
        sum += value * value;
      }
      result[i] = (byte) Math.round(Math.sqrt(sum / 4.0));
    }
    return result;
  }
}
