package org.dawnsmith.authoring.internal.reading;

import static org.dawnsmith.authoring.internal.reading.GltfDocument.orNone;
import static org.dawnsmith.authoring.internal.reading.GltfSource.or;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.model.GltfConstants;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Decodes one primitive of a mesh.
 *
 * @param owner the name of its node
 * @param weights how much of each shape key shows
 */
record GltfPrimitive(
    GltfDocument document,
    MeshPrimitive source,
    String owner,
    List<Float> weights,
    Omissions omissions) {
  private static final String POSITION = "POSITION";
  private static final String NORMAL = "NORMAL";
  private static final String COLOUR = "COLOR_0";

  boolean hasFaces() {
    return mode() >= GltfConstants.GL_TRIANGLES
        && mode() <= GltfConstants.GL_TRIANGLE_FAN
        && attribute(POSITION) != null;
  }

  /** As the accessors claim; it reads no data. */
  int triangleCount() {
    int vertices = GltfAccessor.countOf(document, attribute(POSITION));
    ModelLimits.VERTICES.check(document.file(), vertices);
    int corners =
        source.getIndices() == null
            ? vertices
            : GltfAccessor.countOf(document, source.getIndices());
    return mode() == GltfConstants.GL_TRIANGLES ? corners / 3 : Math.max(0, corners - 2);
  }

  /** Empty if it has no triangle. */
  Optional<SourcePart> read(PartTransform transform, GltfMaterials.Mapped material) {
    int[] triangles = triangles();
    if (triangles.length == 0) {
      return Optional.empty();
    }
    int[] used = renumber(triangles);
    noteOmissions(material.uvSet());
    String of = " of " + Texts.quote(owner);
    return Optional.of(
        new SourcePart(
            ModelLimits.checkRange(
                document.file(), "a position" + of, transform.positions(morphed(POSITION, used))),
            attribute(NORMAL) == null ? new float[0] : transform.normals(morphed(NORMAL, used)),
            ModelLimits.checkRange(document.file(), "a UV" + of, uvs(material, used)),
            colours(used),
            transform.triangles(triangles),
            material.material()));
  }

  /** Those that repeat a vertex, as the joints of strips do, are left out. */
  private int[] triangles() {
    GltfAccessor indices =
        source.getIndices() == null ? null : new GltfAccessor(document, source.getIndices(), 1);
    int vertices = new GltfAccessor(document, attribute(POSITION), 3).count();
    int count = triangleCount();
    int mode = mode();
    var triangles = new int[3 * count];
    int at = 0;
    for (int triangle = 0; triangle < count; triangle++) {
      for (int corner = 0; corner < 3; corner++) {
        int place = place(mode, triangle, corner);
        int vertex = indices == null ? place : (int) indices.get(place, 0);
        if (vertex < 0 || vertex >= vertices) {
          throw document.refusal(
              "a triangle of "
                  + Texts.quote(owner)
                  + " names vertex "
                  + vertex
                  + " of "
                  + vertices);
        }
        triangles[at + corner] = vertex;
      }
      if (triangles[at] != triangles[at + 1]
          && triangles[at] != triangles[at + 2]
          && triangles[at + 1] != triangles[at + 2]) {
        at += 3;
      }
    }
    return at == triangles.length ? triangles : Arrays.copyOf(triangles, at);
  }

  /** Where in the indices a corner is. Every second triangle of a strip runs backwards. */
  private static int place(int mode, int triangle, int corner) {
    return switch (mode) {
      case GltfConstants.GL_TRIANGLE_STRIP ->
          triangle + (corner == 0 || triangle % 2 == 0 ? corner : 3 - corner);
      case GltfConstants.GL_TRIANGLE_FAN -> corner == 2 ? 0 : triangle + corner + 1;
      default -> 3 * triangle + corner;
    };
  }

  /**
   * Many exporters give all primitives of a mesh the same vertices, of which each uses a few. This
   * numbers the used ones from 0, in their order, and returns their old numbers.
   */
  private static int[] renumber(int[] triangles) {
    var seen = new BitSet();
    for (int vertex : triangles) {
      seen.set(vertex);
    }
    int[] used = seen.stream().toArray();
    if (used.length < seen.length()) {
      Arrays.setAll(triangles, corner -> Arrays.binarySearch(used, triangles[corner]));
    }
    return used;
  }

  private float[] morphed(String name, int[] used) {
    float[] vectors = new GltfAccessor(document, attribute(name), 3).pick(used, 3);
    for (int key = 0; key < Math.min(weights.size(), orNone(source.getTargets()).size()); key++) {
      float weight = document.at(weights, key, "weight");
      Integer shifts = document.at(source.getTargets(), key, "morph target").get(name);
      if (weight != 0 && shifts != null) {
        float[] shift = new GltfAccessor(document, shifts, 3).pick(used, 3);
        for (int i = 0; i < vectors.length; i++) {
          vectors[i] += weight * shift[i];
        }
      }
    }
    return vectors;
  }

  private float[] uvs(GltfMaterials.Mapped material, int[] used) {
    Integer accessor = attribute("TEXCOORD_" + material.uvSet());
    if (accessor == null && material.hasImages()) {
      omissions.add("For lack of UVs, all but one pixel of the textures of", owner);
    }
    return accessor == null
        ? new float[2 * used.length]
        : material.carry(new GltfAccessor(document, accessor, 2).pick(used, 2));
  }

  private byte[] colours(int[] used) {
    if (attribute(COLOUR) == null) {
      return new byte[0];
    }
    var accessor = new GltfAccessor(document, attribute(COLOUR), 3);
    int lanes = Math.min(accessor.lanes(), 4);
    float[] channels = accessor.pick(used, lanes);
    var colours = new byte[4 * used.length];
    for (int i = 0; i < colours.length; i++) {
      float channel = i % 4 < lanes ? channels[i / 4 * lanes + i % 4] : 1;
      colours[i] = (byte) (int) Math.rint(255 * SourceMaterial.unit(channel));
    }
    return colours;
  }

  private void noteOmissions(int uvSet) {
    if (!orNone(source.getTargets()).isEmpty()) {
      omissions.add("The shape keys, but for their present mix, of", owner);
    }
    for (String name : source.getAttributes().keySet()) {
      if (name.equals("TANGENT")) {
        omissions.add("The tangents, which are worked out anew, of", owner);
      } else if (!List.of(POSITION, NORMAL, COLOUR, "TEXCOORD_" + uvSet).contains(name)
          && !name.matches("(JOINTS|WEIGHTS)_\\d+")) {
        omissions.add("The attribute " + name + " of", owner);
      }
    }
    GltfDocument.extensionsOf(source)
        .forEach(extension -> omissions.add("The extension " + extension + " of", owner));
  }

  private int mode() {
    return or(source.getMode(), GltfConstants.GL_TRIANGLES);
  }

  private @Nullable Integer attribute(String name) {
    Map<String, Integer> attributes = source.getAttributes();
    return attributes == null ? null : attributes.get(name);
  }
}
