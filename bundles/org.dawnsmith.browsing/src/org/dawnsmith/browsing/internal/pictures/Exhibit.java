package org.dawnsmith.browsing.internal.pictures;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.browsing.internal.Appearance;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Vertices;
import org.dawnsmith.textures.internal.Bitmap;
import org.eclipse.core.runtime.IProgressMonitor;

/** A mesh at full detail with its colours, decoded once to be drawn from any side. */
public final class Exhibit {
  /** About how many texels all of an exhibit's textures may have. */
  private static final int MOST_TEXELS = 16 << 20;

  private static final int BALL_RINGS = 24;

  private final Mesh mesh;
  private final List<Surface> surfaces;
  private final float radius;
  private final Map<Tag, Skin> skins = new HashMap<>();

  private Exhibit(Catalog catalog, Mesh mesh, int textureSide) {
    this.mesh = mesh;
    surfaces =
        mesh.surfaces(0).stream()
            .filter(surface -> surface.pass() != Surface.Pass.ADDITIVE)
            .toList();
    List<Tag> materials = surfaces.stream().map(Surface::material).distinct().toList();
    int side = Math.clamp((long) Math.sqrt(MOST_TEXELS / (materials.size() + 1)), 1, textureSide);
    materials.forEach(material -> skins.put(material, Skin.ofMaterial(catalog, material, side)));
    surfaces.stream()
        .filter(surface -> surface.vertices().isCutOut())
        .map(Surface::material)
        .distinct()
        .forEach(
            material -> skins.put(material, skins.get(material).cutOut(catalog, material, side)));
    radius = radiusOf(surfaces, mesh.bounds().center());
  }

  /**
   * A mesh, an entity or a model; a material on a ball; and nothing for any other entry.
   *
   * @throws Refusal if the geometry does not decode
   */
  public static Exhibit read(Catalog catalog, Entry entry, int textureSide) {
    Mesh mesh =
        EntryKind.of(entry) == EntryKind.MATERIAL
            ? ball(entry.tag())
            : Appearance.shapeOf(entry).map(shape -> shape.read(catalog)).orElse(Mesh.EMPTY);
    return new Exhibit(catalog, mesh, textureSide);
  }

  public Mesh mesh() {
    return mesh;
  }

  public boolean isEmpty() {
    return surfaces.isEmpty() || !mesh.bounds().isFinite();
  }

  /** Such as "2 × 0.8 × 1.25 m, 340 triangles". */
  public String describe() {
    Vec3 size = mesh.bounds().size();
    long triangles =
        mesh.surfaces(0).stream().mapToLong(surface -> surface.indices().length / 3).sum();
    return String.format(
        Locale.ROOT,
        "%s \u00D7 %s \u00D7 %s m, %,d triangle%s",
        Numbers.rounded(size.x(), 3),
        Numbers.rounded(size.y(), 3),
        Numbers.rounded(size.z(), 3),
        triangles,
        triangles == 1 ? "" : "s");
  }

  /** Looks at its middle, from where all of it shows however it is turned. */
  public Lens lens(Turntable view, int width, int height) {
    return Lens.around(mesh.bounds().center(), radius, view, width, height);
  }

  /** A picture in which everything around the mesh is transparent. */
  public Bitmap draw(Lens lens, IProgressMonitor monitor) {
    var raster = new Raster(lens);
    for (Surface surface : surfaces) {
      raster.draw(surface, skins.get(surface.material()), monitor);
    }
    return raster.picture();
  }

  List<Surface> surfaces() {
    return surfaces;
  }

  private static float radiusOf(List<Surface> surfaces, Vec3 middle) {
    float radius = Float.MIN_NORMAL;
    for (Surface surface : surfaces) {
      for (int vertex : surface.indices()) {
        radius = Math.max(radius, surface.vertices().position(vertex).minus(middle).length());
      }
    }
    return radius;
  }

  private static Mesh ball(Tag material) {
    int columns = 2 * BALL_RINGS + 1;
    var positions = new float[3 * columns * (BALL_RINGS + 1)];
    var uvs = new float[2 * columns * (BALL_RINGS + 1)];
    IntStream.Builder indices = IntStream.builder();
    for (int vertex = 0; vertex < uvs.length / 2; vertex++) {
      int column = vertex % columns;
      int ring = vertex / columns;
      double around = Math.PI * column / BALL_RINGS;
      double down = Math.PI * ring / BALL_RINGS;
      positions[3 * vertex] = (float) (Math.sin(down) * Math.cos(around));
      positions[3 * vertex + 1] = (float) (Math.sin(down) * Math.sin(around));
      positions[3 * vertex + 2] = (float) Math.cos(down);
      uvs[2 * vertex] = (float) column / BALL_RINGS;
      uvs[2 * vertex + 1] = (float) ring / BALL_RINGS;
      if (column + 1 < columns && ring < BALL_RINGS) {
        int below = vertex + columns;
        indices.add(vertex).add(below).add(below + 1).add(vertex).add(below + 1).add(vertex + 1);
      }
    }
    var surface =
        new Surface(
            new Vertices(positions, positions, uvs),
            indices.build().toArray(),
            material,
            Surface.Pass.OPAQUE,
            Surface.ALL_LEVELS);
    return new Mesh(List.of(surface), DetailRange.UNLIMITED);
  }
}
