package org.dawnsmith.interchange.internal.gltf;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.packages.Tag;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * The empty node that says what a file was exported from. Without it a file may hold any few
 * objects, so what it lacks is not deleted.
 *
 * @param isWhole whether all of the map was exported
 * @param id names the export's {@link ExportLedger}
 */
record Marker(Tag map, boolean isWhole, String id) {
  private static final Pattern TEXT =
      Pattern.compile("Dawnsmith (map|part of) (\\p{XDigit}{8}) export ([0-9A-F]{16})(?:\\.\\d+)?");

  static Optional<Marker> parse(String name) {
    Matcher parts = TEXT.matcher(name);
    return parts.matches()
        ? Optional.of(
            new Marker(
                Tag.parse(parts.group(2)).orElseThrow(),
                parts.group(1).equals("map"),
                parts.group(3)))
        : Optional.empty();
  }

  /** The node's scale in a file: longer upwards, so that it tells which axis came back as up. */
  static float[] scale() {
    return new float[] {1, 2, 1};
  }

  /**
   * Empty if the scale is not that of {@link #scale}.
   *
   * @param world of the node, read as if Y were up
   */
  static Optional<Axes.Up> upOf(Matrix4dc world) {
    Vector3d size = world.getScale(new Vector3d());
    size.div(size.x);
    if (size.equals(new Vector3d(1, 1, 2), 1e-3)) {
      return Optional.of(Axes.Up.Y);
    }
    return size.equals(new Vector3d(1, 2, 1), 1e-3) ? Optional.of(Axes.Up.Z) : Optional.empty();
  }

  String name() {
    return "Dawnsmith " + (isWhole ? "map " : "part of ") + map + " export " + id;
  }
}
