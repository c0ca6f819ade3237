package org.dawnsmith.bench.tour;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchPage;

/** One scripted visit to a map, with the mouse and the keys. Each step checks its effect. */
final class MapVisit {
  private static final String COMMAND = "org.dawnsmith.ui.map.";
  private static final int FRAMES_OF_FLIGHT = 8;
  private static final int CLICKS = 8;
  private static final int DRAG_STEPS = 4;
  private static final Vec3 EAST = new Vec3(1, 0, 0);

  private final IWorkbenchPage page = UserFocus.page().orElseThrow();
  private final EventClock clock = new EventClock();
  private final Map<String, Long> figures = new HashMap<>();
  private final ProjectSession session;
  private final OutlineMeter outline;
  private final Random random;
  private MapDocument map;
  private Viewport view;
  private Scene scene;

  MapVisit(ProjectSession session, OutlineMeter outline, int seed) {
    this.session = session;
    this.outline = outline;
    random = new Random(seed);
  }

  /** The figures, by the names in {@link Tour}. */
  Map<String, Long> run(Tag mission) {
    clock.settle();
    open(mission);
    int[] statics =
        scene
            .ofKind(ObjectKind.STATIC)
            .filter(object -> object < scene.installedCount() && !scene.isRemoved(object))
            .toArray();
    int object = statics[random.nextInt(statics.length)];
    fly(object);
    pick(object);
    dragAndUndo(object);
    copyAndDelete();
    figures.putAll(clock.longest());
    page.closeAllEditors(false);
    return figures;
  }

  /** Opening ends with the first frame, and leaves out the drawing, which is slow in software. */
  private void open(Tag mission) {
    clock.begin("opening");
    outline.takeTime();
    long start = System.nanoTime();
    clock.event(() -> map = Navigation.openMap(session, mission, "Large"));
    clock.runUntil(() -> MapEditor.viewportOf(map).isPresent());
    view = MapEditor.viewportOf(map).orElseThrow();
    clock.watch(view);
    clock.runUntil(() -> view.frames() > 0);
    figures.put(Tour.OPENING_TIME, System.nanoTime() - start - clock.drawing());
    scene = map.content().orElseThrow().scene();
    rest();
    figures.put(Tour.LISTING_TIME, outline.takeTime());
  }

  private void fly(int object) {
    clock.begin("flying");
    lookAt(object, 60);
    Vec3 start = view.camera().eye();
    command(COMMAND + "fly");
    key(SWT.KeyDown, 'w');
    long frames = view.frames();
    clock.runUntil(() -> view.frames() >= frames + FRAMES_OF_FLIGHT);
    key(SWT.KeyUp, 'w');
    command(COMMAND + "fly");
    require(!start.equals(view.camera().eye()), "The camera has not flown");
    rest();
  }

  private void pick(int object) {
    clock.begin("picking");
    command(COMMAND + "select");
    lookAt(object, 40);
    int width = view.camera().width();
    int height = view.camera().height();
    var picked = new HashSet<Integer>();
    for (int click = 0; click < CLICKS; click++) {
      var at = new Pixel(random.nextInt(width), random.nextInt(height));
      mouse(SWT.MouseDown, at);
      mouse(SWT.MouseUp, at);
      clock.settle();
      picked.addAll(map.selection().objects());
    }
    var corner = new Pixel(width / 8f, height / 8f);
    mouse(SWT.MouseDown, new Pixel(width - corner.x(), height - corner.y()));
    mouse(SWT.MouseMove, corner);
    mouse(SWT.MouseUp, corner);
    rest();
    require(!picked.isEmpty() && !map.selection().isEmpty(), "Nothing was picked");
  }

  private void dragAndUndo(int object) {
    clock.begin("dragging");
    command(COMMAND + "move");
    clock.event(() -> map.select(MapSelection.of(object)));
    lookAt(object, 30);
    Vec3 foot = scene.worldPose(object).position();
    Vec3 arrow = foot.plus(EAST.times(70 * view.camera().metresPerPoint(foot)));
    for (int step = 0; step <= DRAG_STEPS + 1; step++) {
      mouse(
          step == 0 ? SWT.MouseDown : step <= DRAG_STEPS ? SWT.MouseMove : SWT.MouseUp,
          view.camera().project(arrow.plus(EAST.times(step / 2f))).orElseThrow());
      long frames = view.frames();
      view.redraw();
      clock.runUntil(() -> view.frames() > frames);
    }
    rest();
    require(!scene.worldPose(object).position().equals(foot), "The drag was not saved");
    clock.begin("undoing");
    command("org.eclipse.ui.edit.undo");
    rest();
    require(scene.worldPose(object).position().equals(foot), "The drag was not undone");
  }

  /** The first copy opens the Outline at the end of the list, where the next one's row goes. */
  private void copyAndDelete() {
    clock.begin("copying");
    command("org.dawnsmith.ui.duplicateObjects");
    rest();
    MapSelection copy = map.selection();
    clock.event(() -> map.select(MapSelection.EMPTY));
    clock.event(() -> map.select(copy));
    rest();
    measure(Tour.EDITS.get(0), "org.dawnsmith.ui.duplicateObjects");
    measure(Tour.EDITS.get(1), "org.eclipse.ui.edit.delete");
  }

  private void measure(String edit, String command) {
    long before = objects();
    outline.takeTime();
    long rows =
        outline.rowsChangedBy(
            () -> {
              command(command);
              rest();
            });
    require(rows > 0 && objects() != before, edit + " has changed nothing");
    figures.put(edit + Tour.ROWS, rows);
    figures.put(edit + Tour.OBJECTS, Math.abs(objects() - before));
    figures.put(edit + Tour.LISTING_TIME, outline.takeTime());
  }

  private long objects() {
    return IntStream.range(0, scene.size()).filter(object -> !scene.isGone(object)).count();
  }

  private void lookAt(int object, float distance) {
    clock.event(
        () ->
            view.setCamera(
                view.camera()
                    .facing(90, -35)
                    .aimedAt(scene.worldPose(object).position(), distance)));
    rest();
  }

  private void rest() {
    clock.runUntil(() -> view.isSettled() && !session.isBusy());
    clock.settle();
  }

  private void command(String id) {
    clock.event(() -> Navigation.runCommand(id));
  }

  private void key(int type, char key) {
    var event = new Event();
    event.keyCode = key;
    clock.event(() -> view.canvas().notifyListeners(type, event));
  }

  private void mouse(int type, Pixel at) {
    var event = new Event();
    event.x = (int) at.x();
    event.y = (int) at.y();
    event.button = type == SWT.MouseMove ? 0 : 1;
    event.count = 1;
    clock.event(() -> view.canvas().notifyListeners(type, event));
  }

  private static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalStateException(otherwise);
    }
  }
}
