package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GLXARBCreateContext.*;
import static org.lwjgl.opengl.GLXARBCreateContextProfile.*;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTError;
import org.eclipse.swt.SWTException;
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
 * Makes a {@link GlSurface} in steps, since the driver and LWJGL are slow at their first calls and
 * need the UI thread for them. {@link GLCanvas} only makes legacy contexts, so this creates a
 * second context on the same drawable.
 */
public final class SurfaceMaker {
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

  private static final boolean IS_WINDOWS = "win32".equals(SWT.getPlatform());

  private final Composite parent;
  private final int earlierChildren;
  private final Executor steps;
  private final Consumer<GlSurface> made;
  private final Consumer<Refusal> refused;

  /** A canvas with its legacy context, which another canvas's may displace between two steps. */
  private record Legacy(GLCanvas canvas, Canvas face, GLCapabilities capabilities) {
    void makeCurrent() {
      canvas.setCurrent();
      GL.setCapabilities(capabilities);
    }
  }

  private SurfaceMaker(
      Composite parent, Executor steps, Consumer<GlSurface> made, Consumer<Refusal> refused) {
    this.parent = parent;
    this.steps = steps;
    this.made = made;
    this.refused = refused;
    earlierChildren = parent.getChildren().length;
  }

  /**
   * Adds a canvas to a parent, which must get no other child meanwhile.
   *
   * @param steps runs each step on the UI thread, unless the parent has been disposed
   * @param refused hears that there is no OpenGL 3.3; the parent is then as it was
   */
  public static void start(
      Composite parent, Executor steps, Consumer<GlSurface> made, Consumer<Refusal> refused) {
    var maker = new SurfaceMaker(parent, steps, made, refused);
    maker.then(maker::addCanvas);
  }

  /**
   * Does beforehand, on any thread, the slow part of making the first surface. Why that fails, if
   * it does, is for {@link #start} to say.
   */
  public static boolean preload() {
    try {
      configure();
      Stream.of(GL.class, GLCapabilities.class, GL33C.class, MemoryUtil.class, MarkerMeshes.class)
          .forEach(SurfaceMaker::initialize);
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

  private void addCanvas() {
    configure();
    var data = new GLData();
    data.doubleBuffer = true;
    if (COPIES_FRAMES) {
      var face = new Canvas(parent, SWT.NO_BACKGROUND);
      var canvas = new GLCanvas(face, SWT.NO_BACKGROUND, data);
      canvas.setVisible(false);
      then(() -> findFunctions(canvas, face));
    } else {
      var canvas = new GLCanvas(parent, SWT.NO_BACKGROUND, data);
      then(() -> findFunctions(canvas, canvas));
    }
  }

  private void findFunctions(GLCanvas canvas, Canvas face) {
    canvas.setCurrent();
    var legacy = new Legacy(canvas, face, GL.createCapabilities());
    then(() -> requireCore(legacy));
  }

  private void requireCore(Legacy legacy) {
    legacy.makeCurrent();
    // Asking GLX for a version that the driver lacks is an X error, which would end the process.
    boolean isOffered =
        IS_WINDOWS
            ? GL.getCapabilitiesWGL().WGL_ARB_create_context_profile
            : legacy.capabilities.OpenGL33
                && GL.getCapabilitiesGLX().GLX_ARB_create_context_profile;
    if (!isOffered) {
      throw tooOld();
    }
    then(() -> addCore(legacy));
  }

  private void addCore(Legacy legacy) {
    legacy.makeCurrent();
    Runnable bind = IS_WINDOWS ? createWgl(legacy.canvas) : createGlx(legacy.canvas);
    made.accept(new GlSurface(legacy.canvas, legacy.face, bind));
  }

  private void then(Runnable step) {
    steps.execute(
        () -> {
          try {
            step.run();
          } catch (SWTException | SWTError | IllegalStateException | LinkageError e) {
            Stream.of(parent.getChildren()).skip(earlierChildren).forEach(Control::dispose);
            refused.accept(GlSurface.unusable(reasonOf(e), e));
          }
        });
  }

  private static String reasonOf(Throwable failure) {
    if (failure instanceof SWTException swt && swt.code == SWT.ERROR_UNSUPPORTED_DEPTH) {
      return "the display offers no OpenGL";
    }
    // A class that failed to load earlier, as in preload, has the reason in its cause.
    Throwable why =
        failure instanceof NoClassDefFoundError && failure.getCause() instanceof Throwable cause
            ? cause
            : failure;
    return String.valueOf(why.getMessage());
  }

  private static Runnable createGlx(GLCanvas canvas) {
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

  private static Runnable createWgl(GLCanvas canvas) {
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
