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
  private static final int LONGEST_SIDE = 16_384;
  private static final int LONGEST_VOLUME_SIDE = 2_048;
  private static final int CUBE_FACES = 6;

  /** In the order of the entry's subtypes, from 1. */
  public enum Type {
    FLAT,
    CUBE,
    VOLUME
  }

  /**
   * @throws Refusal if the tag is not a texture's header, describes an impossible texture, or
   *     disagrees with the lengths of its entries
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
            header.u16(0x12),
            header.u16(0x14),
            header.u8(0x17),
            header.u8(0x18),
            header.tagAt(0x24),
            new Tag(entry.reference()));
    texture.checkShape(header);
    if (texture.format().isPresent()) {
      texture.checkLengths(catalog, header);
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
   * 255, and floats are cut off at 0 and 1.
   *
   * @throws Refusal as {@link #bytes} does
   */
  public byte[] rgba(Catalog catalog, int mip, int image) {
    TextureFormat format = knownFormat();

    ByteBuffer bytes = bytes(catalog, mip, image);
    if ((long) width(mip) * height(mip) > Integer.MAX_VALUE / 8) {
      throw Refusal.about(tag, "mip " + mip + " is too large to decode");
    }
    return Pixels.decode(format, bytes, width(mip), height(mip));
  }

  private void checkShape(TagData header) {
    int limit = type == Type.VOLUME ? LONGEST_VOLUME_SIDE : LONGEST_SIDE;
    int longest = Math.max(width, Math.max(height, depth));
    if (width == 0 || height == 0 || depth == 0 || longest > limit) {
      throw header.malformed(
          0x0E,
          "the texture is "
              + width
              + " x "
              + height
              + " x "
              + depth
              + ", but a side must be from 1 to "
              + limit);
    }
    if (type != Type.VOLUME && depth != 1) {
      throw header.malformed(0x12, "the texture has a depth of " + depth + ", but is no volume");
    }
    if (type == Type.CUBE && width != height) {
      throw header.malformed(0x0E, "the faces of the cube are not square");
    }
    int faces = type == Type.CUBE ? CUBE_FACES : 1;
    if (arraySize != faces) {
      throw header.malformed(0x14, "the texture's array size is " + arraySize + ", not " + faces);
    }
    int mostMips = Integer.SIZE - Integer.numberOfLeadingZeros(longest);
    if (mipCount == 0 || mipCount > mostMips) {
      throw header.malformed(
          0x17, "the texture has " + mipCount + " mips, but must have from 1 to " + mostMips);
    }
    if (streamedMips > mipCount || streamedMips > 0 && streamed.isNone()) {
      throw header.malformed(
          0x18, "the texture streams " + streamedMips + " mips that it does not have");
    }
  }

  private void checkLengths(Catalog catalog, TagData header) {
    long total =
        checkLength(catalog, streamed, 0, streamedMips)
            + checkLength(catalog, resident, streamedMips, mipCount);
    long stated = Integer.toUnsignedLong(header.i32(0));
    if (stated != total) {
      throw header.malformed(
          0, "the texture is said to have " + stated + " bytes, but its mips take " + total);
    }
  }

  /** Answers what some mips take. An entry that is missing is refused only when it is needed. */
  private long checkLength(Catalog catalog, Tag data, int firstMip, int endMip) {
    long needed =
        IntStream.range(firstMip, endMip).mapToLong(mip -> images(mip) * imageSize(mip)).sum();
    Optional<Entry> entry = catalog.find(data);
    if (entry.isPresent() && entry.get().size() != needed) {
      throw Refusal.about(
          tag,
          "its data "
              + data
              + " has "
              + entry.get().size()
              + " bytes, but the mips in it take "
              + needed);
    }
    return needed;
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
