package org.dawnsmith.textures.internal;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.geometry.TextureFormat;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.textures.internal.Bitmap.Blend;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Puts a PNG, JPEG or DDS file into a texture. The texture keeps its header, and so its format,
 * size and mips: what else the game derives from those is unknown.
 */
public final class TextureImport {
  private final Catalog catalog;
  private final Texture texture;
  private final TextureFormat format;
  private final Path file;
  private final Consumer<String> notes;
  private final IProgressMonitor monitor;
  private final Map<Tag, byte[]> entries = new TreeMap<>();

  private TextureImport(
      Catalog catalog, Tag tag, Path file, Consumer<String> notes, IProgressMonitor monitor) {
    this.catalog = catalog;
    this.file = file;
    this.notes = notes;
    this.monitor = monitor;
    texture = Texture.read(catalog, tag);
    format =
        texture
            .format()
            .orElseThrow(
                () ->
                    Refusal.about(
                        tag,
                        "the texture is in DXGI format "
                            + texture.dxgi()
                            + ", which Dawnsmith does not know"));
  }

  /**
   * The new bytes of the entries that hold the resident and the streamed mips.
   *
   * @param face the face of a cube or an array that a file of one picture replaces
   * @param notes hears of what was done to make the file fit; show them once the bytes are saved
   */
  public static List<TagData> entries(
      Catalog catalog,
      Tag texture,
      int face,
      Path file,
      Consumer<String> notes,
      IProgressMonitor monitor) {
    return new TextureImport(catalog, texture, file, notes, monitor).run(face);
  }

  private List<TagData> run(int face) {
    byte[] bytes = SafeFiles.read(file, ProjectFolder.LARGEST_PAYLOAD);
    Bitmap.checkSize(texture.tag(), texture.width(), texture.height());
    if (DdsFile.starts(bytes)) {
      putDds(DdsFile.read(file, bytes), face);
    } else {
      Bitmap picture = Pictures.readFile(file, bytes);
      if (PngFile.starts(bytes) && PngFile.isDeep(bytes) && DdsConversion.isDeep(format)) {
        throw needsExactFile();
      }
      putMips(picture, face, 0);
    }
    return entries.entrySet().stream()
        .map(entry -> TagData.wrap(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** Mips that fit are copied bit for bit, or converted; the others are made from the largest. */
  private void putDds(DdsFile dds, int face) {
    boolean isVolume = texture.type() == Texture.Type.VOLUME;
    boolean isWhole =
        dds.depth() == (isVolume ? texture.depth() : 1) && dds.images() == texture.images(0);
    if (!isWhole && (dds.images() > 1 || isVolume)) {
      throw Refusal.in(
          file,
          "its faces or slices are not those of texture "
              + texture.tag()
              + ", which has "
              + texture.images(0));
    }
    boolean isSameSize = dds.width() == texture.width() && dds.height() == texture.height();
    boolean isSameFormat = dds.format().same().equals(Optional.of(format));
    int given = isSameSize ? Math.min(dds.mipCount(), texture.mipCount()) : 0;
    var conversion = new DdsConversion(dds, format, texture.isSrgb());
    for (int image = 0; image < dds.images(); image++) {
      int target = isWhole ? image : face;
      for (int mip = 0; mip < given && image < texture.images(mip); mip++) {
        put(
            mip,
            target,
            isSameFormat
                ? dds.image(mip, image)
                : encoded(conversion.bitmap(mip, image).orElseThrow(this::needsExactFile)));
      }
      if (given < texture.mipCount()) {
        putMips(conversion.bitmap(0, image).orElseThrow(this::needsExactFile), target, given);
      }
    }
    if (conversion.isCutOff()) {
      notes.accept("The file has values beyond the texture's range, which were cut off.");
    }
  }

  private void putMips(Bitmap picture, int face, int firstMip) {
    if (picture.width() != texture.width() || picture.height() != texture.height()) {
      notes.accept(
          "The picture was scaled from "
              + picture.width()
              + " x "
              + picture.height()
              + " to the texture's "
              + texture.width()
              + " x "
              + texture.height()
              + ".");
    }
    Bitmap level = picture;
    for (int mip = 0; mip < texture.mipCount(); mip++) {
      level = level.resized(texture.width(mip), texture.height(mip), blend(), monitor);
      if (mip >= firstMip) {
        put(mip, face, encoded(level));
      }
    }
  }

  /** Alpha is opacity beside sRGB colours and in BC1; in another texture it may be any data. */
  private Blend blend() {
    if (texture.isSrgb()) {
      return format == TextureFormat.BGRX8 ? Blend.LIGHT : Blend.VISIBLE_LIGHT;
    }
    return format == TextureFormat.BC1 ? Blend.VISIBLE : Blend.DATA;
  }

  private ByteBuffer encoded(Bitmap bitmap) {
    if (!Encoder.canEncode(format) || texture.type() == Texture.Type.VOLUME) {
      throw needsExactFile();
    }
    return Encoder.encode(format, bitmap, monitor);
  }

  private void put(int mip, int image, ByteBuffer bytes) {
    Tag entry = texture.entryOf(mip);
    if (mip < texture.streamedMips() && catalog.find(entry).isEmpty()) {
      notes.accept("The streamed mips are not installed, so only the smaller ones have changed.");
    } else {
      int length = texture.bytes(catalog, mip, image).remaining();
      bytes.get(
          entries.computeIfAbsent(entry, tag -> catalog.read(tag).toArray()),
          (int) texture.offsetOf(mip, image),
          length);
    }
  }

  private Refusal needsExactFile() {
    return Refusal.in(
        file,
        "it cannot be converted without loss for texture "
            + texture.tag()
            + "; use a DDS file in "
            + format
            + " of "
            + texture.width()
            + " x "
            + texture.height()
            + " pixels with "
            + Numbers.count(texture.mipCount(), "mip"));
  }
}
