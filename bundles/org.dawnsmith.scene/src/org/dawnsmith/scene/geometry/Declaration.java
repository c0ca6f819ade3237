package org.dawnsmith.scene.geometry;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.geometry.VertexFormat.Element;
import org.dawnsmith.scene.internal.vertices.DeclarationTable;
import org.eclipse.jdt.annotation.Nullable;

/** Where a vertex keeps the elements that we draw with. The stride alone does not tell. */
record Declaration(
    Element position, @Nullable Element normal, @Nullable Element uv, @Nullable Element colour) {
  /** The id of a draw that names no declaration. */
  static final int NONE = -1;

  /** The id of the layout of a static mesh's parts that have holes. */
  static final int CUT_OUT = 127;

  private static final int POSITION = 0;
  private static final int NORMAL = 3;
  private static final int UV = 5;
  private static final int COLOUR = 8;
  private static final int OTHER_UV = 9;
  private static final int FLOAT_VERTEX_STRIDE = 48;

  /** Terrain always has this layout, so it needs no look-up. */
  static final Declaration TERRAIN =
      new Declaration(
          new Element(0, 0, VertexFormat.INT16, 4),
          new Element(1, 0, VertexFormat.SNORM16, 4),
          new Element(1, 8, VertexFormat.HALF, 2),
          null);

  /** The game's declaration with that id; failing that, what nearly all have in common. */
  static Declaration of(Catalog catalog, int id, int firstStride) {
    return known(catalog, id).orElseGet(() -> fallback(firstStride));
  }

  static Optional<Declaration> known(Catalog catalog, int id) {
    return DeclarationTable.streams(catalog, id)
        .flatMap(streams -> read(streams).stream())
        .findFirst();
  }

  private static Declaration fallback(int firstStride) {
    VertexFormat position =
        firstStride == FLOAT_VERTEX_STRIDE ? VertexFormat.FLOAT : VertexFormat.SNORM16;
    return new Declaration(
        new Element(0, 0, position, 3), null, new Element(1, 0, VertexFormat.SNORM16, 2), null);
  }

  private static Optional<Declaration> read(List<List<DeclarationTable.Element>> streams) {
    var bySemantic = new HashMap<Integer, Element>();
    for (int stream = 0; stream < streams.size(); stream++) {
      readStream(streams.get(stream), stream, bySemantic);
    }
    return Optional.ofNullable(bySemantic.get(POSITION))
        .map(
            position ->
                new Declaration(
                    position,
                    bySemantic.get(NORMAL),
                    bySemantic.getOrDefault(UV, bySemantic.get(OTHER_UV)),
                    bySemantic.get(COLOUR)));
  }

  private static void readStream(
      List<DeclarationTable.Element> declared, int stream, Map<Integer, Element> bySemantic) {
    int offset = 0;
    for (DeclarationTable.Element each : declared) {
      Optional<Element> element = Element.of(stream, offset, each.format());
      if (element.isEmpty()) {
        // Its width is unknown, and so is where the rest begin.
        return;
      }
      bySemantic.putIfAbsent(each.semantic(), element.get());
      offset = element.get().end();
    }
  }
}
