package org.dawnsmith.ui.assets.internal.editor;

import java.util.HexFormat;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/**
 * Draws only the visible rows of a buffer, and types over its bytes. The workbench finds Copy,
 * Paste and Select All by these methods' names.
 */
public final class HexView extends Canvas {
  private static final int COLUMNS = HexPainter.COLUMNS;

  private final HexBuffer buffer;
  private final HexPainter painter;
  private final Runnable moved;
  private final Notice notice;

  HexView(Composite parent, HexBuffer buffer, Runnable moved, Notice notice) {
    super(parent, SWT.V_SCROLL | SWT.H_SCROLL | SWT.DOUBLE_BUFFERED);
    this.buffer = buffer;
    this.moved = moved;
    this.notice = notice;
    painter = HexPainter.measure(this);
    addPaintListener(
        event ->
            painter.paint(
                event.gc,
                buffer,
                getVerticalBar().getSelection(),
                visibleRows() + 1,
                -getHorizontalBar().getSelection()));
    addListener(SWT.Resize, event -> refresh());
    addListener(SWT.KeyDown, this::keyPressed);
    addListener(
        SWT.Traverse,
        event -> event.doit = event.keyCode == SWT.TAB || (event.stateMask & SWT.MOD1) != 0);
    addListener(
        SWT.MouseDown,
        event -> {
          setFocus();
          point(event, (event.stateMask & SWT.SHIFT) != 0);
        });
    addListener(
        SWT.MouseMove,
        event -> {
          if ((event.stateMask & SWT.BUTTON1) != 0) {
            point(event, true);
          }
        });
    Stream.of(getVerticalBar(), getHorizontalBar())
        .forEach(bar -> bar.addListener(SWT.Selection, event -> redraw()));
  }

  public void copy() {
    Controls.copy(HexFormat.ofDelimiter(" ").withUpperCase().formatHex(buffer.selected()));
  }

  public void paste() {
    var clipboard = new Clipboard(getDisplay());
    String digits =
        String.valueOf(clipboard.getContents(TextTransfer.getInstance())).replaceAll("\\s", "");
    clipboard.dispose();
    if (digits.length() % 2 != 0 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
      notice.refuse("The clipboard does not hold pairs of hex digits.");
      return;
    }
    try {
      buffer.collapse();
      buffer.typeBytes(HexFormat.of().parseHex(digits));
      reveal();
    } catch (Refusal refusal) {
      notice.refuse(refusal.getMessage());
    }
  }

  public void selectAll() {
    select(0, buffer.length());
  }

  /** Selects a range, with the caret at its start. */
  void select(int offset, int length) {
    buffer.moveTo((long) offset + Math.max(1, length) - 1, false);
    buffer.moveTo(offset, true);
    reveal();
  }

  /** Follows the buffer's bytes and the view's size. */
  void refresh() {
    int width = Math.max(1, getClientArea().width);
    getVerticalBar()
        .setValues(
            getVerticalBar().getSelection(),
            0,
            Math.max(visibleRows(), Math.ceilDiv(buffer.length(), COLUMNS)),
            visibleRows(),
            1,
            visibleRows());
    getHorizontalBar()
        .setValues(
            getHorizontalBar().getSelection(),
            0,
            Math.max(width, painter.width()),
            width,
            painter.characterWidth(),
            width);
    redraw();
  }

  private void keyPressed(Event event) {
    long caret = buffer.caret();
    boolean toEnds = (event.stateMask & SWT.MOD1) != 0;
    long target =
        switch (event.keyCode) {
          case SWT.ARROW_LEFT -> caret - 1;
          case SWT.ARROW_RIGHT -> caret + 1;
          case SWT.ARROW_UP -> caret - COLUMNS;
          case SWT.ARROW_DOWN -> caret + COLUMNS;
          case SWT.PAGE_UP -> caret - COLUMNS * visibleRows();
          case SWT.PAGE_DOWN -> caret + COLUMNS * visibleRows();
          case SWT.HOME -> toEnds ? 0 : caret - caret % COLUMNS;
          case SWT.END -> toEnds ? buffer.length() : caret - caret % COLUMNS + COLUMNS - 1;
          default -> caret;
        };
    if (target != caret) {
      buffer.moveTo(target, (event.stateMask & SWT.SHIFT) != 0);
      reveal();
    } else if (HexFormat.isHexDigit(event.character)
        && (event.stateMask & (SWT.MOD1 | SWT.MOD3)) == 0) {
      buffer.typeDigit(HexFormat.fromHexDigit(event.character));
      reveal();
    }
  }

  private void point(Event event, boolean extendsSelection) {
    long row = getVerticalBar().getSelection() + Math.floorDiv(event.y, painter.rowHeight());
    buffer.moveTo(
        row * COLUMNS + painter.columnAt(event.x + getHorizontalBar().getSelection()),
        extendsSelection);
    reveal();
  }

  private void reveal() {
    int row = buffer.caret() / COLUMNS;
    getVerticalBar()
        .setSelection(Math.clamp(getVerticalBar().getSelection(), row - visibleRows() + 1, row));
    redraw();
    moved.run();
  }

  private int visibleRows() {
    return Math.max(1, getClientArea().height / painter.rowHeight());
  }
}
