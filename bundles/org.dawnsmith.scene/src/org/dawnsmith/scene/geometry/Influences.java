package org.dawnsmith.scene.geometry;

import org.dawnsmith.packages.TagData;

/** Reads which bones move each vertex. They lie in stream 0, in a form that its stride tells. */
final class Influences {
  private static final int BONES = Vertices.INFLUENCE / 2;
  private static final int FULL_WEIGHT = 255;

  private static final int RIGID_STRIDE = 8;
  private static final int RIGID_BONE = 6;
  private static final int TWO_BONE_STRIDE = 12;
  private static final int FOUR_BONE_STRIDE = 16;
  private static final int AFTER_POSITION = 8;

  private Influences() {}

  /**
   * As {@link Vertices#influences}. None unless every vertex makes sense: the same bytes can be a
   * UV.
   */
  static short[] read(TagData stream, int stride, int vertices, int boneCount) {
    var all = new short[vertices * Vertices.INFLUENCE];
    for (int vertex = 0; vertex < vertices; vertex++) {
      int at = vertex * stride;
      int to = vertex * Vertices.INFLUENCE;
      switch (stride) {
        case RIGID_STRIDE -> put(all, to, stream.i16(at + RIGID_BONE), FULL_WEIGHT);
        case TWO_BONE_STRIDE ->
            copy(stream, at + AFTER_POSITION, at + AFTER_POSITION + 2, 2, all, to);
        case FOUR_BONE_STRIDE ->
            copy(stream, at + AFTER_POSITION + BONES, at + AFTER_POSITION, BONES, all, to);
        default -> {
          return new short[0];
        }
      }
      if (!makesSense(all, to, boneCount)) {
        return new short[0];
      }
    }
    return all;
  }

  private static void copy(TagData stream, int bones, int weights, int count, short[] all, int to) {
    for (int i = 0; i < count; i++) {
      put(all, to + i, stream.u8(bones + i), stream.u8(weights + i));
    }
  }

  /** A bone without weight can have any number. */
  private static void put(short[] all, int at, int bone, int weight) {
    all[at] = (short) (weight == 0 ? 0 : bone);
    all[at + BONES] = (short) weight;
  }

  private static boolean makesSense(short[] all, int at, int boneCount) {
    int weight = 0;
    for (int i = at; i < at + BONES; i++) {
      if (all[i] < 0 || all[i] >= boneCount) {
        return false;
      }
      weight += all[i + BONES];
    }
    return weight == FULL_WEIGHT;
  }
}
