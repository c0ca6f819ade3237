package org.dawnsmith.browsing.internal.pictures;

import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.textures.internal.Bitmap;

/** One mip of a texture, for drawing with. */
record Skin(int width, int height, byte[] rgba) {
  static final Skin GREY = new Skin(1, 1, new byte[] {-76, -76, -76, -1});

  /** The largest picture of a texture whose sides are within a limit. */
  static Skin of(Catalog catalog, Texture texture, int side) {
    int mip = texture.largestMip(catalog, side);
    var skin = new Skin(texture.width(mip), texture.height(mip), texture.rgba(catalog, mip, 0));
    while (Math.max(skin.width, skin.height) > side) {
      skin = skin.halved();
    }
    return skin;
  }

  /** A material's colours; grey if it has none that can be read, as in the map editor. */
  static Skin ofMaterial(Catalog catalog, Tag material, int side) {
    try {
      return Material.read(catalog, material)
          .colourTexture(catalog)
          .filter(texture -> texture.format().isPresent())
          .map(texture -> of(catalog, texture, side))
          .orElse(GREY);
    } catch (EntryDamage drawnGrey) {
      return GREY;
    }
  }

  /** With alpha from a cut-out material's mask: none in its holes, and full elsewhere. */
  Skin cutOut(Catalog catalog, Tag material, int side) {
    try {
      return Material.read(catalog, material)
          .mask()
          .map(
              mask ->
                  masked(of(catalog, Texture.read(catalog, mask.texture()), side), mask.cutoff()))
          .orElse(this);
    } catch (EntryDamage drawnWhole) {
      return this;
    }
  }

  /** Without alpha, which in most textures is no opacity. */
  Bitmap opaque() {
    byte[] pixels = rgba.clone();
    for (int alpha = 3; alpha < pixels.length; alpha += 4) {
      pixels[alpha] = -1;
    }
    return new Bitmap(width, height, pixels);
  }

  /** Writes the four channels, from 0 to 255, between the nearest texels. The texture repeats. */
  void sample(float u, float v, float[] colour) {
    float x = u * width - 0.5f;
    float y = v * height - 0.5f;
    int left = (int) Math.floor(x);
    int top = (int) Math.floor(y);
    float across = x - left;
    float down = y - top;
    int first = Math.floorMod(left, width);
    int second = first + 1 == width ? 0 : first + 1;
    int upper = Math.floorMod(top, height);
    int lower = upper + 1 == height ? 0 : upper + 1;
    for (int channel = 0; channel < 4; channel++) {
      colour[channel] =
          (1 - down)
                  * ((1 - across) * at(first, upper, channel) + across * at(second, upper, channel))
              + down
                  * ((1 - across) * at(first, lower, channel)
                      + across * at(second, lower, channel));
    }
  }

  Skin masked(Skin mask, float cutoff) {
    int columns = Math.max(width, mask.width);
    int rows = Math.max(height, mask.height);
    var pixels = new byte[4 * columns * rows];
    for (int pixel = 0; pixel < columns * rows; pixel++) {
      int x = pixel % columns;
      int y = pixel / columns;
      System.arraycopy(
          rgba, 4 * (y * height / rows * width + x * width / columns), pixels, 4 * pixel, 3);
      boolean isHole = mask.at(x * mask.width / columns, y * mask.height / rows, 0) < 255 * cutoff;
      pixels[4 * pixel + 3] = (byte) (isHole ? 0 : -1);
    }
    return new Skin(columns, rows, pixels);
  }

  private int at(int x, int y, int channel) {
    return rgba[4 * (y * width + x) + channel] & 0xFF;
  }

  private Skin halved() {
    int columns = Math.max(1, width / 2);
    int rows = Math.max(1, height / 2);
    var half = new byte[4 * columns * rows];
    for (int i = 0; i < half.length; i++) {
      int x = i / 4 % columns * 2;
      int y = i / 4 / columns * 2;
      int right = Math.min(x + 1, width - 1);
      int below = Math.min(y + 1, height - 1);
      int channel = i % 4;
      int sum =
          at(x, y, channel)
              + at(right, y, channel)
              + at(x, below, channel)
              + at(right, below, channel);
      half[i] = (byte) ((sum + 2) / 4);
    }
    return new Skin(columns, rows, half);
  }
}
