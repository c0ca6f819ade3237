package org.dawnsmith.textures.internal;

/** The curve between amounts of light, from 0 to 1, and the bytes of sRGB. */
public final class Srgb {
  private static final float[] LIGHT = new float[256];

  static {
    for (int value = 0; value < LIGHT.length; value++) {
      double v = value / 255.0;
      LIGHT[value] = (float) (v <= 0.04045 ? v / 12.92 : Math.pow((v + 0.055) / 1.055, 2.4));
    }
  }

  private Srgb() {}

  public static float toLight(int value) {
    return LIGHT[value];
  }

  public static int fromLight(float light) {
    return (int)
        Math.round(
            255 * (light <= 0.0031308 ? light * 12.92 : 1.055 * Math.pow(light, 1 / 2.4) - 0.055));
  }
}
