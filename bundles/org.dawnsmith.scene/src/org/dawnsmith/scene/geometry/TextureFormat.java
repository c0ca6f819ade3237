package org.dawnsmith.scene.geometry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pixel formats that the game's textures are known to use. Each may also be sRGB. */
public enum TextureFormat {
  RGBA8(1, 4, 28, 29),
  BGRA8(1, 4, 87, 91),
  BGRX8(1, 4, 88, 93),
  R8(1, 1, 61),
  RG8(1, 2, 49),
  RGBA16_HALF(1, 8, 10),
  BC1(4, 8, 71, 72),
  BC2(4, 16, 74, 75),
  BC3(4, 16, 77, 78),
  BC4(4, 8, 80),
  BC4_SIGNED(4, 8, 81),
  BC5(4, 16, 83),
  BC5_SIGNED(4, 16, 84),
  BC6H(4, 16, 95),
  BC6H_SIGNED(4, 16, 96),
  BC7(4, 16, 98, 99);

  private final int blockSide;
  private final int blockBytes;

  /** The linear DXGI number, then any sRGB one. */
  private final int[] numbers;

  TextureFormat(int blockSide, int blockBytes, int... numbers) {
    this.blockSide = blockSide;
    this.blockBytes = blockBytes;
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
    return of(dxgi).filter(format -> format.numbers[0] != dxgi).isPresent();
  }

  /** Pixels along each side of a block: 4 if compressed, else 1. */
  public int blockSide() {
    return blockSide;
  }

  /** The bytes of one block, or of one pixel if the format is not compressed. */
  public int blockBytes() {
    return blockBytes;
  }

  /** The bytes of one image of that size. */
  public long byteSize(int width, int height) {
    return (long) Math.ceilDiv(width, blockSide) * Math.ceilDiv(height, blockSide) * blockBytes;
  }

  /** Whether {@link Texture#rgba} can decode it. */
  public boolean isDecodable() {
    return this != BC6H && this != BC6H_SIGNED;
  }

  /**
   * One image of a {@link #isDecodable decodable} format, as {@link Texture#rgba} gives it.
   *
   * @param image at least {@link #byteSize} bytes
   */
  public byte[] decode(ByteBuffer image, int width, int height) {
    return Pixels.decode(this, image.slice().order(ByteOrder.LITTLE_ENDIAN), width, height);
  }
}
