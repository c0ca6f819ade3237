package org.dawnsmith.scene.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.joml.Vector3f;

/**
 * Decoded vertices, shared by the surfaces that index them. The arrays are not copied; never change
 * them.
 */
public final class Vertices {
  /** Values for each vertex in {@link #influences}. */
  public static final int INFLUENCE = 8;

  private final float[] positions;
  private final float[] normals;
  private final float[] uvs;
  private final short[] influences;
  private final Optional<PositionStore> store;
  private final Look look;

  private record Look(float[] colours, boolean isCutOut) {
    static final Look PLAIN = new Look(new float[0], false);
  }

  /** Vertices with positions alone, three floats each. */
  public Vertices(float[] positions) {
    this(positions, new float[0], new float[positions.length / 3 * 2]);
  }

  /**
   * @param normals empty to have a {@link Mesh} work them out from its triangles
   */
  public Vertices(float[] positions, float[] normals, float[] uvs) {
    this(positions, normals, uvs, new short[0], Optional.empty(), Look.PLAIN);
  }

  private Vertices(
      float[] positions,
      float[] normals,
      float[] uvs,
      short[] influences,
      Optional<PositionStore> store,
      Look look) {
    if (positions.length % 3 != 0
        || uvs.length != positions.length / 3 * 2
        || normals.length != 0 && normals.length != positions.length) {
      throw new IllegalArgumentException("The arrays hold different numbers of vertices");
    }
    this.positions = positions;
    this.normals = normals;
    this.uvs = uvs;
    this.influences = influences;
    this.store = store;
    this.look = look;
  }

  /** How many vertices there are. */
  public int count() {
    return positions.length / 3;
  }

  /** X, Y and Z of each vertex, in metres. */
  public float[] positions() {
    return positions;
  }

  /** X, Y and Z of each vertex's normal. In a mesh there always are some; their length varies. */
  public float[] normals() {
    return normals;
  }

  /** U and V of each vertex, from the texture's top left corner. */
  public float[] uvs() {
    return uvs;
  }

  /** Four bones of each vertex, then their four weights, which sum to 255. Empty without a skin. */
  public short[] influences() {
    return influences;
  }

  /**
   * Linear red, green and blue of each vertex, which multiply the texture. Empty but for a
   * project's own model with vertex colours, since the game's shaders put theirs to many uses.
   */
  public float[] colours() {
    return look.colours;
  }

  /** Whether they are of a project's own model, and have holes by {@link Material#mask}. */
  public boolean isCutOut() {
    return look.isCutOut;
  }

  Vertices withLook(float[] colours, boolean isCutOut) {
    return new Vertices(positions, normals, uvs, influences, store, new Look(colours, isCutOut));
  }

  Vertices withInfluences(short[] skin) {
    return new Vertices(positions, normals, uvs, skin, store, look);
  }

  /** Empty if the positions were worked out, and are not stored as they are. */
  Optional<PositionStore> store() {
    return store;
  }

  Vertices storedIn(PositionStore place) {
    return new Vertices(positions, normals, uvs, influences, Optional.of(place), look);
  }

  /** The position of a vertex, by its index. */
  public Vec3 position(int vertex) {
    return new Vec3(positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]);
  }

  /** These vertices with normals that average the given triangles by area. */
  Vertices withNormalsOf(List<Surface> surfaces) {
    var sums = new Vector3f[count()];
    Arrays.setAll(sums, vertex -> new Vector3f());
    for (Surface surface : surfaces) {
      int[] indices = surface.indices();
      for (int i = 0; i < indices.length; i += 3) {
        Vec3 first = position(indices[i]);
        Vec3 face =
            position(indices[i + 1]).minus(first).cross(position(indices[i + 2]).minus(first));
        for (int corner = i; corner < i + 3; corner++) {
          sums[indices[corner]].add(face.x(), face.y(), face.z());
        }
      }
    }
    var computed = new float[positions.length];
    for (int vertex = 0; vertex < sums.length; vertex++) {
      Vector3f normal =
          sums[vertex].lengthSquared() > 0 ? sums[vertex].normalize() : sums[vertex].set(0, 0, 1);
      computed[vertex * 3] = normal.x;
      computed[vertex * 3 + 1] = normal.y;
      computed[vertex * 3 + 2] = normal.z;
    }
    return new Vertices(positions, computed, uvs, influences, store, look);
  }
}
