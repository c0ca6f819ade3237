package org.dawnsmith.authoring.internal.models;

import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.authoring.internal.reading.SourceImage;
import org.dawnsmith.authoring.internal.reading.SourceMaterial;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.textures.internal.Bitmap;
import org.dawnsmith.textures.internal.Pictures;
import org.dawnsmith.textures.internal.Srgb;

/**
 * How one texture of a material is made from a file's images. The game's shaders have no factors,
 * so those go into the pixels. Equal recipes give equal textures.
 */
sealed interface TextureRecipe {
  int CHANNELS = 4;

  /** Its part of an entry's role. */
  String word();

  /** Those that it reads; with none, it is one pixel. */
  List<SourceImage> images();

  Bitmap paint();

  /** The only one in sRGB. */
  record Colours(Optional<SourceImage> image, Vec3 factor) implements TextureRecipe {
    @Override
    public String word() {
      return "color";
    }

    @Override
    public List<SourceImage> images() {
      return image.stream().toList();
    }

    @Override
    public Bitmap paint() {
      Bitmap picture = decoded(image);
      for (int channel = 0; channel < 3; channel++) {
        float share = factor.get(channel);
        map(picture, channel, channel, value -> Srgb.fromLight(Srgb.toLight(value) * share));
      }
      map(picture, 3, 3, value -> 0xFF);
      return picture;
    }
  }

  /** Metal in red, smoothness in green, and in alpha how strongly the emission shows. */
  record Surfaces(SourceMaterial.Finish finish, boolean glows, Optional<SourceImage> glow)
      implements TextureRecipe {
    @Override
    public String word() {
      return "surface";
    }

    @Override
    public List<SourceImage> images() {
      return Stream.concat(finish.image().stream(), glow.stream()).toList();
    }

    @Override
    public Bitmap paint() {
      Bitmap picture = decoded(finish.image());
      map(picture, 2, 0, value -> stored(value / 255.0 * finish.metallic()));
      map(picture, 1, 1, value -> stored(1 - value / 255.0 * finish.roughness()));
      map(picture, 2, 2, value -> 0xFF);
      map(picture, 3, 3, value -> glows ? 0xFF : 0);
      return glow.isEmpty() ? picture : withGlow(picture, decoded(glow));
    }

    /** Both are sampled nearest, at the larger size. */
    private static Bitmap withGlow(Bitmap surface, Bitmap light) {
      int width = Math.max(surface.width(), light.width());
      int height = Math.max(surface.height(), light.height());
      var pixels = new byte[CHANNELS * width * height];
      for (int i = 0; i < width * height; i++) {
        double u = (i % width + 0.5) / width;
        double v = (i / width + 0.5) / height;
        System.arraycopy(surface.rgba(), offsetAt(surface, u, v), pixels, CHANNELS * i, 3);
        int brightest = 0;
        for (int channel = 0; channel < 3; channel++) {
          brightest = Math.max(brightest, light.rgba()[offsetAt(light, u, v) + channel] & 0xFF);
        }
        pixels[CHANNELS * i + 3] = (byte) stored(Srgb.toLight(brightest));
      }
      return new Bitmap(width, height, pixels);
    }

    private static int offsetAt(Bitmap picture, double u, double v) {
      return CHANNELS
          * ((int) (v * picture.height()) * picture.width() + (int) (u * picture.width()));
    }
  }

  /** X in red and Y in green, which the game has pointing down. */
  record Normals(SourceMaterial.Bumps bumps) implements TextureRecipe {
    @Override
    public String word() {
      return "normal";
    }

    @Override
    public List<SourceImage> images() {
      return bumps.image().stream().toList();
    }

    @Override
    public Bitmap paint() {
      Bitmap picture = decoded(bumps.image());
      byte[] pixels = picture.rgba();
      double scale = bumps.image().isPresent() ? bumps.scale() : 0;
      for (int at = 0; at < pixels.length; at += CHANNELS) {
        double x = signed(pixels[at]) * scale;
        double y = signed(pixels[at + 1]) * scale;
        double z = signed(pixels[at + 2]);
        double length = Math.sqrt(x * x + y * y + z * z);
        pixels[at] = (byte) stored((1 + x / length) / 2);
        pixels[at + 1] = (byte) stored((1 - y / length) / 2);
        pixels[at + 2] = (byte) 0xFF;
        pixels[at + 3] = (byte) 0xFF;
      }
      return picture;
    }

    /** Never 0, as no byte is 127.5. */
    private static double signed(byte channel) {
      return (channel & 0xFF) / 127.5 - 1;
    }
  }

  /** A cut-out's mask, in every channel. */
  record Holes(Optional<SourceImage> image, float alpha) implements TextureRecipe {
    @Override
    public String word() {
      return "mask";
    }

    @Override
    public List<SourceImage> images() {
      return image.stream().toList();
    }

    @Override
    public Bitmap paint() {
      Bitmap picture = decoded(image);
      for (int channel = 0; channel < CHANNELS; channel++) {
        map(picture, 3, channel, value -> stored(value / 255.0 * alpha));
      }
      return picture;
    }
  }

  /** Pixels that are the caller's own to change; a white one if there is no image. */
  private static Bitmap decoded(Optional<SourceImage> image) {
    return image
        .map(given -> Pictures.read(given.subject(), given.bytes()))
        .orElseGet(() -> new Bitmap(1, 1, new byte[] {-1, -1, -1, -1}));
  }

  /** Sets one channel of every pixel from another, or from itself. */
  private static void map(Bitmap picture, int from, int to, IntUnaryOperator function) {
    int[] table = IntStream.range(0, 256).map(function).toArray();
    byte[] pixels = picture.rgba();
    for (int at = 0; at < pixels.length; at += CHANNELS) {
      pixels[at + to] = (byte) table[pixels[at + from] & 0xFF];
    }
  }

  private static int stored(double unit) {
    return (int) Math.rint(255 * unit);
  }
}
