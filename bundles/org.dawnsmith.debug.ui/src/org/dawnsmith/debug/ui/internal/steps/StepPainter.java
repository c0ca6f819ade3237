package org.dawnsmith.debug.ui.internal.steps;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.debug.ui.internal.steps.ShownGraph.Progress;
import org.dawnsmith.debug.ui.internal.steps.StepLayout.Cell;
import org.dawnsmith.debug.ui.internal.steps.StepLayout.Edge;
import org.dawnsmith.ui.internal.Icons;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;

/**
 * Draws a graph to fit a canvas. Its colours are mixed from the canvas's, and so suit any theme.
 */
final class StepPainter {
  private static final Color CURRENT = new Color(0xE8, 0x96, 0x3A);
  private static final Color FINISHED = new Color(0x6B, 0xAF, 0x5C);
  private static final Color CHOSEN = new Color(0x4A, 0x9E, 0xDA);
  private static final Color NEUTRAL = new Color(0x8C, 0x96, 0xA3);

  private static final int MARGIN = 12;
  private static final int ROW_GAP = 22;
  private static final int COLUMN_GAP = 10;
  private static final int PADDING = 6;
  private static final int CORNER = 10;
  private static final int ICON = 16;
  private static final int ARROW = 4;

  /** The widths of a step, in lines of text. */
  private static final int NARROWEST = 7;

  private static final int WIDEST = 13;

  private final ShownGraph graph;
  private final Canvas canvas;
  private final int line;
  private final int height;

  StepPainter(ShownGraph graph, Canvas canvas) {
    this.graph = graph;
    this.canvas = canvas;
    var measure = new GC(canvas);
    line = measure.getFontMetrics().getHeight();
    measure.dispose();
    height = 2 * line + 2 * PADDING;
  }

  Point leastSize() {
    return new Point(
        (int) (graph.layout().widths().stream().reduce(0.0, Math::max) * NARROWEST * line)
            + 2 * MARGIN,
        graph.layout().rows() * (height + ROW_GAP) - ROW_GAP + 2 * MARGIN);
  }

  Rectangle box(int step) {
    Cell cell = graph.layout().cells().get(step);
    Point top = topOf(cell);
    int pitch = pitch(cell.row());
    return new Rectangle(top.x - (pitch - COLUMN_GAP) / 2, top.y, pitch - COLUMN_GAP, height);
  }

  /** -1 if there is none. */
  int stepAt(int x, int y) {
    return IntStream.range(0, graph.steps().size())
        .filter(step -> box(step).contains(x, y))
        .findFirst()
        .orElse(-1);
  }

  void paint(GC gc, List<Progress> progress, int chosen) {
    gc.setAntialias(SWT.ON);
    for (Edge edge : graph.layout().edges()) {
      paint(gc, edge, progress.get(edge.from()) == Progress.FINISHED);
    }
    for (int step = 0; step < progress.size(); step++) {
      paintFrame(gc, box(step), progress.get(step), step == chosen);
      paintContent(gc, step, progress.get(step));
    }
  }

  /** The fewer steps a row has, the wider they are. */
  private int pitch(int row) {
    double room = (canvas.getSize().x - 2 * MARGIN) / graph.layout().widths().get(row);
    return Math.clamp((long) room, NARROWEST * line, WIDEST * line);
  }

  private Point topOf(Cell cell) {
    return new Point(
        canvas.getSize().x / 2 + (int) Math.round(cell.x() * pitch(cell.row())),
        MARGIN + cell.row() * (height + ROW_GAP));
  }

  private void paint(GC gc, Edge edge, boolean isPassed) {
    Color colour = isPassed ? tint(FINISHED, 0.85) : tint(NEUTRAL, 0.7);
    var path = new Path(gc.getDevice());
    Point from = topOf(edge.way().getFirst());
    path.moveTo(from.x, from.y + height);
    for (Cell cell : edge.way().subList(1, edge.way().size())) {
      Point to = topOf(cell);
      float middle = to.y - (ROW_GAP + ARROW) / 2f;
      path.lineTo(from.x, from.y + height);
      path.cubicTo(from.x, middle, to.x, middle, to.x, to.y - ARROW);
      from = to;
    }
    gc.setLineWidth(isPassed ? 2 : 1);
    gc.setForeground(colour);
    gc.drawPath(path);
    path.dispose();
    gc.setBackground(colour);
    int base = from.y - ARROW - 2;
    gc.fillPolygon(new int[] {from.x - ARROW, base, from.x + ARROW, base, from.x, from.y});
  }

  private void paintFrame(GC gc, Rectangle box, Progress progress, boolean isChosen) {
    boolean isCurrent = progress == Progress.CURRENT;
    Color accent = isCurrent ? CURRENT : progress == Progress.FINISHED ? FINISHED : NEUTRAL;
    if (isCurrent) {
      gc.setBackground(tint(accent, 0.3));
      gc.fillRoundRectangle(
          box.x - 3, box.y - 3, box.width + 7, box.height + 7, CORNER + 6, CORNER + 6);
    }
    gc.setBackground(tint(accent, isCurrent ? 0.2 : 0.1));
    gc.fillRoundRectangle(box.x, box.y, box.width, box.height, CORNER, CORNER);
    gc.setLineWidth(isChosen ? 2 : 1);
    gc.setForeground(isChosen ? CHOSEN : tint(accent, isCurrent ? 1 : 0.55));
    gc.drawRoundRectangle(box.x, box.y, box.width, box.height, CORNER, CORNER);
  }

  private void paintContent(GC gc, int step, Progress progress) {
    Rectangle box = box(step);
    String caption = graph.caption(step);
    int iconTop = box.y + (height - ICON) / 2;
    gc.drawImage(
        Icons.image(DebugUi.icon("step-" + progress.word())), box.x + PADDING + 2, iconTop);
    int left = box.x + ICON + 2 * PADDING + 3;
    int right = box.x + box.width - PADDING;
    gc.setForeground(canvas.getForeground());
    gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    int top = box.y + (caption.isEmpty() ? (height - line) / 2 : PADDING);
    gc.drawString(shortened(gc, graph.steps().get(step).id(), right - left), left, top, true);
    gc.setForeground(tint(canvas.getForeground(), 0.72));
    gc.setFont(JFaceResources.getDialogFont());
    gc.drawString(shortened(gc, caption, right - left), left, top + line, true);
  }

  private static String shortened(GC gc, String text, int width) {
    String shown = text;
    for (int kept = text.length() - 1; kept > 0 && gc.stringExtent(shown).x > width; kept--) {
      shown = text.substring(0, kept) + "…";
    }
    return shown;
  }

  /** A share of a colour over the background. */
  private Color tint(Color colour, double share) {
    Color ground = canvas.getBackground();
    return new Color(
        mix(ground.getRed(), colour.getRed(), share),
        mix(ground.getGreen(), colour.getGreen(), share),
        mix(ground.getBlue(), colour.getBlue(), share));
  }

  private static int mix(int from, int to, double share) {
    return (int) Math.round(from + (to - from) * share);
  }
}
