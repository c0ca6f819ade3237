package org.dawnsmith.live.runtime;

import java.util.List;

/**
 * Where a camera is, and where it looks, in degrees. The angles are NaN if the other side sent
 * none.
 */
public record Viewpoint(float x, float y, float z, float yaw, float pitch) {
  /**
   * Reads a vector in either of its forms, an object or {@code "1, 2, 3"}.
   *
   * @throws IllegalArgumentException if it is neither
   */
  public static Viewpoint of(Json vector) {
    Json parts =
        Json.of(
            vector.isObject()
                ? List.of(vector.get("X"), vector.get("Y"), vector.get("Z"))
                : List.of(vector.text().split(",")));
    var view =
        new Viewpoint(
            parts.at(0).number(),
            parts.at(1).number(),
            parts.at(2).number(),
            vector.get("Yaw").number(),
            vector.get("Pitch").number());
    if (!Float.isFinite(view.x + view.y + view.z)) {
      throw new IllegalArgumentException("the camera's position is not three numbers");
    }
    return view;
  }

  public boolean hasAngles() {
    return Float.isFinite(yaw + pitch);
  }

  /** The angles are Dawnsmith's addition, which other peers ignore. */
  public Json toJson() {
    return Json.object("X", x, "Y", y, "Z", z, "Yaw", yaw, "Pitch", pitch);
  }
}
