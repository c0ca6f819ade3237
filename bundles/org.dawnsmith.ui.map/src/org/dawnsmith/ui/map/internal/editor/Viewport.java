package org.dawnsmith.ui.map.internal.editor;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.render.internal.gl.GlSurface;
import org.dawnsmith.render.internal.gl.Picture;
import org.dawnsmith.render.internal.gl.Renderer;
import org.dawnsmith.render.internal.tools.CameraRig;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Frame;
import org.dawnsmith.render.internal.view.Guides;
import org.dawnsmith.render.internal.view.Overview;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SharedCauses;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.UiEvent;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.map.internal.arrange.LastStep;
import org.dawnsmith.ui.map.internal.gizmo.GizmoSubject;
import org.dawnsmith.ui.map.internal.gizmo.Magnet;
import org.dawnsmith.ui.map.internal.gizmo.Silhouette;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;

/** A document on an OpenGL canvas. It draws a frame only after something has changed. */
public final class Viewport {
  private static final int PART_COLOUR = Sketch.faded(Renderer.OUTLINE, 0.4f);
  private static final Point NO_SIZE = new Point(0, 0);

  /** How long after the last draft a full frame follows. */
  private static final int REST_MILLISECONDS = 350;

  private final MapDocument document;
  private final GlSurface surface;
  private final Renderer renderer;
  private final ExecutorService decoder =
      Executors.newSingleThreadExecutor(
          Thread.ofPlatform().name("Map mesh and texture decoder").daemon().factory());
  private final AtomicBoolean due = new AtomicBoolean();
  private final UiEvent<Viewport> drawn = new UiEvent<>();
  private final CameraRig rig = new CameraRig(this::cameraMoved);
  private final Overlays overlays = new Overlays();
  private final Sketch outlined = new Sketch();
  private final Sketch among = new Sketch();
  private final Sketch above = new Sketch();
  private final Runnable rest = this::rest;
  private final LastStep lastStep = new LastStep();
  private final Flight flight;
  private final Pointer pointer;
  private final LatestRequest ahead;
  private Optional<SceneTools> tools = Optional.empty();
  private Optional<Refusal> failure = Optional.empty();

  /** Framing waits for the next frame, when the canvas has its size. */
  private Optional<Consumer<SceneTools>> framing = Optional.empty();

  /** The job of Frame All, until it ends or the camera is given another place. */
  private Optional<BackgroundTask<Camera>> surveying = Optional.empty();

  private List<Sketch.Ghost> ghosts = List.of();
  private Optional<Placing> placing = Optional.empty();
  private String note = "";
  private Point presentedSize = NO_SIZE;
  private boolean isHurried;
  private long frames;

  /**
   * @param camera where the view was when the IDE closed; else it frames the map
   * @param openMenu shows the context menu
   */
  Viewport(
      GlSurface surface,
      Renderer renderer,
      MapDocument document,
      Optional<Camera> camera,
      Runnable openMenu) {
    this.document = document;
    this.surface = surface;
    this.renderer = renderer;
    Canvas canvas = surface.canvas();
    ahead = new LatestRequest(canvas);
    flight = new Flight(canvas, rig, this::hurry);
    pointer = new Pointer(this, document.session().input(), openMenu);
    canvas.addListener(SWT.Paint, event -> exposed());
    canvas.addListener(SWT.Resize, event -> fitCamera());
    canvas.addListener(
        SWT.Dispose,
        event -> {
          stopFraming();
          decoder.shutdown();
          renderer.abandon();
          overlays.dispose();
        });
    document.events().listen(canvas, this::follow);
    MapPreference.listen(canvas, this::useSettings);
    camera.ifPresentOrElse(rig::set, this::frameAll);
    showContent();
  }

  public Canvas canvas() {
    return surface.canvas();
  }

  public Camera camera() {
    return rig.camera();
  }

  /** Moves the camera; it keeps the canvas's size. */
  public void setCamera(Camera camera) {
    stopFraming();
    rig.set(camera.sized(camera().width(), camera().height()));
  }

  /**
   * Lays something over a scene, if that is still the one shown; or says that the layer has
   * changed.
   *
   * @param replacesOthers whether it leaves out other objects than before
   */
  public void setLayer(Scene scene, MapLayer layer, boolean replacesOthers) {
    tools
        .filter(current -> current.stage().scene() == scene && !canvas().isDisposed())
        .ifPresent(
            current -> {
              current.setLayer(layer);
              if (replacesOthers) {
                renderer.filterChanged();
              }
              hurry();
            });
  }

