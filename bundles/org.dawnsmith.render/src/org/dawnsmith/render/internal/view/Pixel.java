package org.dawnsmith.render.internal.view;

/**
 * A place in a viewport, in points from its top left corner. A point is one pixel at a display
 * scale of 100%.
 */
public record Pixel(float x, float y) {
  public float distanceTo(Pixel other) {
    return (float) Math.hypot(x - other.x, y - other.y);
  }

  public float distanceToSegment(Pixel from, Pixel to) {
    float alongX = to.x - from.x;
    float alongY = to.y - from.y;
    float squared = alongX * alongX + alongY * alongY;
    float part =
        squared == 0
            ? 0
            : Math.clamp(((x - from.x) * alongX + (y - from.y) * alongY) / squared, 0f, 1f);
    return distanceTo(new Pixel(from.x + part * alongX, from.y + part * alongY));
  }

  public Pixel plus(float right, float down) {
    return new Pixel(x + right, y + down);
  }
}
