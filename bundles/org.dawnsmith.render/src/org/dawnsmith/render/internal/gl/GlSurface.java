package org.dawnsmith.render.internal.gl;

import java.util.ArrayList;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;

/**
 * An SWT canvas with an OpenGL 3.3 core context. The context goes with the canvas, and takes along
 * everything that was made in it.
 */
public final class GlSurface {
  private final GLCanvas canvas;

  /**
   * What the user sees: the OpenGL canvas, or a plain one that hides it and is painted with its
   * frames.
   */
  private final Canvas face;

  private final Runnable bind;
  private final GLCapabilities capabilities;

  /**
   * @param bind makes the core context current
   */
  GlSurface(GLCanvas canvas, Canvas face, Runnable bind) {
    this.canvas = canvas;
    this.face = face;
    this.bind = bind;
    bind.run();
    capabilities = GL.createCapabilities();
  }

  /**
   * Adds a canvas to a parent, and makes its context current.
   *
   * @throws Refusal if there is no OpenGL 3.3; the parent is then as it was
   */
  public static GlSurface in(Composite parent) {
    var made = new ArrayList<GlSurface>();
    SurfaceMaker.start(
        parent,
        Runnable::run,
        made::add,
        refusal -> {
          throw refusal;
        });
    return made.getFirst();
  }

  static Refusal unusable(String reason, @Nullable Throwable cause) {
    return new Refusal(
        Problem.error(
            "Drawing a map needs OpenGL 3.3, but "
                + reason
                + ". Install or update the graphics driver; Mesa's software renderer is enough"),
        cause);
  }

  public Canvas canvas() {
    return face;
  }

  /** The canvas's size in the display's own pixels. */
  public Point pixelSize() {
    Point size = face.getSize();
    int zoom = canvas.getShell().getZoom();
    return new Point(
        Math.max(1, Math.round(size.x * zoom / 100f)),
        Math.max(1, Math.round(size.y * zoom / 100f)));
  }

  public void makeCurrent() {
    bind.run();
    GL.setCapabilities(capabilities);
  }

  /** Shows a renderer's last frame, stretched over the canvas. */
  public void present(Renderer renderer) {
    if (face != canvas) {
      paint(renderer.read());
    } else {
      Point size = pixelSize();
      renderer.present(size.x, size.y);
      canvas.swapBuffers();
    }
  }

  private void paint(Picture frame) {
    var image = new Image(face.getDisplay(), frame.toImageData());
    var graphics = new GC(face);
    Point size = face.getSize();
    graphics.drawImage(image, 0, 0, frame.width(), frame.height(), 0, 0, size.x, size.y);
    graphics.dispose();
    image.dispose();
  }
}
