package org.dawnsmith.textures.internal;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.TextureFormat;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A flat texture that is not in the game yet, with all its mips resident.
 *
 * @param dxgi the number of its format
 * @param pixels the mips, largest first; nobody may change the array
 */
public record NewTexture(int dxgi, int width, int height, int mipCount, byte[] pixels) {
  /** Nothing is known of the game's budget for resident textures, so larger ones get a warning. */
  public static final int LARGEST_USUAL_SIDE = 2048;

  static final int RGBA8 = 28;
  static final int RGBA8_SRGB = 29;

  private static final int LONGEST_SIDE = 16_384;

  /** The sRGB form of each DXGI number that has one. */
  private static final Map<Integer, Integer> SRGB_FORMS =
      Map.of(RGBA8, RGBA8_SRGB, 87, 91, 88, 93, 71, 72, 74, 75, 77, 78, 98, 99);

  /** The usual DXGI number of a format, for files that state none, or one that no shader reads. */
  private static final Map<TextureFormat, Integer> PLAIN =
      Map.ofEntries(
          Map.entry(TextureFormat.RGBA8, RGBA8),
          Map.entry(TextureFormat.BGRA8, 87),
          Map.entry(TextureFormat.BGRX8, 88),
          Map.entry(TextureFormat.R8, 61),
          Map.entry(TextureFormat.RG8, 49),
          Map.entry(TextureFormat.A8, 65),
          Map.entry(TextureFormat.RG8_SIGNED, 51),
          Map.entry(TextureFormat.RGBA8_SIGNED, 31),
          Map.entry(TextureFormat.R16, 56),
          Map.entry(TextureFormat.RG16, 35),
          Map.entry(TextureFormat.RGBA16, 11),
          Map.entry(TextureFormat.RG16_SIGNED, 37),
          Map.entry(TextureFormat.RGBA16_SIGNED, 13),
          Map.entry(TextureFormat.R16_HALF, 54),
          Map.entry(TextureFormat.RG16_HALF, 34),
          Map.entry(TextureFormat.RGBA16_HALF, 10),
          Map.entry(TextureFormat.R32_FLOAT, 41),
          Map.entry(TextureFormat.RG32_FLOAT, 16),
          Map.entry(TextureFormat.RGBA32_FLOAT, 2),
          Map.entry(TextureFormat.RGB32_FLOAT, 6),
          Map.entry(TextureFormat.RGB10A2, 24),
          Map.entry(TextureFormat.BC1, 71),
          Map.entry(TextureFormat.BC2, 74),
          Map.entry(TextureFormat.BC3, 77),
          Map.entry(TextureFormat.BC4, 80),
          Map.entry(TextureFormat.BC4_SIGNED, 81),
          Map.entry(TextureFormat.BC5, 83),
          Map.entry(TextureFormat.BC5_SIGNED, 84),
          Map.entry(TextureFormat.BC6H, 95),
          Map.entry(TextureFormat.BC7, 98));

  /**
   * A picture as RGBA8, with mips down to one pixel.
   *
   * @param subject names the picture in a refusal
   * @param isSrgb whether it holds colours, which are averaged as light; otherwise it holds data
   */
  public static NewTexture of(
      Object subject, Bitmap picture, boolean isSrgb, IProgressMonitor monitor) {
    int mips = mostMips(subject, picture.width(), picture.height());
    var pixels =
        ByteBuffer.allocate(sizeOf(TextureFormat.RGBA8, picture.width(), picture.height(), mips));
    Bitmap level = picture;
    pixels.put(level.rgba());
    while (pixels.hasRemaining()) {
      level = level.halved(isSrgb, monitor);
      pixels.put(level.rgba());
    }
    return new NewTexture(
        isSrgb ? RGBA8_SRGB : RGBA8, picture.width(), picture.height(), mips, pixels.array());
  }