  /** Shows where things would be. Their shapes are those of the present scene. */
  public void setGhosts(List<Sketch.Ghost> next) {
    if (!next.equals(ghosts) && !canvas().isDisposed()) {
      ghosts = next;
      hurry();
    }
  }

  /** The shift that stands a thing on the surface under a pixel, snapped as the user has chosen. */
  public Optional<Vec3> landing(Silhouette thing, Pixel pixel, boolean switchesSnap) {
    return tools.flatMap(
        current ->
            new Magnet(current.stage(), current.picker())
                .land(thing, camera(), pixel, MapPreference.snap(switchesSnap)));
  }

  /** Shows a thing at its {@link #landing}, and answers with that. */
  public Optional<Vec3> showLanding(Silhouette thing, Pixel pixel, boolean switchesSnap) {
    Optional<Vec3> shift = landing(thing, pixel, switchesSnap);
    setGhosts(thing.moved(shift.map(Motion::by).stream().toList()));
    return shift;
  }

  /** Has something follow the pointer until a click adds it, or stops that. */
  public void setPlacing(Optional<Placing> next) {
    placing = next;
    setGhosts(List.of());
    canvas()
        .setCursor(
            next.isPresent() ? canvas().getDisplay().getSystemCursor(SWT.CURSOR_CROSS) : null);
    next.ifPresent(any -> canvas().setFocus());
    redraw();
  }

  Optional<Placing> placing() {
    return placing;
  }

  public LastStep lastStep() {
    return lastStep;
  }

  /** The surface under a pixel that something could be put on. */
  public Optional<Vec3> groundAt(Pixel pixel) {
    return tools.flatMap(current -> current.picker().ground(camera().ray(pixel), object -> false));
  }

  /** Has a frame drawn soon. Any thread may call this; calls before that frame count as one. */
  public void redraw() {
    if (due.compareAndSet(false, true)) {
      BackgroundTask.onUi(this::draw);
    }
  }

  /** How many frames have been drawn. */
  public long frames() {
    return frames;
  }

  /** Whether the last frame is complete, and shows all that has happened. */
  public boolean isSettled() {
    return !due.get()
        && !isHurried
        && surveying.isEmpty()
        && renderer.isSettled()
        && tools.filter(current -> !current.gizmo().isBusy() && !current.isBehind()).isPresent();
  }

  /** The pixels of the last frame. */
  public Picture picture() {
    surface.makeCurrent();
    return renderer.read();
  }

  /** Has a frame drawn that more are likely to follow, so a slow driver makes it a draft. */
  void hurry() {
    isHurried = renderer.isSoftware();
    redraw();
  }

  /** Has a full frame drawn. */
  private void rest() {
    isHurried = false;
    redraw();
  }

  void frameAll() {
    frame(current -> survey(new Overview(current.stage(), camera(), current.shown())));
  }

  void frameSelection() {
    frame(current -> rig.set(camera().framing(Stage.withRoom(current.gizmo().subject().bounds()))));
  }

  /** Shows a remark until the selection changes, or something else is saved. */
  void note(String text) {
    note = text;
    redraw();
  }

  String note() {
    return note;
  }

  /** Fires after each attempt to draw. */
  UiEvent<Viewport> drawn() {
    return drawn;
  }

  /** Why the last frame could not be drawn, if it could not. */
  Optional<Refusal> failure() {
    return failure;
  }

  /** Empty until there is a scene. */
  Optional<SceneTools> tools() {
    return tools;
  }

  CameraRig rig() {
    return rig;
  }

  Flight flight() {
    return flight;
  }

  Overlays overlays() {
    return overlays;
  }

  /** What does not decode, of the scene and of what has been drawn of it. */
  List<Problem> problems() {
    if (!(tools.orElse(null) instanceof SceneTools current)) {
      return List.copyOf(renderer.problems());
    }
    Scene scene = current.stage().scene();
    return SharedCauses.saidOnce(
        Stream.concat(scene.problems().stream(), renderer.problems().stream()).toList(),
        scene::catalog);
  }

  private void follow(MapDocument.Event event) {
    switch (event) {
      case CONTENT -> showContent();
      case EDITED -> {
        renderer.follow(document.changedTags());
        tools.ifPresent(this::followSelection);
      }
      case SELECTION -> {
        note = "";
        tools.ifPresent(this::followSelection);
      }
      case VISIBILITY -> {
        renderer.filterChanged();
        tools.ifPresent(this::followSelection);
      }
      case FRAME -> frameSelection();
    }
    redraw();
  }

  /** A drag ends with what it started on: after an undo or a deletion it would save stale poses. */
  private void followSelection(SceneTools current) {
    if (current.gizmo().isDragging()) {
      pointer.cancel();
    }
    current.followSelection();
  }

