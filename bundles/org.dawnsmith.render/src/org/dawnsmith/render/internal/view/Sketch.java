package org.dawnsmith.render.internal.view;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;

/**
 * Lines, dots, flat triangles and see-through copies of shapes, in the world. Colours are ARGB;
 * widths are in points.
 */
public final class Sketch {
  /** Floats in a line: both ends, the width, then red, green, blue and alpha. */
  public static final int LINE = 11;

  /** Floats in a triangle's corner: the position, then the colour. */
  public static final int CORNER = 7;

  private final List<Ghost> ghosts = new ArrayList<>();
  private FloatBuffer lines = FloatBuffer.allocate(0);
  private FloatBuffer corners = FloatBuffer.allocate(0);

  /** A shape of the scene, shown at a pose in the world where no object has it. */
  public record Ghost(int shape, Pose pose, int colour) {}

  public void clear() {
    lines.clear();
    corners.clear();
    ghosts.clear();
  }

  public void line(Vec3 from, Vec3 to, int colour, float width) {
    lines = withRoom(lines, LINE);
    putColour(put(put(lines, from), to).put(width), colour);
  }

  public void dot(Vec3 at, int colour, float diameter) {
    line(at, at, colour, diameter);
  }

  public void triangle(Vec3 a, Vec3 b, Vec3 c, int colour) {
    corners = withRoom(corners, 3 * CORNER);
    putColour(put(corners, a), colour);
    putColour(put(corners, b), colour);
    putColour(put(corners, c), colour);
  }

  /** The edges of a box in the space of a pose. */
  public void box(Box box, Pose space, int colour, float width) {
    Edge.around(box, space).forEach(edge -> line(edge.from(), edge.to(), colour, width));
  }

  public void ghost(int shape, Pose pose, int colour) {
    ghosts.add(new Ghost(shape, pose, colour));
  }

  /** The lines so far: the buffer's floats before its position. */
  public FloatBuffer lines() {
    return lines;
  }

  /** The triangles so far: the buffer's floats before its position. */
  public FloatBuffer corners() {
    return corners;
  }

  public List<Ghost> ghosts() {
    return ghosts;
  }

  /** A colour with its opacity multiplied by a factor from 0 to 1. */
  public static int faded(int colour, float factor) {
    return Math.round((colour >>> 24) * factor) << 24 | colour & 0xFFFFFF;
  }

  /** A channel of a colour from 0 to 1: blue is channel 0 and alpha is 3. */
  public static float channel(int colour, int channel) {
    return (colour >> 8 * channel & 0xFF) / 255f;
  }

  private static FloatBuffer withRoom(FloatBuffer buffer, int floats) {
    return buffer.remaining() >= floats
        ? buffer
        : FloatBuffer.allocate(2 * buffer.capacity() + floats).put(buffer.flip());
  }

  private static FloatBuffer put(FloatBuffer buffer, Vec3 point) {
    return buffer.put(point.x()).put(point.y()).put(point.z());
  }

  private static void putColour(FloatBuffer buffer, int colour) {
    buffer
        .put(channel(colour, 2))
        .put(channel(colour, 1))
        .put(channel(colour, 0))
        .put(channel(colour, 3));
  }
}
