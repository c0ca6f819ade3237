package org.dawnsmith.textures.internal;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.scene.geometry.TextureFormat;

/** Turns the images of a DDS file into the values that a texture of another format needs. */
final class DdsConversion {
  private static final Map<TextureFormat, Integer> FLOAT_CHANNELS =
      Map.of(
          TextureFormat.R16_HALF, 1,
          TextureFormat.RG16_HALF, 2,
          TextureFormat.RGBA16_HALF, 4,
          TextureFormat.R32_FLOAT, 1,
          TextureFormat.RG32_FLOAT, 2,
          TextureFormat.RGB32_FLOAT, 3,
          TextureFormat.RGBA32_FLOAT, 4);

  /**
   * These decode only to bytes, in which dark shades of light merge and bright ones are cut off.
   */
  private static final Set<TextureFormat> PACKED_FLOATS =
      Set.of(
          TextureFormat.BC6H,
          TextureFormat.BC6H_SIGNED,
          TextureFormat.RG11B10_FLOAT,
          TextureFormat.RGB9E5);

  private static final Set<TextureFormat> GREYS =
      Set.of(
          TextureFormat.R8,
          TextureFormat.R8_SIGNED,
          TextureFormat.R16,
          TextureFormat.R16_SIGNED,
          TextureFormat.R16_HALF,
          TextureFormat.R32_FLOAT,
          TextureFormat.BC4,
          TextureFormat.BC4_SIGNED);

  /** Those with no more than a {@link Bitmap}'s 8 bits a channel. */
  private static final Set<TextureFormat> SHALLOW =
      Set.of(
          TextureFormat.RGBA8,
          TextureFormat.RGBA8_SIGNED,
          TextureFormat.BGRA8,
          TextureFormat.BGRX8,
          TextureFormat.RG8,
          TextureFormat.RG8_SIGNED,
          TextureFormat.R8,
          TextureFormat.R8_SIGNED,
          TextureFormat.A8,
          TextureFormat.B5G6R5,
          TextureFormat.B5G5R5A1,
          TextureFormat.BGRA4,
          TextureFormat.BC1,
          TextureFormat.BC2,
          TextureFormat.BC3,
          TextureFormat.BC4,
          TextureFormat.BC4_SIGNED,
          TextureFormat.BC5,
          TextureFormat.BC5_SIGNED,
          TextureFormat.BC7);

  private final DdsFile dds;
  private final TextureFormat target;
  private final boolean isTargetSrgb;
  private boolean isCutOff;

  DdsConversion(DdsFile dds, TextureFormat target, boolean isTargetSrgb) {
    this.dds = dds;
    this.target = target;
    this.isTargetSrgb = isTargetSrgb;
  }

  static boolean isDeep(TextureFormat format) {
    return !SHALLOW.contains(format);
  }

  /** Empty if the result would lose what both the file and the texture can hold. */
  Optional<Bitmap> bitmap(int mip, int image) {
    int width = Math.max(1, dds.width() >> mip);
    int height = Math.max(1, dds.height() >> mip);
    ByteBuffer bytes = dds.image(mip, image);
    boolean isTargetFloat = FLOAT_CHANNELS.containsKey(target) || PACKED_FLOATS.contains(target);
    if (isDeep(target) && isDeep(dds.format())) {
      return Optional.empty();
    }
    if (!(dds.format() instanceof DdsFormat.Dxgi(TextureFormat format, boolean isSrgb))) {
      DdsFormat stored =
          dds.format().same().equals(Optional.of(target))
              ? new DdsFormat.Dxgi(target, false)
              : dds.format();
      return Optional.of(new Bitmap(width, height, stored.decode(bytes, width, height)));
    } else if (PACKED_FLOATS.contains(format) || isSrgb && isTargetFloat) {
      // As amounts of light, the dark shades of sRGB need more than 8 bits too.
      return Optional.empty();
    }
    byte[] rgba =
        FLOAT_CHANNELS.get(format) instanceof Integer channels
            ? floats(bytes, width * height, channels, format.blockBytes() / channels)
            : format.decode(bytes, width, height);
    if (GREYS.contains(format)) {
      for (int at = 0; at < rgba.length; at += Bitmap.CHANNELS) {
        rgba[at + 1] = rgba[at];
        rgba[at + 2] = rgba[at];
      }
    }
    return Optional.of(new Bitmap(width, height, rgba));
  }

  /** Whether some float was outside the range that the texture can hold. */
  boolean isCutOff() {
    return isCutOff;
  }

  /** Floats are amounts of light, or the values themselves of a texture that is not sRGB. */
  private byte[] floats(ByteBuffer image, int pixels, int channels, int size) {
    var rgba = new byte[pixels * Bitmap.CHANNELS];
    for (int pixel = 0; pixel < pixels; pixel++) {
      for (int channel = 0; channel < Bitmap.CHANNELS; channel++) {
        int at = (pixel * channels + channel) * size;
        float value = channel == Bitmap.ALPHA ? 1 : 0;
        if (channel < channels) {
          value =
              size == Float.BYTES ? image.getFloat(at) : Float.float16ToFloat(image.getShort(at));
        }
        rgba[pixel * Bitmap.CHANNELS + channel] = toByte(value, channel);
      }
    }
    return rgba;
  }

  private byte toByte(float value, int channel) {
    float share = target.isSigned() ? (value + 1) / 2 : value;
    isCutOff |= !(share >= 0 && share <= 1);
    share = Math.clamp(share, 0, 1);
    return (byte)
        (isTargetSrgb && channel != Bitmap.ALPHA ? Srgb.fromLight(share) : Math.round(255 * share));
  }

  private static boolean isDeep(DdsFormat format) {
    return switch (format) {
      case DdsFormat.Dxgi dxgi -> isDeep(dxgi.format());
      case DdsFormat.Masked masks ->
          IntStream.of(masks.red(), masks.green(), masks.blue(), masks.alpha())
              .anyMatch(mask -> Integer.bitCount(mask) > Byte.SIZE);
    };
  }
}
