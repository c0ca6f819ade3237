package org.dawnsmith.ui.assets.internal.gallery;

import java.util.Optional;
import org.dawnsmith.browsing.internal.pictures.Exhibit;
import org.dawnsmith.browsing.internal.pictures.Lens;
import org.dawnsmith.browsing.internal.pictures.Turntable;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.textures.internal.Bitmap;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/**
 * One asset in 3D, above a grid in metres. Dragging or the arrow keys turn it, the wheel zooms, and
 * a double-click starts again. Each picture is drawn by a job.
 */
public final class ModelView extends Canvas {
  /** The longest side for the textures of what is shown here. */
  public static final int TEXTURE_SIDE = 1024;

  private static final float DEGREES_PER_POINT = 0.45f;
  private static final float KEY_DEGREES = 15;
  private static final float ZOOM_STEP = 1.2f;
  private static final float DRAFT_PIXELS = 150_000;
  private static final float FINE_PIXELS = 2_500_000;
  private static final int TEXT_MARGIN = 8;

  private final LatestRequest drawing = new LatestRequest(this);
  private Optional<Exhibit> exhibit = Optional.empty();
  private boolean isToScale;
  private Turntable view = Turntable.INITIAL;
  private Optional<Point> held = Optional.empty();
  private Optional<Shot> shot = Optional.empty();
  private boolean isDrawing;

  /** What a picture is of. */
  private record Setting(Exhibit exhibit, Turntable view, Point size, boolean isDraft) {
    Lens lens(float scale) {
      return exhibit.lens(
          view, Math.max(1, Math.round(size.x * scale)), Math.max(1, Math.round(size.y * scale)));
    }

    Bitmap draw(IProgressMonitor monitor) {
      double scale = Math.sqrt((isDraft ? DRAFT_PIXELS : FINE_PIXELS) / size.x / size.y);
      return exhibit.draw(lens((float) Math.min(isDraft ? 1 : 2, scale)), monitor);
    }
  }

  private record Shot(Setting setting, Image image) {}

  public ModelView(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    addPaintListener(event -> paint(event.gc));
    addDisposeListener(event -> take(Optional.empty()));
    addListener(SWT.MouseDown, event -> held = Optional.of(new Point(event.x, event.y)));
    addListener(SWT.MouseMove, this::dragged);
    addListener(
        SWT.MouseUp,
        event -> {
          held = Optional.empty();
          redraw();
        });
    addListener(SWT.MouseDoubleClick, event -> look(Turntable.INITIAL));
    addListener(
        SWT.MouseVerticalWheel,
        event -> look(view.zoomed((float) Math.pow(ZOOM_STEP, Integer.signum(event.count)))));
    addListener(SWT.KeyDown, this::keyPressed);
    addListener(
        SWT.Traverse,
        event ->
            event.doit =
                event.detail != SWT.TRAVERSE_ARROW_NEXT
                    && event.detail != SWT.TRAVERSE_ARROW_PREVIOUS);
  }

  /**
   * @param toScale whether its size means anything, and so is shown along with the grid
   */
  public void show(Optional<Exhibit> next, boolean toScale) {
    exhibit = next.filter(each -> !each.isEmpty());
    isToScale = toScale;
    if (exhibit.isEmpty()) {
      take(Optional.empty());
    }
    redraw();
  }

  private void dragged(Event event) {
    held.ifPresent(
        from -> {
          held = Optional.of(new Point(event.x, event.y));
          look(
              view.turned(
                  (from.x - event.x) * DEGREES_PER_POINT, (from.y - event.y) * DEGREES_PER_POINT));
        });
  }

  private void keyPressed(Event event) {
    look(
        switch (event.keyCode) {
          case SWT.ARROW_LEFT -> view.turned(KEY_DEGREES, 0);
          case SWT.ARROW_RIGHT -> view.turned(-KEY_DEGREES, 0);
          case SWT.ARROW_UP -> view.turned(0, KEY_DEGREES);
          case SWT.ARROW_DOWN -> view.turned(0, -KEY_DEGREES);
          default -> view;
        });
  }

  private void look(Turntable next) {
    view = next;
    redraw();
  }

  private void paint(GC gc) {
    Point size = getSize();
    shot.ifPresent(
        last -> {
          if (isToScale) {
            paintGround(gc, last.setting);
          }
          Rectangle drawn = last.image.getBounds();
          gc.setInterpolation(last.setting.isDraft ? SWT.LOW : SWT.HIGH);
          gc.drawImage(
              last.image,
              0,
              0,
              drawn.width,
              drawn.height,
              0,
              0,
              last.setting.size.x,
              last.setting.size.y);
        });
    exhibit
        .map(shown -> new Setting(shown, view, size, held.isPresent()))
        .filter(wanted -> !isDrawing && !shot.map(Shot::setting).equals(Optional.of(wanted)))
        .ifPresent(this::draw);
  }

  private void draw(Setting setting) {
    isDrawing = true;
    drawing.start(
        new BackgroundTask<>("Draw preview", monitor -> TileImages.imageData(setting.draw(monitor)))
            .onDone(
                picture -> {
                  take(exhibit.map(any -> new Shot(setting, new Image(getDisplay(), picture))));
                  redraw();
                })
            .onEnd(() -> isDrawing = false));
  }

  private void take(Optional<Shot> next) {
    shot.ifPresent(old -> old.image.dispose());
    shot = next;
  }

  /** Lines a power of ten apart, under the lowest point, which fade towards their ends. */
  private void paintGround(GC gc, Setting setting) {
    Box box = setting.exhibit.mesh().bounds();
    float reach = Math.max(1e-3f, 0.6f * box.size().length());
    float step = (float) Math.pow(10, Math.floor(Math.log10(reach / 1.5)));
    int lines = (int) Math.ceil(reach / step);
    Lens lens = setting.lens(1);
    var middle = new Vec3(box.center().x(), box.center().y(), box.min().z());
    gc.setAntialias(SWT.ON);
    for (int across = -lines; across <= lines; across++) {
      for (int along = -lines; along < lines; along++) {
        gc.setAlpha((int) Math.max(0, 80 * (1 - Math.hypot(across, along + 0.5) / lines)));
        line(gc, lens, middle.plus(new Vec3(across, along, 0).times(step)), new Vec3(0, step, 0));
        line(gc, lens, middle.plus(new Vec3(along, across, 0).times(step)), new Vec3(step, 0, 0));
      }
    }
    gc.setAlpha(150);
    gc.drawString(
        "Grid: " + Numbers.rounded(step, 4) + " m",
        TEXT_MARGIN,
        setting.size.y - gc.getFontMetrics().getHeight() - TEXT_MARGIN,
        true);
    gc.setAlpha(255);
  }

  private static void line(GC gc, Lens lens, Vec3 from, Vec3 way) {
    Vec3 start = lens.project(from);
    Vec3 end = lens.project(from.plus(way));
    gc.drawLine(
        Math.round(start.x()), Math.round(start.y()), Math.round(end.x()), Math.round(end.y()));
  }
}
