package org.dawnsmith.render.internal.gl;

import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.render.internal.view.Frame;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/**
 * Draws pictures with no window on the screen. For one thread, in a process that has no other SWT
 * display.
 */
public final class Offscreen implements AutoCloseable {
  private final Display display;
  private final Renderer renderer;

  /**
   * @throws Refusal if there is no display, or no OpenGL 3.3
   */
  public Offscreen() {
    display = openDisplay();
    try {
      GlSurface.in(new Shell(display));
      renderer = new Renderer();
    } catch (Refusal refusal) {
      display.dispose();
      throw refusal;
    }
  }

  public Renderer renderer() {
    return renderer;
  }

  /** A frame with all of its meshes and textures, with one pixel to each of the camera's points. */
  public Picture draw(Frame frame) {
    // Frames of one pixel find what must load, at little cost.
    do {
      renderer.draw(frame, 1, 1);
    } while (!renderer.isSettled());
    renderer.draw(frame, frame.camera().width(), frame.camera().height());
    return renderer.read();
  }

  @Override
  public void close() {
    renderer.show(null);
    display.dispose();
  }

  /**
   * @throws Refusal if there is none
   */
  public static Display openDisplay() {
    // A picture has nothing to save at log-out, and SWT complains where there is no session.
    System.setProperty("org.eclipse.swt.internal.SessionManagerDBus.disable", "true");
    try {
      return new Display();
    } catch (SWTError e) {
      throw new Refusal(
          Problem.error(
              "Drawing a map needs a display, and none could be opened. On a Linux server, run the command under xvfb-run"),
          e);
    } catch (LinkageError e) {
      throw new Refusal(
          Problem.error(
              "Drawing a map needs a display, and the window system's libraries did not load. On Linux, install GTK 3"),
          e);
    }
  }
}
