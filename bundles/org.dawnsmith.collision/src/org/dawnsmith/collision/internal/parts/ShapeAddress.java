package org.dawnsmith.collision.internal.parts;

import java.util.Optional;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.shapes.CompressedMesh;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Names a shape without decoding it.
 *
 * @param offset where it is in the packfile's data section, or {@link #ROOT}
 */
public record ShapeAddress(Tag packfile, int offset) {
  public static final int ROOT = -1;

  /** Empty unless the tag is a packfile. */
  public static Optional<ShapeAddress> rootOf(Tag tag, Catalog catalog) {
    return catalog.find(tag).filter(Packfile::isPackfile).map(entry -> new ShapeAddress(tag, ROOT));
  }

  /**
   * The triangles of {@link CollisionShape}, in its order, without the work of finding their parts.
   */
  public Triangles triangles(Catalog catalog) {
    Packfile file = Packfile.read(catalog.read(packfile));
    return ShapeOperations.triangles(offset == ROOT ? file.root() : file.objectAt(offset));
  }

  /** The box that a compressed mesh stores; empty for any other shape. */
  public Optional<Box> meshBounds(Catalog catalog) {
    Packfile file = Packfile.outline(catalog.read(packfile));
    return Optional.of(offset == ROOT ? file.root() : file.objectAt(offset))
        .filter(shape -> shape.className().equals(CompressedMesh.CLASS))
        .flatMap(ShapeOperations::bounds);
  }
}
