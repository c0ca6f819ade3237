package org.dawnsmith.debug.ui.internal.steps;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.debug.ui.internal.steps.ShownGraph.Progress;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A graph that scrolls, keeps a new current step in sight, and opens the step that is clicked. */
final class StepCanvas {
  private final ScrolledComposite scroller;
  private final Canvas canvas;
  private Optional<ShownGraph> graph = Optional.empty();
  private List<Progress> progress = List.of();
  private int chosen = -1;

  StepCanvas(Composite parent) {
    scroller = new ScrolledComposite(parent, SWT.H_SCROLL | SWT.V_SCROLL);
    canvas = new Canvas(scroller, SWT.DOUBLE_BUFFERED);
    scroller.setContent(canvas);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    canvas.addListener(
        SWT.Paint, event -> painter().ifPresent(steps -> steps.paint(event.gc, progress, chosen)));
    canvas.addListener(SWT.MouseMove, this::hover);
    canvas.addListener(SWT.MouseUp, this::click);
    canvas.addListener(SWT.KeyDown, this::press);
    canvas
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(event -> event.result = describe(chosen)));
  }

  Composite control() {
    return scroller;
  }

  /**
   * @param variables those of the mission, as Lua writes them
   */
  void show(Optional<ShownGraph> next, Map<String, String> variables) {
    List<Progress> before = next.equals(graph) ? progress : List.of();
    if (!next.equals(graph)) {
      graph = next;
      chosen = -1;
      scroller.setMinSize(painter().map(StepPainter::leastSize).orElse(new Point(0, 0)));
      canvas.redraw();
    }
    progress = next.map(steps -> steps.progress(variables)).orElse(List.of());
    if (!progress.equals(before)) {
      canvas.redraw();
      IntStream.range(0, progress.size())
          .filter(step -> progress.get(step) == Progress.CURRENT)
          .filter(step -> before.isEmpty() || before.get(step) != Progress.CURRENT)
          .findFirst()
          .ifPresent(this::reveal);
    }
  }

  private Optional<StepPainter> painter() {
    return graph.map(steps -> new StepPainter(steps, canvas));
  }

  private int stepAt(Event pointer) {
    return painter().map(steps -> steps.stepAt(pointer.x, pointer.y)).orElse(-1);
  }

  private String describe(int step) {
    return step < 0 ? "" : graph.orElseThrow().describe(step, progress.get(step));
  }

  private void hover(Event pointer) {
    int step = stepAt(pointer);
    canvas.setCursor(step < 0 ? null : canvas.getDisplay().getSystemCursor(SWT.CURSOR_HAND));
    if (!describe(step).equals(canvas.getToolTipText())) {
      canvas.setToolTipText(describe(step));
    }
  }

  private void click(Event pointer) {
    if (pointer.button == 1) {
      chosen = stepAt(pointer);
      canvas.redraw();
      openChosen();
    }
  }

  private void press(Event key) {
    int move =
        switch (key.keyCode) {
          case SWT.ARROW_UP, SWT.ARROW_LEFT -> -1;
          case SWT.ARROW_DOWN, SWT.ARROW_RIGHT -> 1;
          default -> 0;
        };
    if (move != 0 && !progress.isEmpty()) {
      chosen = Math.clamp(chosen + (long) move, 0, progress.size() - 1);
      reveal(chosen);
      canvas.redraw();
    } else if (key.character == SWT.CR) {
      openChosen();
    }
  }

  private void openChosen() {
    if (chosen >= 0) {
      DebugUi.open(graph.orElseThrow().placeOf(chosen));
    }
  }

  private void reveal(int step) {
    Rectangle box = painter().orElseThrow().box(step);
    Rectangle seen = scroller.getClientArea();
    seen.x = scroller.getOrigin().x;
    seen.y = scroller.getOrigin().y;
    if (!seen.intersection(box).equals(box)) {
      scroller.setOrigin(
          box.x + (box.width - seen.width) / 2, box.y + (box.height - seen.height) / 2);
    }
  }
}
