package org.dawnsmith.occlusion.internal.format;

import java.nio.ByteBuffer;

/**
 * A one-way opening from a cell or cluster to another: a rectangle on the source's grid, or a gate.
 *
 * @param link the face, the flags and the target slot
 * @param first the span along the face's first axis; for a gate, its range of gate indices
 * @param second the span along the second axis; for a gate, its range of gate vertices
 */
public record Portal(int link, int cell, int plane, int first, int second) {
  public static final int PLAIN = 0;
  public static final int HIERARCHY = 1 << 26;
  public static final int GATE = 1 << 27;
  public static final int OUTSIDE = 1 << 28;

  static final int SIZE = 16;
  static final int SLOT_MASK = (1 << 25) - 1;
  private static final int FACE_SHIFT = 29;
  private static final int GATE_COUNT_BITS = 12;

  static Portal of(Face face, int flags, CellId target, int plane, GridBox extent) {
    int link = face.ordinal() << FACE_SHIFT | flags | target.slot();
    return new Portal(link, target.cell(), plane, 0, 0).withExtent(extent);
  }

  boolean hasFace() {
    return link >>> FACE_SHIFT < Face.ALL.size();
  }

  public Face face() {
    return Face.ALL.get(link >>> FACE_SHIFT);
  }

  public CellId target() {
    return new CellId(link & SLOT_MASK, cell);
  }

  public boolean isGate() {
    return (link & GATE) != 0;
  }

  public boolean isOutside() {
    return (link & OUTSIDE) != 0;
  }

  public boolean isHierarchy() {
    return (link & HIERARCHY) != 0;
  }

  /** Whether this is an always open way between cells of leaf tiles. */
  public boolean isPlain() {
    return (link & (GATE | OUTSIDE | HIERARCHY)) == 0;
  }

  /** The rectangle, as a box with no thickness. Not for gates. */
  public GridBox extent() {
    int[] min = {plane, plane, plane};
    int[] max = min.clone();
    for (int side = 0; side < 2; side++) {
      int span = side == 0 ? first : second;
      min[face().along(side)] = span >>> 16;
      max[face().along(side)] = span & 0xFFFF;
    }
    return new GridBox(min[0], min[1], min[2], max[0], max[1], max[2]);
  }

  public Slice gateIndices() {
    return gateRange(first);
  }

  public Slice gateVertices() {
    return gateRange(second);
  }

  public Portal withTarget(CellId target) {
    return new Portal(link & ~SLOT_MASK | target.slot(), target.cell(), plane, first, second);
  }

  /** This portal, on the same plane, with the rectangle that a box casts on it. */
  public Portal withExtent(GridBox extent) {
    return new Portal(
        link, cell, plane, span(extent, face().along(0)), span(extent, face().along(1)));
  }

  void writeTo(ByteBuffer out) {
    out.putInt(link).putInt(cell << 16 | plane).putInt(first).putInt(second);
  }

  private static int span(GridBox extent, int axis) {
    return extent.min(axis) << 16 | extent.max(axis);
  }

  private static Slice gateRange(int word) {
    return new Slice(word >>> GATE_COUNT_BITS, word & (1 << GATE_COUNT_BITS) - 1);
  }
}
