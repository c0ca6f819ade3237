package org.dawnsmith.scene.geometry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.scene.geometry.PixelLayout.Coding;

/**
 * The pixel formats that the game's textures may use. DXGI numbers that store the same bits share a
 * constant: a typeless form, an sRGB one, and whole numbers beside their normalised form. Constants
 * may be added.
 */
public enum TextureFormat {
  RGBA8(Coding.UNSIGNED, "r8 g8 b8 a8", 27, 28, 29, 30),
  BGRA8(Coding.UNSIGNED, "b8 g8 r8 a8", 87, 90, 91),
  BGRX8(Coding.UNSIGNED, "b8 g8 r8 x8", 88, 92, 93),
  R8(Coding.UNSIGNED, "r8", 60, 61, 62),
  RG8(Coding.UNSIGNED, "r8 g8", 48, 49, 50),
  RGBA16_HALF(Coding.FLOAT, "r16 g16 b16 a16", 10),
  BC1(8, 70, 71, 72),
  BC2(16, 73, 74, 75),
  BC3(16, 76, 77, 78),
  BC4(8, 79, 80),
  BC4_SIGNED(8, 81),
  BC5(16, 82, 83),
  BC5_SIGNED(16, 84),
  BC6H(16, 94, 95),
  BC6H_SIGNED(16, 96),
  BC7(16, 97, 98, 99),
  RGBA32_FLOAT(Coding.FLOAT, "r32 g32 b32 a32", 1, 2),
  RGBA32(Coding.UNSIGNED, "r32 g32 b32 a32", 3),
  RGBA32_SIGNED(Coding.SIGNED, "r32 g32 b32 a32", 4),
  RGB32_FLOAT(Coding.FLOAT, "r32 g32 b32", 5, 6),
  RGB32(Coding.UNSIGNED, "r32 g32 b32", 7),
  RGB32_SIGNED(Coding.SIGNED, "r32 g32 b32", 8),
  RGBA16(Coding.UNSIGNED, "r16 g16 b16 a16", 9, 11, 12),
  RGBA16_SIGNED(Coding.SIGNED, "r16 g16 b16 a16", 13, 14),
  RG32_FLOAT(Coding.FLOAT, "r32 g32", 15, 16),
  RG32(Coding.UNSIGNED, "r32 g32", 17),
  RG32_SIGNED(Coding.SIGNED, "r32 g32", 18),
  DEPTH32_STENCIL8(Coding.FLOAT, "r32 s8 x24", 19, 20, 21, 22),
  RGB10A2(Coding.UNSIGNED, "r10 g10 b10 a2", 23, 24, 25),
  RG11B10_FLOAT(Coding.FLOAT, "r11 g11 b10", 26),
  RGBA8_SIGNED(Coding.SIGNED, "r8 g8 b8 a8", 31, 32),
  RG16_HALF(Coding.FLOAT, "r16 g16", 34),
  RG16(Coding.UNSIGNED, "r16 g16", 33, 35, 36),
  RG16_SIGNED(Coding.SIGNED, "r16 g16", 37, 38),
  R32_FLOAT(Coding.FLOAT, "r32", 39, 40, 41),
  R32(Coding.UNSIGNED, "r32", 42),
  R32_SIGNED(Coding.SIGNED, "r32", 43),
  DEPTH24_STENCIL8(Coding.UNSIGNED, "r24 s8", 44, 45, 46, 47),
  RG8_SIGNED(Coding.SIGNED, "r8 g8", 51, 52),
  R16_HALF(Coding.FLOAT, "r16", 54),
  R16(Coding.UNSIGNED, "r16", 53, 55, 56, 57),
  R16_SIGNED(Coding.SIGNED, "r16", 58, 59),
  R8_SIGNED(Coding.SIGNED, "r8", 63, 64),
  A8(Coding.UNSIGNED, "a8", 65),
  RGB9E5(Coding.SHARED_EXPONENT, "r9 g9 b9 x5", 67),
  B5G6R5(Coding.UNSIGNED, "b5 g6 r5", 85),
  B5G5R5A1(Coding.UNSIGNED, "b5 g5 r5 a1", 86),
  RGB10A2_BIASED(Coding.BIASED, "r10 g10 b10 a2", 89),
  BGRA4(Coding.UNSIGNED, "b4 g4 r4 a4", 115);

  private static final Set<Integer> SRGB = Set.of(29, 72, 75, 78, 91, 93, 99);

  /** Empty if the format is compressed. */
  private final Optional<PixelLayout> layout;

  private final int blockBytes;
  private final int[] numbers;

  TextureFormat(int blockBytes, int... numbers) {
    layout = Optional.empty();
    this.blockBytes = blockBytes;
    this.numbers = numbers;
  }

  TextureFormat(Coding coding, String fields, int... numbers) {
    PixelLayout pixel = PixelLayout.of(coding, fields);
    layout = Optional.of(pixel);
    blockBytes = pixel.bytes();
    this.numbers = numbers;
  }

  /** The format with a DXGI number, if it is one of these. */
  public static Optional<TextureFormat> of(int dxgi) {
    return Stream.of(values())
        .filter(format -> IntStream.of(format.numbers).anyMatch(number -> number == dxgi))
        .findFirst();
  }

  /** Whether a DXGI number is the sRGB form of one of these formats. */
  public static boolean isSrgb(int dxgi) {
    return SRGB.contains(dxgi);
  }

  /** Pixels along each side of a block: 4 if compressed, else 1. */
  public int blockSide() {
    return layout.isPresent() ? 1 : 4;
  }

  /** The bytes of one block, or of one pixel if the format is not compressed. */
  public int blockBytes() {
    return blockBytes;
  }

  /** The bytes of one image of that size. */
  public long byteSize(int width, int height) {
    return (long) Math.ceilDiv(width, blockSide()) * Math.ceilDiv(height, blockSide()) * blockBytes;
  }

  /** Whether {@link Texture#rgba} can decode it, as it can every format so far. */
  public boolean isDecodable() {
    return true;
  }

  /** Whether {@link #decode} maps its values from -1 to 1 onto 0 to 255. */
  public boolean isSigned() {
    return layout.map(PixelLayout::isSigned).orElse(this == BC4_SIGNED || this == BC5_SIGNED);
  }

  /**
   * Stores one pixel of a format that is not compressed.
   *
   * @param rgba as {@link #decode} gives it, with red in the low byte
   */
  public void pack(int rgba, ByteBuffer out) {
    layout().write(rgba, out);
  }

  PixelLayout layout() {
    return layout.orElseThrow(() -> new IllegalStateException(this + " is compressed"));
  }

  /**
   * One image, as {@link Texture#rgba} gives it.
   *
   * @param image at least {@link #byteSize} bytes
   */
  public byte[] decode(ByteBuffer image, int width, int height) {
    return Pixels.decode(this, image.slice().order(ByteOrder.LITTLE_ENDIAN), width, height);
  }
}