  /**
   * A PNG or JPEG file as {@link #of} makes it, or a DDS file as it is.
   *
   * @param isSrgb empty for what the file says, or sRGB if it says nothing
   */
  public static NewTexture read(Path file, Optional<Boolean> isSrgb, IProgressMonitor monitor) {
    byte[] bytes = SafeFiles.read(file, Pictures.LARGEST_FILE);
    if (!DdsFile.starts(bytes)) {
      return of(file, Pictures.readFile(file, bytes), isSrgb.orElse(true), monitor);
    }
    DdsFile dds = DdsFile.read(file, bytes);
    int mips = Math.min(dds.mipCount(), mostMips(file, dds.width(), dds.height()));
    if (dds.images() > 1) {
      throw Refusal.in(
          file, "it has " + dds.images() + " faces or slices, and a new texture is flat");
    }
    boolean wantsSrgb =
        isSrgb.orElse(DdsFile.statedFormat(bytes).stream().allMatch(TextureFormat::isSrgb));
    if (!(dds.format().same().orElse(null) instanceof TextureFormat format)) {
      byte[] rgba = dds.format().decode(dds.image(0, 0), dds.width(), dds.height());
      return of(file, new Bitmap(dds.width(), dds.height(), rgba), wantsSrgb, monitor);
    } else if (dds.width() % format.blockSide() != 0 || dds.height() % format.blockSide() != 0) {
      throw Refusal.in(
          file,
          "it has "
              + dds.width()
              + " x "
              + dds.height()
              + " pixels, and the sides of "
              + format
              + " must be multiples of 4");
    }
    int plain =
        PLAIN.get(format) instanceof Integer usual
            ? usual
            : DdsFile.statedFormat(bytes).orElseThrow();
    if (isSrgb.orElse(false) && !SRGB_FORMS.containsKey(plain)) {
      throw Refusal.in(file, "its format " + format + " has no sRGB form");
    }
    var pixels = new byte[sizeOf(format, dds.width(), dds.height(), mips)];
    dds.data().get(0, pixels);
    int dxgi = wantsSrgb ? SRGB_FORMS.getOrDefault(plain, plain) : plain;
    return new NewTexture(dxgi, dds.width(), dds.height(), mips, pixels);
  }

  /** The template's header, describing this texture. */
  public byte[] header(TagData template) {
    TextureFormat format = TextureFormat.of(dxgi).orElseThrow();
    return template
        .edit()
        .put32(0, pixels.length)
        .put32(0x04, dxgi)
        .put16(0x0E, width)
        .put16(0x10, height)
        .put16(0x12, 1)
        .put16(0x14, 1)
        .put8(0x16, format.blockBytes() * Byte.SIZE / (format.blockSide() * format.blockSide()))
        .put8(0x17, mipCount)
        .put8(0x18, 0)
        .put8(0x1C, 0)
        .put8(0x21, TextureFormat.isSrgb(dxgi) ? 5 : 3)
        .put(0x24, Tag.NONE)
        .toArray();
  }

  /** What to tell the user, if the texture is unusually large. */
  public Optional<String> warning(Object subject) {
    return Math.max(width, height) <= LARGEST_USUAL_SIDE
        ? Optional.empty()
        : Optional.of(
            subject
                + " has "
                + width
                + " x "
                + height
                + " pixels. A new texture is never streamed, and it is not known whether the game has room for one above "
                + LARGEST_USUAL_SIDE
                + " a side.");
  }

  private static int mostMips(Object subject, int width, int height) {
    if (Math.max(width, height) > LONGEST_SIDE) {
      throw Refusal.about(
          subject,
          "it has "
              + width
              + " x "
              + height
              + " pixels, and a side can have at most "
              + LONGEST_SIDE);
    }
    return Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height));
  }

  private static int sizeOf(TextureFormat format, int width, int height, int mips) {
    return Math.toIntExact(
        IntStream.range(0, mips)
            .mapToLong(
                mip -> format.byteSize(Math.max(1, width >> mip), Math.max(1, height >> mip)))
            .sum());
  }
}
