package org.dawnsmith.scene.internal.vertices;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Looks vertex declarations up in the renderer's tables. */
public final class DeclarationTable {
  private static final int RENDERER_ROOT = 0x80806CB1;
  private static final int LAYOUT_ROOT = 0x808072A6;
  private static final int TABLE = 0x808072A9;
  private static final int ROW = 0x808072AC;
  private static final int POOL = 0x808072AD;
  private static final int POOL_ROW = 0x808072AF;
  private static final int ELEMENT = 0x808072B2;
  private static final int STREAMS = 4;

  private DeclarationTable() {}

  public record Element(int semantic, int index, int format) {}

  /**
   * The elements of a declaration's four streams, once for each copy of the tables that has it. A
   * stream that is unused, or is read for each instance, has none.
   */
  public static Stream<List<List<Element>>> streams(Catalog catalog, int id) {
    return catalog.ofClass(RENDERER_ROOT).stream()
        .flatMap(root -> find(catalog, root, id).stream());
  }

  private static Optional<List<List<Element>>> find(Catalog catalog, Tag rendererRoot, int id) {
    try {
      TagData layouts = catalog.read(catalog.read(rendererRoot).tagAt(8), LAYOUT_ROOT);
      TagData table = catalog.read(layouts.tagAt(0x28), TABLE);
      for (int row : table.array(8, ROW, 0x1C).offsets()) {
        if (table.u16(row) == id) {
          return Optional.of(read(table, row, catalog.read(layouts.tagAt(0x0C), POOL)));
        }
      }
      return Optional.empty();
    } catch (Refusal unreadable) {
      // The game has several copies of the root, and a mesh can be drawn without any.
      return Optional.empty();
    }
  }

  private static List<List<Element>> read(TagData table, int row, TagData pool) {
    Rows pooled = pool.array(8, POOL_ROW, 0x10);
    var streams = new ArrayList<List<Element>>();
    for (int stream = 0; stream < STREAMS; stream++) {
      int index = table.i32(row + 8 + 4 * stream);
      boolean perInstance = table.u8(row + 2 + stream) != 0;
      boolean isUsed = index >= 0 && index < pooled.count() && !perInstance;
      streams.add(isUsed ? elements(pool, pooled.offset(index)) : List.of());
    }
    return streams;
  }

  private static List<Element> elements(TagData pool, int field) {
    return IntStream.of(pool.array(field, ELEMENT, 3).offsets())
        .mapToObj(at -> new Element(pool.u8(at), pool.u8(at + 1), pool.u8(at + 2)))
        .toList();
  }
}
