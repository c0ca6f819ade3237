package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.Node;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Where a node is, in the file's own numbers, which take half the memory of a matrix.
 *
 * @param parent in the file's world
 * @param local a matrix, or a translation, a rotation and a scale
 */
record NodeTransform(Matrix4dc parent, float[] local, Axes.Up up) {
  private static final int PARTS = 10;

  static NodeTransform of(Node node, Matrix4dc parent, Axes.Up up) {
    if (node.getMatrix() != null) {
      return new NodeTransform(parent, node.getMatrix(), up);
    }
    FloatBuffer parts =
        FloatBuffer.allocate(PARTS)
            .put(Objects.requireNonNullElseGet(node.getTranslation(), node::defaultTranslation))
            .put(Objects.requireNonNullElseGet(node.getRotation(), node::defaultRotation))
            .put(Objects.requireNonNullElseGet(node.getScale(), node::defaultScale));
    return new NodeTransform(parent, parts.array(), up);
  }

  NodeTransform withUp(Axes.Up axis) {
    return new NodeTransform(parent, local, axis);
  }

  Matrix4dc inGame() {
    return up.toGame(inFile());
  }

  Matrix4dc inFile() {
    return new Matrix4d(parent).mul(localMatrix());
  }

  private Matrix4d localMatrix() {
    if (local.length != PARTS) {
      return new Matrix4d().set(local);
    }
    return new Matrix4d()
        .translationRotateScale(
            new Vector3d(local[0], local[1], local[2]),
            new Quaterniond(local[3], local[4], local[5], local[6]).normalize(),
            new Vector3d(local[7], local[8], local[9]));
  }
}
