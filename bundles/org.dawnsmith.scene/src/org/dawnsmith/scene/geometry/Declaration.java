package org.dawnsmith.scene.geometry;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.geometry.VertexFormat.Element;
import org.eclipse.jdt.annotation.Nullable;

/** Where a vertex keeps the elements that we draw with. The stride alone does not tell. */
record Declaration(Element position, @Nullable Element normal, @Nullable Element uv) {
  /** The id of a draw that names no declaration. */
  static final int NONE = -1;

  private static final int RENDERER_ROOT = 0x80806CB1;
  private static final int LAYOUT_ROOT = 0x808072A6;
  private static final int TABLE = 0x808072A9;
  private static final int ROW = 0x808072AC;
  private static final int POOL = 0x808072AD;
  private static final int POOL_ROW = 0x808072AF;
  private static final int ELEMENT = 0x808072B2;
  private static final int STREAMS = 4;
  private static final int POSITION = 0;
  private static final int NORMAL = 3;
  private static final int UV = 5;
  private static final int OTHER_UV = 9;
  private static final int FLOAT_VERTEX_STRIDE = 48;

  /** Terrain always has this layout, so it needs no look-up. */
  static final Declaration TERRAIN =
      new Declaration(
          new Element(0, 0, VertexFormat.INT16, 4),
          new Element(1, 0, VertexFormat.SNORM16, 4),
          new Element(1, 8, VertexFormat.HALF, 2));

  /** The game's declaration with that id; failing that, what nearly all have in common. */
  static Declaration of(Catalog catalog, int id, int firstStride) {
    return known(catalog, id).orElseGet(() -> fallback(firstStride));
  }

  static Optional<Declaration> known(Catalog catalog, int id) {
    return catalog.ofClass(RENDERER_ROOT).stream()
        .flatMap(root -> find(catalog, root, id).stream())
        .findFirst();
  }

  private static Declaration fallback(int firstStride) {
    VertexFormat position =
        firstStride == FLOAT_VERTEX_STRIDE ? VertexFormat.FLOAT : VertexFormat.SNORM16;
    return new Declaration(
        new Element(0, 0, position, 3), null, new Element(1, 0, VertexFormat.SNORM16, 2));
  }

  private static Optional<Declaration> find(Catalog catalog, Tag rendererRoot, int id) {
    try {
      TagData layouts = catalog.read(catalog.read(rendererRoot).tagAt(8), LAYOUT_ROOT);
      TagData table = catalog.read(layouts.tagAt(0x28), TABLE);
      for (int row : table.array(8, ROW, 0x1C).offsets()) {
        if (table.u16(row) == id) {
          return read(table, row, catalog.read(layouts.tagAt(0x0C), POOL));
        }
      }
      return Optional.empty();
    } catch (Refusal unreadable) {
      // The game has several copies of the root, and the fallback draws without any.
      return Optional.empty();
    }
  }

  private static Optional<Declaration> read(TagData table, int row, TagData pool) {
    Rows streams = pool.array(8, POOL_ROW, 0x10);
    var bySemantic = new HashMap<Integer, Element>();
    for (int stream = 0; stream < STREAMS; stream++) {
      int index = table.i32(row + 8 + 4 * stream);
      boolean perInstance = table.u8(row + 2 + stream) != 0;
      if (index >= 0 && index < streams.count() && !perInstance) {
        readStream(pool, streams.offset(index), stream, bySemantic);
      }
    }
    return Optional.ofNullable(bySemantic.get(POSITION))
        .map(
            position ->
                new Declaration(
                    position,
                    bySemantic.get(NORMAL),
                    bySemantic.getOrDefault(UV, bySemantic.get(OTHER_UV))));
  }

  private static void readStream(
      TagData pool, int field, int stream, Map<Integer, Element> bySemantic) {
    int offset = 0;
    for (int at : pool.array(field, ELEMENT, 3).offsets()) {
      Optional<Element> element = Element.of(stream, offset, pool.u8(at + 2));
      if (element.isEmpty()) {
        // Its width is unknown, and so is where the rest begin.
        return;
      }
      bySemantic.putIfAbsent(pool.u8(at), element.get());
      offset = element.get().end();
    }
  }
}
