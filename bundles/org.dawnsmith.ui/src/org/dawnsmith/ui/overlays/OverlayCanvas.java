package org.dawnsmith.ui.overlays;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.OpenMap;

/**
 * One frame of a map editor. Places are in the world, in metres with Z up. Colours are ARGB, so
 * {@code 0xFFFF0000} is opaque red. Sizes on the screen are in points, which grow with the
 * display's scale.
 *
 * @noimplement Methods may be added.
 */
public interface OverlayCanvas {
  /** The folder of the project that is being edited. */
  Path projectFolder();

  /** The map or mission that the editor shows. */
  Tag map();

  /** The same, with its project. It may be kept, to change either from a later event. */
  OpenMap openMap();

  /** The game's tags, as the project leaves them. */
  Catalog catalog();

  /** Where the camera is. */
  Vec3 eye();

  /** The point in the middle of the view that the camera turns about. */
  Vec3 target();

  /** The selected objects that can be edited. */
  List<RowKey> selection();

  /**
   * The world pose of each place where an object shows, following a drag; none if it is hidden or
   * not in this map.
   */
  List<Pose> poses(RowKey key);

  /** Draws a line, which nearer objects hide. */
  void line(Vec3 from, Vec3 to, int colour, float width);

  /** Draws a round marker, which shows through walls. */
  void marker(Vec3 at, int colour, float diameter);

  /**
   * Draws a see-through copy of an object, or a marker if it has no model.
   *
   * @param pose in the row's own space, as edits store it
   */
  void ghost(RowKey key, Pose pose, int colour);

  /** An action that has the editor draw another frame. It may be kept, and run on any thread. */
  Runnable redrawer();
}
