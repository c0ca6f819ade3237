package org.dawnsmith.textures.internal;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads and writes PNG files, with no change of colour space. */
public final class PngFile {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G'};
  private static final int FIRST_CHUNK = 8;
  private static final int DEPTH = 24;
  private static final int COLOUR_TYPE = 25;
  private static final int CHUNK_FRAME = 12;

  /** The letters tRNS. */
  private static final int TRANSPARENCY = 0x74524E53;

  private PngFile() {}

  public static void write(Bitmap bitmap, OutputStream out) throws IOException {
    var image = new BufferedImage(bitmap.width(), bitmap.height(), BufferedImage.TYPE_4BYTE_ABGR);
    image.getRaster().setDataElements(0, 0, bitmap.width(), bitmap.height(), bitmap.rgba());
    try (var stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", stream);
    }
  }

  static boolean starts(byte[] bytes) {
    return Arrays.equals(SIGNATURE, Arrays.copyOf(bytes, SIGNATURE.length));
  }

  /** Whether a file that has been read has more than 8 bits a channel. */
  static boolean isDeep(byte[] bytes) {
    return bytes[DEPTH] > Byte.SIZE;
  }

  /**
   * The transparent grey of a picture with fewer than 8 bits, as a byte, or -1. Java widens the
   * pixels but not this value, and so never finds it.
   */
  static int clearGrey(byte[] bytes) {
    var png = ByteBuffer.wrap(bytes);
    int depth = png.get(DEPTH);
    if (png.get(COLOUR_TYPE) != 0 || depth >= Byte.SIZE) {
      return -1;
    }
    // A chunk is its length, its name, its data and a checksum.
    for (long at = FIRST_CHUNK; at + CHUNK_FRAME <= bytes.length; ) {
      if (png.getInt((int) at + Integer.BYTES) == TRANSPARENCY) {
        int most = (1 << depth) - 1;
        return (png.getShort((int) at + 2 * Integer.BYTES) & most) * 255 / most;
      }
      at += CHUNK_FRAME + Integer.toUnsignedLong(png.getInt((int) at));
    }
    return -1;
  }
}
