package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.view.DrawList;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Scatter;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Vertices;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A mesh in one vertex buffer and one index buffer, with the parts to draw at each distance level.
 */
final class GpuMesh implements Resident {
  private static final int VERTEX = 8;
  private static final int COLOUR_LOCATION = 4;
  private static final int SKIN_LOCATION = 7;

  private final int array = glGenVertexArrays();
  private final int vertexBuffer = glGenBuffers();
  private final int indexBuffer = glGenBuffers();
  private final int skinBuffer;
  private final int colourBuffer;
  private final boolean hasHoles;
  private final Part[][] levels = new Part[DrawList.LEVELS][];
  private final Optional<Scatter> scatter;
  private final List<GpuMesh> bands;
  private final long bytes;
  private final Set<Tag> sources;

  /**
   * @param first the number of its first index
   * @param texture null if it has no colour texture
   * @param holes null unless it is a cut-out
   */
  record Part(
      int first,
      int count,
      int baseVertex,
      Surface.Pass pass,
      Residency<Tag, GpuTexture>.@Nullable Slot texture,
      @Nullable Holes holes) {
    void draw(int instances) {
      glDrawElementsInstancedBaseVertex(
          GL_TRIANGLES,
          count,
          GL_UNSIGNED_INT,
          (long) first * Integer.BYTES,
          instances,
          baseVertex);
    }
  }

  /** Where the mask is below the cutoff, nothing is drawn. */
  record Holes(Residency<Tag, GpuTexture>.Slot mask, float cutoff) {}

  /** A mesh laid out for uploading, which any thread can make. */
  static final class Layout {
    private final Mesh mesh;
    private final Map<Vertices, Integer> baseVertices = new IdentityHashMap<>();
    private final Map<Surface, Integer> firstIndices = new IdentityHashMap<>();
    private final FloatBuffer vertices;
    private final IntBuffer indices;
    private final short[] skin;
    private final float[] colours;
    private final List<Layout> bands;

    Layout(Mesh mesh) {
      this.mesh = mesh;
      bands =
          mesh.scatter().stream()
              .flatMap(scatter -> scatter.bands().stream())
              .map(band -> new Layout(band.mesh()))
              .toList();
      List<Vertices> distinct = mesh.surfaces().stream().map(Surface::vertices).distinct().toList();
      vertices = FloatBuffer.allocate(VERTEX * distinct.stream().mapToInt(Vertices::count).sum());
      indices =
          IntBuffer.allocate(
              mesh.surfaces().stream().mapToInt(surface -> surface.indices().length).sum());
      boolean isSkinned = distinct.stream().anyMatch(source -> source.influences().length > 0);
      skin = new short[isSkinned ? vertices.capacity() / VERTEX * Vertices.INFLUENCE : 0];
      boolean isColoured = distinct.stream().anyMatch(source -> source.colours().length > 0);
      colours = new float[isColoured ? vertices.capacity() / VERTEX * 3 : 0];
      Arrays.fill(colours, 1);
      for (Vertices source : distinct) {
        if (isColoured) {
          float[] own = source.colours();
          System.arraycopy(own, 0, colours, vertices.position() / VERTEX * 3, own.length);
        }
        if (isSkinned) {
          System.arraycopy(
              source.influences(),
              0,
              skin,
              vertices.position() / VERTEX * Vertices.INFLUENCE,
              source.influences().length);
        }
        baseVertices.put(source, vertices.position() / VERTEX);
        for (int i = 0; i < source.count(); i++) {
          vertices
              .put(source.positions(), 3 * i, 3)
              .put(source.normals(), 3 * i, 3)
              .put(source.uvs(), 2 * i, 2);
        }
      }
      for (Surface surface : mesh.surfaces()) {
        firstIndices.put(surface, indices.position());
        indices.put(surface.indices());
      }
    }

    Stream<Tag> cutOutMaterials() {
      return mesh.surfaces().stream()
          .filter(surface -> surface.vertices().isCutOut())
          .map(Surface::material);
    }

    Stream<Tag> materials() {
      return Stream.concat(
          mesh.surfaces().stream().map(Surface::material),
          bands.stream().flatMap(Layout::materials));
    }
  }

