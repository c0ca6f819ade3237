package org.dawnsmith.authoring.internal.reading;

import org.joml.Matrix4d;

/**
 * The axis that points up in a file. In the game it is Z. glTF prescribes Y. OBJ does not say, but
 * Blender and most other tools write Y there too.
 */
public enum UpAxis {
  Y,
  Z;

  /** Turns the file's axes into the game's. */
  Matrix4d toGame() {
    return this == Z
        ? new Matrix4d()
        : new Matrix4d(1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1);
  }
}
