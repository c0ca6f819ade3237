package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.ARBTextureCompressionBPTC.GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM_ARB;
import static org.lwjgl.opengl.EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT;
import static org.lwjgl.opengl.EXTTextureSRGB.*;
import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.scene.geometry.TextureFormat;
import org.eclipse.jdt.annotation.NonNull;
import org.lwjgl.system.MemoryUtil;

/** An sRGB colour texture with its mips. */
record GpuTexture(int id, long bytes, @NonNull Set<Tag> sources) implements Resident {
  private static final int ANISOTROPY = 8;
  private static final int UNCOMPRESSED = 0;

  /**
   * Reads a texture, on any thread, and answers the step that uploads it. Compressed mips stay so
   * if the driver can sample them.
   *
   * @throws Refusal if the texture does not decode
   */
  static Supplier<GpuTexture> decode(Catalog catalog, Tag tag, int longestSide, Driver driver) {
    Texture texture = Texture.read(catalog, tag);
    int first = texture.largestMip(catalog, longestSide);
    int format =
        texture
            .format()
            .filter(known -> texture.mipCount() > 1 && !driver.software())
            .map(known -> compressedFormat(known, driver))
            .orElse(UNCOMPRESSED);
    int side = Math.max(texture.width(first), texture.height(first));
    if (side > driver.longestTextureSide()) {
      throw Refusal.about(
          tag,
          "the texture is " + side + " pixels long, which is more than the graphics driver takes");
    }
    List<ByteBuffer> mips =
        format == UNCOMPRESSED
            ? List.of(ByteBuffer.wrap(texture.rgba(catalog, first, 0)))
            : IntStream.range(first, texture.mipCount())
                .mapToObj(mip -> texture.bytes(catalog, mip, 0))
                .toList();
    return () -> upload(texture, first, format, mips, driver);
  }

  /** A texture of one colour. */
  static GpuTexture plain(int rgb) {
    int id = glGenTextures();
    glBindTexture(GL_TEXTURE_2D, id);
    glTexImage2D(
        GL_TEXTURE_2D, 0, GL_SRGB8, 1, 1, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, new int[] {rgb});
    return new GpuTexture(id, Integer.BYTES, Set.of());
  }

  void bind() {
    glBindTexture(GL_TEXTURE_2D, id);
  }

  @Override
  public boolean uses(Set<Tag> tags) {
    return !Collections.disjoint(tags, sources);
  }

  @Override
  public void delete() {
    glDeleteTextures(id);
  }

  private static int compressedFormat(TextureFormat format, Driver driver) {
    return switch (format) {
      case BC1 -> driver.s3tc() ? GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT : UNCOMPRESSED;
      case BC2 -> driver.s3tc() ? GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT : UNCOMPRESSED;
      case BC3 -> driver.s3tc() ? GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT : UNCOMPRESSED;
      case BC7 -> driver.bptc() ? GL_COMPRESSED_SRGB_ALPHA_BPTC_UNORM_ARB : UNCOMPRESSED;
      default -> UNCOMPRESSED;
    };
  }

  private static GpuTexture upload(
      Texture texture, int first, int format, List<ByteBuffer> mips, Driver driver) {
    int id = glGenTextures();
    long bytes = mips.stream().mapToLong(ByteBuffer::remaining).sum();
    glBindTexture(GL_TEXTURE_2D, id);
    for (int level = 0; level < mips.size(); level++) {
      ByteBuffer pixels =
          MemoryUtil.memAlloc(mips.get(level).remaining()).put(mips.get(level)).flip();
      int width = texture.width(first + level);
      int height = texture.height(first + level);
      if (format == UNCOMPRESSED) {
        glTexImage2D(
            GL_TEXTURE_2D,
            level,
            GL_SRGB8_ALPHA8,
            width,
            height,
            0,
            GL_RGBA,
            GL_UNSIGNED_BYTE,
            pixels);
      } else {
        glCompressedTexImage2D(GL_TEXTURE_2D, level, format, width, height, 0, pixels);
      }
      MemoryUtil.memFree(pixels);
    }
    if (format == UNCOMPRESSED) {
      glGenerateMipmap(GL_TEXTURE_2D);
      bytes += bytes / 3;
    } else {
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, mips.size() - 1);
    }
    glTexParameteri(
        GL_TEXTURE_2D,
        GL_TEXTURE_MIN_FILTER,
        driver.software() ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    if (driver.anisotropy() && !driver.software()) {
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, ANISOTROPY);
    }
    return new GpuTexture(
        id, bytes, Set.copyOf(List.of(texture.tag(), texture.streamed(), texture.resident())));
  }
}
