package org.dawnsmith.collision.internal.shapes;

import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** Which of its instance's materials a triangle of a shape has. */
public final class MaterialSlots {
  public static final int NONE = -1;

  private static final int NO_INDEX = 0xFF;

  private MaterialSlots() {}

  /** The shape's user data or, for a mesh that has none, that of the run which holds the key. */
  public static int of(HavokObject shape, int key) {
    int whole = shape.i32(ShapeOperations.USER_DATA);
    if (whole != NONE || !shape.className().equals(CompressedMesh.CLASS)) {
      return whole;
    }
    TagData file = shape.file();
    int range =
        file.i32(
            shape.array(MeshFormat.SECTIONS, MeshFormat.SECTION_SIZE).offset(key >>> 8)
                + MeshFormat.RUN_RANGE);
    int primitive = (key & 0xFF) >> 1;
    Rows runs = shape.array(MeshFormat.RUNS, MeshFormat.RUN_SIZE);
    for (int run = range >>> 8;
        run < Math.min(runs.count(), (range >>> 8) + (range & 0xFF));
        run++) {
      int at = runs.offset(run);
      if (primitive < file.u8(at + MeshFormat.RUN_FIRST) + file.u8(at + MeshFormat.RUN_COUNT)) {
        return fromPalette(shape, file.u8(at + MeshFormat.RUN_USER_DATA));
      }
    }
    return NONE;
  }

  private static int fromPalette(HavokObject mesh, int index) {
    Rows palette = mesh.array(MeshFormat.USER_DATA_PALETTE, Integer.BYTES);
    if (palette.isEmpty()) {
      return index == NO_INDEX ? NONE : index;
    }
    return index < palette.count() ? mesh.file().i32(palette.offset(index)) : NONE;
  }
}
