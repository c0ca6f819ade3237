package org.dawnsmith.ui.assets.internal.editor;

import java.util.HexFormat;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Numbers;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;

/** Lays out and draws the rows of a hex view: offset, bytes, and the bytes as text. */
record HexPainter(int characterWidth, int rowHeight) {
  static final int COLUMNS = 16;

  private static final int BYTES_START = 11;
  private static final int TEXT_START = BYTES_START + 3 * COLUMNS + 3;
  private static final HexFormat HEX = HexFormat.of().withUpperCase();
  private static final Color FAINT = new Color(0x8C, 0x96, 0xA3);
  private static final Color CHANGED = new Color(0xE8, 0x96, 0x3A);
  private static final Color TYPED = new Color(0xD9, 0x64, 0x5A);
  private static final Color SELECTED = new Color(0x4A, 0x9E, 0xDA);
  private static final int TINT = 110;

  static HexPainter measure(Control control) {
    var gc = new GC(control);
    gc.setFont(JFaceResources.getTextFont());
    Point extent = gc.stringExtent("0");
    gc.dispose();
    return new HexPainter(extent.x, extent.y + 2);
  }

  int width() {
    return (TEXT_START + COLUMNS + 1) * characterWidth;
  }

  /** The column of the byte that is drawn at a position, in either half. */
  int columnAt(int x) {
    int character = x / characterWidth;
    return Math.clamp(
        character >= TEXT_START - 1
            ? character - TEXT_START
            : IntStream.range(1, COLUMNS)
                .filter(column -> characterOf(column) <= character)
                .count(),
        0,
        COLUMNS - 1);
  }

  void paint(GC gc, HexBuffer buffer, int topRow, int rows, int left) {
    gc.setFont(JFaceResources.getTextFont());
    Color ink = gc.getForeground();
    for (int row = 0; row < rows && (long) (topRow + row) * COLUMNS < buffer.length(); row++) {
      int first = (topRow + row) * COLUMNS;
      int y = row * rowHeight;
      gc.setForeground(FAINT);
      gc.drawString(Numbers.hex(first), left + characterWidth, y + 1, true);
      for (int column = 0; column < Math.min(COLUMNS, buffer.length() - first); column++) {
        int offset = first + column;
        int value = buffer.get(offset);
        gc.setForeground(
            value == 0 && !buffer.isChanged(offset) && !buffer.isSelected(offset) ? FAINT : ink);
        paintCell(
            gc,
            buffer,
            offset,
            HEX.toHexDigits((byte) value),
            left + characterOf(column) * characterWidth,
            y);
        paintCell(
            gc,
            buffer,
            offset,
            value >= ' ' && value <= '~' ? Character.toString(value) : ".",
            left + (TEXT_START + column) * characterWidth,
            y);
      }
    }
  }

  private void paintCell(GC gc, HexBuffer buffer, int offset, String text, int x, int y) {
    int width = text.length() * characterWidth;
    if (buffer.isTyped(offset) || buffer.isChanged(offset) || buffer.isSelected(offset)) {
      gc.setBackground(
          buffer.isTyped(offset) ? TYPED : buffer.isSelected(offset) ? SELECTED : CHANGED);
      gc.setAlpha(TINT);
      gc.fillRectangle(x, y, width, rowHeight);
      gc.setAlpha(255);
    }
    gc.drawString(text, x, y + 1, true);
    if (offset == buffer.caret()) {
      gc.drawLine(x, y + rowHeight - 1, x + width, y + rowHeight - 1);
    }
  }

  private static int characterOf(int column) {
    return BYTES_START + 3 * column + column / (COLUMNS / 2);
  }
}
