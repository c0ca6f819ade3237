package org.dawnsmith.browsing.internal.pictures;

/**
 * From where a single asset is seen.
 *
 * @param yaw the heading, in degrees counter-clockwise from +X
 * @param pitch degrees above the horizon
 * @param zoom 1 shows all of the asset from any side
 */
public record Turntable(float yaw, float pitch, float zoom) {
  /** From the front, a little to the right and above. */
  public static final Turntable INITIAL = new Turntable(122, -22, 1);

  public Turntable {
    pitch = Math.clamp(pitch, -90f, 90f);
    zoom = Math.clamp(zoom, 0.5f, 16f);
  }

  public Turntable turned(float left, float up) {
    return new Turntable(yaw + left, pitch + up, zoom);
  }

  public Turntable zoomed(float factor) {
    return new Turntable(yaw, pitch, zoom * factor);
  }
}
