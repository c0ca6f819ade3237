package org.dawnsmith.scene.internal.skin;

/**
 * Where the bones of a model are: for each, what takes a vertex from the bind pose to the world.
 *
 * @param vectors four floats each; never change them
 */
public record BonePalette(Kind kind, float[] vectors) {
  public enum Kind {
    /** The real part, then the dual part. */
    DUAL_QUATERNION(2),
    /** Three rows, each ending in its part of the translation. */
    MATRIX_3X4(3),
    /** The same, with a fourth row that changes nothing. */
    MATRIX_4X4(4);

    private final int vectorsPerBone;

    Kind(int vectorsPerBone) {
      this.vectorsPerBone = vectorsPerBone;
    }

    public int vectorsPerBone() {
      return vectorsPerBone;
    }
  }

  public int bones() {
    return vectors.length / 4 / kind.vectorsPerBone;
  }
}
