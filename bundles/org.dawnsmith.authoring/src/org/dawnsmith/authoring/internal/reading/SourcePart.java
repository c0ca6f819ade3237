package org.dawnsmith.authoring.internal.reading;

/**
 * Triangles with one material, in metres and the game's axes. Every vertex is used and every number
 * is finite. Nobody may change the arrays.
 *
 * @param normals three floats a vertex, of any length; empty if the file has none
 * @param uvs two floats a vertex, from the top left corner
 * @param colours linear red, green, blue and alpha, a byte each; empty if all are white
 * @param triangles three vertices each, counter-clockwise from the front
 */
public record SourcePart(
    float[] positions,
    float[] normals,
    float[] uvs,
    byte[] colours,
    int[] triangles,
    SourceMaterial material) {

  public SourcePart {
    if (isWhite(colours)) {
      colours = new byte[0];
    }
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  public int triangleCount() {
    return triangles.length / 3;
  }

  public boolean hasColours() {
    return colours.length > 0;
  }

  /** Exporters write a colour attribute that nobody painted, which must not cost the material. */
  private static boolean isWhite(byte[] colours) {
    for (byte channel : colours) {
      if (channel != (byte) 0xFF) {
        return false;
      }
    }
    return true;
  }
}
