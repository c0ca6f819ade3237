package org.dawnsmith.render.internal.tools;

/** The steps in which a drag changes things, counted from where they were. A step of 0 is free. */
public record Snap(float metres, float degrees, float factor) {
  public static final Snap NONE = new Snap(0, 0, 0);

  public float length(float value) {
    return stepped(value, metres);
  }

  public float angle(float value) {
    return stepped(value, degrees);
  }

  public float scale(float value) {
    return Math.max(factor, 1 + stepped(value - 1, factor));
  }

  private static float stepped(float value, float step) {
    return step > 0 ? Math.round(value / step) * step : value;
  }
}
