package org.dawnsmith.sample.internal.tags;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.packages.TagEditor;

/** Writes the renderer's table of vertex layouts, with the ids that the game is known to use. */
final class VertexDeclarations {
  static final int SKINNED = 16;
  static final int STATIC = 123;
  private static final int RENDERER_ROOT = 0x80806CB1;
  private static final int LAYOUT_ROOT = 0x808072A6;
  private static final int TABLE = 0x808072A9;
  private static final int DECLARATION = 0x808072AC;
  private static final int POOL = 0x808072AD;
  private static final int STREAM = 0x808072AF;
  private static final int ELEMENT = 0x808072B2;

  private static final Element POSITION = new Element(0, 0, 11);
  private static final Element PLAIN_POSITION = new Element(0, 0, 8);
  private static final Element WEIGHTS = new Element(1, 0, 5);
  private static final Element BONES = new Element(2, 0, 6);
  private static final Element NORMAL = new Element(3, 0, 11);
  private static final Element UV = new Element(5, 0, 10);
  private static final Element HALF_UV = new Element(5, 1, 12);
  private static final Element TANGENT = new Element(6, 0, 11);
  private static final Element COLOUR = new Element(8, 0, 5);

  private static final List<Declaration> ALL =
      List.of(
          new Declaration(SKINNED, List.of(POSITION, WEIGHTS, BONES), List.of(UV, NORMAL, TANGENT)),
          new Declaration(60, List.of(PLAIN_POSITION), List.of(NORMAL, HALF_UV)),
          new Declaration(120, List.of(POSITION), List.of()),
          new Declaration(121, List.of(POSITION, UV), List.of()),
          new Declaration(122, List.of(POSITION), List.of(UV, NORMAL)),
          new Declaration(STATIC, List.of(POSITION), List.of(UV, NORMAL, TANGENT)),
          new Declaration(125, List.of(POSITION), List.of(UV, NORMAL, TANGENT, COLOUR)),
          new Declaration(127, List.of(POSITION, UV), List.of(NORMAL, TANGENT)));

  private VertexDeclarations() {}

  private record Element(int semantic, int index, int format) {}

  private record Declaration(int id, List<Element> first, List<Element> second) {}

  static void add(Shelf shelf) {
    List<List<Element>> streams =
        ALL.stream()
            .flatMap(d -> Stream.of(d.first, d.second))
            .filter(stream -> !stream.isEmpty())
            .distinct()
            .toList();
    var pool = new TagEditor(0x18);
    TagEncodings.array(
        pool,
        8,
        STREAM,
        0x10,
        streams,
        (stream, elements) ->
            TagEncodings.array(
                pool,
                stream,
                ELEMENT,
                3,
                elements,
                (row, e) ->
                    pool.put8(row, e.semantic).put8(row + 1, e.index).put8(row + 2, e.format)));
    var table = new TagEditor(0x18);
    TagEncodings.array(
        table,
        8,
        DECLARATION,
        0x1C,
        ALL,
        (row, d) ->
            table
                .put16(row, d.id)
                .put32(row + 0x08, streams.indexOf(d.first))
                .put32(row + 0x0C, streams.indexOf(d.second))
                .put64(row + 0x10, -1));
    var layouts =
        new TagEditor(0x30).put(0x0C, shelf.add(POOL, pool)).put(0x28, shelf.add(TABLE, table));
    shelf.name(
        shelf.addRoot(RENDERER_ROOT, new TagEditor(0x40).put(8, shelf.add(LAYOUT_ROOT, layouts))),
        "render_globals");
  }
}