  private void showContent() {
    document
        .content()
        .filter(content -> tools.filter(old -> old.stage().scene() == content.scene()).isEmpty())
        .ifPresent(
            content -> {
              pointer.cancel();
              setPlacing(Optional.empty());
              var fresh = new SceneTools(document, content, lastStep, this::redraw, this::note);
              tools = Optional.of(fresh);
              // Whoever previews in the scene, such as a running game, moves what is drawn.
              content.scene().addListener(change -> redraw());
              surface.makeCurrent();
              renderer.show(fresh.stage(), decoder, this::redraw);
              ahead.start(new BackgroundTask<>("Prepare picking", content.index()::decodeAhead));
              fresh.followSelection();
              useSettings();
            });
  }

  private void useSettings() {
    tools.ifPresent(
        current -> current.gizmo().use(MapPreference.TOOL.get(), MapPreference.LOCAL_AXES.get()));
    redraw();
  }

  private void survey(Overview overview) {
    if (!overview.readsTerrain()) {
      rig.set(overview.camera());
      return;
    }
    Vec3 eye = camera().eye();
    var work =
        new BackgroundTask<>("Frame All", monitor -> overview.camera())
            .onDone(
                framed -> {
                  if (camera().eye().equals(eye)) {
                    rig.set(framed.sized(camera().width(), camera().height()));
                  }
                })
            .onEnd(
                () -> {
                  surveying = Optional.empty();
                  redraw();
                });
    work.job().setPriority(Job.INTERACTIVE);
    surveying = Optional.of(work.start());
  }

  private void stopFraming() {
    framing = Optional.empty();
    surveying.ifPresent(BackgroundTask::abandon);
    surveying = Optional.empty();
  }

  private void frame(Consumer<SceneTools> step) {
    stopFraming();
    framing = Optional.of(step);
    redraw();
  }

  private void fitCamera() {
    Point size = canvas().getSize();
    rig.set(camera().sized(size.x, size.y));
  }

  private void cameraMoved() {
    document.setView(camera().eye(), camera().target());
    redraw();
  }

  private void draw() {
    if (canvas().isDisposed()
        || !canvas().isVisible()
        || canvas().getSize().x == 0
        || tools.isEmpty()) {
      presentedSize = NO_SIZE;
      due.set(false);
      return;
    }
    SceneTools current = tools.get();
    fitCamera();
    if (!current.isBehind()) {
      framing.ifPresent(step -> step.accept(current));
      framing = Optional.empty();
    }
    due.set(false);
    if (frames == 0 && surveying.isPresent()) {
      return; // The camera has no place yet.
    }
    Point size = surface.pixelSize();
    try {
      surface.makeCurrent();
      if (isHurried) {
        renderer.draft(compose(current), size.x, size.y);
        canvas().getDisplay().timerExec(REST_MILLISECONDS, rest);
      } else {
        renderer.draw(compose(current), size.x, size.y);
      }
      presentedSize = size;
      surface.present(renderer);
      failure = Optional.empty();
      frames++;
    } catch (Refusal refusal) {
      presentedSize = NO_SIZE;
      failure = Optional.of(refusal);
    }
    drawn.fire(this);
  }

  /** The window was uncovered, or has another size. */
  private void exposed() {
    if (surface.pixelSize().equals(presentedSize)) {
      surface.makeCurrent();
      surface.present(renderer);
    } else {
      hurry();
    }
  }

  private Frame compose(SceneTools current) {
    GizmoSubject subject = current.gizmo().subject();
    Scene scene = current.stage().scene();
    var frame =
        new Frame(
            camera(),
            current.shown(),
            MapPreference.SHADOWS.get(),
            subject.objects(),
            outlined,
            among,
            above);
    outlined.clear();
    among.clear();
    above.clear();
    subject.drawParts(outlined, Renderer.OUTLINE);
    subject.drawParts(above, PART_COLOUR);
    Guides.triggerBounds(current.stage(), current.shown(), among);
    current
        .stage()
        .triggers()
        .filter(subject::contains)
        .forEach(
            trigger ->
                scene
                    .volume(trigger)
                    .ifPresent(
                        box -> above.box(box, scene.worldPose(trigger), Renderer.OUTLINE, 1.5f)));
    renderer.setActors(current.layer().actors(), current.layer().outlined());
    current.layer().draw(camera(), above);
    overlays.draw(new FrameCanvas(document, scene, frame, this::redraw));
    current.holders().draw(above);
    if (placing.isEmpty()) {
      current.gizmo().draw(camera(), among, above);
    }
    pointer.draw(above);
    Silhouette.draw(ghosts, among, above);
    Guides.compass(camera(), above);
    return frame;
  }
}
