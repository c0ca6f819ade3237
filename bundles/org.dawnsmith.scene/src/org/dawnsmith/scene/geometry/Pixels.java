package org.dawnsmith.scene.geometry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * Decodes images block by block. A pixel is an int with red in its low byte and alpha in its high
 * one.
 */
final class Pixels {
  private static final int OPAQUE = 0xFF000000;
  private static final int RED = 0;
  private static final int GREEN = 8;
  private static final int ALPHA = 24;

  private final ByteBuffer data;
  private final int[] block = new int[16];
  private final int[] palette = new int[8];

  private Pixels(ByteBuffer data) {
    this.data = data;
  }

  static byte[] decode(TextureFormat format, ByteBuffer data, int width, int height) {
    var decoder = new Pixels(data);
    var image = new byte[width * height * 4];
    IntBuffer pixels = ByteBuffer.wrap(image).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    int side = format.blockSide();
    int at = 0;
    for (int y = 0; y < height; y += side) {
      for (int x = 0; x < width; x += side) {
        decoder.readBlock(format, at);
        at += format.blockBytes();
        for (int row = 0; row < Math.min(side, height - y); row++) {
          pixels.put((y + row) * width + x, decoder.block, row * side, Math.min(side, width - x));
        }
      }
    }
    return image;
  }

  private void readBlock(TextureFormat format, int at) {
    switch (format) {
      case RGBA8 -> block[0] = data.getInt(at);
      case BGRA8 -> block[0] = swapRedAndBlue(data.getInt(at));
      case BGRX8 -> block[0] = swapRedAndBlue(data.getInt(at)) | OPAQUE;

      case BC1 -> colours(at, true);
      case BC2 -> {
        colours(at + 8, false);
        for (int i = 0; i < block.length; i++) {
          setChannel(i, ALPHA, (int) (data.getLong(at) >>> 4 * i & 15) * 17);
        }
      }
      case BC3 -> {
        colours(at + 8, false);
        channel(at, ALPHA, false);
      }
      case BC4, BC4_SIGNED -> {
        Arrays.fill(block, OPAQUE);
        channel(at, RED, format == TextureFormat.BC4_SIGNED);
      }
      case BC5, BC5_SIGNED -> {
        Arrays.fill(block, OPAQUE);
        channel(at, RED, format == TextureFormat.BC5_SIGNED);
        channel(at + 8, GREEN, format == TextureFormat.BC5_SIGNED);
      }
      case BC7 -> Bc7Block.decode(data, at, block);
      case BC6H, BC6H_SIGNED ->
          Bc6Block.decode(data, at, format == TextureFormat.BC6H_SIGNED, block);
      default -> block[0] = format.layout().read(data, at);
    }
  }

  private static int swapRedAndBlue(int pixel) {
    return Integer.rotateRight(Integer.reverseBytes(pixel), 8);
  }

  /**
   * Two 5-6-5 colours and two between them; in BC1 the order of the two can ask for one between and
   * a transparent one.
   */
  private void colours(int at, boolean mayBeTransparent) {
    int first = data.getShort(at) & 0xFFFF;
    int second = data.getShort(at + 2) & 0xFFFF;
    boolean transparent = mayBeTransparent && first <= second;
    palette[0] = widen(first);
    palette[1] = widen(second);
    palette[2] = transparent ? blend(1, 1) : blend(2, 1);
    palette[3] = transparent ? 0 : blend(1, 2);
    int choices = data.getInt(at + 4);
    for (int i = 0; i < block.length; i++) {
      block[i] = palette[choices >>> 2 * i & 3];
    }
  }

  private static int widen(int rgb565) {
    int red = rgb565 >> 11;
    int green = rgb565 >> 5 & 63;
    int blue = rgb565 & 31;
    return (red << 3 | red >> 2)
        | (green << 2 | green >> 4) << 8
        | (blue << 3 | blue >> 2) << 16
        | OPAQUE;
  }

  private int blend(int firstWeight, int secondWeight) {
    int pixel = OPAQUE;
    for (int shift = 0; shift < ALPHA; shift += 8) {
      pixel |=
          ((palette[0] >> shift & 0xFF) * firstWeight + (palette[1] >> shift & 0xFF) * secondWeight)
                  / (firstWeight + secondWeight)
              << shift;
    }
    return pixel;
  }

  /**
   * Two values and six between them, or, if the first is not the greater, four between and both
   * extremes.
   */
  private void channel(int at, int shift, boolean signed) {
    int first = signed ? unsign(data.get(at)) : data.get(at) & 0xFF;
    int second = signed ? unsign(data.get(at + 1)) : data.get(at + 1) & 0xFF;
    int steps = (signed ? data.get(at) > data.get(at + 1) : first > second) ? 7 : 5;
    palette[0] = first;
    palette[1] = second;
    palette[6] = 0;
    palette[7] = 255;
    for (int step = 1; step < steps; step++) {
      palette[step + 1] = (first * (steps - step) + second * step) / steps;
    }
    long choices = data.getLong(at) >>> 16;
    for (int i = 0; i < block.length; i++) {
      setChannel(i, shift, palette[(int) (choices >>> 3 * i & 7)]);
    }
  }

  private static int unsign(byte value) {
    return Math.round((Math.max(value, -127) + 127) * 255f / 254);
  }

  private void setChannel(int pixel, int shift, int value) {
    block[pixel] = block[pixel] & ~(0xFF << shift) | value << shift;
  }
}
