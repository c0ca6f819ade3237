package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.view.DrawList;
import org.dawnsmith.render.internal.view.Frame;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.skin.Actor;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4f;

/**
 * Draws frames of one stage at a time. Use it on one thread, with the context in which it was made
 * current.
 */
public final class Renderer {
  /** The colour of outlines, as ARGB. */
  public static final int OUTLINE = 0xFFFF9A1F;

  private static final int SAMPLES = 4;

  /** About how many pixels a draft has. */
  private static final float DRAFT_PIXELS = 300_000;

  private final Driver driver = Driver.current();
  private final FrameTargets fine = new FrameTargets(SAMPLES);
  private final FrameTargets coarse = new FrameTargets(0);
  private final Shadows shadows = new Shadows();
  private final ViewBlock block = new ViewBlock();
  private final ModelPainter models = new ModelPainter();
  private final ActorPainter figures = new ActorPainter(models);
  private final SketchPainter sketches = new SketchPainter();
  private final ShaderProgram sky = new ShaderProgram("screen", "sky");
  private final ShaderProgram outline = new ShaderProgram("screen", "outline");
  private final int emptyArray = glGenVertexArrays();
  private final Matrix4f view = new Matrix4f();
  private @Nullable Showing showing;
  private FrameTargets targets = fine;
  private List<Actor> actors = List.of();
  private List<Actor> outlinedActors = List.of();

  /** What is kept for the stage that is shown. */
  private final class Showing {
    private final Stage stage;
    private final SceneAssets assets;
    private final DrawList list;
    private final Consumer<SceneChange.Touched> listener = this::touched;
    private final BitSet moved = new BitSet();
    private IntPredicate shown = object -> true;

    Showing(Stage stage, Executor worker, Runnable onArrival) {
      this.stage = stage;
      assets = new SceneAssets(stage.scene(), driver, worker, onArrival);
      list = new DrawList(stage);
      moved.set(0, stage.scene().size());
      stage.scene().addListener(listener);
    }

    private void touched(SceneChange.Touched change) {
      IntStream.of(change.objects()).forEach(moved::set);
      IntStream.of(change.shapes()).forEach(assets::reload);
      shadows.invalidate();
    }
  }

  public Renderer() {
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  }

  /** Switches to another stage, or to none, and decodes what it needs while drawing. */
  public void show(@Nullable Stage stage) {
    show(stage, Runnable::run, () -> {});
  }

  /**
   * Switches to another stage, or to none, and frees what the last one needed.
   *
   * @param worker decodes meshes and textures; a frame leaves out those that are not ready
   * @param onArrival runs, on any thread, when another frame would show more
   */
  public void show(@Nullable Stage stage, Executor worker, Runnable onArrival) {
    if (showing instanceof Showing old) {
      old.assets.free();
    }
    abandon();
    showing = stage == null ? null : new Showing(stage, worker, onArrival);
    shadows.invalidate();
  }

  /** Drops the work that has not started, when the context has gone and taken everything along. */
  public void abandon() {
    if (showing instanceof Showing old) {
      old.stage.scene().removeListener(old.listener);
      old.assets.abandon();
    }
    showing = null;
  }

  /**
   * Takes in changed materials and textures, after the scene has followed an edit. Needs no current
   * context.
   */
  public void follow(Set<Tag> changed) {
    if (showing instanceof Showing current) {
      current.assets.follow(changed);
    }
  }

  /**
   * What the next frames draw besides the stage's objects. Actors cast no shadows, so that they can
   * move cheaply.
   */
  public void setActors(List<Actor> all, List<Actor> outlined) {
    actors = all;
    outlinedActors = outlined;
  }

  /** Call this when a frame's filter answers differently than before. Needs no current context. */
  public void filterChanged() {
    if (showing instanceof Showing current) {
      current.list.filterChanged();
    }
    shadows.invalidate();
  }

  /**
   * Draws a frame off the screen, at a size in pixels.
   *
   * @throws Refusal if the driver does not take the shaders, or cannot make a picture of that size
   */
  public void draw(Frame frame, int width, int height) {
    draw(frame, fine, width, height);
  }

  /** As {@link #draw}, but quickly: with fewer pixels and no anti-aliasing. */
  public void draft(Frame frame, int width, int height) {
    double scale = Math.min(1, Math.sqrt(DRAFT_PIXELS / width / height));
    draw(frame, coarse, (int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
  }

  /** Whether the driver draws on the processor, and so keeps up with the pointer only in drafts. */
  public boolean isSoftware() {
    return driver.software();
  }

  /** Copies the last frame to the back buffer of a window of that size. */
  void present(int width, int height) {
    targets.copyToWindow(width, height);
  }

  /** The last frame. */
  public Picture read() {
    return targets.read();
  }

  /** Whether the last frame had every mesh and texture that it wanted. */
  public boolean isSettled() {
    return !(showing instanceof Showing current) || current.assets.isSettled();
  }

  /** Warnings about the materials and textures that frames have wanted so far. */
  public List<Problem> problems() {
    return showing instanceof Showing current ? current.assets.problems().toList() : List.of();
  }

  private void draw(Frame frame, FrameTargets into, int width, int height) {
    if (!(showing instanceof Showing current)) {
      throw new IllegalStateException("There is no stage to draw");
    }
    targets = into;
    targets.resize(width, height);
    glEnable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    models.follow(current.stage.scene(), current.moved);
    drawShadows(current, frame);
    block.set(frame.camera().matrix(view), frame.camera(), shadows, width, height);
    targets.beginScene();
    current.list.cull(view, frame.camera().eye(), frame.shown());
    models.paintOpaque(current.list, current.assets);
    if (!actors.isEmpty()) {
      figures.paintOpaque(actors, current.assets);
    }
    sky.use();
    fillScreen();
    glEnable(GL_BLEND);
    models.paintBlended(current.list, current.assets);
    if (!actors.isEmpty()) {
      figures.paintBlended(actors, current.assets);
    }
    models.paintGhosts(frame.among().ghosts(), current.assets);
    sketches.paint(frame.among());
    boolean outlined = drawMask(current, frame);
    glDisable(GL_DEPTH_TEST);
    targets.beginPicture();
    if (outlined) {
      outline.use(OUTLINE);
      fillScreen();
    }
    sketches.paint(frame.above());
  }

  private void drawShadows(Showing current, Frame frame) {
    if (current.assets.beginFrame() || current.shown != frame.shown()) {
      shadows.invalidate();
    }
    current.shown = frame.shown();
    if (shadows.begin(frame.camera(), frame.shadows())) {
      block.set(shadows.matrix(), frame.camera(), shadows, Shadows.SIDE, Shadows.SIDE);
      current.list.cullCasters(shadows.matrix(), frame.camera().eye(), frame.shown());
      models.paintSilhouettes(current.list, current.assets);
    }
  }

  private boolean drawMask(Showing current, Frame frame) {
    if (frame.outlined().length == 0
        && outlinedActors.isEmpty()
        && frame.outlinedTriangles().corners().position() == 0) {
      return false;
    }
    targets.beginMask();
    current.list.list(frame.outlined(), frame.camera().eye());
    models.paintSilhouettes(current.list, current.assets);
    if (!outlinedActors.isEmpty()) {
      figures.paintSilhouettes(outlinedActors, current.assets);
    }
    sketches.paintTriangles(frame.outlinedTriangles());
    return true;
  }

  private void fillScreen() {
    glBindVertexArray(emptyArray);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }
}