  /**
   * @param textures the colour texture of each material that has one
   * @param holes of each material of a cut-out
   * @param ownBlending the materials that override the blending of their pass
   * @param sources the tags that decided those textures
   */
  GpuMesh(
      Layout layout,
      Map<Tag, Residency<Tag, GpuTexture>.Slot> textures,
      Map<Tag, Holes> holes,
      Set<Tag> ownBlending,
      Set<Tag> sources) {
    this.sources = sources;
    hasHoles = !holes.isEmpty();
    scatter = layout.mesh.scatter();
    bands =
        layout.bands.stream()
            .map(band -> new GpuMesh(band, textures, holes, ownBlending, sources))
            .toList();
    bytes =
        (long) Float.BYTES
                * (layout.vertices.capacity() + layout.indices.capacity() + layout.colours.length)
            + bands.stream().mapToLong(GpuMesh::bytes).sum();
    Arrays.setAll(
        levels,
        level ->
            layout.mesh.surfaces(level).stream()
                .map(
                    surface ->
                        new Part(
                            layout.firstIndices.get(surface),
                            surface.indices().length,
                            layout.baseVertices.get(surface.vertices()),
                            pass(surface, ownBlending),
                            textures.get(surface.material()),
                            surface.vertices().isCutOut() ? holes.get(surface.material()) : null))
                .toArray(Part[]::new));
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
    glBufferData(GL_ARRAY_BUFFER, layout.vertices.array(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, layout.indices.array(), GL_STATIC_DRAW);
    Attributes.interleave(0, 3, 3, 2);
    Instances.enable();
    skinBuffer = layout.skin.length == 0 ? 0 : uploadSkin(layout.skin);
    colourBuffer = layout.colours.length == 0 ? 0 : uploadColours(layout.colours);
  }

  /** Which blend state a material asks for is not known; blending by alpha hides the least. */
  private static Surface.Pass pass(Surface surface, Set<Tag> ownBlending) {
    return surface.pass() == Surface.Pass.ADDITIVE && ownBlending.contains(surface.material())
        ? Surface.Pass.ALPHA
        : surface.pass();
  }

  /** Gives the bound vertex array the bones of each vertex, and their weights. */
  private static int uploadSkin(short[] skin) {
    int buffer = glGenBuffers();
    int stride = Vertices.INFLUENCE * Short.BYTES;
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, skin, GL_STATIC_DRAW);
    for (int half = 0; half < 2; half++) {
      glEnableVertexAttribArray(SKIN_LOCATION + half);
      glVertexAttribPointer(SKIN_LOCATION + half, 4, GL_SHORT, false, stride, half * stride / 2);
    }
    return buffer;
  }

  private static int uploadColours(float[] colours) {
    int buffer = glGenBuffers();
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, colours, GL_STATIC_DRAW);
    glEnableVertexAttribArray(COLOUR_LOCATION);
    glVertexAttribPointer(COLOUR_LOCATION, 3, GL_FLOAT, false, 0, 0);
    return buffer;
  }

  boolean hasHoles() {
    return hasHoles;
  }

  Optional<Scatter> scatter() {
    return scatter;
  }

  /** The mesh of one of the {@link #scatter}'s bands. */
  GpuMesh band(int number) {
    return bands.get(number);
  }

  boolean draws(Surface.Pass pass) {
    return Stream.of(levels[0]).anyMatch(part -> part.pass == pass);
  }

  boolean isSkinned() {
    return skinBuffer != 0;
  }

  void bind() {
    glBindVertexArray(array);
    // What a mesh without vertex colours reads. Drawing one that has them leaves it undefined.
    glVertexAttrib3f(COLOUR_LOCATION, 1, 1, 1);
  }

  Part[] parts(int level) {
    return levels[level];
  }

  @Override
  public long bytes() {
    return bytes;
  }

  @Override
  public boolean uses(Set<Tag> tags) {
    return !Collections.disjoint(tags, sources);
  }

  @Override
  public void delete() {
    bands.forEach(GpuMesh::delete);
    glDeleteVertexArrays(array);
    glDeleteBuffers(vertexBuffer);
    glDeleteBuffers(indexBuffer);
    glDeleteBuffers(skinBuffer);
    glDeleteBuffers(colourBuffer);
  }
}
