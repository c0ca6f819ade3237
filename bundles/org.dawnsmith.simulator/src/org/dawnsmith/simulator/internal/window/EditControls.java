package org.dawnsmith.simulator.internal.window;

import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.simulator.internal.edit.Drag;
import org.dawnsmith.simulator.internal.edit.LinkedGame;
import org.dawnsmith.simulator.internal.edit.LiveObjects;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.eclipse.swt.SWT;

/** The pointer and the keys of the game's window in edit mode. */
final class EditControls {
  static final String HELP =
      "Edit mode.  Drag: move (Shift: lift, Ctrl: resize)     Right drag, wheel: camera     Ctrl+D: copy     Del: remove     Ctrl+Z: undo";

  private static final float DEGREES_PER_POINT = 0.25f;
  private static final float NOTCHES_PER_LINE = 1 / 3f;

  private final LinkedGame game;
  private final RunningLevel world;
  private final Picker picker;
  private Optional<Drag> drag = Optional.empty();
  private Pixel last = new Pixel(0, 0);

  /** An object, and the point at which the pointer holds it. */
  private record Grip(RowKey key, Vec3 point) {}

  private EditControls(LinkedGame game, RunningLevel world, Picker picker) {
    this.game = game;
    this.world = world;
    this.picker = picker;
  }

  static void listen(LinkedGame game, RunningLevel world, WorldView view) {
    var controls = new EditControls(game, world, view.picker());
    for (int type :
        new int[] {SWT.MouseDown, SWT.MouseMove, SWT.MouseUp, SWT.MouseWheel, SWT.KeyDown}) {
      view.canvas().addListener(type, controls::handle);
    }
  }

  private void handle(org.eclipse.swt.widgets.Event event) {
    var pointer = new Pixel(event.x, event.y);
    if (event.type == SWT.MouseDown) {
      game.link().clicked(event.x, event.y);
    }
    if (!game.link().isEditing()) {
      drag = Optional.empty();
      return;
    }
    Camera camera = world.camera().view();
    switch (event.type) {
      case SWT.MouseDown ->
          drag = event.button == 1 ? press(camera, pointer, event.stateMask) : drag;
      case SWT.MouseMove -> {
        drag.ifPresent(current -> current.moveTo(pointer));
        if (drag.isEmpty() && (event.stateMask & SWT.BUTTON3) != 0) {
          turn(camera, pointer);
        }
      }
      case SWT.MouseUp -> {
        drag.ifPresent(Drag::finish);
        drag = Optional.empty();
      }
      case SWT.MouseWheel ->
          world
              .camera()
              .put(camera.zoomed(picker.hold(camera, pointer), event.count * NOTCHES_PER_LINE));
      default -> type(event.stateMask & SWT.MOD1 | event.keyCode);
    }
    last = event.type == SWT.KeyDown ? last : pointer;
  }

  private Optional<Drag> press(Camera camera, Pixel pointer, int modifiers) {
    Optional<Grip> grip = addedAt(camera.ray(pointer)).or(() -> loadedAt(camera, pointer));
    game.select(grip.map(found -> found.key.toString()).stream().toList());
    game.link().selected(game.keys());
    Drag.Kind kind =
        (modifiers & SWT.MOD1) != 0
            ? Drag.Kind.RESIZE
            : (modifiers & SWT.SHIFT) != 0 ? Drag.Kind.LIFT : Drag.Kind.SLIDE;
    return grip.map(found -> new Drag(game, found.key, kind, camera, pointer, found.point));
  }

  private Optional<Grip> loadedAt(Camera camera, Pixel pointer) {
    Picker.Picked picked = picker.at(camera, pointer);
    Scene scene = world.level().scene();
    if (picked.isScenery() || picked.objects().isEmpty()) {
      return Optional.empty();
    }
    int object = picked.objects().stream().findFirst().orElseThrow();
    Vec3 point = nearest(camera.ray(pointer), scene.extent(object).center());
    return game.objects().keyOf(object).map(key -> new Grip(key, point));
  }

  /**
   * New objects are not in the level's index. They go first, since a copy begins inside its source.
   */
  private Optional<Grip> addedAt(Ray ray) {
    for (LiveObjects.Shown object : game.objects().added().reversed()) {
      Box box = world.level().scene().shapes().bounds(object.shape());
      Vec3 point = nearest(ray, object.pose().apply(box.center()));
      if (box.contains(object.pose().unapply(point))) {
        return Optional.of(new Grip(object.key(), point));
      }
    }
    return Optional.empty();
  }

  private static Vec3 nearest(Ray ray, Vec3 point) {
    return ray.at(Math.max(0, point.minus(ray.origin()).dot(ray.direction())));
  }

  private void turn(Camera camera, Pixel pointer) {
    world
        .camera()
        .put(
            camera.facing(
                camera.yaw() - (pointer.x() - last.x()) * DEGREES_PER_POINT,
                camera.pitch() - (pointer.y() - last.y()) * DEGREES_PER_POINT));
  }

  private void type(int key) {
    boolean canAsk = game.link().isConnected() && !game.keys().isEmpty();
    if (key == SWT.DEL && canAsk) {
      game.link().delete(game.keys());
    } else if (key == (SWT.MOD1 | 'd') && canAsk) {
      game.link().duplicate(game.keys());
    } else if (key == (SWT.MOD1 | 'z')) {
      game.link().undo();
    }
  }
}
