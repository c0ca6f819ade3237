package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GLXARBCreateContext.*;
import static org.lwjgl.opengl.GLXARBCreateContextProfile.*;

import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.opengl.GLCanvas;
import org.eclipse.swt.opengl.GLData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.opengl.GLX;
import org.lwjgl.opengl.GLX12;
import org.lwjgl.opengl.GLX13;
import org.lwjgl.opengl.WGL;
import org.lwjgl.opengl.WGLARBCreateContext;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.MemoryUtil;

/**
 * An SWT canvas with an OpenGL 3.3 core context. {@link GLCanvas} only makes legacy contexts, so
 * this creates a second context on the same drawable. It goes with the canvas, and takes along
 * everything that was made in it.
 */
public final class GlSurface {
  /** GLX and WGL give these attributes the same values. */
  private static final int[] CORE_3_3 = {
    GLX_CONTEXT_MAJOR_VERSION_ARB,
    3,
    GLX_CONTEXT_MINOR_VERSION_ARB,
    3,
    GLX_CONTEXT_PROFILE_MASK_ARB,
    GLX_CONTEXT_CORE_PROFILE_BIT_ARB,
    0
  };

  /**
   * Set under Wine. Debian's Wine 8 copies what OpenGL draws in a child window to an X drawable of
   * 0, so that it never shows.
   */
  private static final boolean COPIES_FRAMES = Boolean.getBoolean("dawnsmith.copyFrames");

  private final GLCanvas canvas;

  /**
   * What the user sees: the OpenGL canvas, or a plain one that hides it and is painted with its
   * frames.
   */
  private final Canvas face;

  private final Runnable bind;
  private final GLCapabilities capabilities;

  private GlSurface(Composite parent) {
    configure();
    var data = new GLData();
    data.doubleBuffer = true;
    if (COPIES_FRAMES) {
      face = new Canvas(parent, SWT.NO_BACKGROUND);
      canvas = new GLCanvas(face, SWT.NO_BACKGROUND, data);
      canvas.setVisible(false);
    } else {
      canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, data);
      face = canvas;
    }
    canvas.setCurrent();
    GLCapabilities legacy = GL.createCapabilities();
    bind = "win32".equals(SWT.getPlatform()) ? createWgl() : createGlx(legacy);
    bind.run();
    capabilities = GL.createCapabilities();
  }

  /**
   * Does beforehand, on any thread, the slow part of making the first surface. Why that fails, if
   * it does, is for {@link #in} to say.
   */
  public static boolean preload() {
    try {
      configure();
      Stream.of(GL.class, GLCapabilities.class, GL33C.class, MemoryUtil.class)
          .forEach(GlSurface::initialize);
      // LWJGL generates its native calls at the first one, and this one needs no context.
      return GL.getFunctionProvider() instanceof FunctionProvider library
          && library.getFunctionAddress("glGetString") != 0;
    } catch (IllegalStateException | LinkageError e) {
      return false;
    }
  }

  private static void initialize(Class<?> type) {
    try {
      Class.forName(type.getName(), true, type.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void configure() {
    // LWJGL otherwise picks EGL in a Wayland desktop.
    Configuration.OPENGL_CONTEXT_API.set("native");
    if (Runtime.version().feature() >= 25) {
      // The default uses sun.misc.Unsafe, about which these versions print a warning.
      Configuration.MEMORY_BACKEND.set("ffm");
    }
  }

  /**
   * Adds a canvas to a parent, and makes its context current.
   *
   * @throws Refusal if there is no OpenGL 3.3; the parent is then as it was
   */
  public static GlSurface in(Composite parent) {
    int children = parent.getChildren().length;
    try {
      return new GlSurface(parent);
    } catch (SWTException | SWTError | IllegalStateException | LinkageError e) {
      Stream.of(parent.getChildren()).skip(children).forEach(Control::dispose);
      boolean noVisual =
          e instanceof SWTException failure && failure.code == SWT.ERROR_UNSUPPORTED_DEPTH;
      // A class that failed to load earlier, as in preload, has the reason in its cause.
      Throwable why =
          e instanceof NoClassDefFoundError && e.getCause() instanceof Throwable cause ? cause : e;
      throw unusable(
          noVisual ? "the display offers no OpenGL" : String.valueOf(why.getMessage()), e);
    }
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
    if (COPIES_FRAMES) {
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

  private Runnable createGlx(GLCapabilities legacy) {
    // Asking for a version that the driver lacks is an X error, which would end the process.
    if (!legacy.OpenGL33 || !GL.getCapabilitiesGLX().GLX_ARB_create_context_profile) {
      throw tooOld();
    }
    long display = GLX12.glXGetCurrentDisplay();
    long drawable = GLX.glXGetCurrentDrawable();
    long context =
        checked(glXCreateContextAttribsARB(display, currentGlxConfig(display), 0, true, CORE_3_3));
    canvas.addListener(
        SWT.Dispose,
        event -> {
          GLX.glXMakeCurrent(display, 0, 0);
          GLX.glXDestroyContext(display, context);
        });
    return () -> GLX.glXMakeCurrent(display, drawable, context);
  }

  /**
   * Mesa reports no config id for a context made from a visual, so the visual id is matched too.
   */
  private static long currentGlxConfig(long display) {
    long legacy = GLX.glXGetCurrentContext();
    var wanted = new int[1];
    var value = new int[1];
    GLX13.glXQueryContext(display, legacy, GLX13.GLX_SCREEN, value);
    PointerBuffer configs = GLX13.glXGetFBConfigs(display, value[0]);
    for (int key : new int[] {GLX13.GLX_FBCONFIG_ID, GLX13.GLX_VISUAL_ID}) {
      GLX13.glXQueryContext(display, legacy, key, wanted);
      for (int i = 0; configs != null && wanted[0] > 0 && i < configs.limit(); i++) {
        GLX13.glXGetFBConfigAttrib(display, configs.get(i), key, value);
        if (value[0] == wanted[0]) {
          return configs.get(i);
        }
      }
    }
    throw new IllegalStateException("no GLX configuration matches the window");
  }

  private Runnable createWgl() {
    if (!GL.getCapabilitiesWGL().WGL_ARB_create_context_profile) {
      throw tooOld();
    }
    long device = WGL.wglGetCurrentDC();
    long context = checked(WGLARBCreateContext.wglCreateContextAttribsARB(device, 0, CORE_3_3));
    canvas.addListener(
        SWT.Dispose,
        event -> {
          WGL.wglMakeCurrent(null, 0, 0);
          WGL.wglDeleteContext(null, context);
        });
    return () -> WGL.wglMakeCurrent(null, device, context);
  }

  private static long checked(long context) {
    if (context == 0) {
      throw tooOld();
    }
    return context;
  }

  private static IllegalStateException tooOld() {
    return new IllegalStateException(
        "the graphics driver offers only " + GL11.glGetString(GL11.GL_VERSION));
  }
}
