package org.dawnsmith.collision.internal.parts;

import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.shapes.Shapes;
import org.dawnsmith.collision.internal.shapes.Triangles;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Names a shape without decoding it.
 *
 * @param offset where it is in the packfile's data section, or {@link #ROOT}
 */
public record ShapeAddress(Tag packfile, int offset) {
  public static final int ROOT = -1;

  /**
   * The triangles of {@link CollisionShape}, in its order, without the work of finding their parts.
   */
  public Triangles triangles(Catalog catalog) {
    Packfile file = Packfile.read(catalog.read(packfile));
    return Shapes.triangles(offset == ROOT ? file.root() : file.objectAt(offset));
  }
}
