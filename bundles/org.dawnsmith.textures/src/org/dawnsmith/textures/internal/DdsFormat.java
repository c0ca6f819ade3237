package org.dawnsmith.textures.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.scene.geometry.TextureFormat;

/** How a DDS file stores its pixels. */
sealed interface DdsFormat {
  /** The game's format with the same bits, if it has one. */
  Optional<TextureFormat> same();

  long byteSize(int width, int height);

  /** One image, as {@link TextureFormat#decode} gives it. */
  byte[] decode(ByteBuffer image, int width, int height);

  /** One of the game's own. */
  record Dxgi(TextureFormat format, boolean isSrgb) implements DdsFormat {
    private static final Map<String, TextureFormat> BY_FOUR_CC =
        Map.of(
            "DXT1", TextureFormat.BC1,
            "DXT3", TextureFormat.BC2,
            "DXT5", TextureFormat.BC3,
            "ATI1", TextureFormat.BC4,
            "BC4U", TextureFormat.BC4,
            "BC4S", TextureFormat.BC4_SIGNED,
            "ATI2", TextureFormat.BC5,
            "BC5U", TextureFormat.BC5,
            "BC5S", TextureFormat.BC5_SIGNED);

    /** Direct3D 9's numbers, which stand in the place of the four letters. */
    private static final Map<Integer, TextureFormat> BY_OLD_NUMBER =
        Map.of(
            36, TextureFormat.RGBA16,
            110, TextureFormat.RGBA16_SIGNED,
            111, TextureFormat.R16_HALF,
            112, TextureFormat.RG16_HALF,
            113, TextureFormat.RGBA16_HALF,
            114, TextureFormat.R32_FLOAT,
            115, TextureFormat.RG32_FLOAT,
            116, TextureFormat.RGBA32_FLOAT);

    /** By the bits in a pixel, and the masks of its first and last channels. */
    private static final Map<List<Integer>, TextureFormat> BY_SIGNED_MASKS =
        Map.of(
            List.of(16, 0xFF, 0), TextureFormat.RG8_SIGNED,
            List.of(32, 0xFF, 0xFF000000), TextureFormat.RGBA8_SIGNED,
            List.of(32, 0xFFFF, 0), TextureFormat.RG16_SIGNED);

    static Optional<DdsFormat> of(int dxgi) {
      return TextureFormat.of(dxgi).map(format -> new Dxgi(format, TextureFormat.isSrgb(dxgi)));
    }

    static Optional<DdsFormat> ofFourCc(int code) {
      byte[] letters =
          ByteBuffer.allocate(Integer.BYTES).putInt(Integer.reverseBytes(code)).array();
      return Optional.ofNullable(BY_FOUR_CC.get(new String(letters, StandardCharsets.US_ASCII)))
          .or(() -> Optional.ofNullable(BY_OLD_NUMBER.get(code)))
          .map(format -> new Dxgi(format, false));
    }

    static Optional<DdsFormat> ofSigned(int bits, int firstMask, int lastMask) {
      return Optional.ofNullable(BY_SIGNED_MASKS.get(List.of(bits, firstMask, lastMask)))
          .map(format -> new Dxgi(format, false));
    }

    @Override
    public Optional<TextureFormat> same() {
      return Optional.of(format);
    }

    @Override
    public long byteSize(int width, int height) {
      return format.byteSize(width, height);
    }

    @Override
    public byte[] decode(ByteBuffer image, int width, int height) {
      return format.decode(image, width, height);
    }
  }

  /** Unsigned channels wherever the masks say. With no green and no blue, red is a grey. */
  record Masked(int bits, int red, int green, int blue, int alpha) implements DdsFormat {
    private static final Map<Masked, TextureFormat> SAME =
        Map.ofEntries(
            Map.entry(new Masked(32, 0xFF, 0xFF00, 0xFF0000, 0xFF000000), TextureFormat.RGBA8),
            Map.entry(new Masked(32, 0xFF0000, 0xFF00, 0xFF, 0xFF000000), TextureFormat.BGRA8),
            Map.entry(new Masked(32, 0xFF0000, 0xFF00, 0xFF, 0), TextureFormat.BGRX8),
            Map.entry(new Masked(32, 0xFFFF, 0xFFFF0000, 0, 0), TextureFormat.RG16),
            Map.entry(new Masked(16, 0xFF, 0xFF00, 0, 0), TextureFormat.RG8),
            // Direct3D 9 had no RG8, so tools write that as grey with alpha.
            Map.entry(new Masked(16, 0xFF, 0, 0, 0xFF00), TextureFormat.RG8),
            Map.entry(new Masked(16, 0xFFFF, 0, 0, 0), TextureFormat.R16),
            Map.entry(new Masked(8, 0xFF, 0, 0, 0), TextureFormat.R8),
            Map.entry(new Masked(8, 0, 0, 0, 0xFF), TextureFormat.A8));

    /** Whether a pixel has whole bytes, and every mask is one run of its bits. */
    boolean isSound() {
      return List.of(8, 16, 24, 32).contains(bits)
          && (red | green | blue | alpha) != 0
          && List.of(red, green, blue, alpha).stream()
              .allMatch(
                  mask ->
                      Integer.toUnsignedLong(mask) >> bits == 0
                          && Long.bitCount(field(mask, mask) + 1) == 1);
    }

    @Override
    public Optional<TextureFormat> same() {
      return Optional.ofNullable(SAME.get(this));
    }

    @Override
    public long byteSize(int width, int height) {
      return (long) width * height * (bits / Byte.SIZE);
    }

    @Override
    public byte[] decode(ByteBuffer image, int width, int height) {
      boolean isGrey = green == 0 && blue == 0;
      var rgba = ByteBuffer.allocate(width * height * Bitmap.CHANNELS);
      for (int at = 0; rgba.hasRemaining(); ) {
        int pixel = 0;
        for (int shift = 0; shift < bits; shift += Byte.SIZE) {
          pixel |= (image.get(at++) & 0xFF) << shift;
        }
        rgba.put(channel(pixel, red))
            .put(channel(pixel, isGrey ? red : green))
            .put(channel(pixel, isGrey ? red : blue))
            .put(alpha == 0 ? -1 : channel(pixel, alpha));
      }
      return rgba.array();
    }

    private static byte channel(int pixel, int mask) {
      return mask == 0 ? 0 : (byte) Math.round(255.0 * field(pixel, mask) / field(mask, mask));
    }

    private static long field(int pixel, int mask) {
      return Integer.toUnsignedLong(pixel & mask) >> Integer.numberOfTrailingZeros(mask);
    }
  }
}
