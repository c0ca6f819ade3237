package org.dawnsmith.scene.geometry;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * A texture's header, which leads to its mips. Mip 0 is the largest.
 *
 * @param dxgi the number of its DXGI format
 * @param arraySize 6 for a cube
 * @param streamedMips how many of the largest mips are in the streamed entry; the resident one has
 *     the rest
 */
public record Texture(
    Tag tag,
    Type type,
    int dxgi,
    int width,
    int height,
    int depth,
    int arraySize,
    int mipCount,
    int streamedMips,
    Tag streamed,
    Tag resident) {
  /** Sides are 16-bit numbers. */
  private static final int MOST_MIPS = 17;

  /** In the order of the entry's subtypes, from 1. */
  public enum Type {
    FLAT,
    CUBE,
    VOLUME
  }

  /**
   * @throws Refusal if the tag is not a texture's header, or has no pixels
   */
  public static Texture read(Catalog catalog, Tag tag) {
    TagData header = Buffers.header(catalog, tag, "a texture", 1, 2, 3);
    Entry entry = catalog.entry(tag);
    var texture =
        new Texture(
            tag,
            Type.values()[entry.subtype() - 1],
            header.i32(4),
            header.u16(0x0E),
            header.u16(0x10),
            Math.max(1, header.u16(0x12)),
            Math.max(1, header.u16(0x14)),
            Math.max(1, header.u8(0x17)),
            header.u8(0x18),
            header.tagAt(0x24),
            new Tag(entry.reference()));
    if (texture.width == 0
        || texture.height == 0
        || texture.mipCount > MOST_MIPS
        || texture.streamedMips > texture.mipCount) {
      throw header.malformed(0x0E, "the texture's size or number of mips is impossible");
    }
    return texture;
  }

  /** Empty if the DXGI number is not one that the game is known to use. */
  public Optional<TextureFormat> format() {
    return TextureFormat.of(dxgi);
  }

  /** Whether the colours are stored in sRGB. */
  public boolean isSrgb() {
    return TextureFormat.isSrgb(dxgi);
  }

  /** The width of a mip in pixels; 0 is the largest mip. */
  public int width(int mip) {
    return Math.max(1, width >> mip);
  }

  /** The height of a mip in pixels; 0 is the largest mip. */
  public int height(int mip) {
    return Math.max(1, height >> mip);
  }

  /** How many faces or slices a mip has. */
  public int images(int mip) {
    return type == Type.VOLUME ? Math.max(1, depth >> mip) : arraySize;
  }

  /** The largest mip that the catalog has and whose sides are within a limit; else the smallest. */
  public int largestMip(Catalog catalog, int longestSide) {
    return IntStream.range(catalog.find(streamed).isPresent() ? 0 : streamedMips, mipCount)
        .filter(mip -> Math.max(width(mip), height(mip)) <= longestSide)
        .findFirst()
        .orElse(mipCount - 1);
  }

  /** The entry that holds a mip. */
  public Tag entryOf(int mip) {
    return mip < streamedMips ? streamed : resident;
  }

  /**
   * Where one face or slice of a mip starts in its {@link #entryOf entry}.
   *
   * @throws Refusal if the format is unknown
   */
  public long offsetOf(int mip, int image) {
    Objects.checkIndex(image, images(Objects.checkIndex(mip, mipCount)));
    long start = image * imageSize(mip);
    for (int larger = mip < streamedMips ? 0 : streamedMips; larger < mip; larger++) {
      start += images(larger) * imageSize(larger);
    }
    return start;
  }

  /**
   * The stored bytes of one face or slice of a mip, as a read-only little-endian view.
   *
   * @throws Refusal if the format is unknown, or the data is missing or short
   */
  public ByteBuffer bytes(Catalog catalog, int mip, int image) {
    long start = offsetOf(mip, image);
    TagData data = catalog.read(entryOf(mip));
    if (!data.has(start, imageSize(mip))) {
      throw Refusal.about(tag, "its data " + data + " ends before mip " + mip + " does");
    }
    return data.view().slice((int) start, (int) imageSize(mip)).order(ByteOrder.LITTLE_ENDIAN);
  }

  /**
   * One face or slice of a mip as four bytes for each pixel, top row first, with no change of
   * colour space. Absent colours are 0 and absent alpha is 255; signed values are mapped onto 0 to
   * 255.
   *
   * @throws Refusal as {@link #bytes} does, and if the format is not {@link
   *     TextureFormat#isDecodable decodable}
   */
  public byte[] rgba(Catalog catalog, int mip, int image) {
    TextureFormat format = knownFormat();
    if (!format.isDecodable()) {
      throw Refusal.about(tag, "the texture is in " + format + ", which Dawnsmith cannot decode");
    }
    ByteBuffer bytes = bytes(catalog, mip, image);
    if ((long) width(mip) * height(mip) > Integer.MAX_VALUE / 8) {
      throw Refusal.about(tag, "mip " + mip + " is too large to decode");
    }
    return Pixels.decode(format, bytes, width(mip), height(mip));
  }

  private long imageSize(int mip) {
    return knownFormat().byteSize(width(mip), height(mip));
  }

  private TextureFormat knownFormat() {
    return format()
        .orElseThrow(
            () ->
                Refusal.about(
                    tag,
                    "the texture is in DXGI format " + dxgi + ", which Dawnsmith does not know"));
  }
}
