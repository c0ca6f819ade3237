package org.dawnsmith.simulator.internal.screens;

/**
 * One node of a screen. Its place is in fractions of the screen.
 *
 * @param parent an earlier index in the screen's list, or -1 for the root
 * @param text empty for all but text widgets
 */
public record Widget(
    long type, int nameHash, int nodeId, int parent, boolean visible, Area area, String text) {
  static final long FRAME = 0xAE7E6D99L;
  static final long TEXT = 0x0CE30D0BL;
  static final long CONTAINER = 0x725AD1D887A7707BL;

  /** A rectangle. */
  public record Area(float x, float y, float width, float height) {
    static final Area WHOLE = new Area(0, 0, 1, 1);
  }

  public boolean isText() {
    return type == TEXT;
  }
}
